import { fireEvent } from 'storybook/test';

export function fileOfSize(name: string, bytes: number): File {
  return new File([new Uint8Array(bytes)], name);
}

function transferOf(files: File[]): DataTransfer {
  const transfer = new DataTransfer();
  for (const file of files) transfer.items.add(file);
  return transfer;
}

/** As if picked in the system's dialog with its filter off. The input is hidden, so it has no role to be found by. */
export async function chooseFiles(within: HTMLElement, files: File[]) {
  const input = within.querySelector<HTMLInputElement>('input[type="file"]');
  if (!input) throw new Error('There is no file input here.');
  input.files = transferOf(files).files;
  await fireEvent(input, new Event('change', { bubbles: true }));
}

export async function dropFiles(target: HTMLElement, files: File[]) {
  const dataTransfer = transferOf(files);
  // A scripted transfer allows no effect and has no entries on disk, unlike one that comes from a file manager.
  Object.defineProperties(dataTransfer, {
    effectAllowed: { value: 'all' },
    items: { value: files.map((file) => ({ kind: 'file', type: file.type, getAsFile: () => file })) },
  });
  for (const type of ['dragenter', 'dragover', 'drop']) {
    await fireEvent(target, new DragEvent(type, { bubbles: true, cancelable: true, dataTransfer }));
  }
}

export async function pasteFiles(files: File[]) {
  await fireEvent(document.body, new ClipboardEvent('paste', { bubbles: true, clipboardData: transferOf(files) }));
}
