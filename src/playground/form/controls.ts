import { isGiven, isObject } from '../model/json.js';
import { leastValue } from '../model/lists.js';
import type { Spec } from '../model/spec.js';
import { parseJson, Unreadable } from '../text/parse.js';
import { element } from '../ui/dom.js';
import { takeAfterPause } from '../ui/typing.js';
import { type Field, partsOf } from './fields.js';
import { numberInput, plain, readNumber, showNumber, showText, textInput } from './inputs.js';

/** The inputs of one form row, and how to show a value in them. */
export interface Control {
  inputs: (HTMLInputElement | HTMLSelectElement)[];
  show(value: unknown): void;
}

/** The default of a time or a distance that need not be limited: the largest number that the service takes. */
const UNLIMITED = '1e40';

type Change = (value: unknown) => void;

/** An emptied field that is required stays in the request, so that the form keeps its rows and the rect its form. */
const emptied = ({ required }: Spec): string | undefined => (required ? '' : undefined);

function readJson(text: string): unknown {
  try {
    return text.trim() === '' ? undefined : parseJson(text);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return text;
  }
}

function checkbox(
  name: string,
  ariaLabel: string,
  toggle: (on: boolean) => void,
  isOn: (value: unknown) => boolean,
): Control {
  const input = element('input', { type: 'checkbox', name, ariaLabel });
  input.onchange = () => toggle(input.checked);
  const show = (value: unknown): void => {
    input.checked = isOn(value);
  };
  return { inputs: [input], show };
}

const labelOnly = (): Control => ({ inputs: [], show: () => {} });

const CONTROLS: Record<Field['control'], (field: Field, label: string, change: Change) => Control> = {
  number({ pointer, spec }, label, change) {
    const commit = (): void => change(readNumber(input.value) ?? emptied(spec));
    const input = numberInput(pointer, label, spec.fallback === UNLIMITED ? 'no limit' : (spec.fallback ?? ''), commit);
    return { inputs: [input], show: (value) => showNumber(input, value) };
  },

  numbers({ pointer, spec }, label, change) {
    const parts = Object.entries(partsOf(spec) ?? {});
    // If one component of a velocity is left empty, it takes the 0 that its placeholder shows.
    const isZeroByDefault = spec.fallback === '0';
    const commit = (): void => {
      const values = inputs.map((input) => readNumber(input.value));
      const entries = parts.map(([key, part], index) => [key, values[index] ?? (isZeroByDefault ? 0 : emptied(part))]);
      const isLeftOut = !spec.required && values.every((value) => value === undefined);
      change(isLeftOut ? undefined : Object.fromEntries(entries.filter(([, value]) => value !== undefined)));
    };
    const inputs = parts.map(([key]) =>
      numberInput(`${pointer}/${key}`, `${label} ${key}`, spec.fallback ?? key, commit),
    );
    const show = (whole: unknown): void => {
      const isEdited = inputs.some((input) => input === document.activeElement);
      for (const [index, input] of inputs.entries()) {
        const value = isObject(whole) ? whole[parts[index][0]] : undefined;
        // An emptied component stays empty, so that the other can be emptied too.
        if (!(isZeroByDefault && isEdited && input.value === '' && value === 0)) showNumber(input, value);
      }
    };
    return { inputs, show };
  },

  flag({ pointer, spec }, label, change) {
    const byDefault = spec.fallback === 'true';
    const toggle = (on: boolean): void => change(on === byDefault ? undefined : on);
    return checkbox(pointer, label, toggle, (value) => (value ?? byDefault) === true);
  },

  group: ({ pointer, spec }, label, change) =>
    checkbox(pointer, label, (on) => change(on ? leastValue(spec) : undefined), isGiven),

  list: labelOnly,
  note: labelOnly,

  choice({ pointer, spec: { choices = [], fallback } }, ariaLabel, change) {
    const select = element('select', { name: pointer, ariaLabel });
    select.append(
      new Option(fallback ? `default (${fallback})` : 'default', ''),
      ...choices.map((choice) => new Option(choice)),
    );
    select.onchange = () => change(select.value || undefined);
    const show = (value: unknown): void => {
      select.value = plain(value);
    };
    return { inputs: [select], show };
  },

  text({ pointer, spec }, label, change) {
    const input = textInput(pointer, label, spec.required ? '' : 'none');
    input.oninput = () => change(input.value || emptied(spec));
    return { inputs: [input], show: (value) => showText(input, plain(value), input.value === plain(value)) };
  },

  json({ pointer, spec }, label, change) {
    const input = textInput(pointer, label, spec.items?.type === 'number' ? 'such as [0, 2]' : 'JSON');
    input.oninput = () => takeAfterPause(() => change(readJson(input.value) ?? emptied(spec)));
    const show = (value: unknown): void => {
      const text = value === '' ? '' : (JSON.stringify(value) ?? '');
      showText(input, text, JSON.stringify(readJson(input.value)) === text);
    };
    return { inputs: [input], show };
  },
};

export function makeControl(field: Field, owner: string, change: Change): Control {
  return CONTROLS[field.control](field, `${owner} ${field.label}`, change);
}
