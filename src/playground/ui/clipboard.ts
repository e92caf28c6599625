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

export async function copy(text: string, what: string): Promise<void> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyByCommand(text);
  }
  toast(copied ? `Copied ${what}.` : 'The browser did not allow copying.');
}
