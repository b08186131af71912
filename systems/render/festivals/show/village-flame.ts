/** The finale: the last potion flies to the beacon, the village flame catches in its colour, and fireworks go up. */
import { Color, MathUtils } from 'three';
import { KINDLING_SECONDS } from '#components/core/stage.ts';
import { BEACON, inWorld, MIDDLE, STANDS } from '#render/festivals/layout.ts';
import { around, FULL_TURN, GOLDEN_ANGLE, repeat } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { POTION_COLOURS } from '#render/models/palette.ts';
import { raised } from '#render/shop/targets.ts';
import { cycles, offsetFrom } from '#render/shop/wisps.ts';
import { arcBetween, OTHER_BREWS } from './props.ts';
import { momentOf, type Show } from './show.ts';

const EMBER = new Color('#ff8030');
const TRAIL = new Color('#ffe0a0');
const SHELLS = { count: 5, seconds: 3.4, sparks: 22, radius: 1.7, climb: 0.22 };
const SHELL_COLOURS = POTION_COLOURS.map((name) => new Color(name));
const HELD_UP = 2.15;

export function showVillageFlame(show: Show): void {
  const { green, contest, recollection } = show;
  if (green.theme !== 'eve' || contest.step !== 'podium') return;
  // If the keeper passed the last round, the rival lends hers.
  const colour = new Color(contest.tasted?.colour ?? OTHER_BREWS.rival);
  if (!recollection.isFlameLit) return showKindling(show, colour);
  showBlaze(show, colour);
  repeat(SHELLS.count, (shell) => showShell(show, shell));
}

function showKindling(show: Show, colour: Color): void {
  const { stage, contest, recollection } = show;
  const share = momentOf(show).kind === 'flame' ? MathUtils.smoothstep(recollection.age, 0, KINDLING_SECONDS) : 0;
  const along = (part: number) => inWorld(arcBetween(raised(STANDS.keeper, HELD_UP), raised(BEACON, 0.2), 2.2, part));
  const at = along(share);
  const figure = stage.figurePool.call(stage.model('bottle', contest.tasted?.bottle ?? ''), 'STUDIO');
  figure.place({ at, scale: 1.7, turn: [0, 0, share * FULL_TURN * 1.5] });
  figure.tint.copy(colour);
  figure.highlight(true);
  stage.spectacle = at;
  stage.sprites.add('halo', { at: raised(at, 0.4), size: 1.5, colour, strength: 0.6 });
  repeat(share > 0 ? 12 : 0, (spark) => {
    stage.sprites.add('sparkle', { at: along(Math.max(0, share - spark * 0.03)), size: 0.24 - spark * 0.015, colour });
  });
}

function showBlaze({ stage }: Show, colour: Color): void {
  const { sprites, memory } = stage;
  const bowl = inWorld(BEACON);
  sprites.add('rays', {
    at: offsetFrom(bowl, -0.4, 0.6, -0.9),
    size: 2.6,
    colour,
    strength: 0.55,
    phase: memory.time * 0.12,
  });
  sprites.add('halo', { at: raised(bowl, 0.8), size: 2.2, colour: EMBER, strength: 0.45 });
  repeat(9, (tongue) => {
    const out = Math.sqrt(tongue / 9);
    const at = offsetFrom(bowl, ...around(tongue * GOLDEN_ANGLE, out * 0.72));
    sprites.add('flame', { at, size: 2.3 - out * 1.2, colour, strength: tongue % 2 ? 0.45 : 0, phase: tongue * 0.37 });
  });
  cycles(14, memory.time * 0.3, (age, spark) => {
    const at = offsetFrom(bowl, ...around(spark * GOLDEN_ANGLE, 0.3 + age * 0.9, 1 + age * 2.2));
    sprites.add('sparkle', { at, size: 0.2 * (1 - age), colour });
  });
}

/** It climbs, bursts, and fades as it falls. Each time round it goes up somewhere else. */
function showShell({ stage }: Show, shell: number): void {
  const turns = stage.memory.time / SHELLS.seconds + shell / SHELLS.count;
  const [age, round] = [turns % 1, Math.floor(turns) * SHELLS.count + shell];
  const side = round % 2 ? 1 : -1;
  const centre: Triple = [MIDDLE + side * (2.6 + ((round * 0.618) % 1) * 7), 3.9 + ((round * 0.377) % 1) * 1.7, -8.5];
  if (age < SHELLS.climb) {
    const at = inWorld(raised(centre, -3.5 * (1 - age / SHELLS.climb) ** 2));
    return stage.sprites.add('sparkle', { at, size: 0.2, colour: TRAIL });
  }
  const burst = (age - SHELLS.climb) / (1 - SHELLS.climb);
  const colour = SHELL_COLOURS[round % SHELL_COLOURS.length];
  const radius = SHELLS.radius * (1 - (1 - burst) ** 4);
  const strength = Math.min(1, (1 - burst) * 2.5);
  stage.sprites.add('halo', { at: inWorld(centre), size: radius * 1.1, colour, strength: 0.35 * (1 - burst) });
  repeat(SHELLS.sparks, (spark, angle) => {
    for (const reach of spark % 2 ? [1, 0.72] : [0.86, 0.42]) {
      const [across, , up] = around(angle, radius * reach);
      const at = inWorld(offsetFrom(centre, across, up - burst * burst * 0.6, 0));
      stage.sprites.add('sparkle', { at, size: 0.1 + 0.14 * reach, colour: reach < 0.5 ? TRAIL : colour, strength });
    }
  });
}
