import { describe, expect, test } from 'vitest';
import { KINDLING_SECONDS } from '#components/core/stage.ts';
import { FestivalScene } from '#render/festivals/festival-scene.ts';
import { inWorld, PODIUM } from '#render/festivals/layout.ts';
import { buildGreen } from '#render/festivals/scenery/build-green.ts';
import { LIVE_LAMPS } from '#render/gpu/lighting.ts';
import { TIERS } from '#render/gpu/quality.ts';
import { observe } from '#render/shop/observe.ts';
import { NEXT, onStage, playRounds } from '#tests/fixtures/festivals.ts';
import { play as send } from '#tests/fixtures/world.ts';
import { bake, play, QUIET_FRAME, shown, stageOf } from './fixtures.ts';

const baked = bake();
const green = buildGreen('eve', 'coarse');

function finale() {
  const [stage, world] = [
    stageOf(baked),
    onStage({ day: 28, tuning: { rivalInWeek4: 3 }, shelf: Array(18).fill('berry') }),
  ];
  const scene = new FestivalScene(stage, green);
  const draw = (frame = {}) => scene.draw(world, { ...QUIET_FRAME, ...frame }, observe(world, 1), stage.framing.size);
  return { stage, world, scene, draw };
}

function atThePodium() {
  const show = finale();
  for (let round = 0; round < 3; round++)
    send(show.world, ...Array(6).fill({ type: 'add', ingredient: 'berry' }), { type: 'fire' }, { type: 'brew' }, NEXT);
  return show;
}

const figuresOn = (stage) => stage.figurePool.group.children.filter(({ visible }) => visible);
const posesOn = (stage) => figuresOn(stage).map(({ material }) => JSON.stringify(material.uniforms.joints.value));

test('a green has as many lamps as moving things are lit by', () => {
  expect(green.lamps.length).toBeGreaterThanOrEqual(LIVE_LAMPS);
});

test('a green is not drawn for another festival', () => {
  const { scene, stage } = finale();
  const world = onStage({ day: 7 });
  expect(scene.draw(world, QUIET_FRAME, observe(world, 1), stage.framing.size)).toBeNull();
});

test('during a round only the cauldron and the cat can be pointed at', () => {
  const { stage, draw } = finale();
  draw();
  expect(new Set(stage.hotspots().map(({ kind }) => kind))).toEqual(new Set(['cauldron', 'spoon', 'fire', 'cat']));
});

test('on the low tier only the rival, the spoon and the cat move while the keeper thinks', () => {
  const { stage, draw } = finale();
  stage.tier = TIERS.low;
  draw();
  const before = posesOn(stage);
  draw({ seconds: 0.3 });
  expect(posesOn(stage).filter((pose, figure) => pose !== before[figure])).toHaveLength(3);
});

describe('the village flame', () => {
  const flameLight = (stage) => stage.lighting.channels.sun.r;
  const FLAME = { moment: { kind: 'flame', who: 'judge' } };

  test('catches only once the bottle has reached it', () => {
    const { stage, draw } = atThePodium();
    draw(FLAME);
    expect(flameLight(stage)).toBe(0);
    draw({ ...FLAME, seconds: KINDLING_SECONDS });
    expect(flameLight(stage)).toBeGreaterThan(0);
  });

  test('catches at once under reduced motion, and then nobody moves', () => {
    const { stage, draw } = atThePodium();
    draw({ ...FLAME, reducedMotion: true });
    const before = posesOn(stage);
    draw({ ...FLAME, reducedMotion: true, seconds: 0.3 });
    expect(flameLight(stage)).toBeGreaterThan(0);
    expect(posesOn(stage)).toEqual(before);
  });
});

test('the winner stands on the middle of the podium', () => {
  const { stage, draw } = atThePodium();
  draw({ moment: { kind: 'podium', who: 'judge' }, reducedMotion: true });
  const keeper = figuresOn(stage).find(({ geometry }) => geometry.attributes.position.array === green.keeper.positions);
  expect(keeper.matrix.elements[12]).toBeCloseTo(inWorld(PODIUM)[0]);
});

test('a contest leaves a rosette in the shop', () => {
  const [stage, world] = [stageOf(baked), onStage()];
  playRounds(world, [1, 1, 1]);
  send(world, NEXT);
  play(stage, world);
  expect(shown(stage, 'prop', 'rosette')).toHaveLength(1);
});
