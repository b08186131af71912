import fc from 'fast-check';
import { Color, Matrix4, OrthographicCamera, Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { bakeModel } from '#render/bake/shelves.ts';
import { FloorMesh } from '#render/cellar/gpu/floor-mesh.ts';
import { FollowCamera } from '#render/cellar/gpu/follow-camera.ts';
import { createAir } from '#render/cellar/gpu/material.ts';
import { ModelPool } from '#render/cellar/gpu/model-pool.ts';
import { observeCellar } from '#render/cellar/observe.ts';
import { buildFloor } from '#render/cellar/scenery/build-floor.ts';
import { Figure, HIDDEN } from '#render/gpu/figure.ts';
import { Framing } from '#render/gpu/framing.ts';
import { Lighting } from '#render/gpu/lighting.ts';
import { matrixOf } from '#render/kit/maths.ts';
import { CATALOGUE } from '#render/models/catalogue.ts';
import { cellarRoom } from '#tests/fixtures/cellar-room.ts';

const MODEL = bakeModel('look', Object.keys(CATALOGUE.look)[0], 'coarse');
const { camera } = new Framing();
const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((hundredths) => hundredths / 100);
const triple = (min, max) => fc.tuple(between(min, max), between(min, max), between(min, max));

const trianglesOf = (corners) =>
  Array.from({ length: corners.length / 3 }, (_, at) => corners.slice(at * 3, at * 3 + 3));
const listedIn = ({ index, drawRange }) => trianglesOf(index.array.subarray(0, drawRange.count));

function drawn(mesh, seenBy = camera) {
  mesh.updateMatrixWorld();
  mesh.onBeforeRender(null, null, seenBy);
  return listedIn(mesh.geometry);
}

/** The triangles that WebGL would keep, and the list lacks. `placeOf` says where the shader puts a vertex. */
function missingFrom(listed, all, eye, placeOf) {
  const names = new Set(listed.map(String));
  return all.filter((corners) => {
    if (names.has(String(corners))) return false;
    const triangle = new Triangle(...Array.from(corners, placeOf));
    return triangle.getArea() > 1e-7 && triangle.isFrontFacing(triangle.a.clone().sub(eye));
  });
}

const restOf = ({ positions }, vertex) => new Vector3().fromArray(positions, vertex * 3);

describe('a figure', () => {
  const all = trianglesOf(MODEL.indices);
  function standing(pose = {}) {
    const figure = new Figure(MODEL, new Lighting([]), 'LAMPS');
    figure.hideFarSide();
    figure.pose(pose);
    return figure;
  }

  test('draws little more than half of its triangles', () => {
    expect(drawn(standing().mesh).length / all.length).toBeLessThan(0.6);
  });

  test('lacks none that face the camera, as it moves by leaps or by inches, is flattened or mirrored', () => {
    const figure = standing();
    const { mesh } = figure;
    const placeOf = (vertex) =>
      restOf(MODEL, vertex)
        .applyMatrix4(mesh.material.uniforms.joints.value[MODEL.surfaces[vertex * 4 + 2]])
        .applyMatrix4(mesh.matrix);
    const scales = fc.oneof(triple(0.2, 2), fc.constantFrom([1, 0, 1], [-1, 1, 1]));
    const lacksNone = (at, [nod, look, tilt], scale) => {
      for (const drift of [0, 0.02, 0.04, 0.08]) {
        figure.place({ at, turn: [0, at[0] + drift, 0] });
        figure.pose({ head: { turn: [nod + drift, look, tilt], scale } });
        expect(missingFrom(drawn(mesh), all, camera.position, placeOf)).toEqual([]);
      }
    };
    fc.assert(fc.property(triple(-3, 3), triple(-3, 3), scales, lacksNone), { seed: 1, numRuns: 15 });
  });

  test('leaves out a hidden joint, and brings it back', () => {
    const figure = standing({ root: HIDDEN });
    expect(drawn(figure.mesh)).toEqual([]);
    figure.pose({});
    expect(drawn(figure.mesh)).toEqual(drawn(standing().mesh));
  });

  test('keeps its list through a small move', () => {
    const figure = standing();
    drawn(figure.mesh);
    const { version } = figure.mesh.geometry.index;
    figure.pose({ head: { turn: [0, 0.02, 0] } });
    drawn(figure.mesh);
    expect(figure.mesh.geometry.index.version).toBe(version);
  });

  test('is whole in a photograph, and its outline is always whole', () => {
    const photographed = new Figure(MODEL, new Lighting([]), 'STUDIO');
    expect(drawn(photographed.mesh, new OrthographicCamera())).toHaveLength(all.length);
    const { mesh } = standing();
    drawn(mesh);
    expect(listedIn(mesh.children[0].geometry)).toHaveLength(all.length);
  });
});

test('a prop alone draws its near side, and copies of it are whole', () => {
  const pool = new ModelPool(createAir());
  const all = trianglesOf(MODEL.indices);
  const placement = matrixOf({ at: [1, 0, 2], turn: [0, 2, 0] });
  pool.prop(MODEL, placement, { light: new Color() });
  const [mesh] = pool.group.children;
  const alone = drawn(mesh);
  expect(alone.length / all.length).toBeLessThan(0.6);
  const placeOf = (vertex) => restOf(MODEL, vertex).applyMatrix4(placement);
  expect(missingFrom(alone, all, camera.position, placeOf)).toEqual([]);

  pool.prop(MODEL, new Matrix4(), { light: new Color() });
  expect(drawn(mesh)).toHaveLength(all.length);
});

test('a floor lacks nothing that is in view and faces the camera, as the keeper crosses it', () => {
  const floor = buildFloor(observeCellar(cellarRoom().world, 1).floor);
  const all = floor.blocks.flatMap(({ indices }) => trianglesOf(indices));
  const floorMesh = new FloorMesh(createAir());
  const lens = Object.assign(new FollowCamera(), { size: { width: 1280, height: 720 } });
  const placeOf = (vertex) => restOf(floor.shape, vertex);

  for (let x = 2; x < 12; x += 0.7) {
    lens.lookAt(new Vector3(x, 0.7, x), 1);
    floorMesh.show(floor, true, lens);
    const inView = all.filter((corners) => corners.some((vertex) => lens.frustum.containsPoint(placeOf(vertex))));
    const listed = listedIn(floorMesh.mesh.geometry);
    expect(inView.length).toBeGreaterThan(1000);
    expect(listed.length).toBeLessThan(all.length);
    expect(missingFrom(listed, inView, lens.camera.position, placeOf)).toEqual([]);
  }
});
