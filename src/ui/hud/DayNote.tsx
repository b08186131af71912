/** The ticket when no order is in hand: what to do next. */
import { stepForDay } from '#src/ui/next-step.ts';
import { useUi } from '#src/ui/state.ts';
import { counted, tallied } from '#src/ui/words.ts';
import type { DayView } from '#src/views/day.ts';
import type { GameView } from '#src/views/game.ts';
import { Paper, StepButton } from './Paper.tsx';

type Note = [heading: string, text: string];

function deliveryNote({ toUnpack, deliveryKinds, day }: DayView): Note {
  const contents = counted(toUnpack, 'ingredient');
  if (day === 1) return ['Welcome!', `The shop is yours, and so is this crate of ${contents}.`];
  if (deliveryKinds.includes('basket'))
    return ['A basket!', `Your neighbour saw the bare shelf, and left you ${contents}.`];
  const advance = ' Some are an advance for your open orders, and come off their pay.';
  return [
    'Good morning',
    `The supplier has left ${contents} for you.${deliveryKinds.includes('advance') ? advance : ''}`,
  ];
}

function noteFor({ day, customers }: GameView): Note {
  if (day.sandbox) return ['Practice', 'Try anything from your book. Nothing is used up, and nobody is waiting.'];
  if (day.toUnpack > 0) return deliveryNote(day);
  if (day.phase === 'morning')
    return ['Good morning', 'The fire is lit and the cat is fed. Open up when you are ready.'];
  if (day.phase === 'evening') return ['A quiet evening', 'Brew ahead for tomorrow if you like, or go up to bed.'];
  if (customers.some(({ state }) => state === 'ready')) return ['At the counter', 'Someone would like a word.'];
  if (day.visitsToCome + day.visitsUnderWay === 0)
    return ['That was everyone', 'Time to turn the sign and count the coins.'];
  return ['The shop is open', day.visitsUnderWay > 0 ? 'A customer is having a look round…' : 'Someone is on the way…'];
}

function MorningNews({ day, cauldron }: GameView) {
  const { spoiled, overflowed } = day.lastNight;
  const newType = cauldron.types.find((type) => type.day === day.day && day.day > 1);
  return (
    <>
      {day.festival?.inDays === 0 && <p class="news">Today is {day.festival.title}!</p>}
      {newType && <p class="news">You have learnt to brew a new potion: {newType.name}.</p>}
      {spoiled.length > 0 && <p class="news">Spoiled overnight: {tallied(spoiled)}.</p>}
      {overflowed.length > 0 && <p class="news">No room, so given next door: {tallied(overflowed)}.</p>}
    </>
  );
}

export function DayNote() {
  const ui = useUi();
  const view = ui.view.value;
  const [heading, text] = noteFor(view);
  const step = stepForDay(view);
  return (
    <Paper label="What next">
      <h3 class="first">{heading}</h3>
      <p>{text}</p>
      {view.day.phase === 'morning' && <MorningNews {...view} />}
      <div class="moves">
        {step && <StepButton step={step} />}
        {view.day.phase === 'evening' && (
          <button type="button" class="button quiet" onClick={() => (ui.isLedgerOpen.value = true)}>
            Supplier
          </button>
        )}
      </div>
    </Paper>
  );
}
