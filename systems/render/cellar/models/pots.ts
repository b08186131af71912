/** The pot, and the shards into which it breaks. They are cut from one profile, so that they fit together. */
import { LatheGeometry, Vector3 } from 'three';
import { profilePoints } from '#render/kit/geometry.ts';
import type { Builder, Kit } from '#render/kit/kit.ts';
import { around, FLAT, FULL_TURN, repeat } from '#render/kit/maths.ts';
import { CREAM, WHITE } from '#render/models/palette.ts';
import { SHARD_ROWS, SHARDS_A_ROW } from './measures.ts';

const GLAZED = { dye: 'tint', gloss: 0.8 } as const;
const THICKNESS = 0.07;

export function pot(kit: Kit): void {
  const outside = SHARD_ROWS.flatMap(({ profile }, row) => profile.slice(row === 0 ? 0 : 2));
  kit.lathe(outside, WHITE, { ...GLAZED, sharp: true, sides: 18 });
  kit.ring(0.2, 0.045, CREAM, { at: [0, 0.74, 0], turn: FLAT, sides: 16 });
  kit.disc(0.18, '#3a1c20', { at: [0, 0.72, 0], turn: FLAT, sides: 10 });
  kit.lathe([0.345, 0.46, 0.305, 0.53], CREAM, { sharp: true, sides: 18 });
  repeat(6, (_, angle) => kit.disc(0.045, CREAM, { at: around(angle, 0.362, 0.35), turn: [0, angle, 0], sides: 4 }));
}

/** The piece of a row that faces the viewer, around its own middle. Its sides slant, as a break would. */
export const shard =
  (row: number): Builder =>
  (kit) => {
    const { profile, middle } = SHARD_ROWS[row];
    const span = FULL_TURN / SHARDS_A_ROW;
    const outer = profilePoints(profile);
    const inner = outer.map((point) => point.clone().setX(point.x - THICKNESS)).toReversed();
    const faces = [
      { points: outer, paint: WHITE, finish: GLAZED },
      { points: inner, paint: '#b0a0a0', finish: GLAZED },
      { points: [outer[outer.length - 1], inner[0]], paint: CREAM, finish: {} },
      { points: [inner[inner.length - 1], outer[0]], paint: CREAM, finish: {} },
    ];
    for (const { points, paint, finish } of faces) {
      const geometry = new LatheGeometry(points, 2, -span / 2, span);
      const { position } = geometry.attributes;
      const point = new Vector3();
      for (let vertex = 0; vertex < position.count; vertex++) {
        point.fromBufferAttribute(position, vertex).sub(new Vector3(...middle));
        position.setXYZ(vertex, point.x * (1 - point.y * 2.5) + point.y * 0.4, point.y + point.x * 0.25, point.z);
      }
      kit.add(geometry, paint, finish);
    }
  };
