/** Screenshots at another size, as the title's still or as the frames of a GIF. */
import type { Page } from '@playwright/test';
import gifenc from 'gifenc';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The last of a GIF's 256 colours lets the frame before show through. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

/** Raw pixels, or with a quality a WebP file. */
export async function shoot(page: Page, size: Size, quality?: number): Promise<Buffer> {
  const picture = (await page.screenshot()).toString('base64');
  const result = await page.evaluate(
    async ({ base64, width, height, webpQuality }) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
      await image.decode();
      const sheet = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
      sheet.imageSmoothingQuality = 'high';
      sheet.drawImage(image, 0, 0, width, height);
      const file = webpQuality
        ? await sheet.canvas.convertToBlob({ type: 'image/webp', quality: webpQuality })
        : new Blob([sheet.getImageData(0, 0, width, height).data]);
      const reader = new FileReader();
      reader.readAsDataURL(file);
      await new Promise((read) => reader.addEventListener('load', read));
      return reader.result as string;
    },
    { base64: picture, ...size, webpQuality: quality },
  );
  return Buffer.from(result.split(',')[1], 'base64');
}

export function gifOf(frames: readonly Buffer[], { width, height }: Size, delay: number): Uint8Array {
  const { GIFEncoder, quantize, applyPalette } = gifenc;
  const palette = quantize(new Uint8Array(frames[frames.length >> 1]), UNCHANGED);
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const frame of frames) {
    const indices = applyPalette(new Uint8Array(frame), palette);
    const changes = indices.map((index, pixel) => (index === before?.[pixel] ? UNCHANGED : index));
    const settings = { delay, transparent: true, transparentIndex: UNCHANGED, dispose: KEEP_FRAME };
    gif.writeFrame(changes, width, height, before ? settings : { ...settings, palette: [...palette, [0, 0, 0]] });
    before = indices;
  }
  gif.finish();
  return gif.bytes();
}
