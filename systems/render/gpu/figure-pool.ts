/** Lends figures for one frame at a time, so that nothing has to be created or removed as the world changes. */
import { Group } from 'three';
import type { Model } from '#render/kit/model.ts';
import type { Figure } from './figure.ts';
import type { Library } from './library.ts';
import type { LightSource } from './surface-material.ts';

export class FigurePool {
  readonly group = new Group();
  private readonly figures = new Map<Model, Figure[]>();

  constructor(private readonly library: Library) {}

  /** A figure that shows until the next `dismiss`. */
  call(model: Model, source: LightSource = 'openness' in model ? 'LAMPS' : 'BAKED'): Figure {
    const doubles = this.figures.get(model) ?? [];
    this.figures.set(model, doubles);
    let figure = doubles.find((double) => !double.mesh.visible && double.source === source);
    if (!figure) {
      figure = this.library.figure(model, source);
      figure.hideFarSide();
      doubles.push(figure);
      this.group.add(figure.mesh);
    }
    figure.mesh.visible = true;
    figure.highlight(false);
    return figure;
  }

  dismiss(): void {
    for (const mesh of this.group.children) mesh.visible = false;
  }

  retire(model: Model): void {
    for (const figure of this.figures.get(model) ?? []) {
      this.group.remove(figure.mesh);
      figure.dispose();
    }
    this.figures.delete(model);
  }

  dispose(): void {
    for (const figure of [...this.figures.values()].flat()) figure.dispose();
  }
}
