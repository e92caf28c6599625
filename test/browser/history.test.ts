// The page's own history against the browser's.
import { expect, onTestFinished, test } from 'vitest';
import { Dice } from '../support/dice.js';
import { box, circle, going } from '../support/shapes.js';
import { fragmentOf, launch, openPlayground, press, sentence, settled, shownRequest } from './browser.js';
import { url } from './service.js';

const discs = (radius) => ({ a: circle(0, 0, 1), b: circle(5000, 0, radius) });
const linkTo = ({ radius, unit, y }) =>
  `${url}/playground${fragmentOf('/overlap/shapes', discs(radius), `&unit=${unit}&y=${y}`)}`;

/** A tab that is driven by the DevTools protocol, since Playwright loses track of a page that the cache brings back. */
async function openTab(backForwardCache) {
  const browser = await launch({ backForwardCache });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const devTools = await page.context().newCDPSession(page);
  const faults = [];
  devTools.on('Runtime.exceptionThrown', ({ exceptionDetails }) => faults.push(exceptionDetails));
  await Promise.all(['Page', 'Runtime', 'Network'].map((domain) => devTools.send(`${domain}.enable`)));
  // The docs take seconds to draw themselves, and only leaving for them matters here.
  await devTools.send('Network.setBlockedURLs', { urls: [`${url}/docs/*.js`] });
  await devTools.send('Page.addScriptToEvaluateOnNewDocument', {
    source: `addEventListener('pageshow', (event) => { window.shown = event.persisted ? 'cache' : 'network'; });
      addEventListener('pagehide', () => { window.shown = undefined; });`,
  });

  async function run(work, value?) {
    const expression = `(${work})(${JSON.stringify(value)})`;
    const { result, exceptionDetails } = await devTools.send('Runtime.evaluate', { expression, returnByValue: true });
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  }

  /** Sends a command that navigates. Gives where the page that it leads to came from. */
  async function navigate(command, parameters = {}) {
    const events = ['Page.frameNavigated', 'Page.navigatedWithinDocument'];
    await run(() => {
      window.isLeft = true;
      for (const type of ['popstate', 'pageshow']) addEventListener(type, () => delete window.isLeft, { once: true });
    });
    const arrival = Promise.any(events.map((event) => new Promise((resolve) => devTools.once(event, resolve))));
    await Promise.all([devTools.send(command, parameters), arrival]);
    const source = () => run(() => !window.isLeft && window.shown).catch(() => undefined);
    await expect.poll(source, { interval: 5 }).toBeTruthy();
    return source();
  }

  /** Replaces a field's text as a paste into it does, and then types a key. */
  async function fill(selector, text, key = '') {
    await run((selector) => {
      document.querySelector('canvas').focus();
      document.querySelector(selector).focus();
      document.querySelector(selector).select();
    }, selector);
    for (const piece of [text, ...key]) await devTools.send('Input.insertText', { text: piece });
  }

  return { run, navigate, fill, faults, entries: () => devTools.send('Page.getNavigationHistory') };
}

function readPage() {
  const value = (selector) => document.querySelector(selector).value;
  return {
    radius: Number(value('[name="/b/radius"]')),
    unit: value('#unit'),
    y: value('#y-axis'),
    draft: document.querySelector('#request[aria-invalid]')?.value,
    canUndo: !document.querySelector('#undo').disabled,
    canRedo: !document.querySelector('#redo').disabled,
  };
}

const STEPS = 90 * Number(process.env.RUNS ?? 1);

test.each([
  ['on', true, 1],
  ['off', false, 2],
])('with the back-forward cache %s, no walk through the two histories loses work', async (_, isCached, seed) => {
  const tab = await openTab(isCached);
  const dice = new Dice(seed + 2 * Number(process.env.SEED ?? 0));
  // The model. `link` counts the links opened, since each brings its own unit and direction of y.
  let now = { radius: 1, unit: 'm', y: 'up', link: 0, draft: undefined };
  const [past, future, log, sources] = [[], [], [], new Set()];
  let last = 1;
  const go = async (...command) => sources.add(await tab.navigate(...command));
  const change = (changes) => {
    past.push(now);
    future.length = 0;
    now = { ...now, draft: undefined, ...changes };
  };
  const stepBy = (button, from, to) => async () => {
    await tab.run((button) => document.querySelector(button).click(), button);
    if (from.length === 0) return;
    to.push(now);
    const next = from.pop();
    now = next.link === now.link ? { ...next, unit: now.unit, y: now.y } : next;
  };
  const traverse = (by) => async () => {
    const { currentIndex, entries } = await tab.entries();
    const entry = entries[currentIndex + by];
    if (entry?.url.startsWith(url)) await go('Page.navigateToHistoryEntry', { entryId: entry.id });
  };
  const anywhere = {
    back: traverse(-1),
    forward: traverse(1),
    reload: () => go('Page.reload'),
    link: async () => {
      change({ radius: ++last, unit: dice.pick(['m', 'cm', 'px']), y: dice.pick(['up', 'down']), link: now.link + 1 });
      await go('Page.navigate', { url: linkTo(now) });
    },
  };
  const inDocs = { ...anywhere, playground: () => go('Page.navigate', { url: `${url}/playground` }) };
  const inPlayground = {
    ...anywhere,
    docs: () => go('Page.navigate', { url: `${url}/docs` }),
    undo: stepBy('#undo', past, future),
    redo: stepBy('#redo', future, past),
    edit: async () => {
      change({ radius: ++last });
      await tab.fill('[name="/b/radius"]', String(last));
    },
    // Typed text is taken in after a pause, or when the user turns away. So these two leave before the pause is over.
    typeHalf: async () => {
      now = { ...now, draft: `{"a": [${++last},` };
      await tab.fill('#request', now.draft.slice(0, -1), ',');
      await inPlayground[dice.pick(['docs', 'reload', 'link'])]();
    },
    typeLastBrace: async () => {
      now = { ...now, draft: undefined };
      change({ radius: ++last });
      await tab.fill('#request', JSON.stringify(discs(last)).slice(0, -1), '}');
      await inPlayground[dice.pick(['docs', 'reload', 'link'])]();
    },
    pasteHalf: async () => {
      now = { ...now, draft: `{"b": [${++last},` };
      await tab.fill('#request', now.draft);
    },
    unit: async () => {
      now = { ...now, unit: dice.pick(['m', 'cm', 'px']) };
      await tab.run((unit) => {
        Object.assign(document.querySelector('#unit'), { value: unit }).dispatchEvent(new Event('change'));
      }, now.unit);
    },
  };

  await go('Page.navigate', { url: linkTo(now) });
  for (let step = 0; step < STEPS; step++) {
    const isInDocs = await tab.run(() => location.pathname === '/docs');
    const { link, ...expected } = { ...now, canUndo: past.length > 0, canRedo: future.length > 0 };
    if (!isInDocs) expect(await tab.run(readPage), log.join(', ')).toEqual(expected);
    const actions = isInDocs ? inDocs : inPlayground;
    log.push(dice.pick([...Object.keys(actions), 'back', ...(isInDocs ? ['back'] : ['undo'])]));
    await actions[log.at(-1)]();
  }
  expect(new Set(log)).toEqual(new Set(Object.keys({ ...inDocs, ...inPlayground })));
  expect([sources.has('cache'), tab.faults]).toEqual([isCached, []]);
});

test('a link that was opened before opens again, and a curl command is never stored', async () => {
  const link = linkTo({ radius: 2, unit: 'cm', y: 'down' });
  const page = await openPlayground(link);
  await page.fill('[name="/b/radius"]', '3');
  await page.fill('#request', "curl host -H 'Authorization: Bearer sesame' -d '{");
  await page.reload();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('sesame');
  expect(await shownRequest(await settled(page))).toEqual(discs(3));
  await page.goto(link);
  await expect.poll(() => shownRequest(page)).toEqual(discs(2));
  await press(page, 'Undo');
  expect(await shownRequest(page)).toEqual(discs(3));
});

// Copied from the page of commit 4668bff, with "Copy link".
const RELEASED =
  '#route=/scene/sweep&unit=cm&y=down&request=eyJib2RpZXMiOlt7ImlkIjoiY2Fmw6kiLCJ0eXBlIjoiY2lyY2xlIiwiY2VudGVyIjp7IngiOjAsInkiOjF9LCJyYWRpdXMiOjAuNSwidmVsb2NpdHkiOnsieCI6MiwieSI6MH19XSwibWFwIjp7ImJvZGllcyI6W3sidHlwZSI6InJlY3QiLCJ4IjowLCJ5IjowLCJ3aWR0aCI6MSwiaGVpZ2h0IjoyLCJwb3NlIjp7IngiOjQuNX19XX0sIm1heFRpbWUiOjN9';

test('a link from an earlier release opens, and shows the same request', async () => {
  const page = await openPlayground(`${url}/playground${RELEASED}`);
  expect(await shownRequest(page)).toEqual({
    bodies: [circle(0, 1, 0.5, { id: 'café', ...going(2, 0) })],
    map: { bodies: [box(0, 0, 1, 2, { pose: { x: 4.5 } })] },
    maxTime: 3,
  });
  expect([await page.textContent('#request-path'), await page.inputValue('#y-axis')]).toEqual([
    'POST /scene/sweep',
    'down',
  ]);
  expect(await sentence(page)).toBe('First contact at t = 2, between café and obstacle 0.');
});
