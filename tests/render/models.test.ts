import { describe, expect, test } from 'vitest';
import { CHARMS } from '#render/charms/models/shelf.ts';
import { buildShape } from '#render/kit/kit.ts';
import { MAX_JOINTS } from '#render/kit/model.ts';
import { CATALOGUE } from '#render/models/catalogue.ts';
import { BUILDING_SITES, FURNISHING_SITES } from '#render/places.ts';
import { sheet } from './fixtures.ts';

const ingredients = sheet('ingredients')
  .filter(({ shape }) => !shape)
  .map(({ id }) => id);
const looks = sheet('customers').map(({ look }) => look);
const SHELVES = { ...CATALOGUE, charm: CHARMS };
const entries = Object.entries(SHELVES).flatMap(([shelf, builders]) => Object.keys(builders).map((id) => [shelf, id]));

describe('the catalogue', () => {
  test.each([
    ['ingredient', ingredients],
    ['charm', sheet('charms').map(({ id }) => id)],
    ['look', looks],
    ['bottle', sheet('potions').map(({ bottle }) => bottle)],
  ])('has a different model for each %s in the sheets', (shelf, ids) => {
    expect(Object.keys(SHELVES[shelf])).toEqual(expect.arrayContaining(ids));
    const shapes = ids.map((id) => buildShape(SHELVES[shelf][id]).positions.join());
    expect(new Set(shapes).size).toBe(new Set(ids).size);
  });

  test('has a model and a site for each building that can be bought', () => {
    const bought = sheet('buildings')
      .filter(({ starts }) => !starts)
      .map(({ id }) => id);
    expect(Object.keys(CATALOGUE.prop)).toEqual(expect.arrayContaining(bought));
    expect(Object.keys({ ...BUILDING_SITES, ...FURNISHING_SITES })).toEqual(expect.arrayContaining(bought));
  });

  test.each(entries)('%s %s is solid, finite and within the shader’s joints', (shelf, id) => {
    const { positions, normals, colours, indices, joints } = buildShape(SHELVES[shelf][id]);
    expect(indices.length).toBeGreaterThan(300);
    expect([positions, normals, colours].every((values) => values.every(Number.isFinite))).toBe(true);
    expect(indices.every((index) => index < positions.length / 3)).toBe(true);
    expect(joints.length).toBeLessThanOrEqual(MAX_JOINTS);
  });

  test.each(looks)('the coarse %s has the same joints and about half the triangles', (look) => {
    const [fine, coarse] = ['fine', 'coarse'].map((detail) => buildShape(CATALOGUE.look[look], detail));
    expect(coarse.joints).toEqual(fine.joints);
    expect(coarse.indices.length).toBeLessThan(fine.indices.length * 0.55);
  });

  test.each(looks)('the %s can nod, wave, blink, beam and hold things', (look) => {
    const names = buildShape(CATALOGUE.look[look]).joints.map(({ name }) => name);
    expect(names).toEqual(
      expect.arrayContaining(['head', 'leftArm', 'rightArm', 'eyes', 'happyEyes', 'grin', 'cup', 'bottle']),
    );
  });
});
