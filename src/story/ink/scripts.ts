/** The page's way to a scene's words. This module loads late, and brings ink with it. */
import { signal } from '@preact/signals';
import type { Content } from '#components/core/content.ts';
import { SCRIPT_CHANGED } from '#src/content/dev-server.ts';
import { packsOf } from '#src/content/load.ts';
import { scriptsOf } from '#src/packs/pack.ts';
import { t } from '#systems/core/rules/index.ts';
import type { Telling } from './lines.ts';
import { tell } from './tell.ts';

const SHIPPED: Partial<Record<string, () => Promise<string>>> = import.meta.glob<string>('/assets/story/*.ink', {
  import: 'default',
});

/** Those that have been saved since the dev server gave out the page. */
const edited = signal<Readonly<Partial<Record<string, string>>>>({});
import.meta.hot?.on(SCRIPT_CHANGED, ({ id, compiled }: { id: string; compiled: string }) => {
  edited.value = { ...edited.value, [id]: compiled };
});

export type Teller = (facts: readonly string[]) => Telling;

/** A faulty script says so in the scene's place, so that it can be passed. */
function tellerOf(compiled: () => string | undefined): Teller {
  return (facts) => {
    const saying = (text: string) => ({ lines: [{ speaker: '', text, tags: [] }], choices: [] });
    try {
      const script = compiled();
      const telling = script === undefined ? null : tell(script, (fact) => facts.includes(fact));
      return telling?.lines.length ? telling : saying(t('scene.blank'));
    } catch (error) {
      return saying(t('scene.broken', { cause: (error as Error).message }));
    }
  };
}

export async function loadScript(content: Content, id: string): Promise<Teller> {
  const own = new Map(Object.entries(scriptsOf(packsOf(content)))).get(id);
  if (own) {
    const { compileScript } = await import('./compile.ts');
    return tellerOf(() => compileScript(own.text));
  }
  const built = await SHIPPED[`/assets/story/${id}.ink`]?.();
  return tellerOf(() => edited.value[id] ?? built);
}
