/** Cords, flags, lanterns and trees, which every festival uses in its own colours. */
import { Vector3 } from 'three';
import { polygon } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, blend, GOLDEN_ANGLE, gradient, HALF_TURN, repeat } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { OAK, TWINE, WHITE } from '#render/models/palette.ts';

export interface Cord {
  readonly from: Triple;
  readonly to: Triple;
  readonly sag: number;
  /** Metres between the things that hang from it. */
  readonly gap: number;
}

export function cord(kit: Kit, { from, to, sag, gap }: Cord, hang: (at: Triple, index: number) => void): void {
  const [start, end] = [new Vector3(...from), new Vector3(...to)];
  const along = (share: number): Triple => {
    const { x, y, z } = start.clone().lerp(end, share);
    return [x, y - sag * Math.sin(share * HALF_TURN), z];
  };
  kit.tube([0, 0.25, 0.5, 0.75, 1].map(along), 0.014, TWINE, { sides: 4, glow: 0.2, shadowless: true });
  const count = Math.round(start.distanceTo(end) / gap);
  repeat(count, (index) => hang(along((index + 0.5) / count), index));
}

export function pennant(kit: Kit, at: Triple, colour: string): void {
  const turn: Triple = [-0.2, kit.dice.jitter(0.25), kit.dice.jitter(0.12)];
  kit.slab(polygon([-0.17, 0, 0, -0.42, 0.17, 0]), 0, colour, { at, turn, glow: 0.4, shadowless: true });
}

/** It hangs from `at`. */
export function paperLantern(kit: Kit, at: Triple, colour: string, scale = 1): void {
  const paper = ({ y }: Vector3) => blend('#ffe9a8', colour, 0.35 + Math.abs(y + 0.04) * 5);
  kit.group({ at, scale }, () => {
    kit.ball(0.19, paper, { at: [0, -0.25, 0], scale: [1, 0.9, 1], glow: 1.5, sides: 10 });
    for (const y of [-0.08, -0.42]) kit.cylinder(0.08, 0.08, 0.04, OAK, { at: [0, y, 0], sides: 6, shadowless: true });
    kit.halo([0, -0.25, 0], colour, 0.7 * scale, 0.3);
  });
}

export function fairyLight(kit: Kit, [x, y, z]: Triple, colour: string): void {
  kit.ball(0.06, blend(colour, WHITE, 0.3), { at: [x, y - 0.06, z], glow: 2.4 });
  kit.halo([x, y - 0.06, z], colour, 0.34, 0.35);
}

const CLUMPS = 38;

export function roundTree(kit: Kit, at: Triple, scale: number, leaves: readonly string[]): void {
  kit.group({ at, scale }, () => {
    kit.lathe([0.4, 0, 0.24, 0.25, 0.18, 0.9, 0.22, 1.7], '#7a4c30', { sides: 10, mottle: 0.25 });
    repeat(4, (_, angle) =>
      kit.tube([[0, 1.1, 0], around(angle + 0.7, 0.45, 1.5), around(angle + 0.7, 0.8, 1.95)], 0.08, OAK),
    );
    repeat(CLUMPS, (clump) => {
      const up = clump / CLUMPS;
      const colour = kit.dice.vary(kit.dice.pick(leaves));
      kit.ball(kit.dice.between(0.3, 0.42), gradient(colour.clone().multiplyScalar(0.6), colour, -0.3, 0.25), {
        at: around(clump * GOLDEN_ANGLE, 1.15 * Math.sqrt(1 - up * up), 1.85 + up * 1.05),
        scale: [1.1, 0.85, 1.1],
        sides: 10,
        glow: 0.1,
      });
    });
  });
}

export function snowyFir(kit: Kit, at: Triple, scale: number): void {
  kit.group({ at, scale }, () => {
    kit.cylinder(0.14, 0.18, 0.6, OAK, { at: [0, 0.3, 0] });
    repeat(4, (tier) => {
      const radius = 1.05 - tier * 0.22;
      kit.lathe(
        [0, 0, radius, 0, radius * 0.72, 0.22, radius * 0.45, 0.5, 0, 1],
        gradient('#18785c', WHITE, 0.12, 0.3),
        {
          at: [0, 0.45 + tier * 0.6, 0],
          sharp: true,
          sides: 11,
          warp: 0.06,
          glow: 0.08,
        },
      );
    });
  });
}
