/** The swirling surface of the brew. */
import { CircleGeometry, type Color, Mesh, ShaderMaterial, Uniform } from 'three';
import type { Lighting } from '#render/gpu/lighting.ts';
import { FLAT } from '#render/kit/maths.ts';
import type { Pot } from '#render/places.ts';

const VERTEX = /* glsl */ `
  varying vec2 onSurface;

  void main() {
    onSurface = uv * 2.0 - 1.0;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform vec3 brewLight;
  uniform float time, swirl, ripple;
  varying vec2 onSurface;

  void main() {
    float radius = length(onSurface);
    float angle = atan(onSurface.y, onSurface.x);
    vec3 brew = sqrt(brewLight);
    vec3 colour = mix(brew * 1.04, brew * brew * 0.88, radius * 0.9);

    float spiral = sin(angle * 3.0 + radius * 11.0 - swirl + sin(angle * 5.0 + radius * 6.0) * 0.5);
    colour += smoothstep(0.55, 0.7, spiral) * 0.17 * (1.1 - radius * 0.6);
    colour += vec3(0.22, 0.14, 0.04) * (1.0 - smoothstep(0.0, 0.55, radius));

    float foam = smoothstep(0.88, 0.92, radius + 0.025 * sin(angle * 17.0 + time));
    float wave = (1.0 - smoothstep(0.04, 0.1, abs(radius - ripple))) * (1.0 - ripple);
    gl_FragColor = vec4(mix(colour, brew * 0.5 + 0.55, max(foam, wave)), 1.0);
  }
`;

export function createLiquid(lighting: Lighting, pot: Pot, colour: Color) {
  const { time } = lighting.uniforms;
  /** `swirl` is the spiral's angle; `ripple` the radius of a splash's ring, gone at 1. */
  const uniforms = { brewLight: new Uniform(colour), time, swirl: new Uniform(0), ripple: new Uniform(1) };
  const mesh = new Mesh(
    new CircleGeometry(0.77 * pot.size, 36),
    new ShaderMaterial({ uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT }),
  );
  mesh.rotation.set(...FLAT);
  mesh.position.set(...pot.surface);
  return { mesh, uniforms, colour };
}
