/** The material of everything solid in the cellar. Like the shop's, it does all of its shading at the vertices. */
import { Color, Matrix4, ShaderMaterial, Uniform, Vector3, Vector4 } from 'three';
import { FRAGMENT, TO_DISPLAY } from '#render/gpu/surface-material.ts';
import { DYES, MAX_JOINTS } from '#render/kit/model.ts';

/** The keeper's lantern, and the brightest spell or spark. */
const MOVING_LIGHTS = 2;

/** What every material shares. */
export function createAir() {
  return {
    /** A display colour. */
    darkness: new Uniform(new Vector3()),
    lightPlaces: new Uniform(Array.from({ length: MOVING_LIGHTS }, () => new Vector3())),
    lightColours: new Uniform(Array.from({ length: MOVING_LIGHTS }, () => new Color(0))),
  };
}
export type Air = ReturnType<typeof createAir>;

/** A puppet's own values. A herd has the same for each of its copies, as attributes. */
export function createTinting() {
  return {
    joints: new Uniform(Array.from({ length: MAX_JOINTS }, () => new Matrix4())),
    light: new Uniform(new Color()),
    tint: new Uniform(new Color()),
    /** A display colour, and how much of the paint it covers. */
    wash: new Uniform(new Vector4()),
  };
}

const INPUTS = /* glsl */ `
  attribute vec4 surface; // glow, gloss, joint, dye
  #if defined(SCENERY)
    attribute vec3 light;
    uniform vec4 wash;
    const vec3 tint = vec3(1.0);
  #elif defined(HERD)
    attribute float openness;
    attribute mat4 placement;
    attribute vec3 light, tint;
    attribute vec4 wash;
    #define FRAME placement
  #else
    attribute float openness;
    uniform mat4 joints[${MAX_JOINTS}];
    uniform vec3 light, tint;
    uniform vec4 wash;
    #define FRAME modelMatrix * joints[int(surface.z)]
  #endif
`;

const VERTEX = /* glsl */ `
  ${INPUTS}
  uniform vec3 darkness, lightPlaces[${MOVING_LIGHTS}], lightColours[${MOVING_LIGHTS}];
  varying vec4 shade;
  ${TO_DISPLAY}

  vec3 lampLight(vec3 toLamp, vec3 colour, vec3 facing) {
    float squared = dot(toLamp, toLamp) + 0.01;
    float wrapped = max(0.0, dot(toLamp, facing) * inversesqrt(squared) * 0.75 + 0.25);
    return colour * (wrapped / (1.0 + squared * 0.22));
  }

  // Written out, for the same reason as the shop's lamps.
  vec3 movingLight(vec3 place, vec3 facing) {
    return lampLight(lightPlaces[0] - place, lightColours[0], facing) + lampLight(lightPlaces[1] - place, lightColours[1], facing);
  }

  void main() {
    #ifdef SCENERY
      vec4 place = vec4(position, 1.0);
      vec3 facing = normal;
    #else
      mat4 frame = FRAME;
      vec4 place = frame * vec4(position, 1.0);
      vec3 facing = normalize(mat3(frame) * normal);
    #endif
    vec4 seen = viewMatrix * place;
    gl_Position = projectionMatrix * seen;

    vec3 paint = surface.w == ${DYES.tint}.0 ? color.rgb * tint : color.rgb;
    vec3 reflected = paint * (1.0 - min(surface.x, 1.0) * 0.75);
    #ifdef SCENERY
      vec3 colour = reflected * (light + movingLight(place.xyz, facing));
      float depth = surface.x < 1.0 ? -position.y : 0.0;
    #else
      // A key from the front and a cool rim lift whatever moves off the ground.
      vec3 seenFacing = mat3(viewMatrix) * facing;
      float key = max(0.0, dot(seenFacing, vec3(-0.42, 0.38, 0.82)));
      float edge = 1.0 - max(seenFacing.z, 0.0);
      vec3 lit = light * (0.3 + 0.3 * key) + vec3(0.13, 0.08, 0.14) + key * key * vec3(0.72, 0.6, 0.44);
      vec3 colour = reflected * (lit + movingLight(place.xyz, facing) * 0.3) * (0.45 + 0.55 * openness);
      colour += (0.25 + surface.y) * edge * edge * edge * vec3(0.16, 0.16, 0.26) + surface.y * pow(key, 24.0) * 0.4;
      float depth = -place.y;
    #endif

    vec2 offCentre = gl_Position.xy / gl_Position.w;
    vec3 shown = toDisplay((colour + paint * surface.x) * 1.3 / (1.0 + dot(offCentre, offCentre) * vec3(0.42, 0.45, 0.3)));
    shown = mix(shown, darkness, smoothstep(-0.25, 1.7, depth) * step(0.1, depth));
    shade = vec4(mix(shown, wash.rgb, wash.a), 1.0);
  }
`;

type Kind = 'SCENERY' | 'HERD' | 'PUPPET';

export function cellarMaterial(kind: Kind, uniforms: Record<string, Uniform>): ShaderMaterial {
  const shaders = { vertexShader: VERTEX, fragmentShader: FRAGMENT };
  return new ShaderMaterial({ ...shaders, uniforms, defines: { [kind]: true }, vertexColors: true });
}
