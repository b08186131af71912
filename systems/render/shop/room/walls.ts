/** The two timber-framed walls, each built facing the viewer from the middle of its foot. */
import { PlaneGeometry, Vector3 } from 'three';
import { pairs } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { gradient, repeat } from '#render/kit/maths.ts';
import type { Pair, Triple } from '#render/kit/model.ts';
import { CANDLELIGHT, INK, IRON, OAK, TEAL } from '#render/models/palette.ts';
import { DOOR } from '#render/places.ts';
import { beam, lantern } from './clutter.ts';
import { ivy } from './greenery.ts';

const HEIGHT = 3.9;
/** The gap in the plaster is wider than the door, so that the stone surround hides its ragged edge. */
const GAP = DOOR.halfWidth + 0.12;

export function backWall(kit: Kit): void {
  plaster(kit, 9.2, (x, y) => Math.hypot(x - DOOR.x, Math.max(0, y - DOOR.straightHeight)) < GAP);
  lowerWall(kit, -4.6, DOOR.x - GAP);
  lowerWall(kit, DOOR.x + GAP, 4.6);
  kit.box([GAP * 2, 1.2, 0.26], '#a08a78', { at: [DOOR.x, HEIGHT - 0.6, -0.19], cell: 2 });
  for (const x of [-4.5, -1.35, 1.95, 4.55]) post(kit, x);
  for (const [x, lean] of pairs([-0.95, -0.8, 1.55, 0.8, 2.35, -0.8, 4.15, 0.8])) brace(kit, x, lean);
  bareBricks(kit, [2.35, 3]);
  kit.tube(
    [
      [4.55, 3.15, 0.1],
      [4.55, 3.35, 0.4],
      [4.55, 3.3, 0.75],
      [4.55, 3.1, 0.78],
    ],
    0.022,
    IRON,
  );
  lantern(kit, [4.55, 2.75, 0.78]);
  stringLights(kit, -1.35, 1.95, 9);
  stringLights(kit, 1.95, 4.6, 7);
  ivy(
    kit,
    [
      [2.9, 4.15, 0.2],
      [3.8, 4.15, 0.25],
      [4.7, 4.1, 0.3],
      [4.8, 3.4, 0.25],
    ],
    34,
  );
}

export function leftWall(kit: Kit): void {
  plaster(kit, 5.6, () => false);
  lowerWall(kit, -2.8, 2.8);
  for (const x of [-2.7, 1.05]) post(kit, x);
  brace(kit, -2.3, -0.8);
  bareBricks(kit, [-2.35, 2.7]);
}

function plaster(kit: Kit, width: number, isOpening: (x: number, y: number) => boolean): void {
  const sheet = new PlaneGeometry(width, HEIGHT, Math.floor(width * 7), 28).translate(0, HEIGHT / 2, 0);
  const { position } = sheet.attributes;
  const corners = Array.from(sheet.index?.array ?? []);
  const isOpen = (vertex: number) => isOpening(position.getX(vertex), position.getY(vertex));
  const triangles = Array.from({ length: corners.length / 3 }, (_, index) => corners.slice(index * 3, index * 3 + 3));
  sheet.setIndex(triangles.filter((triangle) => triangle.filter(isOpen).length < 2).flat());
  kit.add(sheet, gradient('#c9a67c', '#e6cfa6', 0.95, 2.6), { mottle: 0.09 });
  beam(kit, [width + 0.6, 0.3, 0.46], [0, HEIGHT + 0.05, -0.06]);
}

/** A stretch of solid wall with its painted panelling. */
function lowerWall(kit: Kit, left: number, right: number): void {
  const width = right - left;
  const middle = (left + right) / 2;
  const boards = Math.round(width / 0.31);
  kit.box([width + 0.1, HEIGHT, 0.26], '#a08a78', { at: [middle, HEIGHT / 2, -0.19], cell: 2 });
  repeat(boards, (board) => {
    const at: Triple = [left + ((board + 0.5) * width) / boards, 0.48, 0.02];
    kit.box([width / boards - 0.01, 0.95, 0.05], kit.dice.vary(TEAL, 0.035), { at, bevel: 0.015, cell: 0.3 });
  });
  beam(kit, [width, 0.1, 0.14], [middle, 1, 0.05]);
  beam(kit, [width, 0.16, 0.12], [middle, 0.08, 0.05]);
}

function post(kit: Kit, x: number): void {
  beam(kit, [0.28, HEIGHT, 0.34], [x, HEIGHT / 2, 0]);
}

function brace(kit: Kit, x: number, lean: number): void {
  beam(kit, [0.15, 1, 0.14], [x, 3.5, 0.03], OAK, lean);
}

function bareBricks(kit: Kit, [x, y]: Pair): void {
  for (const [right, up] of pairs([0, 0, 0.3, 0, 0.15, 0.15, 0.45, 0.15, 0.2, -0.15])) {
    kit.box([0.27, 0.12, 0.04], kit.dice.vary('#c08a66'), { at: [x + right, y + up, 0], bevel: 0.02 });
  }
}

function stringLights(kit: Kit, left: number, right: number, bulbs: number): void {
  const wireAt = (along: number) =>
    new Vector3(left + (right - left) * along, HEIGHT - 0.38 * Math.sin(along * Math.PI), 0.35);
  const wire = [0, 0.25, 0.5, 0.75, 1].map((along) => wireAt(along).toArray());
  kit.tube(wire, 0.01, INK, { sides: 3, shadowless: true });
  repeat(bulbs, (bulb) => {
    const { x, y, z } = wireAt((bulb + 0.5) / bulbs);
    kit.ball(0.042, '#ffc060', { at: [x, y - 0.06, z], glow: 3.5, scale: [1, 1.25, 1] });
    kit.halo([x, y - 0.06, z], CANDLELIGHT, 0.3, 0.5);
  });
  kit.lamp([(left + right) / 2, HEIGHT - 0.48, 0.55], '#ffa050', 0.9, 0.8);
}
