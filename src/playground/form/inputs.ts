// The boxes that text and numbers are typed in.
import { isGiven } from '../model/json.js';
import { decimalSum } from '../model/rounding.js';
import { button, element } from '../ui/dom.js';
import { dropTyping, finishTyping, takeAfterPause } from '../ui/typing.js';

const LONGEST_SHOWN = 2000;
const NUMERAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
/** Matches the start of a number, such as `-` or `1e`. */
const UNFINISHED = /^[-+]?(\.?|[\d.]+e[-+]?)$/i;

/** Parses a number. Any other text is returned as it is, so that the service's refusal says what is wrong. */
export function readNumber(text: string): number | string | undefined {
  const trimmed = text.trim();
  if (trimmed === '') return undefined;
  return NUMERAL.test(trimmed) && Number.isFinite(Number(trimmed)) ? Number(trimmed) : text;
}

export const plain = (value: unknown): string => (isGiven(value) ? String(value) : '');

export function textInput(name: string, ariaLabel: string, placeholder: string): HTMLInputElement {
  return element('input', {
    name,
    ariaLabel,
    placeholder,
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: false,
  });
}

/**
 * Sets an input's text, unless the user is typing another spelling of the same value, such as `1.` on the way to `1.5`.
 */
export function showText(input: HTMLInputElement, text: string, isSame: boolean): void {
  if (isSame && document.activeElement === input) return;
  input.readOnly = text.length > LONGEST_SHOWN;
  input.value = input.readOnly ? `(cut short) ${text.slice(0, LONGEST_SHOWN)}…` : text;
}

export function showNumber(input: HTMLInputElement, value: unknown): void {
  showText(input, plain(value), readNumber(input.value) === value);
  input.style.setProperty('--digits', String(input.value.length));
}

function typeInto(input: HTMLInputElement, text: string, start: number, end: number): void {
  input.setRangeText(text, start, end, start === input.selectionStart ? 'end' : 'preserve');
  input.dispatchEvent(new Event('input'));
}

/**
 * An input for a number. It commits as the user types, except that the start of a number, such as `-`, waits for a
 * pause.
 */
export function numberInput(name: string, label: string, placeholder: string, commit: () => void): HTMLInputElement {
  const input = textInput(name, label, placeholder);
  input.inputMode = 'decimal';
  input.oninput = () => {
    dropTyping();
    if (UNFINISHED.test(input.value.trim())) takeAfterPause(commit);
    else commit();
  };
  input.onbeforeinput = (event) => {
    // Where decimals take a comma, a phone's number pad has no point.
    if (event.data !== ',' || !(0.5).toLocaleString().includes(',')) return;
    event.preventDefault();
    typeInto(input, '.', input.selectionStart ?? 0, input.selectionEnd ?? 0);
  };
  input.onkeydown = (event) => {
    if (event.key === 'Enter') finishTyping();
    const value = readNumber(input.value) ?? 0;
    if ((event.key !== 'ArrowUp' && event.key !== 'ArrowDown') || typeof value !== 'number') return;
    event.preventDefault();
    const step = event.shiftKey ? 10 : event.altKey ? 0.1 : 1;
    typeInto(input, String(decimalSum(value, event.key === 'ArrowUp' ? step : -step)), 0, input.value.length);
  };
  return input;
}

/**
 * A button that flips the sign of the number being typed, without taking the focus. A phone's number pad may have no
 * minus.
 */
export function signButton(): HTMLButtonElement {
  const turn = (): void => {
    const input = document.activeElement;
    if (!(input instanceof HTMLInputElement)) return;
    if (input.value.startsWith('-')) typeInto(input, '', 0, 1);
    else typeInto(input, '-', 0, 0);
  };
  const onmousedown = (event: Event): void => event.preventDefault();
  return button('±', turn, { className: 'sign', ariaLabel: 'Change sign', tabIndex: -1, onmousedown });
}
