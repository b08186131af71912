/** Drawing to the canvas, and to the pictures that are kept off it. */
import { type Camera, DepthTexture, type Object3D, type WebGLRenderer, WebGLRenderTarget } from 'three';

export const createTarget = () => new WebGLRenderTarget(1, 1, { depthTexture: new DepthTexture(1, 1) });

/** three.js reads the number of samples only when it makes the target. */
export function setSamples(target: WebGLRenderTarget, samples: number): void {
  if (target.samples === samples) return;
  target.dispose();
  target.samples = samples;
}

export function drawLayer(gl: WebGLRenderer, object: Object3D, camera: Camera, layer: number): void {
  camera.layers.set(layer);
  gl.render(object, camera);
}
