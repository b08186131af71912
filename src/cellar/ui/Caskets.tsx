/** The charms that wait in the caskets of the deep floors. */
import type { LiftView } from '#src/cellar/view/lift.ts';
import { CharmCard } from '#src/charms/ui/CharmCard.tsx';
import { listed, t } from '#systems/core/rules/index.ts';

export function Caskets({ charms, floors, daysUntilFull: days }: NonNullable<LiftView['caskets']>) {
  const strengths = listed(
    floors.map(({ id, charmStrength }) => t('cellar.below.strength', { strength: charmStrength, depth: id })),
    'or',
  );
  const terms = days > 0 ? t('cellar.below.wait', { days }) : t('cellar.below.how', { strengths });
  return (
    <>
      <h3>{t('cellar.below')}</h3>
      <p>{charms.length === 0 ? t('cellar.below.all') : terms}</p>
      {days === 0 && (
        <ul class="charm-grid caskets">
          {charms.map(({ charm, depth }) => (
            <li key={charm.id}>
              <CharmCard charm={charm}>
                <b>{t('cellar.below.from', { depth })}</b>
              </CharmCard>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
