/** Handing files to the player, and taking them. */
import { refuseIfTooLarge } from '#src/save/envelope.ts';

const REVOKE_AFTER_MILLISECONDS = 60_000;

export function download(name: string, text: string, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MILLISECONDS);
}

/** Empty if none was chosen. */
export async function pickFiles(accept: string, multiple: boolean): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  await new Promise((resolve) => {
    input.addEventListener('change', resolve);
    input.addEventListener('cancel', resolve);
    input.click();
  });
  return [...(input.files ?? [])];
}

/** The chosen JSON file's bytes, or null if none was chosen. One that is too large is refused unread. */
export async function pickFile(): Promise<Uint8Array | null> {
  const [file] = await pickFiles('.json,application/json', false);
  if (!file) return null;
  refuseIfTooLarge(file.size);
  return new Uint8Array(await file.arrayBuffer());
}
