/** Potions as the spells that they would be: those on the rack, or those that could be brewed. */
import type { BottledSpell, SpellToBrew } from '#src/cellar/view/lift.ts';
import { Choice } from '#src/ui/menus/Window.tsx';
import { Count } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

const UNBREWED_COLOUR = '#b48cf0';

export function SpellCard({ spell, slot, onClick }: { spell: BottledSpell; slot: number; onClick: () => void }) {
  const { name, form, twist, power, potion, potency, colour, bottle } = spell;
  return (
    <button type="button" class="spell-card" aria-pressed={slot >= 0} onClick={onClick}>
      <img src={useUi().art.potion(colour, bottle)} alt="" />
      <span>
        <b class="spell-name">{name}</b> {form.text} {twist?.text}{' '}
        <b class="spell-figures">{t('cellar.spell.figures', { power: Math.round(power), mana: form.mana })}</b>{' '}
        <small>
          {potion} {twist && <Count stuff={twist.id} count={null} />} <Count stuff="potency" count={potency} />
        </small>
      </span>
      {slot >= 0 && <span class="badge">{slot + 1}</span>}
    </button>
  );
}

export function SpellsToBrew({ spells }: { spells: readonly SpellToBrew[] }) {
  const ui = useUi();
  return (
    <div class="spell-cards">
      {spells.map(({ potion, bottle, name, text }) => (
        <p key={potion} class="spell-card unbrewed">
          <img src={ui.art.potion(UNBREWED_COLOUR, bottle)} alt="" />
          <span>
            <b class="spell-name">{name}</b> {text} <small>{potion}</small>
          </span>
        </p>
      ))}
      <Choice look="teal" onClick={() => ui.showRoom()}>
        {t('cellar.spells.brewFirst')}
      </Choice>
    </div>
  );
}
