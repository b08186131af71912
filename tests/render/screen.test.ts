import { describe, expect, test, vi } from 'vitest';
import { Framing } from '#render/gpu/framing.ts';
import { bufferSize, chooseQuality, TIERS } from '#render/gpu/quality.ts';
import { openWebGl, RoomCache } from '#render/gpu/screen.ts';

describe('tiers', () => {
  test.each([
    ['ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)), SwiftShader driver)', 'low'],
    ['llvmpipe (LLVM 15.0.7, 256 bits)', 'low'],
    ['ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11)', 'low'],
    ['ANGLE (Apple, ANGLE Metal Renderer: Apple M2)', 'high'],
  ])('auto on %s is %s', (gpu, quality) => {
    expect(chooseQuality('auto', gpu)).toBe(quality);
  });

  test('a chosen tier wins over the machine', () => {
    expect(chooseQuality('high', 'llvmpipe')).toBe('high');
  });

  test('the pixel ratio and the pixel count are capped', () => {
    expect(bufferSize(TIERS.high, { width: 400, height: 800 }, 3)).toEqual({ width: 800, height: 1600 });
    expect(bufferSize(TIERS.low, { width: 3840, height: 2160 }, 2)).toEqual({ width: 1920, height: 1080 });
  });

  test('a browser without WebGL gets a clear error', () => {
    expect(() => openWebGl({ getContext: () => null })).toThrow('needs WebGL 2');
  });
});

describe('the cached room', () => {
  const inputs = { width: 1280, height: 720, aspect: 16 / 9, daylight: 1, decor: '' };

  function redrawsAfter(change) {
    const cache = new RoomCache();
    const redraw = vi.fn();
    cache.refresh(inputs, () => {});
    cache.refresh({ ...inputs, ...change(cache) }, redraw);
    return redraw.mock.calls.length;
  }

  test('is kept while nothing changes', () => {
    expect(redrawsAfter(() => ({}))).toBe(0);
  });

  test.each(Object.keys(inputs))('is redrawn when %s changes', (name) => {
    expect(redrawsAfter(() => ({ [name]: inputs[name] + 1 }))).toBe(1);
  });

  test('is redrawn once forgotten, as after a lost context', () => {
    expect(redrawsAfter((cache) => cache.forget())).toBe(1);
  });
});

describe('framing', () => {
  const corners = {
    farLeft: [-4.85, 4.1, 3.1],
    topRight: [4.9, 4.1, -2.8],
    chimney: [-2.9, 4.3, -2.6],
    workbench: [-4, 1, 2.3],
  };

  function shareOfWindow(width, height, at) {
    const framing = new Framing();
    framing.fit({ width, height });
    const { x, y } = framing.toScreen(at);
    return [x / width, y / height];
  }

  test.each([
    [1600, 900],
    [1024, 768],
    [2560, 1080],
    [1000, 900],
  ])('%i × %i shows the whole room', (width, height) => {
    const shares = Object.values(corners).flatMap((at) => shareOfWindow(width, height, at));
    expect(Math.min(...shares)).toBeGreaterThan(0);
    expect(Math.max(...shares)).toBeLessThan(1);
  });

  test('portrait keeps the workbench and the door, high in the window', () => {
    expect(shareOfWindow(390, 844, corners.workbench)[0]).toBeGreaterThan(0);
    expect(shareOfWindow(390, 844, corners.topRight)[0]).toBeLessThan(1);
    expect(shareOfWindow(390, 844, [0, 1.6, 0])[1]).toBeCloseTo(0.3, 1);
  });
});
