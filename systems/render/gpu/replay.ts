/** Copies a picture that was drawn off screen to the canvas. */
import {
  AlwaysDepth,
  type BufferGeometry,
  Color,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  type Texture,
  Uniform,
  Vector3,
  Vector4,
  type WebGLRenderTarget,
} from 'three';
import type { Lighting } from './lighting.ts';

/** A part of a picture, as `sharesOf` gives it. */
type Crop = readonly number[];

const WHOLE: Crop = [0, 0, 1, 1];
export const NO_BREW = new Color(0, 0, 0);

/** The last two are the same all over, but software WebGL reads a varying far faster than a uniform. */
const VARYINGS = /* glsl */ `
  varying vec2 onCanvas;
  varying vec4 inPictures;
  flat varying vec3 addedLight;
  flat varying float leastAlpha;
`;

const VERTEX = /* glsl */ `
  ${VARYINGS}
  uniform vec4 crop, earlierCrop;
  uniform vec3 brewChange;
  uniform bool caching;

  void main() {
    onCanvas = uv;
    inPictures = vec4(crop.xy + uv * crop.zw, earlierCrop.xy + uv * earlierCrop.zw);
    addedLight = brewChange * 1.1;
    leastAlpha = float(!caching);
    gl_Position = vec4(position, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  ${VARYINGS}
  uniform sampler2D colours, depths, earlierColours;
  uniform float earlierShare;

  void main() {
    #if defined(CHANGING)
      vec4 stored = texture(colours, inPictures.xy);
      if (earlierShare > 0.0) stored = mix(stored, texture(earlierColours, inPictures.zw), earlierShare);
      gl_FragDepth = texture(depths, inPictures.xy).r;
    #elif defined(SETTLED)
      // This picture is unfiltered, and software WebGL samples such a one faster than it fetches from it.
      vec4 stored = texture(colours, onCanvas);
    #else
      vec4 stored = texelFetch(colours, ivec2(gl_FragCoord.xy), 0);
    #endif
    #if defined(RESTING) || defined(SETTLED)
      gl_FragDepth = texture(depths, onCanvas).r;
    #endif
    // Alpha says how much the brew lights the pixel, so a change of brew needs no redraw.
    gl_FragColor = vec4(stored.rgb + (1.0 - stored.a) * addedLight, max(stored.a, leastAlpha));
  }
`;

/**
 * A whole picture; the room with its resting figures; the room alone; or either while it is panned, zoomed or faded in.
 * Software rendering pays dearly for filtering, so each has a shader of its own.
 */
type ReplayKind = 'FINISHED' | 'SETTLED' | 'RESTING' | 'CHANGING';

export class Replays {
  private readonly uniforms;
  private readonly quad = new PlaneGeometry(2, 2);
  private readonly meshes = new Map<ReplayKind, Mesh<BufferGeometry, ShaderMaterial>>();

  constructor(private readonly lighting: Lighting) {
    this.uniforms = {
      colours: new Uniform<Texture | null>(null),
      depths: new Uniform<Texture | null>(null),
      crop: new Uniform(new Vector4()),
      earlierColours: new Uniform<Texture | null>(null),
      earlierCrop: new Uniform(new Vector4()),
      earlierShare: new Uniform(0),
      brewChange: new Uniform(new Vector3()),
      caching: lighting.uniforms.caching,
    };
  }

  /** Chooses the picture, says which brew it was lit by, and how to crop it when it is `CHANGING`. */
  show({ texture, depthTexture }: WebGLRenderTarget, litBy = NO_BREW, crop = WHOLE): void {
    const { uniforms } = this;
    const { r, g, b } = this.lighting.channels.brew;
    uniforms.colours.value = uniforms.earlierColours.value = texture;
    uniforms.depths.value = depthTexture;
    uniforms.brewChange.value.set(r - litBy.r, g - litBy.g, b - litBy.b);
    uniforms.crop.value.fromArray(crop);
    uniforms.earlierShare.value = 0;
  }

  /** Mixes a share of another picture into the one that is chosen. */
  fadeFrom({ texture }: WebGLRenderTarget, crop: Crop, share: number): void {
    const { uniforms } = this;
    uniforms.earlierColours.value = texture;
    uniforms.earlierCrop.value.fromArray(crop);
    uniforms.earlierShare.value = share;
  }

  /** What to draw to copy the picture, or only an area of it. */
  meshFor(kind: ReplayKind, area: BufferGeometry = this.quad): Mesh {
    const mesh = this.meshes.get(kind) ?? this.create(kind);
    mesh.geometry = area;
    return mesh;
  }

  dispose(): void {
    this.quad.dispose();
    for (const { material } of this.meshes.values()) material.dispose();
  }

  private create(kind: ReplayKind): Mesh {
    const shaders = { vertexShader: VERTEX, fragmentShader: FRAGMENT, defines: { [kind]: true } };
    const mesh = new Mesh(
      this.quad,
      new ShaderMaterial({ ...shaders, uniforms: this.uniforms, depthFunc: AlwaysDepth }),
    );
    mesh.frustumCulled = false;
    this.meshes.set(kind, mesh);
    return mesh;
  }
}
