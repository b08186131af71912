/** Camera-facing sprites, listed afresh each frame and drawn in one call for each shape. */
import {
  CircleGeometry,
  Color,
  DynamicDrawUsage,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
} from 'three';
import type { Lighting } from '#render/gpu/lighting.ts';
import type { Triple } from '#render/kit/model.ts';
import { SPRITE_SHAPES, type SpriteKind, type SpriteShape } from './sprite-shapes.ts';

const CAPACITY = 256;
const FLOATS_A_SPRITE = 9;

export interface Sprite {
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
    uniforms: { time: lighting.uniforms.time },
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
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  private readonly buffer = new InstancedInterleavedBuffer(
    new Float32Array(CAPACITY * FLOATS_A_SPRITE),
    FLOATS_A_SPRITE,
  );
  private readonly displayed = new Color();

  constructor(kind: SpriteKind, lighting: Lighting) {
    const shape = SPRITE_SHAPES[kind];
    const polygon = new CircleGeometry(1, shape.corners);
    const geometry = new InstancedBufferGeometry()
      .setIndex(polygon.index)
      .setAttribute('position', polygon.attributes.position)
      .setAttribute('centre', new InterleavedBufferAttribute(this.buffer, 3, 0))
      .setAttribute('size', new InterleavedBufferAttribute(this.buffer, 1, 3))
      .setAttribute('pigment', new InterleavedBufferAttribute(this.buffer, 4, 4))
      .setAttribute('phase', new InterleavedBufferAttribute(this.buffer, 1, 8));
    this.buffer.setUsage(DynamicDrawUsage);
    this.mesh = new Mesh(geometry, spriteMaterial(shape, lighting));
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = Object.keys(SPRITE_SHAPES).indexOf(kind);
    this.clear();
  }

  clear(): void {
    this.mesh.geometry.instanceCount = 0;
    this.mesh.visible = false;
  }

  add({ at, size, colour, strength = 1, phase = 0 }: Sprite): void {
    const { geometry } = this.mesh;
    if (geometry.instanceCount === CAPACITY) return;
    const { r, g, b } = this.displayed.copyLinearToSRGB(colour);
    this.buffer.set([...at, size, r, g, b, strength, phase], geometry.instanceCount++ * FLOATS_A_SPRITE);
    this.buffer.needsUpdate = true;
    this.mesh.visible = true;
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
