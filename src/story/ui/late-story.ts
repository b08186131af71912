/** The shop's side of the story's interface. Ink, and each script, load when they are first wanted. */
import { signal } from '@preact/signals';
import type { Tableau } from '#components/story/shapes.ts';
import type { Ui } from '#src/ui/state.ts';
import type { Villager } from '#src/festivals/view/festival.ts';

export function createStoryState() {
  return {
    tableau: signal<Tableau | null>(null),
    /** The line being spoken, for the soundtrack. */
    speech: signal<{ talker: Villager; words: string } | null>(null),
    /** Rises each time that the control for the next step is pressed during a scene. */
    presses: signal(0),
    /** Once a load has failed, play goes on without scenes. They stay due. */
    isMissing: signal(false),
  };
}

export const isAtScene = ({ screen, view, story }: Ui): boolean =>
  screen.value === 'shop' && view.value.scene !== null && !story.isMissing.value;
