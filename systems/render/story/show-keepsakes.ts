/** What the regulars have left on the dresser. */
import type { Frame } from '#components/core/stage.ts';
import { KEEPSAKE_PLACES } from '#render/places.ts';
import type { SceneState } from '#render/shop/scene-state.ts';
import type { Stage } from '#render/shop/stage.ts';

const SIZE = 0.52;

export function showKeepsakes(stage: Stage, _frame: Frame, { keepsakes }: SceneState): void {
  keepsakes.slice(-KEEPSAKE_PLACES.length).forEach((keepsake, index) => {
    stage.figurePool
      .call(stage.model('prop', keepsake))
      .place({ at: KEEPSAKE_PLACES[index], turn: [0, 0.3, 0], scale: SIZE });
  });
}
