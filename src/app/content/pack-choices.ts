/** What the title screen's pack window can ask for. */
import { computed, signal } from '@preact/signals';
import { pickFiles } from '#src/app/files.ts';
import { ContentError, type Fault, faultsOf } from '#src/content/faults.ts';
import { PACK_FILE_TYPES, sourceOfFiles, sourceOfTexts } from '#src/packs/from-page.ts';
import { baseNameOf, stacked } from '#src/packs/pack.ts';
import type { PackSource } from '#src/packs/read-pack.ts';
import type { PackChoices } from '#src/packs/ui/PacksWindow.tsx';
import type { Ui } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { LiveContent } from './live-content.ts';

const EXAMPLE = import.meta.glob<string>('/assets/packs/orchard/*.tsv', { query: '?raw', import: 'default' });

async function exampleSource(): Promise<PackSource> {
  const texts = Object.entries(EXAMPLE).map(async ([path, load]) => [baseNameOf(path), await load()] as const);
  return sourceOfTexts('Orchard', Object.fromEntries(await Promise.all(texts)));
}

export function packChoices(content: LiveContent, ui: Ui): PackChoices {
  const faults = signal<readonly Fault[]>([]);

  async function change(make: () => void | Promise<void>): Promise<void> {
    try {
      await make();
      faults.value = [];
    } catch (error) {
      if (!(error instanceof ContentError)) console.warn(error);
      faults.value = faultsOf(error, t('packs.title'));
    }
  }

  /** The reader is fetched by itself first, so that a failure to load is told as one. */
  async function add(source: Promise<PackSource | null>): Promise<void> {
    const found = await ui.watchLoad('packs', source);
    if (found && (await ui.watchLoad('packs', import('#src/packs/read-pack.ts'))))
      await change(() => content.addPack(found));
  }
  const pick = async (isFolder: boolean) => {
    const files = await pickFiles(isFolder ? '' : PACK_FILE_TYPES, true, isFolder);
    if (files.length > 0) await add(Promise.resolve(sourceOfFiles(files)));
  };

  return {
    faults,
    chosen: computed(() => content.origin.packs),
    hasOwn: content.ownPacks.length > 0,
    pickFiles: () => void pick(false),
    pickFolder: () => void pick(true),
    addExample: () => void add(exampleSource()),
    addOwn: () => void change(() => content.usePacks(content.ownPacks.reduce(stacked, [...content.origin.packs]))),
    remove: (name) => void change(() => content.usePacks(content.origin.packs.filter((pack) => pack.name !== name))),
  };
}
