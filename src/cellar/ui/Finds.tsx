/** A haul, as pictures with names and counts. */
import type { Find } from '#components/cellar/events.ts';
import { useUi } from '#src/ui/state.ts';
import { nameOfLoot } from './words.ts';

export function Finds({ finds }: { finds: readonly Find[] }) {
  const { art, read } = useUi();
  const content = read.content();
  return (
    <ul class="finds">
      {finds.map(({ id, count }) => (
        <li key={id}>
          <img src={content.ingredients.has(id) ? art.ingredient(id) : art.prop(id)} alt="" />
          <span>
            {nameOfLoot(content, id)} <b>×{count}</b>
          </span>
        </li>
      ))}
    </ul>
  );
}
