/** Bakes ambient occlusion, lamps and the sunbeam into vertices. */
import { MathUtils, Vector3 } from 'three';
import { type BakedModel, CHANNELS, type Lamp, type MovingModel, type Shape } from '#render/kit/model.ts';
import { TOWARD_SUN, WINDOW } from '#render/places.ts';
import { welded } from './cull.ts';
import { Voxels } from './voxels.ts';

const FAINTEST_LIGHT = 0.012;
/** Four points around a lamp; the share of them in sight gives a soft shadow. */
const LAMP_CORNERS = [new Vector3(1, 1, 1), new Vector3(1, -1, -1), new Vector3(-1, 1, -1), new Vector3(-1, -1, 1)];
const VERTICES_A_REPORT = 8192;
const SUN = CHANNELS.indexOf('sun');
const SKY = CHANNELS.indexOf('sky');

/** One vertex at a time, as the baker sees it. */
class Probe {
  readonly point = new Vector3();
  readonly normal = new Vector3();
  private readonly start = new Vector3();
  private readonly toLamp = new Vector3();
  private readonly ray = new Vector3();

  constructor(
    private readonly shape: Shape,
    private readonly voxels: Voxels,
  ) {}

  moveTo(vertex: number): this {
    this.point.fromArray(this.shape.positions, vertex * 3);
    this.normal.fromArray(this.shape.normals, vertex * 3);
    this.start.copy(this.point).addScaledVector(this.normal, this.voxels.clearance);
    return this;
  }

  openness(reach: number): number {
    return this.voxels.openness(this.start, this.normal, reach);
  }

  lampLight(lamp: Lamp, openness: number): number {
    const distance = this.toLamp.fromArray(lamp.at).sub(this.start).length();
    const spread = 1 + (distance / lamp.reach) ** 2;
    // Most lamps are too far off to matter, and this spares them the power.
    if (lamp.power <= spread * FAINTEST_LIGHT) return 0;
    const strength = lamp.power / spread ** 1.3 - FAINTEST_LIGHT;
    if (strength <= 0) return 0;
    const wrapped = (this.toLamp.dot(this.normal) / distance + 0.2) / 1.2;
    let inSight = 0;
    if (wrapped > 0) {
      for (const corner of LAMP_CORNERS) {
        this.ray.copy(this.toLamp).addScaledVector(corner, lamp.softness).divideScalar(distance);
        if (this.voxels.cast(this.start, this.ray, Math.min(6, distance - 0.35)) === Infinity) inSight += 0.25;
      }
    }
    return strength * (wrapped * inSight * (0.55 + 0.45 * openness) + 0.1 * openness);
  }

  /** The window's panes, thrown along the sun's direction. */
  sunlight(): number {
    const slope = TOWARD_SUN.dot(this.normal);
    const distance = (WINDOW.x - this.point.x) / TOWARD_SUN.x;
    if (slope <= 0 || distance < 0.3) return 0;
    const across = Math.abs(this.point.z + TOWARD_SUN.z * distance - WINDOW.z);
    const up = this.point.y + TOWARD_SUN.y * distance - WINDOW.sill;
    const inside = Math.min(up, WINDOW.halfWidth - Math.hypot(across, Math.max(0, up - WINDOW.straightHeight)));
    const pane =
      MathUtils.smoothstep(inside, -0.04, 0.08) *
      MathUtils.smoothstep(Math.abs(across - 0.27), 0.01, 0.1) *
      MathUtils.smoothstep(Math.abs(Math.abs(up - 0.85) - 0.3), 0, 0.08);
    return pane > 0 && this.voxels.cast(this.start, TOWARD_SUN, distance - 0.5) === Infinity ? pane * slope : 0;
  }
}

interface BakeOptions {
  readonly hasWindow?: boolean;
  /** Is told now and then what share of the vertices is done. */
  readonly onLit?: (share: number) => void;
}

export function bakeInPlace(
  shape: Shape,
  room: Voxels,
  lamps: readonly Lamp[],
  { hasWindow = true, onLit }: BakeOptions = {},
): BakedModel {
  const count = shape.positions.length / 3;
  const steadyLight = new Float32Array(count * 3);
  const channelLight = new Float32Array(count * 4);
  const probe = new Probe(shape, room);
  const steady = new Vector3();
  const colour = new Vector3();

  for (let vertex = 0; vertex < count; vertex++) {
    if (vertex % VERTICES_A_REPORT === 0) onLit?.(vertex / count);
    const openness = 0.1 + 0.9 * probe.moveTo(vertex).openness(0.9) ** 2;
    const upward = probe.normal.y * 0.5 + 0.5;
    steady.set(0.11 - 0.03 * upward, 0.06 + 0.02 * upward, 0.085 + 0.12 * upward).multiplyScalar(openness);
    channelLight[vertex * 4 + SUN] = hasWindow ? probe.sunlight() : 0;
    channelLight[vertex * 4 + SKY] = openness * (0.1 + 0.2 * upward);
    for (const lamp of lamps) {
      const light = probe.lampLight(lamp, openness);
      if (typeof lamp.colour === 'string') channelLight[vertex * 4 + CHANNELS.indexOf(lamp.colour)] += light;
      else steady.addScaledVector(colour.fromArray(lamp.colour), light);
    }
    steady.toArray(steadyLight, vertex * 3);
  }
  return { ...shape, steadyLight, channelLight };
}

/** Shades a model's own creases. Its lamps are added as it is drawn. */
export function bakeCreases(built: Shape): MovingModel {
  const shape = welded(built);
  const probe = new Probe(shape, new Voxels([built], 32));
  const openness = new Float32Array(shape.positions.length / 3).map((_, vertex) => probe.moveTo(vertex).openness(0.3));
  return { ...shape, openness };
}
