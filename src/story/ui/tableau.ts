/** Who stands in the shop at a line of a scene. */
import { GESTURES, type Tableau } from '#components/story/shapes.ts';
import type { SpokenLine } from './use-telling.ts';

const PLACES = 3;

/** The first speaker is there from the start, and the others come in with their first line. */
export function tableauAt(lines: readonly SpokenLine[], index: number): Omit<Tableau, 'beat'> {
  const firstSpeech = lines.findIndex(({ person }) => person);
  const spoken = lines.slice(0, Math.max(index, firstSpeech) + 1).flatMap(({ person }) => person?.look ?? []);
  const latest = [...new Set(spoken.toReversed())].slice(0, PLACES);
  const looks = [...new Set(spoken)].filter((look) => latest.includes(look));
  const { person, tags } = lines[index];
  return {
    looks,
    speaker: person ? looks.indexOf(person.look) : -1,
    gesture: GESTURES.find((gesture) => tags.includes(gesture)) ?? null,
  };
}
