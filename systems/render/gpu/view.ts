/**
 * Rectangles of the composition: the room as the lens sees it at 16:9. Its units run from -1 at the bottom to 1 at the
 * top, with 0 in the middle, and carry on outward.
 */
import { MathUtils } from 'three';

export interface View {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

export interface CompositionPoint {
  readonly x: number;
  readonly y: number;
}

/** Well under a pixel. */
const NEGLIGIBLE = 1e-4;

export const widthOf = ({ left, right }: View): number => right - left;
export const heightOf = ({ bottom, top }: View): number => top - bottom;

export function centreOf({ left, right, bottom, top }: View): CompositionPoint {
  return { x: (left + right) / 2, y: (bottom + top) / 2 };
}

export function viewBetween(from: View, to: View, share: number): View {
  const edge = (name: keyof View) => MathUtils.lerp(from[name], to[name], share);
  return { left: edge('left'), right: edge('right'), bottom: edge('bottom'), top: edge('top') };
}

/** Magnified about a point, or the nearest point in view, so that the result lies inside the original. */
export function zoomedIn(view: View, zoom: number, toward: CompositionPoint): View {
  const x = MathUtils.clamp(toward.x, view.left, view.right);
  const y = MathUtils.clamp(toward.y, view.bottom, view.top);
  return viewBetween(view, { left: x, right: x, bottom: y, top: y }, 1 - 1 / zoom);
}

export function viewAround(first: View, second: View): View {
  return {
    left: Math.min(first.left, second.left),
    right: Math.max(first.right, second.right),
    bottom: Math.min(first.bottom, second.bottom),
    top: Math.max(first.top, second.top),
  };
}

export function covers(outer: View, inner: View): boolean {
  const margins = [
    inner.left - outer.left,
    outer.right - inner.right,
    inner.bottom - outer.bottom,
    outer.top - inner.top,
  ];
  return margins.every((margin) => margin > -NEGLIGIBLE);
}

export function isSameView(first: View, second: View): boolean {
  return covers(first, second) && covers(second, first);
}

/** Where `inner` lies in `outer`, as shares of it: left, bottom, width, height. */
export function sharesOf(inner: View, outer: View): [number, number, number, number] {
  const [width, height] = [widthOf(outer), heightOf(outer)];
  return [
    (inner.left - outer.left) / width,
    (inner.bottom - outer.bottom) / height,
    widthOf(inner) / width,
    heightOf(inner) / height,
  ];
}
