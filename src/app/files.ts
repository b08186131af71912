/** Handing files to the player, and taking them. */
import { refuseIfTooLarge } from '#src/save/envelope.ts';

const REVOKE_AFTER_MILLISECONDS = 60_000;

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MILLISECONDS);
}

/** The chosen file's bytes, or null if none was chosen. One that is too large is refused unread. */
export async function pickFile(): Promise<Uint8Array | null> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json,application/json' });
  await new Promise((resolve) => {
    input.addEventListener('change', resolve);
    input.addEventListener('cancel', resolve);
    input.click();
  });
  const file = input.files?.item(0);
  if (!file) return null;
  refuseIfTooLarge(file.size);
  return new Uint8Array(await file.arrayBuffer());
}
