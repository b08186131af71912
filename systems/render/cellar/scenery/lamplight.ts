/** The light at a point of a floor. Shadows come from the floor's plan, which takes milliseconds where voxels take seconds. */
import { MathUtils, Vector3 } from 'three';
import type { Lamp, Triple } from '#render/kit/model.ts';
import { COURSE, type Relief } from './relief.ts';

/** A lamp fades to nothing at this many metres. */
const FURTHEST = 7;
const SHADOW_STEP = 0.5;
/** The share of a lamp's light that finds its way into shadow. */
const BOUNCE = 0.15;
/** The ambience comes mostly from here, which models every bevel. */
const TOWARD_SKY = new Vector3(-0.35, 0.8, 0.5).normalize();
const CREASE_SAMPLES = [-0.4, 0.4].flatMap((x) => [-0.4, 0.4].map((z) => [x, z]));

export class Lamplight {
  private readonly heights = new Map<number, number>();
  private readonly nearby = new Map<number, Lamp[]>();
  private readonly toLamp = new Vector3();
  private readonly colour = new Vector3();

  constructor(
    private readonly relief: Relief,
    private readonly lamps: readonly Lamp[],
    private readonly ambience: Triple,
  ) {}

  at(point: Vector3, normal: Vector3, light: Vector3): Vector3 {
    const openness = this.opennessAt(point, normal);
    light.fromArray(this.ambience).multiplyScalar(openness * (0.55 + 0.5 * Math.max(0, normal.dot(TOWARD_SKY))));
    for (const lamp of this.lampsNear(point)) {
      const distance = this.toLamp.fromArray(lamp.at).sub(point).length();
      if (distance >= FURTHEST || typeof lamp.colour === 'string') continue;
      const strength = (lamp.power / (1 + (distance / lamp.reach) ** 2)) * (1 - distance / FURTHEST);
      const wrapped = Math.max(0, (this.toLamp.dot(normal) / distance + 0.35) / 1.35);
      const share = wrapped > 0 && this.isInSight(point, normal, distance) ? wrapped : 0;
      light.addScaledVector(this.colour.fromArray(lamp.colour), strength * (share + BOUNCE) * openness);
    }
    return light;
  }

  private keyOf(x: number, z: number): number {
    const stride = this.relief.width + 4 * FURTHEST;
    return Math.floor(z) * stride + Math.floor(x);
  }

  private heightAt(x: number, z: number): number {
    const key = this.keyOf(x, z);
    const height = this.heights.get(key) ?? this.relief.coursesAt(Math.floor(x), Math.floor(z)) * COURSE;
    this.heights.set(key, height);
    return height;
  }

  private lampsNear({ x, z }: Vector3): Lamp[] {
    const key = this.keyOf(x, z);
    const lamps =
      this.nearby.get(key) ?? this.lamps.filter(({ at }) => Math.hypot(at[0] - x, at[2] - z) < FURTHEST + 1);
    this.nearby.set(key, lamps);
    return lamps;
  }

  private opennessAt({ x, y, z }: Vector3, normal: Vector3): number {
    if (normal.y < 0.5) return MathUtils.clamp(0.65 + y * 0.4, 0.5, 1);
    const walled = CREASE_SAMPLES.filter(([across, down]) => this.heightAt(x + across, z + down) > y + 0.2);
    return 1 - walled.length * 0.22;
  }

  private isInSight(point: Vector3, normal: Vector3, distance: number): boolean {
    const { toLamp } = this;
    for (let gone = SHADOW_STEP; gone < distance - SHADOW_STEP; gone += SHADOW_STEP) {
      const share = gone / distance;
      const x = point.x + normal.x * 0.2 + toLamp.x * share;
      const z = point.z + normal.z * 0.2 + toLamp.z * share;
      if (this.heightAt(x, z) > point.y + toLamp.y * share + 0.3) return false;
    }
    return true;
  }
}
