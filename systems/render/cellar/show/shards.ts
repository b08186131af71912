/** A broken pot's shards. They start where its wall was, fly from the blow, bounce, and can be kicked about. */
import { MathUtils, Matrix4, Quaternion, Vector3 } from 'three';
import { type Terrain, TILES } from '#components/cellar/floor-plan.ts';
import type { EventOf } from '#components/core/events.ts';
import type { Frame } from '#components/core/stage.ts';
import type { Shard } from '#render/cellar/memory.ts';
import { SHARD_ROWS, SHARDS_A_ROW } from '#render/cellar/models/measures.ts';
import type { CellarState, SeenFighter } from '#render/cellar/scene-state.ts';
import type { CellarStage } from '#render/cellar/stage.ts';
import { around, repeat } from '#render/kit/maths.ts';
import { glazeOf } from './finds.ts';

const MODELS = ['footShard', 'bellyShard', 'neckShard'] as const;
/** Metres a second: from the blow, from the pot's middle, and up for each row. */
const THROW = { away: [2.2, 5], outward: 1.7, upward: [2, 3.4], higherRow: 0.9 } as const;
const GRAVITY = 17;
const BOUNCE = { upward: 0.42, along: 0.62 };
const RESTING_HEIGHT = 0.06;
const KICK = { reach: 0.55, leastSpeed: 2, upward: 2.6 };
const LIFE = { seconds: 14, shrinking: 0.6 };
const MOST_SHARDS = 180;
const STEP_SECONDS = 1 / 60;
const SETTLING_SECONDS = 2;
const UP = new Vector3(0, 1, 0);

export function shatter(
  { memory }: CellarStage,
  frame: Frame,
  { floor }: CellarState,
  event: EventOf<'potShattered'>,
): void {
  const { dice } = memory;
  const { at, from } = event;
  const away = new Vector3(at.x - from.x, 0, at.z - from.z).normalize();
  SHARD_ROWS.forEach(({ middle }, row) => {
    repeat(SHARDS_A_ROW, (_, turned) => {
      const angle = turned + row;
      const shard = {
        row,
        colour: glazeOf(event.pot),
        position: new Vector3(...middle).applyAxisAngle(UP, angle).add({ ...at, y: 0 }),
        velocity: new Vector3(...around(angle, THROW.outward, dice.between(...THROW.upward) + row * THROW.higherRow)),
        rotation: new Quaternion().setFromAxisAngle(UP, angle),
        spin: new Vector3(dice.jitter(16), dice.jitter(8), dice.jitter(16)),
        age: 0,
      };
      shard.velocity.addScaledVector(away, dice.between(...THROW.away));
      // With reduced motion they are found where they would have come to rest.
      if (frame.reducedMotion) fly(shard, floor?.terrain ?? [], SETTLING_SECONDS);
      memory.shards.push(shard);
    });
  });
  memory.shards = memory.shards.slice(-MOST_SHARDS);
}

function step({ position, velocity, rotation, spin }: Shard, terrain: Terrain, seconds: number): void {
  const tileUnder = () => terrain[Math.floor(position.z)]?.[Math.floor(position.x)] ?? TILES.wall;
  for (const axis of ['x', 'z'] as const) {
    position[axis] += velocity[axis] * seconds;
    if (tileUnder() !== TILES.wall && (position.y >= 0 || tileUnder() === TILES.pit)) continue;
    position[axis] -= velocity[axis] * seconds;
    velocity[axis] *= -BOUNCE.along;
  }
  velocity.y -= GRAVITY * seconds;
  position.y += velocity.y * seconds;
  rotation.premultiply(new Quaternion().setFromAxisAngle(spin.clone().normalize(), spin.length() * seconds));
  if (position.y > RESTING_HEIGHT || tileUnder() === TILES.pit) return;

  position.y = RESTING_HEIGHT;
  velocity.multiply({ x: BOUNCE.along, y: -BOUNCE.upward, z: BOUNCE.along });
  spin.multiplyScalar(BOUNCE.along);
  // It rocks over onto whichever face is nearer the ground.
  const face = new Vector3(0, 0, 1).applyQuaternion(rotation);
  const lying = new Quaternion().setFromUnitVectors(face, new Vector3(0, face.y < -0.5 ? -1 : 1, 0));
  rotation.premultiply(new Quaternion().slerp(lying, 0.25)).normalize();
}

function fly(shard: Shard, terrain: Terrain, seconds: number): void {
  const steps = Math.ceil(seconds / STEP_SECONDS);
  repeat(steps, () => step(shard, terrain, seconds / steps));
}

function kick(
  { memory }: CellarStage,
  { position, velocity, spin }: Shard,
  { x, z, speed, heading }: SeenFighter,
): void {
  const isUnderfoot =
    Math.hypot(position.x - x, position.z - z) < KICK.reach && Math.abs(position.y) < RESTING_HEIGHT * 2;
  if (!isUnderfoot || speed < KICK.leastSpeed) return;
  velocity.fromArray(around(heading + memory.dice.jitter(1.2), speed * 0.8, KICK.upward));
  spin.set(memory.dice.jitter(14), 0, memory.dice.jitter(14));
}

export function tumbleShards(stage: CellarStage, frame: Frame, { floor, keeper }: CellarState): void {
  const { memory, modelPool, models } = stage;
  memory.shards = memory.shards.filter(({ age, position }) => age < LIFE.seconds && position.y > -2);
  for (const shard of memory.shards) {
    const { position, rotation, row, colour } = shard;
    shard.age += frame.seconds;
    if (!stage.shows(position, 0.5)) continue;
    if (!frame.reducedMotion) {
      kick(stage, shard, keeper);
      fly(shard, floor?.terrain ?? [], frame.seconds);
    }
    const size = MathUtils.clamp((LIFE.seconds - shard.age) / LIFE.shrinking, 0.01, 1);
    const placement = new Matrix4().compose(position, rotation, new Vector3().setScalar(size));
    modelPool.prop(models[MODELS[row]], placement, { light: stage.lightAt(position), tint: colour });
    if (position.y > 0) stage.castShadow(position, 0.2 * size);
  }
}
