/** The top of the lift: which potions to carry, how gently to go, who wants what, and who could go instead. */
import { useMemo, useState } from 'preact/hooks';
import { SPELL_SLOTS } from '#components/cellar/controls.ts';
import type { Serial } from '#components/core/serial.ts';
import type { BottledSpell, ErrandView } from '#src/cellar/view/lift.ts';
import { Buy } from '#src/supplier/ui/Buy.tsx';
import { Window } from '#src/ui/menus/Window.tsx';
import { ActionButton, Button } from '#src/ui/parts/Buttons.tsx';
import { Icon, PriceTag } from '#src/ui/parts/Glyphs.tsx';
import { Tabs } from '#src/ui/parts/Tabs.tsx';
import { useUi } from '#src/ui/state.ts';
import { refusalText } from '#src/ui/words.ts';
import { t } from '#systems/core/rules/index.ts';
import { Caskets } from './Caskets.tsx';
import { useDelve } from './delve-state.ts';
import { SpellCard, SpellsToBrew } from './SpellCards.tsx';

const PACES = ['usual', 'gentle'] as const;

function Errand({ errand }: { errand: ErrandView }) {
  const { art, read } = useUi();
  const { title, line, ingredient, count, held, depth, pay, finish, isForaged } = errand;
  const customer = read.customer(errand.customer);
  const { name } = read.ingredient(ingredient);
  return (
    <li>
      <img src={art.portrait(customer.look)} alt="" />
      <p>
        <b>{t('cellar.errand.title', { name: customer.name, title })}</b> <i>{line}</i>{' '}
        <span class="wanted">
          <img src={art.ingredient(ingredient)} alt="" />
          {t('cellar.errand.wanted', { name, count, held, depth: depth ?? 0, isForaged })}
        </span>
      </p>
      <ActionButton class="button teal" action={finish}>
        {t('step.handOver')}
        <PriceTag price={[{ resource: 'coins', amount: pay }]} />
      </ActionButton>
    </li>
  );
}

function Forager() {
  const { art, view } = useUi();
  const offers = view.value.supplier.offers.filter(({ grants }) => grants === 'forage');
  return offers.map((offer) => (
    <li key={offer.id}>
      <img src={art.prop('forage')} alt="" />
      <p>
        <b>{offer.name}</b> {offer.text}
      </p>
      <Buy offer={offer} />
    </li>
  ));
}

/** The strongest of each form first, since three of one spell are no more use than one. */
function suggested(spells: readonly BottledSpell[]): Serial[] {
  const different = spells.filter((spell, index) => spells.findIndex(({ name }) => name === spell.name) === index);
  return different.slice(0, SPELL_SLOTS).map(({ serial }) => serial);
}

export function LiftWindow() {
  const ui = useUi();
  const delve = useDelve();
  const { spells, toBrew, refusal, errands, deepest, depths, caskets } = useMemo(
    () => delve.readLift(),
    [ui.view.value],
  );
  const [chosen, setChosen] = useState(() => suggested(spells));
  const isGentle = ui.options.value.isCellarGentle;
  const toggle = (serial: Serial) =>
    setChosen(
      chosen.includes(serial) ? chosen.filter((other) => other !== serial) : [...chosen, serial].slice(-SPELL_SLOTS),
    );
  const descend = () => !refusal && ui.goAndSend({ type: 'descend', potions: chosen, isGentle });
  const ride = (
    <Button class="button gold" refusal={refusal} onClick={descend}>
      <Icon name="lift" />
      {t('cellar.descend')}
    </Button>
  );
  return (
    <Window
      title={t('cellar.lift')}
      class="widest lift"
      buttons={ride}
      note={refusal ? refusalText(refusal) : undefined}
    >
      <section class="page">
        <p>{t('cellar.intro', { depths, deepest })}</p>
        {caskets && <Caskets {...caskets} />}
        <h3>{t('cellar.spells')}</h3>
        <p>{spells.length > 0 ? t('cellar.spells.how', { slots: SPELL_SLOTS }) : t('cellar.spells.none')}</p>
        {spells.length === 0 && <SpellsToBrew spells={toBrew} />}
        <div class="spell-cards">
          {spells.map((spell) => (
            <SpellCard
              key={spell.serial}
              spell={spell}
              slot={chosen.indexOf(spell.serial)}
              onClick={() => toggle(spell.serial)}
            />
          ))}
        </div>
      </section>
      <section class="page">
        <div class="pace">
          <Tabs<(typeof PACES)[number]>
            label={t('cellar.pace')}
            values={PACES}
            chosen={isGentle ? 'gentle' : 'usual'}
            onChoose={(pace) => ui.setOptions({ isCellarGentle: pace === 'gentle' })}
            show={(pace) => t(`cellar.pace.${pace}`)}
          />
          <p>{isGentle ? t('cellar.stakes.gentle') : t('cellar.stakes.usual')}</p>
        </div>
        <h3>{t('cellar.errands')}</h3>
        <ul class="errands">
          {errands.map((errand) => (
            <Errand key={errand.id} errand={errand} />
          ))}
          <Forager />
        </ul>
      </section>
    </Window>
  );
}
