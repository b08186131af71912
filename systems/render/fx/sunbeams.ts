/** Shafts of light from the window to the floor. */
import { BufferGeometry, DoubleSide, Float32BufferAttribute, Mesh, ShaderMaterial, Vector3 } from 'three';
import { SCREEN } from '#render/gpu/blending.ts';
import type { Lighting } from '#render/gpu/lighting.ts';
import { EYE, TOWARD_SUN, WINDOW } from '#render/places.ts';

const SHAFTS = [
  { along: 0.65, up: 0.3, halfWidth: 0.16 },
  { along: 0.2, up: 0.65, halfWidth: 0.24 },
  { along: -0.2, up: 1.05, halfWidth: 0.17 },
  { along: -0.45, up: 1.4, halfWidth: 0.1 },
  { along: 0.1, up: 0.75, halfWidth: 0.8 },
];
/** Two triangles, as (across, down) in the shaft. */
const CORNERS = [
  [-1, 0],
  [1, 0],
  [1, 1],
  [-1, 0],
  [1, 1],
  [-1, 1],
];

const VERTEX = /* glsl */ `
  varying vec2 inShaft;

  void main() {
    inShaft = uv;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform vec3 sunLight;
  varying vec2 inShaft;

  void main() {
    float core = 1.0 - inShaft.x * inShaft.x;
    float fade = (1.0 - inShaft.y * inShaft.y) * smoothstep(0.0, 0.16, inShaft.y);
    gl_FragColor = vec4(sqrt(sunLight) * core * core * fade * 0.13, 1.0);
  }
`;

export function createSunbeams(lighting: Lighting): Mesh {
  const eye = new Vector3(...EYE);
  const sideways = new Vector3(WINDOW.x, WINDOW.sill, WINDOW.z).sub(eye).cross(TOWARD_SUN).normalize();
  const positions = SHAFTS.flatMap(({ along, up, halfWidth }) => {
    const top = new Vector3(WINDOW.x + 0.3, WINDOW.sill + up, WINDOW.z + along);
    return CORNERS.flatMap(([across, down]) => {
      const corner = top.clone().addScaledVector(TOWARD_SUN, (-down * top.y) / TOWARD_SUN.y);
      // A little toward the camera, so that no furniture cuts the shaft with a hard edge.
      return corner
        .addScaledVector(sideways, across * halfWidth)
        .lerp(eye, 0.06)
        .toArray();
    });
  });
  const geometry = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(positions, 3)).setAttribute(
    'uv',
    new Float32BufferAttribute(
      SHAFTS.flatMap(() => CORNERS.flat()),
      2,
    ),
  );
  const material = new ShaderMaterial({
    ...SCREEN,
    side: DoubleSide,
    forceSinglePass: true,
    uniforms: { sunLight: lighting.uniforms.sunLight },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
  });
  return new Mesh(geometry, material);
}
