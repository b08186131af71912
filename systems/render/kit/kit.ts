/** The modelling kit: primitives, placed in nested groups, that add up to shapes and the lights among them. */
import {
  type BufferGeometry,
  CircleGeometry,
  Color,
  CylinderGeometry,
  ExtrudeGeometry,
  LatheGeometry,
  Matrix4,
  PlaneGeometry,
  type Shape as Outline,
  ShapeGeometry,
  SphereGeometry,
  TorusGeometry,
  Vector3,
} from 'three';
import { Dice } from './dice.ts';
import { Draft, type Finish, type Paint } from './draft.ts';
import { bevelledBox, profilePoints, smoothProfile, taperedTube } from './geometry.ts';
import { FULL_TURN, matrixOf } from './maths.ts';
import {
  CHANNELS,
  type Detail,
  DETAILS,
  type Flame,
  type Halo,
  type JointName,
  type Lamp,
  type Placement,
  type Shape,
  type Triple,
} from './model.ts';

export type Part = Placement & Finish;
/** `sides` counts faces around a part, `steps` along it. */
type RoundPart = Part & { readonly sides?: number; readonly steps?: number };
export type Builder = (kit: Kit) => void;

const FEWEST_FACES = 4;

export class Kit {
  readonly lamps: Lamp[] = [];
  readonly halos: Halo[] = [];
  readonly flames: Flame[] = [];
  readonly dice = new Dice(11);
  private frame = new Matrix4();
  private draft = new Draft(this.frame);
  private currentJoint = 0;

  constructor(private readonly detail: Detail = 'fine') {}

  /** Everything added so far, but for separate pieces. */
  toShape(): Shape {
    return this.draft.toShape();
  }

  group(placement: Placement, build: () => void): void {
    const outer = this.frame;
    this.frame = this.frameOf(placement);
    build();
    this.frame = outer;
  }

  /** A group that a pose can move about its origin. */
  joint(name: JointName, placement: Placement, build: () => void): void {
    const parent = this.currentJoint;
    this.group(placement, () => {
      this.currentJoint = this.draft.joints.push({ name, parent, rest: this.frame.toArray() }) - 1;
      build();
    });
    this.currentJoint = parent;
  }

  /** Builds a shape of its own, whose lights still join this kit's. */
  piece(placement: Placement, build: Builder): Shape {
    const outer = this.draft;
    const piece = new Draft(this.frameOf(placement));
    this.draft = piece;
    this.group(placement, () => build(this));
    this.draft = outer;
    return piece.toShape();
  }

  add(geometry: BufferGeometry, paint: Paint, part: Part = {}): void {
    this.draft.add(geometry, paint, part, this.frameOf(part), this.currentJoint);
  }

  /** `cell` is the spacing of the vertices that hold its light. */
  box(size: Triple, paint: Paint, part: Part & { bevel?: number; cell?: number } = {}): void {
    this.add(bevelledBox(size, part.bevel ?? 0.03, part.cell ?? 0.35), paint, part);
  }

  ball(radius: number, paint: Paint, part: RoundPart = {}): void {
    const smallSides = radius > 0.08 ? 12 : 7;
    const sides = this.faces(part.sides ?? (radius > 0.25 ? 20 : smallSides));
    this.add(new SphereGeometry(radius, sides, Math.ceil(sides * 0.7)), paint, part);
  }

  cylinder(topRadius: number, bottomRadius: number, height: number, paint: Paint, part: RoundPart = {}): void {
    this.add(
      new CylinderGeometry(topRadius, bottomRadius, height, this.faces(part.sides ?? 9), Math.ceil(height / 0.3)),
      paint,
      part,
    );
  }

  ring(radius: number, thickness: number, paint: Paint, part: RoundPart & { arc?: number } = {}): void {
    const sides = this.faces(part.sides ?? (radius > 0.25 ? 28 : 12));
    this.add(
      new TorusGeometry(radius, thickness, this.faces(thickness > 0.04 ? 8 : 5), sides, part.arc ?? FULL_TURN),
      paint,
      part,
    );
  }

  /** Spins a profile (radius, height, radius, height, ...) about the upright axis, smoothed unless `sharp`. */
  lathe(profile: readonly number[], paint: Paint, part: RoundPart & { sharp?: boolean } = {}): void {
    const points = part.sharp
      ? profilePoints(profile)
      : smoothProfile(profile, this.faces(part.steps ?? profile.length));
    this.add(new LatheGeometry(points, this.faces(part.sides ?? 16)), paint, part);
  }

  tube(
    points: readonly Triple[],
    radius: number | ((along: number) => number),
    paint: Paint,
    part: RoundPart = {},
  ): void {
    const radiusAt = typeof radius === 'number' ? () => radius : radius;
    this.add(
      taperedTube(points, radiusAt, this.faces(part.steps ?? points.length * 3), this.faces(part.sides ?? 6)),
      paint,
      part,
    );
  }

  /** A pointed leaf that grows up from its origin. */
  leaf(length: number, paint: Paint, part: RoundPart = {}): void {
    const sides = this.faces(part.sides ?? 4);
    const geometry = new SphereGeometry(length, sides, this.detail === 'coarse' ? sides - 1 : sides);
    this.add(geometry.scale(0.27, 0.5, 0.07).translate(0, length / 2, 0), paint, part);
  }

  /** An outline with depth toward the viewer; at depth 0, a decal. */
  slab(outline: Outline, depth: number, paint: Paint, part: Part = {}): void {
    const settings = { depth, bevelEnabled: false, curveSegments: 10 };
    this.add(depth > 0 ? new ExtrudeGeometry(outline, settings) : new ShapeGeometry(outline, 10), paint, part);
  }

  disc(radius: number, paint: Paint, part: RoundPart = {}): void {
    this.add(new CircleGeometry(radius, part.sides ?? 18), paint, part);
  }

  patch(width: number, height: number, paint: Paint, part: Part = {}): void {
    this.add(new PlaneGeometry(width, height), paint, part);
  }

  /** `colour` is a CSS colour or the name of a channel. */
  lamp(at: Triple, colour: string, power: number, reach: number, softness = 0.15): void {
    const channel = CHANNELS.find((name) => name === colour);
    const { r, g, b } = new Color(channel ? 0 : colour);
    this.lamps.push({ at: this.locate(at), colour: channel ?? [r, g, b], power, reach, softness });
  }

  halo(at: Triple, colour: string, size: number, strength: number): void {
    this.halos.push({ at: this.locate(at), colour, size, strength });
  }

  flame(at: Triple, height: number, underPot: boolean): void {
    this.flames.push({ at: this.locate(at), height, underPot });
  }

  private faces(wanted: number): number {
    return Math.max(Math.min(wanted, FEWEST_FACES), Math.round(wanted * DETAILS[this.detail]));
  }

  private frameOf(placement: Placement): Matrix4 {
    return matrixOf(placement).premultiply(this.frame);
  }

  private locate(at: Triple): Triple {
    return new Vector3(...at).applyMatrix4(this.frame).toArray();
  }
}

export function buildShape(build: Builder, detail?: Detail): Shape {
  const kit = new Kit(detail);
  build(kit);
  return kit.toShape();
}
