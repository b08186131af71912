/** What each shot shows, and the view that puts it in the part of the window that the interface leaves free. */
import { MathUtils } from 'three';
import type { ScreenArea, Shot } from '#components/core/stage.ts';
import { BACKDROP_REACH } from '#render/fx/backdrop.ts';
import { COMPOSITION } from '#render/gpu/framing.ts';
import type { Size } from '#render/gpu/quality.ts';
import { centreOf, heightOf, type View, viewBetween, widthOf } from '#render/gpu/view.ts';

/** From the firefly lamp to the shop sign, and from the chimney to the front of the floor. */
const WHOLE_ROOM: View = { left: -1.6, right: 1.6, bottom: -0.62, top: 0.93 };
/** On a large window the interface may overlap the eaves and the front of the floor. */
const HEART_OF_ROOM: View = { ...WHOLE_ROOM, bottom: -0.4, top: 0.7 };

interface Subject {
  /** For large windows. It keeps both the cauldron and the customers at the counter. */
  readonly wide: View;
  /** The most that the wide shot magnifies the room. */
  readonly push: number;
  /** For phones. */
  readonly close: View;
}

const SUBJECTS: Readonly<Record<Exclude<Shot, 'room'>, Subject>> = {
  counter: {
    wide: { left: -0.5, right: 1.3, bottom: -0.4, top: 0.62 },
    push: 1.2,
    close: { left: 0.1, right: 1.2, bottom: -0.22, top: 0.44 },
  },
  cauldron: {
    wide: { left: -0.62, right: 1.22, bottom: -0.42, top: 0.54 },
    push: 1.32,
    close: { left: -0.48, right: 0.25, bottom: -0.32, top: 0.34 },
  },
  scene: {
    wide: { left: -0.1, right: 1.3, bottom: -0.16, top: 0.56 },
    push: 1.8,
    close: { left: 0.22, right: 1.12, bottom: -0.18, top: 0.46 },
  },
  shelves: {
    wide: { left: -0.8, right: 1.25, bottom: -0.54, top: 0.58 },
    push: 1.16,
    close: { left: -0.3, right: 1, bottom: -0.52, top: 0.42 },
  },
};

/** Pixels a unit at which the room fits the room area. Between the two, close shots blend into wide ones. */
const ROOM_SCALES = { phone: 170, large: 250 };
/** The furthest that any subject's middle lies from the composition's, with room to spare. */
const OFF_CENTRE = 2;

function scaleToFit(subject: View, { width, height }: Size): number {
  return Math.min(width / widthOf(subject), height / heightOf(subject));
}

/** Without a room area, or with one that has no part in the window, the whole window is free. */
function freeArea(window: Size, roomArea: ScreenArea | null): ScreenArea {
  const whole = { x: 0, y: 0, ...window };
  if (!roomArea) return whole;
  const [x, y] = [Math.max(0, roomArea.x), Math.max(0, roomArea.y)];
  const width = Math.min(window.width, roomArea.x + roomArea.width) - x;
  const height = Math.min(window.height, roomArea.y + roomArea.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : whole;
}

/** The view that has the subject in the middle of the area, at so many pixels a unit. */
function centred(subject: View, wantedScale: number, area: ScreenArea, window: Size): View {
  // Any smaller, and the edge of the backdrop could show.
  const scale = Math.max(wantedScale, Math.max(window.width, window.height) / (BACKDROP_REACH - OFF_CENTRE));
  const { x, y } = centreOf(subject);
  const left = x - (area.x + area.width / 2) / scale;
  const top = y + (area.y + area.height / 2) / scale;
  return { left, right: left + window.width / scale, bottom: top - window.height / scale, top };
}

/**
 * The composition itself, moved only as far as the room area demands. Most changes of the interface therefore leave it
 * where it is, which spares the low tier a redraw of the room.
 */
function composedRoom(area: ScreenArea, window: Size): View {
  const scale = Math.min(window.height / heightOf(COMPOSITION), scaleToFit(HEART_OF_ROOM, area));
  const view = centred(HEART_OF_ROOM, scale, area, window);
  const slack = (area.height / scale - heightOf(HEART_OF_ROOM)) / 2;
  const lift = MathUtils.clamp(-centreOf(view).y, -slack, slack);
  return { ...view, bottom: view.bottom + lift, top: view.top + lift };
}

/** 1 on a phone, and 0 where the whole room is large enough to play in. */
export function closenessOf(window: Size, roomArea: ScreenArea | null): number {
  const scale = scaleToFit(HEART_OF_ROOM, freeArea(window, roomArea));
  return 1 - MathUtils.smoothstep(scale, ROOM_SCALES.phone, ROOM_SCALES.large);
}

/** The view that fills the room area with the subject, whatever the window. */
export function viewFilling(subject: View, window: Size, roomArea: ScreenArea | null): View {
  const area = freeArea(window, roomArea);
  return centred(subject, scaleToFit(subject, area), area, window);
}

export function viewFor(shot: Shot, window: Size, roomArea: ScreenArea | null): View {
  const area = freeArea(window, roomArea);
  const filling = (subject: View) => viewFilling(subject, window, roomArea);
  const closeness = closenessOf(window, roomArea);
  const room = composedRoom(area, window);
  if (shot === 'room') return viewBetween(room, filling(WHOLE_ROOM), closeness);

  const { wide, push, close } = SUBJECTS[shot];
  const pushed = Math.min((window.width / widthOf(room)) * push, scaleToFit(wide, area));
  return viewBetween(centred(wide, pushed, area, window), filling(close), closeness);
}
