import { Box2, Group, Mesh, PerspectiveCamera, Sphere, Vector2, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { DirtyTiles } from '#render/gpu/dirty-tiles.ts';
import { Polygons } from '#render/gpu/polygons.ts';
import { ShiftingMesh } from '#render/gpu/shifting-mesh.ts';
import { bake, busyShop, play, stageOf } from './fixtures.ts';

const baked = bake();

/** The rectangles that would be put back, on a canvas that runs from -1 to 1. */
function patchesOf({ geometry: { index, drawRange, attributes } }) {
  const corner = (at) => new Vector2().fromBufferAttribute(attributes.position, index.getX(at));
  return Array.from({ length: drawRange.count / 6 }, (_, patch) =>
    new Box2().setFromPoints([0, 1, 2, 3, 4, 5].map((at) => corner(patch * 6 + at))),
  );
}

const shareOf = (patches) => patches.reduce((sum, { min, max }) => sum + (max.x - min.x) * (max.y - min.y), 0) / 4;

describe('a sphere', () => {
  const dirtyTiles = new DirtyTiles();
  function tilesDirtiedBy(centre, radius, settings = {}) {
    const mesh = new ShiftingMesh(undefined, undefined, () => [new Sphere(new Vector3(...centre), radius)]);
    dirtyTiles.trace(new Group().add(Object.assign(mesh, settings)), new PerspectiveCamera(90));
    return shareOf(patchesOf(dirtyTiles));
  }

  test('dirties little more than the circle that it shows as', () => {
    const circle = (Math.PI * 0.1 ** 2) / 4;
    expect(tilesDirtiedBy([0, 0, -100], 10)).toBeGreaterThan(circle);
    expect(tilesDirtiedBy([0, 0, -100], 10)).toBeLessThan(circle * 2);
  });

  test('dirties everything when the camera is inside it, and nothing when hidden or off the canvas', () => {
    expect(tilesDirtiedBy([0, 0, -1], 2)).toBeCloseTo(1);
    expect(tilesDirtiedBy([0, 0, -100], 10, { visible: false })).toBe(0);
    expect(tilesDirtiedBy([200, 0, -100], 10)).toBe(0);
  });
});

/** Where the shader puts every fifth vertex, but for the shaping of sprites. */
function placesOf({ geometry, material, matrixWorld }) {
  if (geometry instanceof Polygons) return geometry.rows.map((row) => new Vector3(...row));
  const { position, surface } = geometry.attributes;
  return Array.from({ length: position.count / 5 }, (_, step) => {
    const place = new Vector3().fromBufferAttribute(position, step * 5);
    if (surface) place.applyMatrix4(material.uniforms.joints.value[surface.getZ(step * 5)]);
    return place.applyMatrix4(matrixWorld);
  });
}

test('nothing in a busy shop is drawn outside the dirty tiles, as the camera glides and the cast reacts', () => {
  const { world, customers } = busyShop();
  const stage = stageOf(baked);
  const { camera } = stage.framing;
  const dirtyTiles = new DirtyTiles();
  const added = { type: 'ingredientAdded', ingredient: 'ember-chili' };
  const events = [added, { type: 'catPetted' }, { type: 'stormedOut', customer: customers[0].serial }];

  for (const frame of [{}, { events }, { shot: 'cauldron' }, { hovered: { kind: 'cat' }, isTriumph: true }]) {
    play(stage, world, frame, 0.3);
    stage.scene.updateMatrixWorld();
    dirtyTiles.trace(stage.scene, camera);
    const patches = patchesOf(dirtyTiles);
    const places = [];
    stage.scene.traverseVisible((object) => {
      if (object instanceof Mesh && object.layers.test(camera.layers)) places.push(...placesOf(object));
    });
    const onCanvas = places.map((place) => place.project(camera)).filter(({ x, y }) => Math.max(x, -x, y, -y) < 1);
    expect(onCanvas.length).toBeGreaterThan(1000);
    expect(onCanvas.filter((place) => !patches.some((patch) => patch.containsPoint(place)))).toEqual([]);
    expect(shareOf(patches)).toBeLessThan(0.8);
  }
});

test('polygons give each of their vertices their row, and stop at their capacity', () => {
  const squares = new Polygons(4, { size: 1, phase: 1 }, 2);
  for (const size of [1, 2, 3]) squares.add([size, size * 10]);
  const { phase, position } = squares.attributes;
  const drawn = [...squares.index.array.subarray(0, squares.drawRange.count)];
  expect(drawn.map((vertex) => phase.getX(vertex))).toEqual([...Array(12).fill(10), ...Array(12).fill(20)]);
  expect(drawn.slice(12, 15).map((vertex) => Math.round(position.getY(vertex)))).toEqual([0, 1, 0]);
  squares.clear();
  expect(squares.drawRange.count).toBe(0);
  expect(squares.rows).toEqual([]);
});
