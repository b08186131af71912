/** A photograph of a creature or a weapon. It is not there until it has been developed. */
import { useComputed } from '@preact/signals';
import { BLANK_PICTURE } from '#components/core/stage.ts';
import { useUi } from '#src/ui/state.ts';
import { useDelve } from './delve-state.ts';

function Photograph({ look }: { look: string }) {
  const { frame } = useUi();
  const { lens } = useDelve();
  const picture = useComputed(() => {
    const taken = lens.value?.pictureOf(look) ?? BLANK_PICTURE;
    // Reading the frame asks again in the next one.
    return taken === BLANK_PICTURE ? `${taken}#${frame.value}` : taken;
  }).value;
  return picture.startsWith(BLANK_PICTURE) ? null : <img src={picture} alt="" />;
}

export const LookPicture = ({ look }: { look: string }) => <Photograph key={look} look={look} />;
