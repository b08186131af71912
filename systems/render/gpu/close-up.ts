/**
 * A close-up of the desk or the mantel. The eye is straight above it, so its face is an exact rectangle on screen,
 * on which the interface draws. Everything that stands up is leant away, and so shows its front.
 */
import { Color, Matrix4, Mesh, PerspectiveCamera, Scene, Vector3 } from 'three';
import type { ScreenArea } from '#components/core/stage.ts';
import type { BakedCloseUp } from '#render/bake/jobs.ts';
import { SpriteBatch } from '#render/fx/sprites.ts';
import { matrixOf } from '#render/kit/maths.ts';
import type { Placement } from '#render/kit/model.ts';
import { geometryOf } from './figure.ts';
import { Lighting } from './lighting.ts';
import type { Size } from './quality.ts';
import { type Picture, wholePicture } from './picture.ts';
import { createSkin, surfaceMaterial } from './surface-material.ts';

const EYE_HEIGHT = 12;
/** Metres up the screen for each metre of height. */
const LEAN = 0.6;
const LEANING = new Matrix4().makeShear(0, 0, 0, -LEAN, 0, 0);
export const DARKNESS = new Color('#1b1530').convertLinearToSRGB();

export class CloseUp {
  private readonly camera = new PerspectiveCamera(
    (2 * Math.atan(1 / EYE_HEIGHT) * 180) / Math.PI,
    1,
    EYE_HEIGHT / 2,
    EYE_HEIGHT * 2,
  );
  private readonly scene = new Scene();
  private readonly meshes;

  /** `placement` turns and scales it, so that its face reaches 1 up and down the screen. */
  constructor({ model, halos }: BakedCloseUp, placement: Placement = {}) {
    const standing = LEANING.clone().multiply(matrixOf(placement));
    // It has its own candles, and none of the room's changing light.
    const lighting = new Lighting([]);
    for (const channel of Object.values(lighting.channels)) channel.setScalar(0);
    const table = new Mesh(geometryOf(model), surfaceMaterial(lighting, createSkin(), 'BAKED', false));
    table.matrixAutoUpdate = false;
    table.matrix.copy(standing);
    const glows = new SpriteBatch('halo', lighting);
    for (const { at, colour, ...halo } of halos) {
      glows.add({ ...halo, at: new Vector3(...at).applyMatrix4(standing).toArray(), colour: new Color(colour) });
    }

    this.meshes = [table, glows.mesh];
    this.scene.add(...this.meshes);
    this.scene.background = DARKNESS;
    this.camera.position.set(0, EYE_HEIGHT, 0);
    this.camera.up.set(0, 0, -1);
    this.camera.lookAt(0, 0, 0);
    this.camera.updateMatrixWorld();
  }

  /** `face` and `window` are in CSS pixels, and `pixels` is the size of the drawing buffer. */
  pictureOf(face: ScreenArea, window: Size, pixels: Size): Picture {
    const { scene, camera } = this;
    camera.setViewOffset(face.width, face.height, -face.x, -face.y, window.width, window.height);
    return wholePicture(scene, camera, pixels);
  }

  dispose(): void {
    for (const { geometry, material } of this.meshes) {
      geometry.dispose();
      material.dispose();
    }
  }
}
