/** What the hearth says of towers, remedies and moves. */
import type { EnergyAmounts, RemedyEffect } from '#components/hearth/shapes.ts';
import type { HearthPreview, TowerView } from '#src/hearth/view/towers.ts';
import { refusalText } from '#src/ui/words.ts';
import type { Command } from '#systems/commands.ts';
import { listed, t } from '#systems/core/rules/index.ts';
import { chargesLit, lackedByNextCharge } from '#systems/hearth/rules/index.ts';
import { kindOfPath, kindsIn } from './EnergyIcons.tsx';

export function energyText(amounts: EnergyAmounts): string {
  return listed(kindsIn(amounts).map(({ kind, count }) => t('energy.count', { count, kind: t(`energy.${kind}`) })));
}

export function effectText({ type, path, power }: RemedyEffect): string {
  return t(`remedy.${type}`, { power, kind: t(`energy.${kindOfPath(path)}`) });
}

/** By how much it falls short, and why. */
export function stateText({ shortfall, short, cost, accepts, extra, charges }: TowerView): string {
  if (charges.length > 0) {
    const next = short > 0 ? t('charge.next', { more: lackedByNextCharge(charges, short) }) : '';
    return `${t('charge.state', { lit: chargesLit(charges, short) })} ${next}`.trim();
  }
  if (!shortfall) return cost > 0 ? t('tower.powered') : '';
  const kinds = listed(
    accepts.toReversed().map((kind) => t(`energy.${kind}`)),
    'or',
  );
  const by = shortfall.why === 'used up' ? shortfall.by : '';
  return t(`tower.short.${shortfall.why}`, { short, kinds, by, passing: energyText(extra) });
}

/** For a screen reader. */
export function towerText(tower: TowerView, towers: readonly TowerView[]): string {
  const next = towers.find(({ serial }) => serial === tower.next);
  const own = energyText(tower.own);
  const parts = [
    own && t('tower.said.own', { own }),
    stateText(tower),
    next && t('tower.said.next', { name: next.name }),
  ];
  return parts.filter(Boolean).join(' ');
}

export type Change = 'lit' | 'dimmed' | 'nearer' | 'further';

export function changeAt(before: TowerView, after: TowerView | undefined): Change | null {
  if (!after || after.short === before.short) return null;
  const litAt = ({ charges, short }: TowerView) =>
    charges.length > 0 ? chargesLit(charges, short) : Number(short === 0);
  if (litAt(after) !== litAt(before)) return litAt(after) > litAt(before) ? 'lit' : 'dimmed';
  return after.short < before.short ? 'nearer' : 'further';
}

export function previewText(command: Command, preview: HearthPreview, towers: readonly TowerView[]): string {
  if (preview.refusal) return refusalText(preview.refusal);
  const changes = towers.flatMap((before, index) => {
    const after = preview.towers[index];
    const change = changeAt(before, after);
    const { name, short, charges } = after;
    if (!change) return [];
    if (charges.length === 0) return [t(`preview.${change}`, { name, short })];
    return [t('preview.charges', { lit: chargesLit(charges, short), more: lackedByNextCharge(charges, short) })];
  });
  const cut = towers.filter(({ next }, index) => next !== null && preview.towers[index].next === null).length;
  const lead = cut > 0 ? [t('preview.cuts', { count: cut })] : [];
  if (command.type === 'moveTower' && cut === 0) return t('preview.moves');
  const fed = command.type === 'linkTowers' ? preview.towers.find(({ serial }) => serial === command.to) : undefined;
  const unchanged = fed?.shortfall ? stateText(fed) : t('preview.same');
  return [...lead, ...(changes.length > 0 ? changes : [unchanged])].join(' ');
}
