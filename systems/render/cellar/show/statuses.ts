/** What a status looks like on a fighter. One that is not listed here shows only in the HUD. */
import { Color, Vector4 } from 'three';
import type { Frame } from '#components/core/stage.ts';
import { UNWASHED } from '#render/cellar/gpu/model-pool.ts';
import type { SeenFighter } from '#render/cellar/scene-state.ts';
import type { CellarStage } from '#render/cellar/stage.ts';
import { GLYPHS, type SpriteKind } from '#render/fx/sprite-shapes.ts';
import { around, GOLDEN_ANGLE, HALF_TURN } from '#render/kit/maths.ts';
import { cycles, offsetFrom } from '#render/shop/wisps.ts';
import { idleTime } from './begin-frame.ts';

interface StatusLook {
  /** A display colour, and how much of the paint it covers. */
  readonly wash?: Vector4;
  /** Sprites that rise from the body, or with `orbits` circle the head. */
  readonly sign?: { kind: SpriteKind; colour: Color; size: number; phase?: number; orbits?: boolean };
}

const FLAMES = { kind: 'flame', colour: new Color(0), size: 0.5 } as const;

const STATUS_LOOKS: ReadonlyMap<string, StatusLook> = new Map<string, StatusLook>([
  [
    'poisoned',
    { wash: new Vector4(0.4, 0.8, 0.2, 0.3), sign: { kind: 'bubble', colour: new Color('#a6e22e'), size: 0.14 } },
  ],
  ['burning', { wash: new Vector4(1, 0.5, 0.1, 0.2), sign: FLAMES }],
  ['stoked', { sign: FLAMES }],
  ['slowed', { wash: new Vector4(0.4, 0.7, 1, 0.4), sign: { kind: 'drop', colour: new Color('#8ad0ff'), size: 0.07 } }],
  ['weakened', { wash: new Vector4(0.9, 0.85, 0.4, 0.3) }],
  ['asleep', { sign: { kind: 'glyph', colour: new Color('#d8d0ff'), size: 0.26, phase: GLYPHS.zed, orbits: true } }],
  ['dazed', { sign: { kind: 'sparkle', colour: new Color('#ffe060'), size: 0.22, orbits: true } }],
  ['stoneskin', { wash: new Vector4(0.6, 0.6, 0.66, 0.65) }],
  ['regrowth', { sign: { kind: 'heart', colour: new Color('#ff6a8a'), size: 0.14 } }],
  ['bold', { sign: { kind: 'sparkle', colour: new Color('#ff8a3c'), size: 0.16 } }],
]);

const SIGNS_A_STATUS = 3;
const NOTICE = { seconds: 0.7, colour: new Color('#ffe060') };
const HEIGHTS: Partial<Record<SeenFighter['look'], number>> = { keeper: 1.55, bat: 1.25, golem: 1.8, warden: 3 };
const USUAL_HEIGHT = 0.95;

export const heightOf = ({ look }: SeenFighter): number => HEIGHTS[look] ?? USUAL_HEIGHT;

export function washOfStatuses({ statuses }: SeenFighter): Vector4 {
  return statuses.map((status) => STATUS_LOOKS.get(status)?.wash).find(Boolean) ?? UNWASHED;
}

export function showStatuses(stage: CellarStage, frame: Frame, fighter: SeenFighter, ground: number): void {
  const { sprites, memory } = stage;
  const { x, z, radius, serial } = fighter;
  const height = heightOf(fighter);
  const time = idleTime(stage, frame);
  for (const status of fighter.statuses) {
    const sign = STATUS_LOOKS.get(status)?.sign;
    if (!sign) continue;
    cycles(SIGNS_A_STATUS, time * 0.9 + 0.3, (age, index) => {
      const angle = index * GOLDEN_ANGLE + (sign.orbits ? time * 3 : serial);
      const offset = around(angle, radius, sign.orbits ? height + 0.1 : height * (0.3 + age * 0.7));
      const size = sign.size * (sign.orbits ? 1 : Math.sin(age * HALF_TURN));
      sprites.add(sign.kind, { phase: index, ...sign, size, at: offsetFrom([x, ground, z], ...offset) });
    });
  }
  const alarm = (memory.time - memory.gaitOf(serial).noticedAt) / NOTICE.seconds;
  if (alarm < 1) {
    const size = 0.42 * Math.min(1, 0.4 + alarm * 5);
    sprites.add('glyph', { at: [x, height + 0.55, z], size, colour: NOTICE.colour, phase: GLYPHS.alarm });
  }
}
