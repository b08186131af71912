/** The one material of every solid thing. All of its shading happens at the vertices. */
import { BackSide, Color, Matrix4, ShaderMaterial, Uniform } from 'three';
import { DYES, MAX_JOINTS } from '#render/kit/model.ts';
import { type Lighting, LIVE_LAMPS } from './lighting.ts';

/** Where the light comes from: the vertices, the room's lamps, or a fixed set for photographs. */
export type LightSource = 'BAKED' | 'LAMPS' | 'STUDIO';

const SKINNING = /* glsl */ `
  attribute vec4 surface; // glow, gloss, joint, dye
  uniform mat4 joints[${MAX_JOINTS}];

  // Vectors go through one matrix at a time, which is less work than multiplying the matrices.
  void pose(out vec4 place, out vec3 outward) {
    place = vec4(position, 1.0);
    outward = normal;
    #ifdef JOINTED
      mat4x3 joint = mat4x3(joints[int(surface.z)]);
      place.xyz = joint * place;
      outward = mat3(joint) * outward;
    #endif
    place = modelMatrix * place;
    outward = mat3(modelMatrix) * outward;
  }
`;

/** Written out, because software WebGL fetches an element by a loop's counter one vertex at a time. */
const EVERY_LAMP = Array.from(
  { length: LIVE_LAMPS },
  (_, lamp) => `light += lampColours[${lamp}] * lampLight(lampPlaces[${lamp}], lampPowers[${lamp}], place, facing);`,
).join('\n');

const LIGHT = /* glsl */ `
  uniform vec3 fireLight, brewLight, sunLight, skyLight, ambience;
  uniform float lampLevel;

  #if defined(BAKED)
    attribute vec3 steadyLight;
    attribute vec4 channelLight;

    vec3 lightAt(vec3 place, vec3 facing) {
      vec3 daylight = channelLight.z * sunLight + channelLight.w * skyLight;
      return (steadyLight * lampLevel + daylight) * ambience + channelLight.x * fireLight;
    }

    vec3 brewShareAt(vec3 place, vec3 facing) {
      return vec3(channelLight.y);
    }
  #elif defined(LAMPS)
    attribute float openness;
    uniform float brewPower;
    uniform vec4 brewPlace, lampPlaces[${LIVE_LAMPS}];
    uniform vec3 lampColours[${LIVE_LAMPS}];
    uniform vec2 lampPowers[${LIVE_LAMPS}];

    float lampLight(vec4 lamp, vec2 powers, vec3 place, vec3 facing) {
      vec3 toLamp = lamp.xyz - place;
      float squared = dot(toLamp, toLamp);
      float nearness = inversesqrt(1.0 + squared * lamp.w);
      // Nearly the baker's power of -1.3, and far cheaper than pow() in software.
      float falloff = nearness * nearness * sqrt(nearness);
      float wrapped = max(0.0, dot(toLamp, facing) * inversesqrt(squared) + 0.2);
      return max(0.0, (powers.x + powers.y * lampLevel) * falloff - 0.012) * (0.617 * wrapped + 0.06);
    }

    vec3 lightAt(vec3 place, vec3 facing) {
      vec3 light = vec3(0.12, 0.08, 0.14) + skyLight * (0.12 + dot(facing, vec3(-0.03, 0.08, 0.04)));
      // A warm fill from the front keeps faces readable in the room's dim corners.
      light += vec3(0.24, 0.18, 0.11) * max(0.0, dot(facing, vec3(0.1, 0.45, 0.89)));
      ${EVERY_LAMP}
      return light * ambience * (0.45 + 0.55 * openness);
    }

    vec3 brewShareAt(vec3 place, vec3 facing) {
      return ambience * (lampLight(brewPlace, vec2(brewPower, 0.0), place, facing) * (0.45 + 0.55 * openness));
    }
  #else
    attribute float openness;

    vec3 lightAt(vec3 place, vec3 facing) {
      float key = pow(max(0.0, dot(facing, vec3(-0.45, 0.55, 0.7))), 1.3) * 1.5;
      float rim = max(0.0, dot(facing, vec3(0.9, 0.1, -0.3))) * 0.9;
      vec3 light = vec3(0.26, 0.17, 0.26) + key * vec3(1.0, 0.88, 0.7) + rim * vec3(0.6, 0.7, 1.0);
      return light * (0.5 + 0.5 * openness);
    }

    vec3 brewShareAt(vec3 place, vec3 facing) {
      return vec3(0.0);
    }
  #endif
`;

/** Rolls bright colours off without bleaching them, and lifts black to plum. */
export const TO_DISPLAY = /* glsl */ `
  vec3 toDisplay(vec3 light) {
    light += max(max(light.r, max(light.g, light.b)) - 1.0, 0.0) * 0.08;
    float peak = max(max(light.r, max(light.g, light.b)), 1e-4);
    vec3 rolled = mix(1.0 - exp(-light * 1.25), light / peak * (1.0 - exp(-peak * 1.25)), 0.45);
    return pow(rolled, vec3(0.4545)) + vec3(0.035, 0.012, 0.055) * (1.0 - rolled);
  }
`;

const VERTEX = /* glsl */ `
  ${SKINNING}
  ${LIGHT}
  uniform vec3 tint, skyLow, skyMiddle, skyHigh;
  uniform float highlight;
  uniform bool caching;
  varying vec4 shade;

  vec3 dyed() {
    if (surface.w == ${DYES.tint}.0) return color.rgb * tint;
    if (surface.w != ${DYES.sky}.0) return color.rgb;
    vec3 lower = mix(skyLow, skyMiddle, clamp(color.r * 2.0 - 0.15, 0.0, 1.0));
    return mix(lower, skyHigh, max(0.0, color.r * 2.0 - 1.0)) * color.g;
  }

  ${TO_DISPLAY}

  void main() {
    vec4 place;
    vec3 outward;
    pose(place, outward);
    vec3 facing = normalize(outward);
    vec4 seen = viewMatrix * place;
    vec3 seenFacing = mat3(viewMatrix) * facing;
    gl_Position = projectionMatrix * seen;

    float glow = surface.x;
    vec3 paint = dyed();
    vec3 reflected = paint * (1.0 - min(glow, 1.0) * 0.75);
    vec3 light = lightAt(place.xyz, facing) + highlight * vec3(0.4, 0.32, 0.2);
    vec3 brewShare = brewShareAt(place.xyz, facing);
    #ifdef LAMPS
      light += brewShare * brewLight;
    #endif
    float edge = 1.0 - max(dot(seenFacing, normalize(-seen.xyz)), 0.0);
    float glint = pow(max(dot(seenFacing, vec3(-0.35, 0.5, 0.79)), 0.0), 14.0);
    vec3 sheen = surface.y * (edge * edge * edge * vec3(0.3, 0.3, 0.42) + glint * 0.3) * min(light + 0.3, 1.2);
    vec3 colour = reflected * light + paint * glow + sheen;

    vec3 exposure = vec3(1.25);
    #ifndef STUDIO
      vec2 offCentre = seen.xy / seen.z * vec2(2.6, 3.0);
      exposure /= 1.0 + dot(offCentre, offCentre) * vec3(0.42, 0.45, 0.32);
    #endif

    #ifdef BAKED
      colour += (reflected + sheen * 0.4) * brewShare * brewLight;
    #endif
    shade = vec4(toDisplay(colour * exposure), 1.0);
    #ifndef STUDIO
      if (caching) shade.a -= toDisplay((colour + reflected * brewShare) * exposure).g - shade.g;
    #endif
  }
`;

const FRAGMENT = /* glsl */ `
  varying vec4 shade;

  void main() {
    gl_FragColor = shade;
  }
`;

/** In metres. */
export const OUTLINE_WIDTH = 0.03;

/** A swollen, inside-out copy, which shows as a line around the figure. */
const OUTLINE_VERTEX = /* glsl */ `
  ${SKINNING}
  varying vec4 shade;

  void main() {
    vec4 place;
    vec3 outward;
    pose(place, outward);
    place.xyz += outward * ${OUTLINE_WIDTH};
    // Pushed away from the camera, it shows around the silhouette and not in the creases.
    place.xyz += normalize(place.xyz - cameraPosition) * 0.05;
    gl_Position = projectionMatrix * viewMatrix * place;
    shade = vec4(1.0, 0.9, 0.58, 1.0);
  }
`;

/** The uniforms that each figure has to itself. */
export function createSkin() {
  return {
    joints: new Uniform(Array.from({ length: MAX_JOINTS }, () => new Matrix4())),
    tint: new Uniform(new Color()),
    highlight: new Uniform(0),
  };
}

type Skin = ReturnType<typeof createSkin>;

export function surfaceMaterial(lighting: Lighting, skin: Skin, source: LightSource, jointed: boolean): ShaderMaterial {
  // A surface does not change with time, and so must not seem to.
  const { time: _time, ...light } = lighting.uniforms;
  return new ShaderMaterial({
    uniforms: { ...light, ...skin },
    defines: { [source]: true, JOINTED: jointed },
    vertexColors: true,
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
  });
}

export function outlineMaterial(skin: Skin): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: skin,
    defines: { JOINTED: true },
    side: BackSide,
    vertexShader: OUTLINE_VERTEX,
    fragmentShader: FRAGMENT,
  });
}
