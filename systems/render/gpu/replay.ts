/** Copies a picture that was drawn off screen to the canvas. */
import {
  AlwaysDepth,
  type BufferGeometry,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  type Texture,
  Uniform,
  Vector4,
  type WebGLRenderTarget,
} from 'three';
import type { Lighting } from './lighting.ts';

const VERTEX = /* glsl */ `
  uniform vec4 crop, earlierCrop;
  varying vec2 onCanvas;
  varying vec4 inPictures;

  void main() {
    onCanvas = uv;
    inPictures = vec4(crop.xy + uv * crop.zw, earlierCrop.xy + uv * earlierCrop.zw);
    gl_Position = vec4(position, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D colours, depths, earlierColours;
  uniform vec3 brewLight;
  uniform float earlierShare;
  varying vec2 onCanvas;
  varying vec4 inPictures;

  void main() {
    #if defined(CHANGING)
      vec4 stored = mix(texture(colours, inPictures.xy), texture(earlierColours, inPictures.zw), earlierShare);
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
    #if defined(RESTING) || defined(CHANGING)
      // Alpha says how much a white brew would brighten the pixel, so a change of brew needs no redraw.
      stored.rgb += stored.a * brewLight * 1.1;
    #endif
    gl_FragColor = vec4(stored.rgb, 1.0);
  }
`;

/**
 * A whole picture; one that is lit but has more to come; the cached room, pixel for pixel; or the cached room while it
 * is panned, zoomed or faded in. Software rendering pays dearly for filtering, so each has a shader of its own.
 */
type ReplayKind = 'FINISHED' | 'SETTLED' | 'RESTING' | 'CHANGING';

export function createReplays(lighting: Lighting, dirtyTiles: BufferGeometry) {
  const uniforms = {
    colours: new Uniform<Texture | null>(null),
    depths: new Uniform<Texture | null>(null),
    /** The part of the picture to show, as `sharesOf` gives it. */
    crop: new Uniform(new Vector4()),
    earlierColours: new Uniform<Texture | null>(null),
    earlierCrop: new Uniform(new Vector4()),
    earlierShare: new Uniform(0),
    brewLight: lighting.uniforms.brewLight,
  };
  const quad = new PlaneGeometry(2, 2);

  function replay(kind: ReplayKind, area: BufferGeometry = quad) {
    const shaders = { vertexShader: VERTEX, fragmentShader: FRAGMENT, defines: { [kind]: true } };
    const mesh = new Mesh(area, new ShaderMaterial({ ...shaders, uniforms, depthFunc: AlwaysDepth }));
    mesh.frustumCulled = false;
    return mesh;
  }
  return {
    uniforms,
    show({ texture, depthTexture }: WebGLRenderTarget): void {
      uniforms.colours.value = texture;
      uniforms.depths.value = depthTexture;
    },
    meshes: {
      finished: replay('FINISHED'),
      settled: replay('SETTLED'),
      smudged: replay('SETTLED', dirtyTiles),
      resting: replay('RESTING'),
      changing: replay('CHANGING'),
    },
  };
}
