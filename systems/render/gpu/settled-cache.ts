/** Which resting figures are in the low tier's second picture. Drawing it costs as much as three frames. */
import { Color, type Object3D } from 'three';

export class SettledCache {
  figures: readonly Object3D[] = [];
  /** The brew that lights the picture. */
  readonly brew = new Color();

  /**
   * Returns whether the picture must be drawn again. A figure that has woken cannot wait, but a newcomer and a new
   * colour can, until the brew has stopped changing.
   */
  follow(resting: readonly Object3D[], brew: Color, isBrewAtRest: boolean): boolean {
    const { figures } = this;
    const isWrong = figures.some((figure) => !resting.includes(figure));
    const isBehind = resting.length > figures.length || !brew.equals(this.brew);
    if (!isWrong && !(isBehind && (isBrewAtRest || figures.length === 0))) return false;
    this.figures = resting;
    this.brew.copy(brew);
    return resting.length > 0;
  }

  forget(): void {
    this.figures = [];
  }
}
