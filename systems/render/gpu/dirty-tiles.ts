/** The tiles of the canvas that live things have been drawn on. Only there does the room have to be put back. */
import {
  Box2,
  type Camera,
  MathUtils,
  Matrix4,
  Mesh,
  type Object3D,
  PlaneGeometry,
  Sphere,
  Vector2,
  Vector3,
} from 'three';
import { ShiftingMesh } from './shifting-mesh.ts';
import { uploadFirst } from './upload.ts';

const COLUMNS = 64;
const ROWS = 36;
/** The canvas runs from -1 to 1 each way. */
const TILE_WIDTH = 2 / COLUMNS;
const TILE_HEIGHT = 2 / ROWS;
/** From a sphere's centre to the corners of a cube around it that bound the cube on screen, in the camera's space. */
const BOUNDING_CORNERS = [new Vector3(-1, -1, -1), new Vector3(-1, -1, 1), new Vector3(1, 1, -1), new Vector3(1, 1, 1)];
const CANVAS = new Box2(new Vector2(-1, -1), new Vector2(1, 1));
const ALL_AROUND = CANVAS.clone().expandByScalar(1);

const columnAt = (x: number) => MathUtils.clamp(Math.floor((1 + x) / TILE_WIDTH), 0, COLUMNS - 1);
const rowAt = (y: number) => MathUtils.clamp(Math.floor((1 - y) / TILE_HEIGHT), 0, ROWS - 1);

function extentOf(mesh: Mesh): readonly Sphere[] {
  if (mesh instanceof ShiftingMesh) return mesh.extent();
  if (!mesh.geometry.boundingSphere) mesh.geometry.computeBoundingSphere();
  return [mesh.geometry.boundingSphere ?? new Sphere()];
}

export class DirtyTiles {
  /** A grid over the whole canvas, of which only the smudged tiles are drawn. */
  readonly geometry = new PlaneGeometry(2, 2, COLUMNS, ROWS);
  /** Row by row, from the top left. */
  private readonly tiles = new Uint8Array(COLUMNS * ROWS);
  private readonly seen = new Sphere();
  private readonly corner = new Vector3();
  private readonly centre = new Vector2();
  private readonly onCanvas = new Box2();

  /** Replaces the tiles with those of all that the camera sees of the scene. */
  trace(scene: Object3D, camera: Camera): void {
    const toCamera = new Matrix4();
    this.tiles.fill(0);
    scene.traverseVisible((object) => {
      if (!(object instanceof Mesh && object.layers.test(camera.layers))) return;
      toCamera.multiplyMatrices(camera.matrixWorldInverse, object.matrixWorld);
      for (const sphere of extentOf(object))
        this.smudge(this.project(this.seen.copy(sphere).applyMatrix4(toCamera), camera));
    });
    this.listTriangles();
  }

  private project({ center, radius }: Sphere, { projectionMatrix }: Camera): Box2 {
    if (center.z + radius >= 0) return ALL_AROUND;
    const { min, max } = this.onCanvas.makeEmpty();
    for (const toCorner of BOUNDING_CORNERS) {
      const { x, y } = this.corner.copy(center).addScaledVector(toCorner, radius).applyMatrix4(projectionMatrix);
      min.set(Math.min(min.x, x), Math.min(min.y, y));
      max.set(Math.max(max.x, x), Math.max(max.y, y));
    }
    return this.onCanvas;
  }

  /** Marks every tile that the ellipse inside the area touches. */
  private smudge(area: Box2): void {
    if (!area.intersectsBox(CANVAS)) return;
    const { x, y } = area.getCenter(this.centre);
    const halfWidth = area.max.x - x;
    const halfHeight = area.max.y - y;
    for (let row = rowAt(area.max.y); row <= rowAt(area.min.y); row++) {
      const top = 1 - row * TILE_HEIGHT;
      const offCentre = (MathUtils.clamp(y, top - TILE_HEIGHT, top) - y) / halfHeight || 0;
      const reach = halfWidth * Math.sqrt(Math.max(0, 1 - offCentre ** 2));
      this.tiles.fill(1, row * COLUMNS + columnAt(x - reach), row * COLUMNS + columnAt(x + reach) + 1);
    }
  }

  /** Two for each run of tiles along a row. */
  private listTriangles(): void {
    const corners: number[] = [];
    for (let row = 0; row < ROWS; row++) {
      const tiles = this.tiles.subarray(row * COLUMNS, (row + 1) * COLUMNS);
      const above = row * (COLUMNS + 1);
      const below = above + COLUMNS + 1;
      for (let start = tiles.indexOf(1), end = 0; start >= 0; start = tiles.indexOf(1, end)) {
        end = tiles.includes(0, start) ? tiles.indexOf(0, start) : COLUMNS;
        corners.push(above + start, below + start, above + end, below + start, below + end, above + end);
      }
    }
    const { index } = this.geometry;
    if (!index) return;
    index.set(corners);
    uploadFirst(corners.length, index);
    this.geometry.setDrawRange(0, corners.length);
  }
}
