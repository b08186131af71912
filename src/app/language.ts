/** Loads the catalogue of the first of the browser's languages that assets/text has one for. */
import { type Catalogue, setLanguage } from '#systems/core/rules/index.ts';

const TRANSLATIONS = import.meta.glob<Catalogue>(['/assets/text/*.json', '!/assets/text/en.json'], {
  import: 'default',
});

const loaderOf = (tag: string) => TRANSLATIONS[`/assets/text/${tag}.json`] as (() => Promise<Catalogue>) | undefined;

export async function speakPlayersLanguage(): Promise<void> {
  const wanted = navigator.languages.flatMap((tag) => [tag, tag.split('-')[0]]);
  const tag = wanted.find((candidate) => candidate === 'en' || loaderOf(candidate));
  const load = tag && loaderOf(tag);
  if (!load) return;
  setLanguage(tag, await load());
  document.documentElement.lang = tag;
}
