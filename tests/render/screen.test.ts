import { describe, expect, test, vi } from 'vitest';
import { openWebGl } from '#render/gpu/context.ts';
import { bufferSize, firstQualityOn, isPixelForPixel, TIERS } from '#render/gpu/quality.ts';

describe('tiers', () => {
  test.each([
    ['ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)), SwiftShader driver)', 'low'],
    ['llvmpipe (LLVM 15.0.7, 256 bits)', 'low'],
    ['ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11)', 'low'],
    ['ANGLE (Apple, ANGLE Metal Renderer: Apple M2)', 'high'],
  ])('auto on %s starts at %s', (gpu, quality) => {
    expect(firstQualityOn(gpu)).toBe(quality);
  });

  test('the pixel ratio and the pixel count are capped', () => {
    expect(bufferSize(TIERS.high, { width: 400, height: 800 }, 3)).toEqual({ width: 800, height: 1600 });
    expect(bufferSize(TIERS.low, { width: 3840, height: 2160 }, 2)).toEqual({ width: 1920, height: 1080 });
  });

  test('only a picture that is not stretched goes without smoothing', () => {
    const window = { width: 1280, height: 720 };
    const isUnsmoothed = (tier, ratio) => isPixelForPixel(bufferSize(tier, window, ratio), window, ratio);
    expect(isUnsmoothed(TIERS.low, 1)).toBe(true);
    expect(isUnsmoothed(TIERS.high, 2)).toBe(true);
    expect(isUnsmoothed(TIERS.low, 2)).toBe(false);
    expect(isUnsmoothed({ ...TIERS.low, maxPixels: 854 * 480 }, 1)).toBe(false);
  });

  test('a browser without WebGL gets a clear error', () => {
    expect(() => openWebGl({ getContext: () => null }, '')).toThrow('needs WebGL 2');
  });

  test.each([
    ['llvmpipe', true],
    ['Apple M2', false],
  ])('on %s, whether the canvas is asked to keep its picture is %s', (gpu, preserveDrawingBuffer) => {
    const getContext = vi.fn(() => null);
    expect(() => openWebGl({ getContext }, gpu)).toThrow('needs WebGL 2');
    expect(getContext).toHaveBeenCalledWith('webgl2', expect.objectContaining({ preserveDrawingBuffer }));
  });
});
