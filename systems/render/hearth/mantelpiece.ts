/** The mantel from above: a tray of moss with a stone for each socket. The tray's face reaches 1 up and down the screen. */
import { Color, type Vector3 } from 'three';
import { MANTEL } from '#components/hearth/shapes.ts';
import { bottle } from '#render/brewing/bottle.ts';
import { stubOfCandle } from '#render/desk/tabletop.ts';
import type { Kit } from '#render/kit/kit.ts';
import { blend, FLAT, noise, repeat, SIDES } from '#render/kit/maths.ts';
import { crescent } from '#render/models/outlines.ts';
import { BRASS, CREAM, GREENS, OAK, POTION_COLOURS, STONE, WINE, WOOD } from '#render/models/palette.ts';

const SOCKET = 2 / MANTEL.rows;
const TRAY_HALF_WIDTH = MANTEL.columns / MANTEL.rows;
const SHELF = { top: -0.16, halfWidth: 5, boards: 7, boardDepth: 0.9 };
const MOSS = { deep: '#16382e', bright: '#3c6a38' };

function shelf(kit: Kit): void {
  repeat(SHELF.boards, (row) => {
    const wood = new Color(kit.dice.vary(OAK));
    const grain = ({ x, z }: Vector3) => blend(wood, WOOD, 0.25 + 0.22 * noise(x * 0.8 + row * 3, row, z * 14));
    const z = (row - (SHELF.boards - 1) / 2) * SHELF.boardDepth;
    kit.box([SHELF.halfWidth * 2, 0.14, SHELF.boardDepth - 0.015], grain, {
      at: [0, SHELF.top - 0.07, z],
      cell: 0.13,
      bevel: 0.025,
    });
  });
  kit.box([SHELF.halfWidth * 2, 0.04, SHELF.boards * SHELF.boardDepth], '#1c1018', {
    at: [0, SHELF.top - 0.2, 0],
    cell: 2,
  });
}

function tray(kit: Kit): void {
  const moss = ({ x, z }: Vector3) =>
    blend(MOSS.deep, MOSS.bright, 0.4 + 0.4 * noise(x * 3, 1, z * 3) + 0.25 * noise(x * 13, 2, z * 13));
  kit.box([TRAY_HALF_WIDTH * 2 + 0.08, 0.14, 2.08], moss, { at: [0, -0.07, 0], cell: 0.04 });
  for (const side of SIDES) {
    kit.box([TRAY_HALF_WIDTH * 2 + 0.16, 0.2, 0.075], WOOD, {
      at: [0, -0.06, side * 1.045],
      cell: 0.12,
      mottle: 0.15,
      bevel: 0.02,
    });
    kit.box([0.075, 0.2, 2.16], WOOD, {
      at: [side * (TRAY_HALF_WIDTH + 0.045), -0.06, 0],
      cell: 0.12,
      mottle: 0.15,
      bevel: 0.02,
    });
    for (const end of SIDES) {
      kit.box([0.13, 0.23, 0.13], BRASS, {
        at: [end * (TRAY_HALF_WIDTH + 0.04), -0.055, side * 1.04],
        gloss: 1,
        cell: 0.1,
      });
    }
  }
}

/** What grows at a corner between sockets. It is all green, since a flower would be taken for energy. */
function undergrowth(kit: Kit): void {
  repeat(6, (blade, angle) =>
    kit.leaf(kit.dice.between(0.04, 0.07), GREENS[blade % GREENS.length], {
      turn: [0.8, angle, 0],
      scale: [1.3, 1, 1],
    }),
  );
}

function sockets(kit: Kit): void {
  const { dice } = kit;
  repeat(MANTEL.columns * MANTEL.rows, (index) => {
    const [column, row] = [index % MANTEL.columns, Math.floor(index / MANTEL.columns)];
    const [x, z] = [(column + 0.5) * SOCKET - TRAY_HALF_WIDTH, (row + 0.5) * SOCKET - 1];
    const stone = blend(dice.vary(STONE, 0.05), MOSS.bright, 0.45);
    kit.lathe([0.125, 0, 0.115, 0.016, 0.08, 0.022, 0, 0.022], stone, {
      at: [x, 0, z],
      sides: 14,
      warp: 0.008,
      mottle: 0.2,
    });
    if (column === 0 || row === 0) return;
    const at = [x - SOCKET / 2 + dice.jitter(0.03), 0, z - SOCKET / 2 + dice.jitter(0.03)] as const;
    kit.group({ at }, () => undergrowth(kit));
  });
}

function keepsakes(kit: Kit): void {
  kit.group({ at: [-1.72, 0, -0.62] }, () => stubOfCandle(kit, 0.34, 1.3));
  kit.group({ at: [-1.86, 0, -0.1], scale: 0.75 }, () => stubOfCandle(kit, 0.2, 0.6));
  kit.group({ at: [1.74, 0, 0.72] }, () => stubOfCandle(kit, 0.26, 1.3));
  bottle(kit, { at: [-1.75, 0, 0.85], form: 'gourd', colour: POTION_COLOURS[2] });
  // Spare thread.
  kit.group({ at: [1.7, 0, -0.5] }, () => {
    for (const height of [0.015, 0.2]) kit.cylinder(0.11, 0.11, 0.03, WOOD, { at: [0, height, 0], sides: 16 });
    kit.cylinder(0.085, 0.085, 0.17, '#ffe090', { at: [0, 0.11, 0], sides: 16, glow: 1 });
    kit.halo([0, 0.12, 0], '#ffd070', 0.3, 0.3);
  });
  // The diary.
  kit.group({ at: [2.32, 0, 0.2], turn: [0, -0.2, 0] }, () => {
    kit.box([0.46, 0.07, 0.62], CREAM, { at: [0.01, 0.05, 0], cell: 0.12, bevel: 0.01 });
    for (const height of [0.012, 0.095])
      kit.box([0.5, 0.024, 0.66], WINE, { at: [0, height, 0], cell: 0.12, bevel: 0.01 });
    kit.box([0.05, 0.11, 0.66], WINE, { at: [-0.24, 0.055, 0], cell: 0.12 });
    kit.slab(crescent(0.11), 0, BRASS, { at: [0.02, 0.11, -0.05], turn: FLAT, glow: 0.4 });
    kit.box([0.05, 0.01, 0.2], GREENS[1], { at: [0.1, 0.03, 0.38], bevel: 0.003 });
  });
}

export function mantelpiece(kit: Kit): void {
  shelf(kit);
  tray(kit);
  sockets(kit);
  kit.group({ at: [0, SHELF.top, 0] }, () => keepsakes(kit));
  kit.lamp([-0.3, 2.2, 0.6], '#ffd0a0', 2, 2.1, 0.3);
}
