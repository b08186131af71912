/** Joins the rail and all hung charms into one model with a joint for each charm, so that they cost one draw call. */
import { Box3, Color, Matrix4, Vector3 } from 'three';
import type { Joint, MovingModel } from '#render/kit/model.ts';

/** A hung charm is a metre across. These are in the same measure. */
export const CORD = 0.16;
export const MIDDLE = CORD + 0.5;

/** So that a round one clears the pot's belly. */
const FLATTENING = 0.7;
const ASLEEP = { colour: new Color('#4a4668'), share: 0.86, brightness: 0.22, darkest: 0.55 };

/** The model scaled to a metre, with its top a cord's length below the origin. */
export function hanging(model: MovingModel): MovingModel {
  const bounds = new Box3().setFromArray(model.positions);
  const { x: width, y: height } = bounds.getSize(new Vector3());
  const { x, y, z } = bounds.getCenter(new Vector3());
  const scale = 1 / Math.max(width, height);
  const placed = [
    (across: number) => (across - x) * scale,
    (up: number) => (up - y) * scale - MIDDLE,
    (forward: number) => (forward - z) * scale * FLATTENING,
  ];
  return { ...model, positions: model.positions.map((value, index) => placed[index % 3](value)) };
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
