import type { FieldError } from '../../api/problem.js';
import { valueAt } from '../model/json.js';
import { memo } from '../state/memo.js';
import type { Store } from '../state/store.js';
import { byId, isTextField, refill, setText } from '../ui/dom.js';
import { indexWithin, layOut } from './layout.js';
import { buildSection, type Spot } from './section.js';

const isWithin = (inner: string, outer: string): boolean => inner === outer || inner.startsWith(`${outer}/`);

/** Shows each error at the innermost spot whose pointer contains the error's. */
function showErrors(spots: readonly Spot[], errors: readonly FieldError[]): void {
  const innermostFirst = spots.toSorted((a, b) => b.pointer.length - a.pointer.length);
  const homes = errors.map((error) => innermostFirst.find((spot) => isWithin(error.pointer, spot.pointer)));
  for (const spot of spots) {
    const own = errors.filter((_, index) => homes[index] === spot);
    const texts = own.map(({ pointer, detail }) => `${pointer.slice(spot.pointer.length + 1)} ${detail}`.trim());
    setText(spot.message, texts.join('\n'));
    for (const input of spot.inputs)
      input.ariaInvalid = own.some(({ pointer }) => isWithin(input.name, pointer)) ? 'true' : null;
  }
}

export function addForm(store: Store): void {
  const form = byId('form', HTMLElement);
  const shownItems = new Map<string, number>();
  const forgetItems = memo((_loads: number) => shownItems.clear());
  let lastRefusal: unknown;
  let lastAnswered = 0;
  let built = '';
  let spots: Spot[] = [];

  store.watch(({ part, query, selected, refusal, reply, offers, loads }) => {
    const errors = refusal?.errors ?? [];
    forgetItems(loads);
    // A new refusal switches the form to the item at fault, unless the user is typing or choosing in the form.
    const [focused, isNewCase] = [document.activeElement, loads !== lastAnswered];
    const isBusy =
      !isNewCase && form.contains(focused) && (isTextField(focused) || focused instanceof HTMLSelectElement);
    const faulty = refusal === lastRefusal || isBusy ? undefined : errors[0]?.pointer;
    lastRefusal = refusal;
    const sections = layOut(part, (list) => {
      const index = indexWithin(list, selected) ?? indexWithin(list, faulty) ?? shownItems.get(list) ?? 0;
      shownItems.set(list, index);
      return index;
    });
    const layout = JSON.stringify([loads, sections]);
    if (layout !== built) {
      built = layout;
      const parts = sections.map((section) => buildSection(section, store));
      spots = parts.flatMap((section) => section.spots);
      for (const spot of spots) spot.show?.(valueAt(query.request, spot.pointer));
      refill(
        form,
        parts.map(({ node }) => node),
      );
    }
    for (const spot of spots) spot.show?.(valueAt(query.request, spot.pointer));
    showErrors(spots, errors);
    // Scroll to the error. If the whole page would scroll, do so only for a new case, so as not to leave a drag, the
    // JSON being typed or the routes on offer.
    const isFresh = isNewCase && offers.length === 0;
    if (reply) lastAnswered = loads;
    if (faulty !== undefined && (isFresh || document.documentElement.scrollHeight <= innerHeight))
      form.querySelector('.refusal:not(:empty)')?.scrollIntoView({ block: 'center' });
  });
}
