/** Camera-facing sprites, listed afresh each frame and drawn in one call for each shape. */
import { Color, Group, ShaderMaterial, Sphere, Vector3 } from 'three';
import type { Lighting } from '#render/gpu/lighting.ts';
import { Polygons } from '#render/gpu/polygons.ts';
import { ShiftingMesh } from '#render/gpu/shifting-mesh.ts';
import type { Triple } from '#render/kit/model.ts';
import { SPRITE_SHAPES, type SpriteKind, type SpriteShape } from './sprite-shapes.ts';

const CAPACITY = 256;
const COLUMNS = { centre: 3, size: 1, pigment: 4, phase: 1 };

interface Sprite {
  readonly at: Triple;
  /** The radius, in metres. */
  readonly size: number;
  readonly colour: Color;
  readonly strength?: number;
  readonly phase?: number;
}

const VARYINGS = /* glsl */ `
  varying vec2 corner;
  varying vec4 paint;
  varying float shapePhase;
`;

function spriteMaterial(shape: SpriteShape, lighting: Lighting): ShaderMaterial {
  return new ShaderMaterial({
    ...shape.blending,
    uniforms: shape.canSettle ? {} : { time: lighting.uniforms.time },
    vertexShader: /* glsl */ `
      ${VARYINGS}
      attribute vec3 centre;
      attribute vec4 pigment;
      attribute float size, phase;
      uniform float time;

      void main() {
        corner = position.xy;
        paint = pigment;
        shapePhase = phase;
        vec3 place = centre;
        vec2 offset = corner * size;
        ${shape.reshape ?? ''}
        gl_Position = projectionMatrix * (viewMatrix * vec4(place, 1.0) + vec4(offset, 0.0, 0.0));
      }`,
    fragmentShader: /* glsl */ `
      ${VARYINGS}

      float toStroke(vec2 from, vec2 to) {
        vec2 along = to - from;
        return length(corner - from - along * clamp(dot(corner - from, along) / dot(along, along), 0.0, 1.0));
      }

      vec4 colour() {
        ${shape.colour}
      }

      void main() {
        gl_FragColor = colour();
      }`,
  });
}

export class SpriteBatch {
  readonly mesh: ShiftingMesh;
  private readonly polygons;
  private readonly bounds;
  private readonly displayed = new Color();
  private extent: Sphere[] = [];

  constructor(kind: SpriteKind, lighting: Lighting) {
    const shape: SpriteShape = SPRITE_SHAPES[kind];
    this.bounds = shape.bounds ?? { up: 0, radius: 1 };
    this.polygons = new Polygons(shape.corners, COLUMNS, CAPACITY);
    this.mesh = new ShiftingMesh(this.polygons, spriteMaterial(shape, lighting), () => this.extent);
    this.mesh.userData.canSettle = shape.canSettle;
    this.mesh.renderOrder = Object.keys(SPRITE_SHAPES).indexOf(kind);
    this.clear();
  }

  clear(): void {
    this.polygons.clear();
    this.mesh.visible = false;
    this.extent = [];
  }

  add({ at, size, colour, strength = 1, phase = 0 }: Sprite): void {
    if (size === 0) return;
    const { r, g, b } = this.displayed.copyLinearToSRGB(colour);
    this.polygons.add([...at, size, r, g, b, strength, phase]);
    this.mesh.visible = true;
    const { up, radius } = this.bounds;
    this.extent.push(new Sphere(new Vector3(at[0], at[1] + up * size, at[2]), Math.abs(size) * radius));
  }
}

export class Sprites {
  readonly group = new Group();
  private readonly batches = new Map<SpriteKind, SpriteBatch>();

  constructor(lighting: Lighting) {
    for (const kind of Object.keys(SPRITE_SHAPES) as SpriteKind[]) {
      const batch = new SpriteBatch(kind, lighting);
      this.batches.set(kind, batch);
      this.group.add(batch.mesh);
    }
  }

  add(kind: SpriteKind, sprite: Sprite): void {
    this.batches.get(kind)?.add(sprite);
  }

  clear(): void {
    for (const batch of this.batches.values()) batch.clear();
  }
}
