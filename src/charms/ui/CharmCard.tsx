/** The face of a charm's card. */
import type { ComponentChildren } from 'preact';
import type { BuildDef } from '#components/charms/rows.ts';
import { STRONGEST } from '#components/desk/shapes.ts';
import type { CharmView } from '#src/charms/view/card.ts';
import { EffectText } from '#src/ingredients/ui/CardFace.tsx';
import { Icon, Words } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

export const buildColour = ({ build }: Pick<CharmView, 'build'>) => (build ? { '--build': build.colour } : {});

export function BuildTag({ build }: { build: BuildDef }) {
  return (
    <span class="build-tag" style={buildColour({ build })} title={build.text}>
      <Icon name={build.icon} /> {build.name}
    </span>
  );
}

export function CharmPicture({ charm }: { charm: CharmView }) {
  const { art } = useUi();
  return (
    <span class={`charm-picture ${charm.rarity}`} style={buildColour(charm)}>
      <img src={art.charm(charm.id)} alt="" draggable={false} />
    </span>
  );
}

function Strength({ charm: { strength, charge } }: { charm: CharmView }) {
  const label = t('charm.strength', { strength, most: STRONGEST, charge });
  return (
    <span class="charm-strength" role="img" aria-label={label} title={label}>
      {Array.from({ length: Math.max(STRONGEST, strength + charge) }, (_, step) => (
        <i class={step < strength ? 'earned' : step < strength + charge ? 'lent' : ''} />
      ))}
    </span>
  );
}

export function CharmRules({ charm: { rules, effects, growth, place, text } }: { charm: CharmView }) {
  return (
    <span class="charm-rules">
      {place === 'room' && <span>{text}</span>}
      {rules.map((rule) => (
        <span>{rule}</span>
      ))}
      {effects.map((effect) => (
        <EffectText effect={effect} />
      ))}
      {growth && (
        <span class="charm-growth">
          <Icon name="herbs" /> <Words phrase={growth} />
        </span>
      )}
    </span>
  );
}

/** Children go at its foot. */
export function CharmCard({ charm, children }: { charm: CharmView; children?: ComponentChildren }) {
  return (
    <span class="charm-card" style={buildColour(charm)}>
      <span class="charm-head">
        <CharmPicture charm={charm} />
        <span>
          <b>{charm.name}</b>
          {charm.build && <BuildTag build={charm.build} />}
          <small>
            {t('charm.kind', { rarity: t(`rarity.${charm.rarity}`), hasPrice: charm.hasPrice })}{' '}
            <Strength charm={charm} />
          </small>
        </span>
      </span>
      <CharmRules charm={charm} />
      {charm.place === 'cauldron' && <i class="charm-flavour">{charm.text}</i>}
      {children}
    </span>
  );
}
