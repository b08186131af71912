/** A scene's lines, with the name and face of whoever says each. */
import { useComputed, useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { CustomerDef } from '#components/orders/rows.ts';
import { readable } from '#src/save/worth.ts';
import type { Teller } from '#src/story/ink/scripts.ts';
import { KEEPER, LETTER_TAG, type Line, type Telling } from '#src/story/ink/lines.ts';
import type { SceneView } from '#src/story/view/story.ts';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

export interface SpokenLine extends Line {
  readonly name: string;
  readonly person: CustomerDef | undefined;
  readonly kind: 'speech' | 'narration' | 'letter';
}

/** null until its script has loaded. */
export function useTelling({ id, facts }: SceneView): (Omit<Telling, 'lines'> & { lines: SpokenLine[] }) | null {
  const ui = useUi();
  const content = ui.read.content();
  const teller = useSignal<Teller | null>(null);
  const known = useSignal(facts);
  if (known.peek().join() !== facts.join()) known.value = facts;
  const telling = useComputed(() => teller.value?.(known.value)).value;

  useEffect(() => {
    const loading = import('#src/story/ink/scripts.ts').then(({ loadScript }) => loadScript(content, id));
    void ui.watchLoad('story', loading).then((loaded) => {
      teller.value = loaded;
      if (!loaded) ui.story.isMissing.value = true;
    });
  }, [id, content]);

  function spoken(line: Line): SpokenLine {
    const person = content.customers.get(line.speaker);
    const name = line.speaker === KEEPER ? t('contest.you') : (person?.name ?? readable(line.speaker));
    return {
      ...line,
      name,
      person,
      kind: line.tags.includes(LETTER_TAG) ? 'letter' : line.speaker ? 'speech' : 'narration',
    };
  }
  return telling ? { ...telling, lines: telling.lines.map(spoken) } : null;
}
