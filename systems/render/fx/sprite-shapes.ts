/**
 * What each kind of sprite looks like, as GLSL. `corner` runs from -1 to 1 across the sprite, `paint` is its colour and
 * strength, and `phase` (`shapePhase` in `colour`) is for the shape to interpret.
 * `reshape` may change `offset` (across the screen) and `place`.
 */
import type { ShaderMaterialParameters } from 'three';
import { COVER, SCREEN } from '#render/gpu/blending.ts';

export interface SpriteShape {
  readonly blending: ShaderMaterialParameters;
  /** Corners of the polygon that is drawn; it hugs the shape to save fill. */
  readonly corners: number;
  readonly reshape?: string;
  /** In radii, a sphere above the centre that holds all of a reshaped sprite. What goes further leaves a trail on the low tier. */
  readonly bounds?: { readonly up: number; readonly radius: number };
  /** It ignores the time, and can do without lying over what moves. So the low tier caches it while all of its kind keep still. */
  readonly canSettle?: boolean;
  readonly colour: string;
}

/** The `phase` of each sign that the glyph sprite can be. */
export const GLYPHS = { zed: 0, note: 1, query: 2, alarm: 3, vein: 4 } as const;

/** In the order that they are drawn. */
export const SPRITE_SHAPES = {
  flame: {
    blending: {},
    corners: 24,
    bounds: { up: 0.6, radius: 0.72 },
    reshape: /* glsl */ `
      float up = corner.y * 0.5 + 0.5;
      float sway = sin(time * 5.0 + phase * 30.0 + up * 6.0) * 0.07 * up;
      offset = vec2(corner.x * 0.3 * (1.15 - up) + sway, up * (1.0 + 0.15 * sin(time * 7.0 + phase * 50.0))) * size;`,
    colour: /* glsl */ `
      float cool = length(vec2(corner.x * 0.9, (corner.y + 0.65) * 0.65));
      vec3 outer = mix(vec3(1.0, 0.66, 0.16), vec3(0.96, 0.3, 0.08), smoothstep(0.6, 1.0, cool));
      return vec4(mix(vec3(1.0, 0.95, 0.6), outer, smoothstep(0.25, 0.55, cool)) + paint.rgb * paint.a, 1.0);`,
  },
  shadow: {
    blending: COVER,
    corners: 10,
    canSettle: true,
    reshape: /* glsl */ `
      place += vec3(offset.x, 0.0, -offset.y);
      offset = vec2(0.0);`,
    colour: 'return vec4(paint.rgb, paint.a * (1.0 - smoothstep(0.35, 0.95, length(corner))));',
  },
  halo: {
    blending: SCREEN,
    corners: 8,
    canSettle: true,
    // Drawn nearer than its source, so that the source's surroundings do not cut it.
    reshape: /* glsl */ `
      vec3 toCamera = cameraPosition - place;
      float share = size * 0.6 / length(toCamera);
      place += toCamera * share;`,
    colour: /* glsl */ `
      float near = max(0.0, 1.0 - length(corner) * 1.08);
      return vec4(paint.rgb * near * near * paint.a * 1.3, 1.0);`,
  },
  rays: {
    blending: SCREEN,
    corners: 12,
    colour: /* glsl */ `
      float near = max(0.0, 1.0 - length(corner) * 1.04);
      float ray = smoothstep(-0.15, 0.35, sin((atan(corner.y, corner.x) + shapePhase) * 11.0));
      return vec4(paint.rgb * min(1.0, ray * near * 1.1 + near * near * 1.3) * paint.a, 1.0);`,
  },
  puff: {
    blending: COVER,
    corners: 8,
    colour: /* glsl */ `
      float body = 1.0 - smoothstep(0.15, 0.92, length(corner));
      return vec4(paint.rgb * (1.0 + 0.2 * corner.y), body * paint.a);`,
  },
  bubble: {
    blending: SCREEN,
    corners: 14,
    colour: /* glsl */ `
      float radius = length(corner);
      float film = (0.12 + 0.75 * pow(radius, 4.0)) * (1.0 - smoothstep(0.86, 0.97, radius));
      float glint = 1.0 - smoothstep(0.12, 0.24, length(corner - vec2(-0.32, 0.38)));
      return vec4((paint.rgb * film + glint) * paint.a, 1.0);`,
  },
  drop: {
    blending: COVER,
    corners: 10,
    colour: /* glsl */ `
      float glint = 1.0 - smoothstep(0.1, 0.4, length(corner - vec2(-0.3, 0.3)));
      return vec4(paint.rgb + glint * 0.4, paint.a * (1.0 - smoothstep(0.8, 0.95, length(corner))));`,
  },
  sparkle: {
    blending: COVER,
    corners: 4,
    colour: /* glsl */ `
      float reach = sqrt(abs(corner.x)) + sqrt(abs(corner.y));
      vec3 core = mix(vec3(1.0), paint.rgb, smoothstep(0.15, 0.6, reach));
      return vec4(core, paint.a * (1.0 - smoothstep(0.85, 1.1, reach)));`,
  },
  heart: {
    blending: COVER,
    corners: 12,
    colour: /* glsl */ `
      float edge = length(vec2(corner.x, corner.y * 1.1 + 0.3 - sqrt(abs(corner.x)) * 0.55));
      vec3 face = mix(paint.rgb + 0.12 * corner.y, vec3(1.0, 0.94, 0.9), smoothstep(0.52, 0.58, edge));
      return vec4(face, paint.a * (1.0 - smoothstep(0.64, 0.7, edge)));`,
  },
  coin: {
    blending: COVER,
    corners: 12,
    reshape: 'offset.x *= 0.2 + 0.8 * abs(cos(phase));',
    colour: /* glsl */ `
      float radius = length(corner);
      float groove = smoothstep(0.5, 0.58, radius) - smoothstep(0.62, 0.7, radius) + smoothstep(0.8, 0.88, radius);
      vec3 face = mix(paint.rgb + 0.14 * (corner.y - corner.x), vec3(0.62, 0.34, 0.08), groove * 0.8);
      return vec4(face, paint.a * (1.0 - smoothstep(0.88, 0.96, radius)));`,
  },
  glyph: {
    blending: COVER,
    corners: 8,
    colour: /* glsl */ `
      float gap;
      if (shapePhase < ${GLYPHS.zed}.5) {
        gap = min(toStroke(vec2(-0.4, 0.42), vec2(0.4, 0.42)), toStroke(vec2(-0.4, -0.42), vec2(0.4, -0.42)));
        gap = min(gap, toStroke(vec2(0.4, 0.42), vec2(-0.4, -0.42)));
      } else if (shapePhase < ${GLYPHS.note}.5) {
        gap = min(toStroke(vec2(0.05, -0.35), vec2(0.05, 0.58)), toStroke(vec2(0.05, 0.58), vec2(0.42, 0.32)));
        gap = min(gap, length(corner - vec2(-0.15, -0.38)) - 0.17);
      } else if (shapePhase < ${GLYPHS.query}.5) {
        bool isInOpening = corner.x < 0.0 && corner.y < 0.33;
        float hook = isInOpening ? length(corner - vec2(-0.3, 0.33)) : abs(length(corner - vec2(0.0, 0.33)) - 0.3);
        gap = min(min(hook, toStroke(vec2(0.0, 0.03), vec2(0.0, -0.16))), length(corner - vec2(0.0, -0.58)) - 0.03);
      } else if (shapePhase < ${GLYPHS.alarm}.5) {
        gap = min(toStroke(vec2(0.0, 0.58), vec2(0.0, -0.1)), length(corner - vec2(0.0, -0.56))) - 0.04;
      } else {
        vec2 fromCorner = abs(corner) - 0.55;
        float toEnd = min(length(fromCorner - vec2(-0.35, 0.0)), length(fromCorner - vec2(0.0, -0.35)));
        gap = max(fromCorner.x, fromCorner.y) < 0.0 ? abs(length(fromCorner) - 0.35) : toEnd;
      }
      vec3 face = mix(paint.rgb, vec3(0.17, 0.08, 0.15), smoothstep(0.1, 0.14, gap));
      return vec4(face, paint.a * (1.0 - smoothstep(0.19, 0.24, gap)));`,
  },
} as const satisfies Record<string, SpriteShape>;

export type SpriteKind = keyof typeof SPRITE_SHAPES;
