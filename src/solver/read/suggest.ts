import { distance } from 'fastest-levenshtein';

const LONGEST_NAME = 40;

/** The known name that `sent` most likely misspells. */
export function nearestName(sent: string, known: readonly string[]): string | undefined {
  if (sent.length > LONGEST_NAME) return undefined;
  const plain = sent.toLowerCase().replace(/[_-]/g, '');
  let best: string | undefined;
  // Allow one edit for every three letters, so that "z" is not taken for "x".
  let allowed = Math.min(2, Math.floor(plain.length / 3));
  for (const name of known) {
    if (Math.abs(name.length - plain.length) > 2) continue;
    const slips = distance(plain, name.toLowerCase().replace(/-/g, ''));
    if (slips > allowed) continue;
    best = name;
    allowed = slips - 1;
  }
  return best;
}
