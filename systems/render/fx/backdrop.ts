/** The sky and the paper-cut forest behind the shop, drawn flat in composition units (see view.ts). */
import {
  BufferGeometry,
  DoubleSide,
  Float32BufferAttribute,
  Mesh,
  ShaderMaterial,
  Uniform,
  Vector3,
  Vector4,
} from 'three';
import { Dice } from '#render/kit/dice.ts';
import { HALF_TURN, repeat } from '#render/kit/maths.ts';
import type { Pair } from '#render/kit/model.ts';

/** How far the backdrop reaches from the middle of the composition, each way. */
export const BACKDROP_REACH = 14;
const LAYERS = { sky: 0, star: 1, moon: 2, cloud: 3, forest: 4 } as const;
const RIDGES = [
  { ground: 0.1, treeHeight: 0.13 },
  { ground: -0.1, treeHeight: 0.22 },
  { ground: -0.38, treeHeight: 0.36 },
];

const VERTEX = /* glsl */ `
  uniform vec4 view;
  varying vec3 place;

  void main() {
    place = position;
    gl_Position = vec4((position.xy - view.xy) / view.zw, 0.9999, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform vec3 zenith, horizon, farForest, nearForest;
  uniform float starlight;
  varying vec3 place;

  void main() {
    float layer = floor(place.z + 0.5);
    float height = max(0.0, place.y - 0.1);
    float glow = exp(-height * height * 4.0) * clamp(0.75 - 0.14 * place.x, 0.35, 1.0);
    vec3 colour = mix(zenith, horizon, glow);
    if (layer >= ${LAYERS.forest}.0) {
      float nearness = (layer - ${LAYERS.forest}.0) / ${RIDGES.length - 1}.0;
      // The ground darkens toward the viewer, under the interface.
      colour = mix(farForest, nearForest, nearness) * clamp(1.15 + place.y * 0.5, 0.55, 1.0);
    } else if (layer == ${LAYERS.cloud}.0) {
      colour = mix(colour, horizon * 0.4 + 0.6, 0.5 * (1.0 - starlight));
    } else if (layer > 0.0) {
      colour = mix(colour, vec3(1.0, 0.93, 0.75), starlight * (layer == ${LAYERS.moon}.0 ? 1.0 : 0.7));
    }
    gl_FragColor = vec4(colour, 1.0);
  }
`;

/** Triangles in painting order, each vertex holding its layer in z. */
class Collage {
  readonly positions: number[] = [];
  readonly dice = new Dice(4);

  /** A convex outline. */
  fill(layer: number, corners: readonly Pair[]): void {
    for (let corner = 2; corner < corners.length; corner++) {
      this.positions.push(...corners[0], layer, ...corners[corner - 1], layer, ...corners[corner], layer);
    }
  }
}

function stars(collage: Collage): void {
  const { dice } = collage;
  repeat(900, () => {
    const [x, y, size] = [dice.jitter(4), dice.between(0.2, 4), dice.between(0.002, 0.007)];
    collage.fill(LAYERS.star, [
      [x - size, y],
      [x, y - size * 1.5],
      [x + size, y],
      [x, y + size * 1.5],
    ]);
  });
}

function moon(collage: Collage): void {
  const edge = (step: number, bulge: number): Pair => {
    const angle = (step / 24) * HALF_TURN;
    const [x, y] = [Math.sin(angle) * bulge * 0.075, Math.cos(angle) * 0.075];
    return [1.55 + x * 0.87 + y * 0.5, 0.63 + y * 0.87 - x * 0.5];
  };
  repeat(24, (step) =>
    collage.fill(LAYERS.moon, [edge(step, 1), edge(step, 0.4), edge(step + 1, 0.4), edge(step + 1, 1)]),
  );
}

function clouds(collage: Collage): void {
  const places: Pair[] = [
    [-1.62, 0.52],
    [1.62, 0.4],
    [0.75, 0.9],
    [-2.3, 0.75],
    [2.3, 0.72],
    [-0.7, 1.3],
    [0.9, 1.6],
  ];
  for (const [x, y] of places) {
    [0.045, 0.085, 0.065, 0.04].forEach((radius, billow) => {
      const dome = Array.from({ length: 13 }, (_, step): Pair => {
        const angle = (step / 12) * HALF_TURN;
        return [x + (billow - 1.5) * 0.075 + Math.cos(angle) * radius, y + Math.sin(angle) * radius];
      });
      collage.fill(LAYERS.cloud, dome);
    });
  }
}

function forest(collage: Collage): void {
  const { dice } = collage;
  RIDGES.forEach(({ ground, treeHeight }, ridge) => {
    const layer = LAYERS.forest + ridge;
    const groundAt = (x: number) => ground + 0.06 * Math.sin(x * 2.25 + ridge * 2);
    for (let x = -BACKDROP_REACH; x < BACKDROP_REACH; ) {
      const next = x + treeHeight * dice.between(0.21, 0.53);
      const height = treeHeight * dice.between(0.6, 1.2);
      collage.fill(layer, [
        [x, groundAt(x)],
        [x, -BACKDROP_REACH],
        [next, -BACKDROP_REACH],
        [next, groundAt(next)],
      ]);
      repeat(4, (bough) => {
        const spread = height * 0.3 * (1 - bough * 0.2);
        const y = groundAt(x) - 0.02 + bough * height * 0.2;
        collage.fill(layer, [
          [x - spread, y],
          [x + spread, y],
          [x, y + height * 0.42],
        ]);
      });
      x = next;
    }
  });
}

export function createBackdrop() {
  const collage = new Collage();
  collage.fill(LAYERS.sky, [
    [-BACKDROP_REACH, -BACKDROP_REACH],
    [BACKDROP_REACH, -BACKDROP_REACH],
    [BACKDROP_REACH, BACKDROP_REACH],
    [-BACKDROP_REACH, BACKDROP_REACH],
  ]);
  for (const cutOut of [stars, moon, clouds, forest]) cutOut(collage);
  const uniforms = {
    view: new Uniform(new Vector4()),
    zenith: new Uniform(new Vector3()),
    horizon: new Uniform(new Vector3()),
    farForest: new Uniform(new Vector3()),
    nearForest: new Uniform(new Vector3()),
    starlight: new Uniform(0),
  };
  const mesh = new Mesh(
    new BufferGeometry().setAttribute('position', new Float32BufferAttribute(collage.positions, 3)),
    new ShaderMaterial({
      uniforms,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      depthWrite: false,
      side: DoubleSide,
    }),
  );
  mesh.frustumCulled = false;
  // After the room, so that the depth test skips what the room hides.
  mesh.renderOrder = 1;
  return { mesh, uniforms };
}
