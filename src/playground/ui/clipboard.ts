import { isPassing } from '../service/client.js';
import type { View } from '../state/state.js';
import { toast } from './toast.js';

/** The fallback for plain HTTP to any host but localhost, where `navigator.clipboard` is missing. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.preventDefault();
    event.clipboardData?.setData('text/plain', text);
  };
  document.addEventListener('copy', fill);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return copied;
}

export async function copy(text: string, what: string, warning = ''): Promise<void> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyByCommand(text);
  }
  toast(copied ? `Copied ${what}.${warning}` : 'The browser did not allow copying.');
}

/** Copies the case in some form, unless the request box holds unfinished text, which the copy would leave out. */
export function copyCase({ draft, reply, pending }: View, text: string, what: string): void {
  const isRefused = !pending && reply?.refusal && !isPassing(reply) && reply.status !== 401;
  if (draft !== undefined) toast('Nothing was copied: the request is not valid JSON. Mend it first.');
  else void copy(text, what, isRefused ? ' The service refuses this request.' : '');
}
