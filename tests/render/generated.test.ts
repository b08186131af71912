import { expect, test } from 'vitest';
import { INGREDIENT_SHAPES } from '#components/core/looks.ts';
import { Library } from '#render/gpu/library.ts';
import { designOf } from '#render/ingredients/generated/design.ts';
import { builderOf } from '#render/ingredients/generated/shapes.ts';
import { buildShape } from '#render/kit/kit.ts';
import { STUFF_COLOURS } from '#systems/brewing/rules/colour.ts';
import { CONTENT } from '#tests/fixtures/content.ts';

const PEPPER = CONTENT.ingredients.get('pepper');

test.each(INGREDIENT_SHAPES)('a %s is finite, the size of other ingredients, and shows both its colours', (shape) => {
  const build = (colour, accent) => buildShape(builderOf({ shape, colour, accent }), 'coarse');
  const { positions, normals, colours } = build('#ff0000', '#00ff00');
  expect(normals.every(Number.isFinite) && positions.every((metres) => Math.abs(metres) < 0.75)).toBe(true);
  expect(build('#0000ff', '#00ff00').colours.join()).not.toBe(colours.join());
  expect(build('#ff0000', '#0000ff').colours.join()).not.toBe(colours.join());
});

test('empty cells follow the source and the flavor, and only a named shape displaces a model', () => {
  expect(designOf({ ...PEPPER, source: 'mineral' })).toMatchObject({ shape: 'crystal', colour: STUFF_COLOURS.spicy });
  expect(designOf({ ...PEPPER, id: 'wormwood', colour: '#123456' })).toBeNull();
  expect(designOf({ ...PEPPER, id: 'wormwood', shape: 'egg' }).shape).toBe('egg');
});

test('a reload drops a model whose cells changed, and only then', () => {
  const library = new Library(null);
  library.useIngredients([PEPPER]);
  const model = library.find('ingredient', 'pepper', 'coarse');
  expect(library.useIngredients([{ ...PEPPER, name: 'Renamed' }])).toHaveLength(0);
  const [dropped] = library.useIngredients([{ ...PEPPER, colour: '#123456' }]);
  expect(dropped).toBe(model);
  expect(library.find('ingredient', 'pepper', 'coarse') === model).toBe(false);
});
