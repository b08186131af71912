/** The rosettes on the shop's wall, between the dresser and the door. */
import type { Frame } from '#components/core/stage.ts';
import { ROSETTES } from '#render/places.ts';
import type { SceneState } from '#render/shop/scene-state.ts';
import type { Stage } from '#render/shop/stage.ts';
import { MEDAL_COLOURS } from './models/rosette.ts';

const WINNERS_SIZE = 1.2;

export function showRosettes(stage: Stage, _frame: Frame, { places }: SceneState): void {
  places.slice(-ROSETTES.length).forEach((place, index) => {
    const figure = stage.figurePool.call(stage.model('prop', 'rosette'));
    figure.place({
      at: ROSETTES[index],
      turn: [0, 0.2, index % 2 ? 0.1 : -0.1],
      scale: place === 1 ? WINNERS_SIZE : 0.9,
    });
    figure.tint.set(MEDAL_COLOURS[place - 1]);
  });
}
