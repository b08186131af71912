/** The material of everything solid in the cellar. Like the shop's, it does all of its shading at the vertices. */
import { Color, Matrix4, ShaderMaterial, Uniform, Vector3, Vector4 } from 'three';
import { TO_DISPLAY } from '#render/gpu/surface-material.ts';
import { DYES, MAX_JOINTS } from '#render/kit/model.ts';
import { TO_EYE } from './follow-camera.ts';

/** The keeper's lantern, and the brightest spell or spark. */
const MOVING_LIGHTS = 2;

/** What every material shares. */
export function createAir() {
  return {
    /** From the cellar's space to the canvas. */
    projection: new Uniform(new Matrix4()),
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

const glslOf = (vector: Readonly<Vector3>) =>
  `vec3(${vector
    .toArray()
    .map((part) => part.toFixed(5))
    .join(', ')})`;

/** The camera never turns, so these are fixed. */
const EYEWARD = TO_EYE.clone().normalize();
const KEY = new Vector3(-0.42, 0.38, 0.82).applyAxisAngle(new Vector3(1, 0, 0), -Math.asin(EYEWARD.y));

const COMMON = /* glsl */ `
  uniform mat4 projection;
  uniform vec3 darkness, lightPlaces[${MOVING_LIGHTS}], lightColours[${MOVING_LIGHTS}];
  varying vec3 shade;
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

  float darknessAt(float depth) {
    return smoothstep(-0.25, 1.7, depth) * step(0.1, depth);
  }

  void emit(vec3 place, vec3 colour, float dark) {
    gl_Position = projection * vec4(place, 1.0);
    vec2 offCentre = gl_Position.xy / gl_Position.w;
    shade = mix(toDisplay(colour * 1.3 / (1.0 + dot(offCentre, offCentre) * vec3(0.42, 0.45, 0.3))), darkness, dark);
  }
`;

const SCENERY = /* glsl */ `
  ${COMMON}
  attribute vec4 paint; // what it reflects, and whether it shines in the depths
  attribute vec3 steadyColour;
  uniform float gloom;

  void main() {
    float dark = mix(darknessAt(-position.y) * (1.0 - paint.a), 1.0, gloom);
    emit(position, steadyColour + paint.rgb * movingLight(position, normal), dark);
  }
`;

const MOVER = /* glsl */ `
  ${COMMON}
  attribute vec3 color;
  attribute vec4 surface; // glow, gloss, joint, dye
  attribute float openness;
  #ifdef HERD
    attribute mat4 placement;
    attribute vec3 light, tint;
    attribute vec4 wash;
    #define FRAME mat4x3(placement)
  #else
    uniform mat4 joints[${MAX_JOINTS}];
    uniform vec3 light, tint;
    uniform vec4 wash;
    #define FRAME mat4x3(modelMatrix) * joints[int(surface.z)]
  #endif

  void main() {
    mat4x3 frame = FRAME;
    vec3 place = frame * vec4(position, 1.0);
    vec3 facing = normalize(mat3(frame) * normal);
    vec3 paint = surface.w == ${DYES.tint}.0 ? color * tint : color;
    vec3 reflected = paint * (1.0 - min(surface.x, 1.0) * 0.75);

    // A key from the front and a cool rim lift whatever moves off the ground.
    float key = max(0.0, dot(facing, ${glslOf(KEY)}));
    float edge = 1.0 - max(dot(facing, ${glslOf(EYEWARD)}), 0.0);
    vec3 lit = light * (0.3 + 0.3 * key) + vec3(0.13, 0.08, 0.14) + key * key * vec3(0.72, 0.6, 0.44);
    vec3 colour = reflected * (lit + movingLight(place, facing) * 0.3) * (0.45 + 0.55 * openness);
    colour += (0.25 + surface.y) * edge * edge * edge * vec3(0.16, 0.16, 0.26) + surface.y * pow(key, 24.0) * 0.4;
    emit(place, colour + paint * surface.x, darknessAt(-place.y));
    shade = mix(shade, wash.rgb, wash.a);
  }
`;

const FRAGMENT = /* glsl */ `
  varying vec3 shade;

  void main() {
    gl_FragColor = vec4(shade, 1.0);
  }
`;

type Kind = 'SCENERY' | 'HERD' | 'PUPPET';

export function cellarMaterial(kind: Kind, uniforms: Record<string, Uniform>): ShaderMaterial {
  const shaders = { vertexShader: kind === 'SCENERY' ? SCENERY : MOVER, fragmentShader: FRAGMENT };
  return new ShaderMaterial({ ...shaders, uniforms, defines: { [kind]: true } });
}
