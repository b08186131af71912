/** Readies charms for hanging, and joins them and the rail into one jointed model, which is one draw call. */
import { Box3, Color, Matrix4, Triangle, Vector3 } from 'three';
import type { Joint, MovingModel } from '#render/kit/model.ts';
import { INK } from '#render/models/palette.ts';

/** Lengths here are shares of a charm's width. */
const CORD = 0.06;
export const MIDDLE = CORD + 0.5;

/** So that a round one clears the pot's belly. */
const FLATTENING = 0.7;
const LINE = { width: 0.034, behind: 0.05 };
const TOWARD_EYE = new Vector3(0, 0.2, 1).normalize();
/** For a swing. */
const LEEWAY = 0.4;
const ASLEEP = { colour: new Color('#4a4668'), share: 0.86, brightness: 0.22, darkest: 0.55 };

/** The model scaled to a metre, with its top a cord's length below the origin. */
export function hanging(model: MovingModel): MovingModel {
  const bounds = new Box3().setFromArray(model.positions);
  const { x: width, y: height } = bounds.getSize(new Vector3());
  const { x, y, z } = bounds.getCenter(new Vector3());
  const scale = 1 / Math.max(width, height);
  const placed = [
    (across: number) => (across - x) * scale,
    (up: number) => (up - y - height / 2) * scale - CORD,
    (forward: number) => (forward - z) * scale * FLATTENING,
  ];
  return { ...model, positions: model.positions.map((value, index) => placed[index % 3](value)) };
}

/** The triangles that face the viewer, or those that face away. A charm never turns its back. */
function trianglesOf({ indices, positions }: MovingModel, side: 1 | -1): number[][] {
  const triangle = new Triangle();
  const normal = new Vector3();
  const kept: number[][] = [];
  for (let first = 0; first < indices.length; first += 3) {
    const corners = [...indices.subarray(first, first + 3)];
    [triangle.a, triangle.b, triangle.c].forEach((point, corner) => point.fromArray(positions, corners[corner] * 3));
    if (triangle.getNormal(normal).dot(TOWARD_EYE) * side > -LEEWAY) kept.push(corners);
  }
  return kept;
}

/** Its front, and its back swollen and inside out: an ink line, as on its card, that parts it from the fire behind. */
export function outlined(model: MovingModel): MovingModel[] {
  const { positions, normals, colours, surfaces } = model;
  const ink = new Color(INK).toArray();
  const line = {
    ...model,
    positions: positions.map(
      (value, index) => value + normals[index] * LINE.width - (index % 3 === 2 ? LINE.behind : 0),
    ),
    colours: colours.map((_, index) => ink[index % 3]),
    surfaces: new Float32Array(surfaces.length),
    indices: new Uint32Array(trianglesOf(model, -1).flatMap((corners) => corners.toReversed())),
  };
  return [{ ...model, indices: new Uint32Array(trianglesOf(model, 1).flat()) }, line];
}

/** Grey, with no glow or gloss. */
export function dulled(model: MovingModel): MovingModel {
  const colours = model.colours.slice();
  const [colour, grey] = [new Color(), new Color()];
  for (let offset = 0; offset < colours.length; offset += 3) {
    const { r, g, b } = colour.fromArray(colours, offset);
    grey.copy(ASLEEP.colour).multiplyScalar(ASLEEP.darkest + r + g + b);
    colour.multiplyScalar(ASLEEP.brightness).lerp(grey, ASLEEP.share).toArray(colours, offset);
  }
  return { ...model, colours, surfaces: new Float32Array(model.surfaces.length) };
}

/** Those of the first group stay where they are. The others take the joints `charm0`, `charm1` and so on. */
export function assembled(groups: readonly (readonly MovingModel[])[]): MovingModel {
  const rest = new Matrix4().toArray();
  const joints = groups.map(
    (_, joint): Joint => ({ name: joint === 0 ? 'root' : `charm${joint - 1}`, parent: joint === 0 ? -1 : 0, rest }),
  );
  const parts = groups.flatMap((models, joint) => models.map((model) => ({ ...model, joint })));
  const joined = (valuesOf: (part: (typeof parts)[number]) => Iterable<number>) =>
    parts.flatMap((part) => [...valuesOf(part)]);
  let vertices = 0;
  const indices = joined((part) => {
    const first = vertices;
    vertices += part.openness.length;
    return part.indices.map((index) => index + first);
  });
  return {
    positions: new Float32Array(joined((part) => part.positions)),
    normals: new Float32Array(joined((part) => part.normals)),
    colours: new Float32Array(joined((part) => part.colours)),
    openness: new Float32Array(joined((part) => part.openness)),
    surfaces: new Float32Array(
      joined(({ surfaces, joint }) => surfaces.map((value, index) => (index % 4 === 2 ? joint : value))),
    ),
    indices: new Uint32Array(indices),
    casters: new Uint32Array(),
    joints,
  };
}
