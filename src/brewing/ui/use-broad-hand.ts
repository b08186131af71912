import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { pixelsPerRem } from '#src/ui/layout.ts';
import { useUi } from '#src/ui/state.ts';
import { NARROWEST_CARD } from './Hand.tsx';

/** In rem. A lower window has too little height left for the ticket and the notes. */
const LOWEST_WINDOW = 49;

/** Whether the hand goes beneath both columns, because its cards do not fit the `width` between them. */
export function useBroadHand(width: number): boolean {
  const { placesTaken } = useUi().view.value.pantry;
  const height = useSignal(innerHeight);
  useLayoutEffect(() => {
    const measure = () => (height.value = innerHeight);
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  }, []);
  return width > 0 && placesTaken * NARROWEST_CARD > width && height.value / pixelsPerRem() >= LOWEST_WINDOW;
}
