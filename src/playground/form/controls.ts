import { isGiven, isObject } from '../model/json.js';
import { decimalSum } from '../model/rounding.js';
import { parseJson, Unreadable } from '../text/parse.js';
import { element } from '../ui/dom.js';
import type { Field } from './fields.js';

export interface Control {
  inputs: HTMLInputElement[];
  show(value: unknown): void;
}

type Change = (value: unknown) => void;

const LONGEST_SHOWN = 2000;
const NUMERAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/** Text that is no number is sent as it is: the service's refusal then says what is wrong. */
function readNumber(text: string): number | string | undefined {
  const trimmed = text.trim();
  if (trimmed === '') return undefined;
  return NUMERAL.test(trimmed) && Number.isFinite(Number(trimmed)) ? Number(trimmed) : text;
}

function textInput(name: string, ariaLabel: string, placeholder: string): HTMLInputElement {
  return element('input', {
    name,
    ariaLabel,
    placeholder,
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: false,
  });
}

/** Leaves alone a spelling of the same value, such as `1.` on its way to `1.5`. */
function showText(input: HTMLInputElement, text: string, isSame = false): void {
  if (isSame && document.activeElement === input) return;
  input.readOnly = text.length > LONGEST_SHOWN;
  input.value = text.slice(0, LONGEST_SHOWN);
  input.defaultValue = input.value;
}

const plain = (value: unknown): string => (isGiven(value) ? String(value) : '');

/** A number is sent as it is typed. Anything else, such as the `-` before one, waits for Enter or for leaving. */
function numberInput(name: string, label: string, placeholder: string, commit: () => void): HTMLInputElement {
  const input = textInput(name, label, placeholder);
  input.oninput = () => typeof readNumber(input.value) === 'number' && commit();
  input.onchange = () => typeof readNumber(input.value) !== 'number' && commit();
  input.onkeydown = (event) => {
    const value = readNumber(input.value) ?? 0;
    if ((event.key !== 'ArrowUp' && event.key !== 'ArrowDown') || typeof value !== 'number') return;
    event.preventDefault();
    const step = event.shiftKey ? 10 : event.altKey ? 0.1 : 1;
    input.value = String(decimalSum(value, event.key === 'ArrowUp' ? step : -step));
    commit();
  };
  return input;
}

const CONTROLS: Record<Field['control'], (field: Field, label: string, change: Change) => Control> = {
  number({ pointer, fallback }, label, change) {
    const input = numberInput(pointer, label, fallback, () => change(readNumber(input.value)));
    return { inputs: [input], show: (value) => showText(input, plain(value), readNumber(input.value) === value) };
  },

  vector({ pointer, fallback }, label, change) {
    const axes = ['x', 'y'];
    const commit = (): void => {
      const [x, y] = inputs.map((input) => readNumber(input.value));
      change(x === undefined && y === undefined ? undefined : { x: x ?? 0, y: y ?? 0 });
    };
    const inputs = axes.map((axis) => numberInput(`${pointer}/${axis}`, `${label} ${axis}`, fallback || axis, commit));
    const show = (vector: unknown): void => {
      // An emptied half counts as 0, but stays empty, so that the other half can be emptied too.
      const isEdited = inputs.some((input) => input === document.activeElement || input.value !== input.defaultValue);
      for (const [index, input] of inputs.entries()) {
        const value = isObject(vector) ? vector[axes[index]] : undefined;
        if (!(isEdited && input.value === '' && value === 0))
          showText(input, plain(value), readNumber(input.value) === value);
      }
    };
    return { inputs, show };
  },

  flag({ pointer, fallback }, ariaLabel, change) {
    const byDefault = fallback === 'true';
    const input = element('input', { type: 'checkbox', name: pointer, ariaLabel });
    input.onchange = () => change(input.checked === byDefault ? undefined : input.checked);
    const show = (value: unknown): void => {
      input.checked = typeof value === 'boolean' ? value : byDefault;
    };
    return { inputs: [input], show };
  },

  id({ pointer }, label, change) {
    const input = textInput(pointer, label, 'none');
    input.oninput = () => change(input.value || undefined);
    return { inputs: [input], show: (value) => showText(input, plain(value), input.value === plain(value)) };
  },

  json({ pointer }, label, change) {
    const input = textInput(pointer, label, 'JSON');
    input.onchange = () => {
      try {
        change(input.value.trim() === '' ? undefined : parseJson(input.value));
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        change(input.value);
      }
    };
    return { inputs: [input], show: (value) => showText(input, JSON.stringify(value) ?? '') };
  },
};

export function makeControl(field: Field, owner: string, change: Change): Control {
  return CONTROLS[field.control](field, `${owner} ${field.label}`, change);
}
