/**
 * Gets the scene onto the canvas, at a tier. The context itself has no MSAA, because that could not be changed later;
 * one multisampled target holds the whole picture on the upper tiers, and the cached room on the lowest.
 */
import {
  AlwaysDepth,
  type Camera,
  DepthTexture,
  Mesh,
  NearestFilter,
  type Object3D,
  PlaneGeometry,
  type Scene,
  ShaderMaterial,
  Uniform,
  WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Lighting } from './lighting.ts';
import type { Size, Tier } from './quality.ts';

export const LAYERS = { live: 0, still: 1 } as const;

const REPLAY_VERTEX = /* glsl */ `
  void main() {
    gl_Position = vec4(position, 1.0);
  }
`;

const REPLAY_FRAGMENT = /* glsl */ `
  uniform sampler2D colours, depths;
  uniform vec3 brewLight;

  void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 stored = texelFetch(colours, pixel, 0);
    #ifdef ROOM_ONLY
      // Alpha says how much a white brew would brighten the pixel, so a change of brew needs no redraw.
      stored.rgb += stored.a * brewLight * 1.1;
      gl_FragDepth = texelFetch(depths, pixel, 0).r;
    #endif
    gl_FragColor = vec4(stored.rgb, 1.0);
  }
`;

/** Everything that the cached room depends on. Whatever can move or light up is drawn live instead. */
export interface CacheInputs extends Size {
  /** The window's shape, which sets the camera. */
  readonly aspect: number;
  readonly daylight: number;
  readonly decor: string;
}

export class RoomCache {
  private drawn: CacheInputs | null = null;

  /** Calls `redraw` unless the cache was last drawn from the same inputs. */
  refresh(inputs: CacheInputs, redraw: () => void): void {
    const names = Object.keys(inputs) as (keyof CacheInputs)[];
    if (names.every((name) => this.drawn?.[name] === inputs[name])) return;
    redraw();
    this.drawn = inputs;
  }

  forget(): void {
    this.drawn = null;
  }
}

export function openWebGl(canvas: HTMLCanvasElement): WebGLRenderer {
  const context = canvas.getContext('webgl2', { alpha: false, antialias: false, powerPreference: 'high-performance' });
  if (!context) throw new Error('Emberwick needs WebGL 2, which this browser lacks or has turned off.');
  const gl = new WebGLRenderer({ canvas, context });
  gl.autoClear = false;
  gl.info.autoReset = false;
  return gl;
}

export function gpuName(gl: WebGLRenderer): string {
  const context = gl.getContext();
  const unmasked = context.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL;
  return String(context.getParameter(unmasked ?? context.RENDERER));
}

export class Screen {
  private readonly cache = new RoomCache();
  private readonly target = new WebGLRenderTarget(1, 1, {
    minFilter: NearestFilter,
    magFilter: NearestFilter,
    depthTexture: new DepthTexture(1, 1),
  });
  private readonly quad = new PlaneGeometry(2, 2);
  private readonly replayRoom: Mesh<PlaneGeometry, ShaderMaterial>;
  private readonly replayAll: Mesh<PlaneGeometry, ShaderMaterial>;

  constructor(
    private readonly gl: WebGLRenderer,
    private readonly lighting: Lighting,
  ) {
    this.replayRoom = this.createReplay(true);
    this.replayAll = this.createReplay(false);
  }

  present(scene: Scene, camera: Camera, tier: Tier, inputs: CacheInputs): void {
    const { gl, target, cache } = this;
    if (gl.getContext().isContextLost()) return;
    if (target.width !== inputs.width || target.height !== inputs.height) {
      gl.setSize(inputs.width, inputs.height, false);
      target.setSize(inputs.width, inputs.height);
    }
    if (target.samples !== tier.samples) {
      target.dispose();
      target.samples = tier.samples;
    }
    gl.info.reset();
    target.resolveDepthBuffer = tier.cachesRoom;
    if (tier.cachesRoom) {
      cache.refresh(inputs, () => this.drawToTarget(scene, camera, true));
      this.drawToCanvas(this.replayRoom, camera);
      this.drawToCanvas(scene, camera);
    } else {
      cache.forget();
      this.drawToTarget(scene, camera, false);
      this.drawToCanvas(this.replayAll, camera);
    }
  }

  dispose(): void {
    this.cache.forget();
    for (const resource of [this.target, this.quad, this.replayRoom.material, this.replayAll.material])
      resource.dispose();
  }

  private drawToTarget(scene: Scene, camera: Camera, roomOnly: boolean): void {
    const { caching } = this.lighting.uniforms;
    camera.layers.set(LAYERS.still);
    if (!roomOnly) camera.layers.enable(LAYERS.live);
    caching.value = roomOnly;
    this.gl.setRenderTarget(this.target);
    this.gl.clear();
    this.gl.render(scene, camera);
    caching.value = false;
  }

  private drawToCanvas(object: Object3D, camera: Camera): void {
    camera.layers.set(LAYERS.live);
    this.gl.setRenderTarget(null);
    this.gl.render(object, camera);
  }

  private createReplay(roomOnly: boolean): Mesh<PlaneGeometry, ShaderMaterial> {
    const material = new ShaderMaterial({
      defines: { ROOM_ONLY: roomOnly },
      depthFunc: AlwaysDepth,
      uniforms: {
        colours: new Uniform(this.target.texture),
        depths: new Uniform(this.target.depthTexture),
        brewLight: this.lighting.uniforms.brewLight,
      },
      vertexShader: REPLAY_VERTEX,
      fragmentShader: REPLAY_FRAGMENT,
    });
    const mesh = new Mesh(this.quad, material);
    mesh.frustumCulled = false;
    return mesh;
  }
}
