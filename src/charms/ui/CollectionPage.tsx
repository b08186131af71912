/** The book's page of charms: those that the keeper has come across, by build. */
import { useMemo } from 'preact/hooks';
import type { CollectedView } from '#src/charms/view/collection.ts';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { BuildTag, CharmCard, CharmPicture } from './CharmCard.tsx';

function sourceOf({ isFromCellar, giver }: CollectedView): string {
  return t('collection.from', { from: isFromCellar ? 'cellar' : giver ? 'giver' : 'trade', giver });
}

export function CollectionPage() {
  const ui = useUi();
  const builds = useMemo(() => ui.read.collection(), [ui.view.value]);
  const all = builds.flatMap(({ charms }) => charms);
  const count = (state: CollectedView['state']) => all.filter((charm) => charm.state === state).length;
  return (
    <div class="collection">
      <p>{t('collection.count', { seen: all.length - count('unseen'), owned: count('owned'), all: all.length })}</p>
      {builds.map(({ build, charms }) => (
        <section key={build?.id}>
          <h3>
            {build ? <BuildTag build={build} /> : t('collection.others')} <small>{build?.text}</small>
          </h3>
          <ul class="charm-grid">
            {charms
              .filter(({ state }) => state !== 'unseen')
              .map((charm) => (
                <li key={charm.id}>
                  <CharmCard charm={charm}>
                    <small>{charm.state === 'owned' ? t('collection.owned') : sourceOf(charm)}</small>
                  </CharmCard>
                </li>
              ))}
          </ul>
          <ul class="unseen-charms">
            {charms
              .filter(({ state }) => state === 'unseen')
              .map((charm) => {
                const label = `${t(`rarity.${charm.rarity}`)}. ${sourceOf(charm)}`;
                return (
                  <li key={charm.id} title={label}>
                    <CharmPicture charm={charm} />
                    <span class="unseen">{label}</span>
                  </li>
                );
              })}
          </ul>
        </section>
      ))}
    </div>
  );
}
