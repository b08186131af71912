/** What each quality tier does, and which one suits a machine. */
import type { Quality } from '#components/core/stage.ts';
import type { Detail } from '#render/kit/model.ts';

export interface Tier {
  readonly maxPixelRatio: number;
  /** Caps the drawing buffer on very large windows. */
  readonly maxPixels: number;
  /** Of the models that move. Software rendering pays for every vertex. */
  readonly detail: Detail;
  /** MSAA: of the cached room if there is one, else of the whole picture. */
  readonly samples: number;
  /** Draws the room once and replays it; otherwise the whole picture is drawn each frame. */
  readonly cachesRoom: boolean;
}

export const TIERS: Readonly<Record<Quality, Tier>> = {
  high: { maxPixelRatio: 2, maxPixels: 3840 * 2160, samples: 4, detail: 'fine', cachesRoom: false },
  medium: { maxPixelRatio: 1.25, maxPixels: 1920 * 1200, samples: 2, detail: 'fine', cachesRoom: false },
  low: { maxPixelRatio: 1, maxPixels: 1920 * 1080, samples: 4, detail: 'coarse', cachesRoom: true },
};

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|basic render|software/i;

export function isSoftware(gpuName: string): boolean {
  return SOFTWARE_RENDERERS.test(gpuName);
}

/** Where the automatic tier starts. */
export const firstQualityOn = (gpuName: string): Quality => (isSoftware(gpuName) ? 'low' : 'high');

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function bufferSize(tier: Tier, { width, height }: Size, devicePixelRatio: number): Size {
  const ratio = Math.min(devicePixelRatio, tier.maxPixelRatio, Math.sqrt(tier.maxPixels / (width * height)));
  return { width: Math.max(1, Math.round(width * ratio)), height: Math.max(1, Math.round(height * ratio)) };
}

/** Then smoothing changes nothing, yet a browser with no GPU would still spend time on it in every frame. */
export function isPixelForPixel(buffer: Size, window: Size, devicePixelRatio: number): boolean {
  return buffer.width === window.width * devicePixelRatio && buffer.height === window.height * devicePixelRatio;
}
