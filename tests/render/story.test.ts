import { expect, test } from 'vitest';
import { KEEPSAKES } from '#components/story/shapes.ts';
import { showKeepsakes } from '#render/story/show-keepsakes.ts';
import { bake, play, smallShop, stageOf } from './fixtures.ts';

const baked = bake();
const figuresOn = (stage) => stage.figurePool.group.children.filter(({ visible }) => visible).length;

function shopOnStage() {
  const { world } = smallShop();
  const stage = stageOf(baked, { width: 1280, height: 720 });
  play(stage, world);
  return { world, stage };
}

test('each speaker of a scene is one more figure, and none stays behind', () => {
  const { world, stage } = shopOnStage();
  const drawnWith = (looks) => {
    play(stage, world, { tableau: looks && { looks, speaker: 0, gesture: 'wave', beat: '' } });
    return figuresOn(stage);
  };
  const before = drawnWith(null);
  expect(drawnWith(['heron', 'owl', 'mole']) - drawnWith(['heron'])).toBe(2);
  expect(drawnWith(null)).toBe(before);
});

test('the dresser holds the latest twelve keepsakes', () => {
  const placed = [];
  const stage = {
    model: (_shelf, id) => id,
    figurePool: { call: (id) => ({ place: ({ at }) => placed.push([id, at.join()]) }) },
  };
  showKeepsakes(stage, null, { keepsakes: KEEPSAKES });
  expect(placed.map(([id]) => id)).toEqual(KEEPSAKES.slice(-12));
  expect(new Set(placed.map(([, at]) => at)).size).toBe(12);
});
