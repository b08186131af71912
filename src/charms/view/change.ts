/** A charm's card with each number that a change of strength would alter shown as "5→6". */
import type { CharmPower } from '#components/charms/rows.ts';
import type { Content } from '#components/core/content.ts';
import type { Phrase } from '#components/effects/language.ts';
import type { EffectView } from '#src/ingredients/view/ingredient.ts';
import { t } from '#systems/core/rules/index.ts';
import { type CharmView, charmView } from './card.ts';

const NUMBERS = /\d+/g;

function changedText(before: string, after: string): string {
  if (before.replace(NUMBERS, '') !== after.replace(NUMBERS, '')) return after;
  const old = before.match(NUMBERS) ?? [];
  let place = 0;
  return after.replace(NUMBERS, (number) => (old[place++] === number ? number : `${old[place - 1]}→${number}`));
}

function changedPhrase(before: Phrase, after: Phrase): Phrase {
  return after.flatMap((part, index): Phrase => {
    const old = before.at(index) ?? part;
    if (typeof part === 'string') return [typeof old === 'string' ? changedText(old, part) : part];
    return typeof old === 'string' || old.count === null || old.count === part.count ? [part] : [`${old.count}→`, part];
  });
}

function changedEffect(before: EffectView, after: EffectView): EffectView {
  const wording = changedPhrase(before.wording, after.wording);
  if (before.uses === null || after.uses === null || before.uses === after.uses) return { ...after, wording };
  return { ...after, uses: null, wording: [...wording, t('charm.usesChange', { from: before.uses, to: after.uses })] };
}

export function changeView(content: Content, from: CharmPower, to: CharmPower): CharmView {
  const [before, after] = [charmView(content, from), charmView(content, to)];
  return {
    ...before,
    charge: after.charge,
    text: changedText(before.text, after.text),
    effects: after.effects.map((effect, index) => changedEffect(before.effects[index], effect)),
  };
}
