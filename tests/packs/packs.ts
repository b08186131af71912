/** Packs as a designer hands them in, over the tests' own small sheets. */
import { placeText } from '#src/content/faults.ts';
import { originOf } from '#src/content/load.ts';
import { inspectPacks, withPacksFrom } from '#src/packs/read-pack.ts';
import { CONTENT, sheet } from '#tests/fixtures/content.ts';

/** Each file is bytes, or a sheet written with bars. */
export const sourceOf = (files, name = 'Pack', isFolder = false) => ({
  name,
  isFolder,
  files: Object.entries(files).map(([file, body]) => ({
    name: file,
    read: async () => (typeof body === 'string' ? sheet(body) : body),
  })),
});

export const withPack = (files, content = CONTENT, name = 'Pack') => withPacksFrom(content, [sourceOf(files, name)]);

export async function faultsOfPack(files, isFolder = false) {
  const { faults } = await inspectPacks([sourceOf(files, 'Pack', isFolder)], originOf(CONTENT));
  return faults.map((fault) => `${placeText(fault)}: ${fault.message}`);
}

export const SALT = { 'ingredients.tsv': 'name | base | rarity \n Salt | 2 salty | rare' };
