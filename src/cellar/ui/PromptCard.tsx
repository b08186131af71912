/** What the keeper is standing by, and what using it would do. */
import type { DelveView } from '#src/cellar/view/delve.ts';
import { isLift, type Prompt } from '#src/cellar/view/surroundings.ts';
import { useAnnouncement } from '#src/ui/parts/use-announcement.ts';
import { t } from '#systems/core/rules/index.ts';
import { ControlButton } from './ActionBar.tsx';

function wordsFor(prompt: Prompt): { title: string; text: string; verb: string } {
  switch (prompt.kind) {
    case 'shrine': {
      const title = t('cellar.prayer', { name: prompt.name, prayer: prompt.prayer });
      const text = prompt.prayer > 1 ? `${prompt.text} ${t('cellar.prayer.more')}` : prompt.text;
      return { title, text, verb: t('cellar.pray') };
    }
    case 'weapon': {
      const { name, weight, text } = prompt;
      return { title: t('cellar.weapon', { name, weight }), text, verb: t('cellar.take') };
    }
    case 'casket': {
      const { count, strength, isLocked, isSwap } = prompt;
      const text = t('cellar.prompt.casket', { count, strength, isLocked, isSwap });
      return { title: t('cellar.casket'), text, verb: t('cellar.take') };
    }
    default:
      return { title: t('cellar.lift'), text: t(`cellar.prompt.${prompt.kind}`), verb: t('cellar.goHome') };
  }
}

function Card({ prompt }: { prompt: Prompt }) {
  const { title, text, verb } = wordsFor(prompt);
  useAnnouncement(`${title}. ${text}`);
  return (
    <div class="prompt wood">
      <p>
        <b>{title}</b> {text}
      </p>
      <ControlButton control="use" opensWindow={isLift(prompt)} class={`button ${isLift(prompt) ? 'plum' : 'gold'}`}>
        {verb}
      </ControlButton>
    </div>
  );
}

export function PromptCard({ view: { prompt, haul, casket, isFainting } }: { view: DelveView }) {
  // Nobody who has just arrived with nothing wants to be asked about leaving.
  const isIdle = prompt?.kind === 'start' && haul.length === 0 && casket === null;
  return prompt && !isIdle && !isFainting ? <Card prompt={prompt} /> : null;
}
