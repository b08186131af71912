/** The content on show, and the one way to change it: a change is taken whole, or the last good content stays. */
import { signal, type Signal } from '@preact/signals';
import type { Content } from '#components/core/content.ts';
import type { ShippedFiles } from '#src/content/dev-server.ts';
import { type Fault, faultsOf } from '#src/content/faults.ts';
import { buildContent, type ContentOrigin, originOf } from '#src/content/load.ts';
import { rawSheetsOf } from '#src/content/shipped.ts';
import { contentCarrying } from '#src/packs/carried.ts';
import type { Pack } from '#src/packs/pack.ts';
import type { PackSource } from '#src/packs/read-pack.ts';
import { leftOutNotes, type LoadedGame, readSave } from '#src/save/save-manager.ts';

/** How the latest change went. */
export interface ContentReport {
  readonly outcome: 'loaded' | 'refused';
  readonly faults: readonly Fault[];
}

export class LiveContent {
  /** Of the running game, or else of the title screen, where it is what a new game would have. */
  readonly inPlay: Signal<Content>;
  readonly report = signal<ContentReport | null>(null);
  /** With no packs. */
  shipped: Content;
  /** What the sheets that an earlier release stored have become. */
  ownPacks: readonly Pack[] = [];
  /** Moves the running game over. It throws if it cannot. */
  onChange: (content: Content, notes: readonly string[]) => void = () => {};

  constructor(public files: ShippedFiles) {
    this.shipped = buildContent(rawSheetsOf(files));
    this.inPlay = signal(this.shipped);
  }

  get origin(): ContentOrigin {
    return originOf(this.inPlay.value);
  }

  readSave(source: string | Uint8Array): LoadedGame {
    return readSave(source, this.shipped, this.ownPacks);
  }

  /** Throws every fault. */
  usePacks(packs: readonly Pack[]): void {
    this.use(buildContent(this.origin.shipped, packs), []);
  }

  /** Throws every fault. The reader is loaded now. */
  async addPack(source: PackSource): Promise<void> {
    const { withPacksFrom } = await import('#src/packs/read-pack.ts');
    this.use(await withPacksFrom(this.inPlay.peek(), [source]), []);
  }

  /** The files of assets/ as they are now, under the same packs unless others are given. Throws every fault. */
  useShipped(files: ShippedFiles, packs = this.origin.packs): void {
    const shipped = buildContent(rawSheetsOf(files));
    const { content, faults } = contentCarrying(shipped, packs);
    this.use(content, leftOutNotes(faults));
    [this.files, this.shipped] = [files, shipped];
  }

  /** Makes a change and reports how it went. Resolves to whether it was taken. */
  async attempt(place: string, change: () => void | Promise<void>): Promise<boolean> {
    try {
      await change();
      this.report.value = { outcome: 'loaded', faults: [] };
    } catch (error) {
      this.report.value = { outcome: 'refused', faults: faultsOf(error, place) };
    }
    return this.report.peek()?.outcome === 'loaded';
  }

  private use(content: Content, notes: readonly string[]): void {
    this.onChange(content, notes);
    this.inPlay.value = content;
  }
}
