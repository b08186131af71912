/** Where a market week is chosen: a kit and a step, the week of the day, or a friend's link. */
import { useEffect, useState } from 'preact/hooks';
import type { Content } from '#components/core/content.ts';
import type { KitDef, WeekChoice } from '#components/market/rows.ts';
import { Unreadable } from '#src/content/faults.ts';
import { readWeek, weekOfTheDay } from '#src/market/link.ts';
import { highestStepOpen, winsStillNeeded } from '#src/market/unlocks.ts';
import { newStamp } from '#src/save/autosaver.ts';
import { marketDayIn } from '#src/save/library.ts';
import { MARKET_SLOT } from '#src/save/storage.ts';
import { Choice, Window } from '#src/ui/menus/Window.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { Tabs } from '#src/ui/parts/Tabs.tsx';
import { type DialogOf, useShell, useUi } from '#src/ui/state.ts';
import { today } from '#src/ui/today.ts';
import { t } from '#systems/core/rules/index.ts';

const nameOf = ({ kits }: Content, { kit, step }: Omit<WeekChoice, 'seed'>) =>
  t('week.name', { kit: kits.get(kit)?.name ?? kit, step });

function Kit({ kit, isChosen, choose }: { kit: KitDef; isChosen: boolean; choose: () => void }) {
  const { art, options } = useUi();
  const needed = winsStillNeeded(kit, options.value);
  const won = new Map(Object.entries(options.value.marketWins)).get(kit.id);
  return (
    <button
      type="button"
      class="kit"
      aria-pressed={isChosen}
      aria-disabled={needed > 0}
      onClick={() => needed === 0 && choose()}
    >
      <img src={kit.charms.length > 0 ? art.charm(kit.charms[0]) : art.prop('coins')} alt="" />
      <span>
        <b>{kit.name}</b>
        {kit.text}
        {needed > 0 && (
          <small>
            <Icon name="lock" /> {t('market.kit.shut', { needed })}
          </small>
        )}
        {won !== undefined && <small>{t('market.kit.won', { step: won })}</small>}
      </span>
    </button>
  );
}

function History({ start }: { start: (choice: WeekChoice) => void }) {
  const { options, art } = useUi();
  const { shipped } = useShell();
  const weeks = options.value.marketWeeks;
  return (
    <ul class="weeks page" aria-label={t('market.page.history')}>
      {weeks.length === 0 && <li>{t('market.noHistory')}</li>}
      {weeks.map(({ at, seed, kit, step, state, day, stars, potency, charms }) => (
        <li key={at}>
          <p>
            <b>{nameOf(shipped, { kit, step })}</b>
            {t('market.record', { state: state.replaceAll(' ', '_'), day, stars, potency })}
          </p>
          {charms.map((id) => shipped.charms.has(id) && <img src={art.charm(id)} alt={shipped.charms.get(id)?.name} />)}
          {shipped.kits.has(kit) && <Choice onClick={() => start({ seed, kit, step })}>{t('market.replay')}</Choice>}
        </li>
      ))}
    </ul>
  );
}

/** Asks before it takes the place of a week that is under way. */
function useStart() {
  const ui = useUi();
  const shell = useShell();
  useEffect(() => void shell.refreshSlots(), []);
  const dayUnderWay = marketDayIn(shell.slots.value);
  function start(choice: WeekChoice): void {
    const onYes = () => shell.playMarket(choice);
    if (dayUnderWay === null) return onYes();
    ui.ask({
      title: t('market.abandon.title'),
      lines: [t('market.abandon', { day: dayUnderWay })],
      yes: t('market.start'),
      onYes,
    });
  }
  return { start, dayUnderWay };
}

function SharedWeek({ link }: { link: string }) {
  const { shipped } = useShell();
  const { start } = useStart();
  try {
    const choice = readWeek(link, shipped);
    const play = (
      <Choice look="gold" onClick={() => start(choice)}>
        {t('market.start')}
      </Choice>
    );
    return (
      <Window title={t('market.title')} buttons={play}>
        <p>{t('market.intro')}</p>
        <p>{t('market.shared', { week: nameOf(shipped, choice) })}</p>
      </Window>
    );
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return (
      <Window title={t('link.unreadable')}>
        <p>{error.message}</p>
      </Window>
    );
  }
}

const PAGES = ['new', 'history'] as const;

function OwnWeek() {
  const { options } = useUi();
  const shell = useShell();
  const { shipped } = shell;
  const { start, dayUnderWay } = useStart();
  const [kits, steps] = [[...shipped.kits.values()], [...shipped.steps.values()]];
  const highest = Math.min(steps.length, highestStepOpen(options.value));
  const [page, setPage] = useState<(typeof PAGES)[number]>('new');
  const [kit, setKit] = useState(kits[0].id);
  const [step, setStep] = useState(highest);
  const daily = weekOfTheDay(shipped, today());
  const buttons = (
    <>
      <Choice look="plum captioned" onClick={() => start(daily)}>
        {t('market.daily')}
        <small>{nameOf(shipped, daily)}</small>
      </Choice>
      <Choice look={dayUnderWay === null ? 'gold' : 'teal'} onClick={() => start({ kit, step, seed: newStamp() })}>
        {t('market.start')}
      </Choice>
      {dayUnderWay !== null && (
        <Choice look="gold" onClick={() => shell.load(MARKET_SLOT)}>
          {t('market.goOn', { day: dayUnderWay })}
        </Choice>
      )}
    </>
  );
  return (
    <Window title={t('market.title')} class="widest market" buttons={buttons}>
      <Tabs
        label={t('market.title')}
        values={PAGES}
        chosen={page}
        onChoose={setPage}
        show={(name) => t(`market.page.${name}`)}
      />
      {page === 'history' && <History start={start} />}
      {page === 'new' && (
        <>
          <p>{t('market.intro')}</p>
          <div class="kits" role="group" aria-label={t('market.kits')}>
            {kits.map((def) => (
              <Kit key={def.id} kit={def} isChosen={def.id === kit} choose={() => setKit(def.id)} />
            ))}
          </div>
          <Tabs
            label={t('market.steps')}
            values={steps.slice(0, highest).map((_, index) => index + 1)}
            chosen={step}
            onChoose={setStep}
            show={(number) => t('market.step', { step: number })}
          />
          <ol class="market-steps">
            {steps.slice(0, step).map(({ id, name, text }) => (
              <li key={id}>
                <b>{name}.</b> {text}
              </li>
            ))}
          </ol>
          {highest < steps.length && <small>{t('market.moreSteps', { highest, all: steps.length })}</small>}
        </>
      )}
    </Window>
  );
}

export const MarketWindow = ({ link }: DialogOf<'market'>) => (link ? <SharedWeek link={link} /> : <OwnWeek />);
