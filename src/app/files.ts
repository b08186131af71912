/** Handing files to the player, and taking them. */
import { refuseIfTooLarge } from '#src/save/envelope.ts';

const REVOKE_AFTER_MILLISECONDS = 60_000;

export function download(name: string, data: string | Uint8Array, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([data as BlobPart], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MILLISECONDS);
}

/** Safari drops an input that nothing holds on to, and its answer with it. */
let picker: HTMLInputElement;

/** Empty if none was chosen. Some browsers never answer then, so nothing may wait on it. */
export async function pickFiles(accept: string, multiple: boolean, webkitdirectory = false): Promise<File[]> {
  picker = Object.assign(document.createElement('input'), { type: 'file', accept, multiple, webkitdirectory });
  const input = picker;
  await new Promise((resolve) => {
    input.addEventListener('change', resolve);
    input.addEventListener('cancel', resolve);
    input.click();
  });
  return [...(input.files ?? [])];
}

export const pickJsonFile = async (): Promise<File | undefined> =>
  (await pickFiles('.json,application/json', false)).at(0);

/** One that is too large is refused unread. */
export async function bytesOf(file: File): Promise<Uint8Array> {
  refuseIfTooLarge(file.size);
  return new Uint8Array(await file.arrayBuffer());
}
