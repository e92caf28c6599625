type Tag = keyof HTMLElementTagNameMap;
type Props<T extends Tag> = Partial<Omit<HTMLElementTagNameMap[T], 'innerHTML' | 'outerHTML'>>;

/** Strings become text nodes, so nothing given here is ever read as markup. */
export function element<T extends Tag>(
  tag: T,
  props: Props<T> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[T] {
  const made = Object.assign(document.createElement(tag), props);
  made.append(...children);
  return made;
}

export function button(label: string, onclick: () => void, props: Props<'button'> = {}): HTMLButtonElement {
  return element('button', { type: 'button', onclick, ...props }, label);
}

export function byId<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} #${id}`);
  return found;
}

/** Leaves equal text alone, so that a live region does not say it again. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** Replaces the children, and hands the focus to the new control with the same `name`. */
export function refill(parent: HTMLElement, children: Node[]): void {
  const focused = parent.contains(document.activeElement) ? document.activeElement?.getAttribute('name') : undefined;
  parent.replaceChildren(...children);
  if (focused) parent.querySelector<HTMLElement>(`[name="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
}

/** Whether a target is an input that is typed in, unlike a slider or a checkbox. */
export function isTextField(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement && target.type !== 'range' && target.type !== 'checkbox';
}
