import { addGestures } from './canvas/gestures.js';
import { addKeys } from './canvas/keys.js';
import { Stage } from './canvas/stage.js';
import { addForm } from './form/form.js';
import { PRESETS, queryOf } from './presets/index.js';
import { Clock } from './state/clock.js';
import { Store } from './state/store.js';
import { addAddress } from './ui/address.js';
import { addAnswerPanel } from './ui/answer-panel.js';
import { addBatch, addModes, addOffers, addPresets, addRoutes } from './ui/chooser.js';
import { byId } from './ui/dom.js';
import { addKeyPrompt } from './ui/key-prompt.js';
import { addRequestPanel } from './ui/request-panel.js';
import { addResult } from './ui/result.js';
import { addTimeline } from './ui/timeline.js';
import { addUndo } from './ui/undo.js';
import { addViewControls } from './ui/view-controls.js';

const store = new Store(queryOf(PRESETS[0]));
const clock = new Clock();
const stage = new Stage(byId('canvas', HTMLCanvasElement), store, clock);

addGestures(stage, store);
addKeys(stage, store, clock);
addViewControls(stage, store);
addTimeline(store, clock);
addModes(store);
addPresets(store);
addRoutes(store);
addOffers(store);
addBatch(store);
addForm(store);
addResult(store);
addRequestPanel(store);
addAnswerPanel(store);
addKeyPrompt(store);
addUndo(store);
// Last, since it loads the first case.
addAddress(store);
