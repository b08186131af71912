/** Card art and portraits, photographed from the game's own models when first asked for. */
import { Box3, Matrix4, OrthographicCamera, Vector3, type WebGLRenderer, WebGLRenderTarget } from 'three';
import { type Art, BLANK_PICTURE } from '#components/core/stage.ts';
import { RESTING_POSE } from '#render/customers/acting/poses.ts';
import { repeat } from '#render/kit/maths.ts';
import type { Model, Triple } from '#render/kit/model.ts';
import { INK, WHITE } from '#render/models/palette.ts';
import type { Library } from './library.ts';

const PIXELS = 224;
const OUTLINE_PIXELS = 4;
/** Room around the subject for its outline; an ingredient has more, to clear the arch and banner of its card. */
const MARGINS = { tight: 1.07, card: 1.2 };

const WINDOWS = { lit: '#ffc040', dark: '#221c38' };

interface Shot {
  readonly model: Model;
  /** The direction of the camera from the subject. */
  readonly from: Triple;
  readonly closeUp?: boolean;
  readonly margin?: number;
  readonly tint?: string;
}

export class Photographer implements Art {
  /** By model, and then by tint and framing. A model that a reload of the sheets drops takes its prints with it. */
  private readonly prints = new WeakMap<Model, Map<string, string>>();
  private readonly target = new WebGLRenderTarget(PIXELS, PIXELS, { samples: 4 });

  constructor(
    private readonly gl: WebGLRenderer,
    private readonly library: Library,
    private readonly onExposed: () => void,
    private readonly onDeveloped: () => void,
  ) {}

  // Arrow functions, so that callers may pass them around alone.
  readonly ingredient = (id: string) =>
    this.print({
      model: this.library.find('ingredient', id),
      from: [0, 0.2, 1],
      margin: MARGINS.card,
    });
  readonly charm = (id: string) => {
    const model = this.library.charms.find(id, 'fine');
    return model ? this.print({ model, from: [0, 0.2, 1] }) : BLANK_PICTURE;
  };

  readonly portrait = (look: string) => this.face(this.library.find('look', look));
  readonly figure = (look: string) => this.print({ model: this.library.find('look', look), from: [-0.3, 0.14, 1] });
  readonly face = (model: Model) => this.print({ model, from: [0.2, 0.14, 1], closeUp: true });
  readonly prop = (id: string) => this.print({ model: this.library.find('prop', id), from: [0.35, 0.5, 1] });
  readonly tower = (look: string, isLit: boolean) =>
    this.print({
      model: this.library.find('tower', look),
      from: [0, 0.35, 1],
      tint: isLit ? WINDOWS.lit : WINDOWS.dark,
    });
  readonly model = (model: Model, from: Triple) => this.print({ model, from });
  readonly potion = (tint: string, bottle = 'round') =>
    this.print({ model: this.library.find('bottle', bottle), from: [0, 0.2, 1], tint });

  dispose(): void {
    this.target.dispose();
  }

  private print(shot: Shot): string {
    const prints = this.prints.get(shot.model) ?? new Map<string, string>();
    const key = `${shot.tint} ${shot.closeUp}`;
    const known = prints.get(key);
    if (known) return known;
    // A lost context photographs nothing; the blank is not kept, so that the next call tries again.
    if (this.gl.getContext().isContextLost()) return BLANK_PICTURE;
    this.prints.set(shot.model, prints.set(key, BLANK_PICTURE));
    void this.expose(shot)
      .then((image) => prints.set(key, outlined(image).toDataURL()))
      .catch(() => prints.delete(key))
      .finally(this.onDeveloped);
    return BLANK_PICTURE;
  }

  /** The pixels come back when the GPU gets to them. Waiting for that would hold up the page. */
  private async expose(shot: Shot): Promise<ImageData> {
    const { gl, target } = this;
    const image = new ImageData(PIXELS, PIXELS);
    const figure = this.library.figure(shot.model, 'STUDIO');
    figure.pose(RESTING_POSE);
    figure.tint.set(shot.tint ?? WHITE);
    gl.setRenderTarget(target);
    gl.setClearColor(0, 0);
    gl.clear();
    gl.render(figure.mesh, cameraFor(shot));
    // Not its material: that would drop the compiled shader, and each photograph would compile it again.
    figure.mesh.geometry.dispose();
    const reading = gl.readRenderTargetPixelsAsync(target, 0, 0, PIXELS, PIXELS, new Uint8Array(image.data.buffer));
    gl.setRenderTarget(null);
    this.onExposed();
    await reading;
    return image;
  }
}

function cameraFor({ model, from, closeUp, margin = MARGINS.tight }: Shot): OrthographicCamera {
  const camera = new OrthographicCamera();
  camera.position.set(...from).setLength(10);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();

  const seen = new Box3();
  const point = new Vector3();
  const head = closeUp ? model.joints.find(({ name }) => name === 'head') : undefined;
  if (head) {
    point.setFromMatrixPosition(new Matrix4().fromArray(head.rest)).applyMatrix4(camera.matrixWorldInverse);
    seen.setFromCenterAndSize(point.setY(point.y + 0.1), new Vector3().setScalar(1.3));
  } else {
    for (let offset = 0; offset < model.positions.length; offset += 3) {
      seen.expandByPoint(point.fromArray(model.positions, offset).applyMatrix4(camera.matrixWorldInverse));
    }
  }
  const size = seen.getSize(new Vector3());
  const { x, y } = seen.getCenter(point);
  const half = (Math.max(size.x, size.y) / 2) * margin;
  Object.assign(camera, { left: x - half, right: x + half, bottom: y - half, top: y + half, far: 20 });
  camera.updateProjectionMatrix();
  return camera;
}

function blankSheet(): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width: PIXELS, height: PIXELS });
  const sheet = canvas.getContext('2d', { willReadFrequently: true });
  if (!sheet) throw new Error('This browser cannot draw to a 2D canvas.');
  return sheet;
}

/** The image over a dark copy of itself smeared in a circle. WebGL's rows run upward, so it is also flipped. */
function outlined(image: ImageData): HTMLCanvasElement {
  const photo = blankSheet();
  photo.putImageData(image, 0, 0);
  const sheet = blankSheet();
  sheet.setTransform(1, 0, 0, -1, 0, PIXELS);
  repeat(12, (_, angle) =>
    sheet.drawImage(photo.canvas, Math.cos(angle) * OUTLINE_PIXELS, Math.sin(angle) * OUTLINE_PIXELS),
  );
  sheet.globalCompositeOperation = 'source-in';
  sheet.fillStyle = INK;
  sheet.fillRect(0, 0, PIXELS, PIXELS);
  sheet.globalCompositeOperation = 'source-over';
  sheet.drawImage(photo.canvas, 0, 0);
  return sheet.canvas;
}
