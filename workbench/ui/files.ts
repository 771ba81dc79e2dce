import type { NamedBytes } from '../app/pictures';
import { element } from './dom';

/** How long a saved file's blob URL stays valid. The browser reads it only once the download starts. */
const DOWNLOAD_MILLISECONDS = 60_000;

export function download({ name, bytes }: NamedBytes): void {
  const href = URL.createObjectURL(new Blob([bytes as BlobPart]));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/** Returns a function that lets the user choose files with these extensions. */
export function filePicker(extensions: readonly string[], take: (files: File[]) => void): () => void {
  const picker = element('input', {
    type: 'file',
    multiple: true,
    accept: extensions.map((each) => `.${each}`).join(),
  });
  picker.onchange = () => {
    take([...picker.files!]);
    // Otherwise choosing the same file again would do nothing.
    picker.value = '';
  };
  return () => picker.click();
}
