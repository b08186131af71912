/** Flat shapes that lie level: warnings on the ground, the trail of a blow, rings and health bars. */
import { Color, Group, PlaneGeometry, ShaderMaterial } from 'three';
import { COVER } from '#render/gpu/blending.ts';
import type { Triple } from '#render/kit/model.ts';
import { Instances } from './instances.ts';

const COLUMNS = { stand: 4, extent: 4, pigment: 4 };
const CAPACITY = 48;
const SEGMENTS = 28;

/** `cell` runs from 0 to 1 across a mark and outward along it, `metres` is its size there, and `fill` is 0 to 1. */
const WARNING = /* glsl */ `
  float toSide = isWhole > 0.5 ? 1.0 : min(cell.x, 1.0 - cell.x) * metres.x;
  float rim = 1.0 - smoothstep(0.05, 0.09, min(toSide, (1.0 - cell.y) * metres.y));
  float filled = step(cell.y, fill) * (0.2 + 0.3 * cell.y / max(fill, 0.01));
  return vec4(paint.rgb + rim * 0.25, paint.a * max(rim * 0.95, 0.3 + filled));`;
const TRAIL = /* glsl */ `
  float along = fill < 0.0 ? 1.0 - cell.x : cell.x;
  float behind = (abs(fill) - along) / 0.9;
  float body = step(0.0, behind) * smoothstep(behind, behind + 0.25, cell.y) * (1.0 - smoothstep(0.94, 1.0, cell.y));
  return vec4(mix(paint.rgb, vec3(1.0), cell.y * cell.y), paint.a * body);`;
const STREAK = /* glsl */ `
  float along = cell.y / min(fill, 1.0);
  float width = along * min(1.0, (1.0 - along) * 6.0);
  float core = 1.0 - abs(cell.x * 2.0 - 1.0) / max(width, 0.001);
  return vec4(mix(paint.rgb, vec3(1.0), core * 0.8), paint.a * along * smoothstep(0.0, 0.3, core));`;
const RIPPLE = 'return vec4(paint.rgb + fill * cell.y, paint.a * cell.y * (1.0 - smoothstep(0.88, 1.0, cell.y)));';
const BAR = /* glsl */ `
  vec2 toEdge = min(cell, 1.0 - cell) * metres;
  float isLit = step(0.03, min(toEdge.x, toEdge.y)) * step(cell.y, fill);
  return vec4(mix(vec3(0.13, 0.06, 0.12), paint.rgb, isLit), paint.a);`;

const SECTOR = /* glsl */ `
  float radius = mix(extent.x, extent.y, cell.y);
  float angle = stand.w + (0.5 - cell.x) * extent.z;
  vec2 offset = vec2(sin(angle), cos(angle)) * radius;
  metres = vec2(radius * extent.z, extent.y - extent.x);
  isWhole = step(6.28, extent.z);`;
const LANE = /* glsl */ `
  vec2 ahead = vec2(sin(stand.w), cos(stand.w));
  vec2 offset = ahead * mix(extent.x, extent.y, cell.y) + vec2(ahead.y, -ahead.x) * (0.5 - cell.x) * extent.z;
  metres = vec2(extent.z, extent.y - extent.x);
  isWhole = 0.0;`;

/** In the order that they are drawn. */
const KINDS = {
  sector: { outline: SECTOR, colour: WARNING, depthTest: true },
  lane: { outline: LANE, colour: WARNING, depthTest: true },
  ripple: { outline: SECTOR, colour: RIPPLE, depthTest: true },
  trail: { outline: SECTOR, colour: TRAIL, depthTest: true },
  streak: { outline: LANE, colour: STREAK, depthTest: true },
  bar: { outline: LANE, colour: BAR, depthTest: false },
};
type MarkKind = keyof typeof KINDS;
export const MARK_KINDS = Object.keys(KINDS) as MarkKind[];

export interface Mark {
  readonly at: Triple;
  readonly heading?: number;
  /** It reaches from `near` to `far` metres out. */
  readonly near?: number;
  readonly far: number;
  /** Radians for a round mark, and metres for a straight one. */
  readonly breadth: number;
  /** How full it is. A trail sweeps the other way when this is negative. */
  readonly fill: number;
  readonly colour: Color;
  readonly strength?: number;
}

const VARYINGS = 'varying vec2 cell, metres; varying vec4 paint; varying float fill, isWhole;';

function batchOf({ outline, colour, depthTest }: (typeof KINDS)[MarkKind]): Instances {
  const material = new ShaderMaterial({
    ...COVER,
    depthTest,
    vertexShader: /* glsl */ `
      ${VARYINGS}
      attribute vec4 stand, extent, pigment;

      void main() {
        cell = uv;
        paint = pigment;
        fill = extent.w;
        ${outline}
        gl_Position = projectionMatrix * viewMatrix * vec4(stand.xyz + vec3(offset.x, 0.0, offset.y), 1.0);
      }`,
    fragmentShader: /* glsl */ `
      ${VARYINGS}
      vec4 colour() { ${colour} }
      void main() { gl_FragColor = colour(); }`,
  });
  return new Instances(new PlaneGeometry(1, 1, outline === LANE ? 1 : SEGMENTS, 1), material, COLUMNS, CAPACITY);
}

export class Marks {
  readonly group = new Group();
  private readonly batches = new Map<string, Instances>();
  private readonly displayed = new Color();

  constructor() {
    for (const [kind, recipe] of Object.entries(KINDS)) {
      const batch = batchOf(recipe);
      // What lies on the ground goes under the sprites.
      batch.mesh.renderOrder = recipe.depthTest ? this.batches.size - 10 : 100;
      this.batches.set(kind, batch);
      this.group.add(batch.mesh);
    }
  }

  add(kind: MarkKind, { at, heading = 0, near = 0, far, breadth, fill, colour, strength = 1 }: Mark): void {
    const displayed = this.displayed.copyLinearToSRGB(colour);
    this.batches.get(kind)?.add([...at, heading, near, far, breadth, fill, ...displayed, strength]);
  }

  clear(): void {
    for (const batch of this.batches.values()) batch.clear();
  }
}
