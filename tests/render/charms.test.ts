import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { CharmModels } from '#render/charms/charm-models.ts';
import { TIERS } from '#render/gpu/quality.ts';
import { bake, play, smallShop, stageOf } from './fixtures.ts';

const baked = bake();
/** In the order of their ids, which is that of their joints. */
const FIVE = ['cairn', 'harlequin', 'parrot', 'thimble', 'tinderbox'];
const toldAt = (hook) => [{ source: FIVE[hook], hook, raised: ['potency'], hasRun: true, position: 0 }];

async function shopWithCharms(ids = FIVE) {
  const shop = smallShop();
  const charms = shop.hang(...ids);
  const stage = stageOf(baked, { width: 1280, height: 720 });
  stage.tier = TIERS.low;
  await stage.library.charms.load();
  play(stage, shop.world);
  return { ...shop, charms, stage };
}

const hangingsOn = (stage) =>
  stage.figurePool.group.children.filter(({ visible, material }) => visible && material.defines.STUDIO);
const jointOf = (stage, charm) => hangingsOn(stage)[0].material.uniforms.joints.value[charm + 1].clone();
const screenXOf = (stage, charm) =>
  stage.framing.toScreen(new Vector3().setFromMatrixPosition(jointOf(stage, charm)).toArray()).x;
const spritesOn = (stage) =>
  stage.sprites.group.children.flatMap((batch) => batch.geometry.drawRange.count).reduce((sum, count) => sum + count);

describe('the models of charms', () => {
  const def = (id) => ({ id, place: 'cauldron', build: 'mine', rarity: 'common' });
  const packOf = (colour) => ({
    charms: new Map(['lucky-sock', 'odd-button'].map((id) => [id, def(id)])),
    builds: new Map([['mine', { colour }]]),
  });

  test('are missing until they have loaded', () => {
    expect(new CharmModels().find('parrot', 'fine')).toBeNull();
  });

  test('differ for two charms of a pack', async () => {
    const models = new CharmModels();
    models.useContent(packOf('#ff0000'));
    await models.load();
    expect(models.find('lucky-sock', 'fine').positions).not.toEqual(models.find('odd-button', 'fine').positions);
  });

  test('follow the colour of a pack’s build', async () => {
    const models = new CharmModels();
    await models.load();
    const [red, blue] = ['#ff0000', '#0000ff'].map((colour) => {
      models.useContent(packOf(colour));
      return models.find('lucky-sock', 'fine').colours;
    });
    expect(red).not.toEqual(blue);
  });
});

describe('the hooks', () => {
  test('are not drawn before one has opened', async () => {
    const { stage } = await shopWithCharms([]);
    expect(hangingsOn(stage)).toEqual([]);
  });

  test('are one draw call with all that hangs in the shop', async () => {
    const { stage } = await shopWithCharms([...FIVE, 'hearth-song', 'warding-eye']);
    expect(hangingsOn(stage)).toHaveLength(1);
  });

  test('run from left to right, at least 35 pixels apart in the widest shot', async () => {
    const { stage } = await shopWithCharms();
    const places = FIVE.map((_, hook) => stage.anchorOf({ kind: 'hook', hook }).x);
    expect(Math.min(...places.slice(1).map((x, before) => x - places[before]))).toBeGreaterThan(35);
  });

  test('have no place on the screen while they are shut', async () => {
    const { stage } = await shopWithCharms(['cairn']);
    expect(stage.anchorOf({ kind: 'hook', hook: 1 })).toBeNull();
  });

  test('let a charm slide to its new place', async () => {
    const { stage, world, charms } = await shopWithCharms();
    const [first, last] = [screenXOf(stage, 0), screenXOf(stage, 4)];
    world.components.Hung.order[charms[0].entity] = 9;
    play(stage, world, {}, 0.1);
    expect(screenXOf(stage, 0)).toBeGreaterThan(first);
    expect(screenXOf(stage, 0)).toBeLessThan(last);
    play(stage, world, {}, 2);
    expect(screenXOf(stage, 0)).toBe(last);
  });

  test('show a muted charm duller', async () => {
    const { stage, world, add, cauldron } = await shopWithCharms(['harlequin']);
    const brightness = () => hangingsOn(stage)[0].geometry.attributes.color.array.reduce((sum, part) => sum + part);
    const awake = brightness();
    add({ Muted: { charms: ['harlequin'] } }, cauldron.entity);
    play(stage, world);
    expect(brightness()).toBeLessThan(awake * 0.7);
  });

  test('keep no figure of what hung before', async () => {
    const { stage, world, hang } = await shopWithCharms(['cairn']);
    const figures = stage.figurePool.group.children.length;
    hang('parrot');
    play(stage, world);
    expect(stage.figurePool.group.children).toHaveLength(figures);
  });

  test('spark round an overcharged charm', async () => {
    const { stage, world, add, shop } = await shopWithCharms();
    const calm = spritesOn(stage);
    add({ Overcharge: { hook: 2, charge: 1 } }, shop);
    play(stage, world);
    expect(spritesOn(stage)).toBeGreaterThan(calm);
  });
});

describe('a charm whose effect is told', () => {
  const movedBy = async (frame, seconds) => {
    const { stage, world } = await shopWithCharms();
    const atRest = FIVE.map((_, charm) => jointOf(stage, charm));
    play(stage, world, { told: toldAt(3), ...frame }, seconds);
    return FIVE.filter((_, charm) => !jointOf(stage, charm).equals(atRest[charm]));
  };

  test('swings alone', async () => {
    expect(await movedBy({}, 0.15)).toEqual(['thimble']);
  });

  test('comes quite to rest, so that the low tier can cache it', async () => {
    expect(await movedBy({}, 1)).toEqual([]);
  });

  test('stays still under reduced motion', async () => {
    expect(await movedBy({ reducedMotion: true }, 0.15)).toEqual([]);
  });

  test('does not come up out of the brew', async () => {
    const { stage, world } = await shopWithCharms();
    play(stage, world, { told: toldAt(0) });
    expect(stage.memory.echoes).toEqual([]);
  });
});

test('a potion at the ceiling sets off fireworks, which end', async () => {
  const { stage, world } = await shopWithCharms();
  const calm = spritesOn(stage);
  play(stage, world, { isCeiling: true }, 2);
  expect(spritesOn(stage)).toBeGreaterThan(calm * 1.2);
  play(stage, world, {}, 4);
  expect(spritesOn(stage)).toBe(calm);
});
