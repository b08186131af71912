/** Opens WebGL, and says what is behind it. */
import { LinearSRGBColorSpace, WebGLRenderer } from 'three';
import { isSoftware } from './quality.ts';

/**
 * No MSAA, because that could not be changed with the tier. Every picture is opaque, yet the canvas has alpha, because
 * a browser may otherwise convert each frame.
 */
const ATTRIBUTES: WebGLContextAttributes = { alpha: true, antialias: false, powerPreference: 'high-performance' };

const NO_WEBGL = 'Emberwick needs WebGL 2, which this browser lacks or has turned off.';

function contextOf(canvas: HTMLCanvasElement, attributes: WebGLContextAttributes): WebGL2RenderingContext {
  const context = canvas.getContext('webgl2', attributes);
  if (!context) throw new DOMException(NO_WEBGL, 'NotSupportedError');
  return context;
}

/** It asks a spare canvas, because the answer decides how the real one is opened. */
export function findGpuName(): string {
  const context = contextOf(Object.assign(document.createElement('canvas'), { width: 1, height: 1 }), ATTRIBUTES);
  const unmasked = context.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL;
  return String(context.getParameter(unmasked ?? context.RENDERER));
}

export function openWebGl(canvas: HTMLCanvasElement, gpuName: string): WebGLRenderer {
  // Keeping the last picture costs a GPU a copy in every frame, but spares software WebGL most of its pixels.
  const context = contextOf(canvas, { ...ATTRIBUTES, preserveDrawingBuffer: isSoftware(gpuName) });
  const gl = new WebGLRenderer({ canvas, context });
  // Every colour here is ready for display. three.js would convert a background for the canvas, and not for a target.
  gl.outputColorSpace = LinearSRGBColorSpace;
  gl.autoClear = false;
  gl.info.autoReset = false;
  return gl;
}

export function keepsLastPicture(gl: WebGLRenderer): boolean {
  return gl.getContext().getContextAttributes()?.preserveDrawingBuffer ?? false;
}
