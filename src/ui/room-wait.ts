/** What has to wait for the room's first picture. */
import type { Ui } from './state.ts';

/** The shop can be kept in front of a still picture of it, but a fight or a contest has to be seen. */
export function waitsForRoom({ isRoomReady, screen, view }: Ui): boolean {
  if (isRoomReady.value || screen.value === 'title') return false;
  return view.value.cellar.isDelving || Boolean(view.value.festival?.contest);
}
