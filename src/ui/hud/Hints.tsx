/** Hints in three steps: whether the order can be made, a good next move, the recipe. */
import type { Advice, Problem } from '#components/data/orders.ts';
import { askForHint, HINT_STEPS } from '#src/ui/next-step.ts';
import { ActionButton } from '#src/ui/parts/Buttons.tsx';
import { Steps } from '#src/ui/parts/Marks.tsx';
import { useAnswer } from '#src/ui/parts/use-answer.ts';
import { useUi } from '#src/ui/state.ts';
import { counted } from '#src/ui/words.ts';

const THINKING = 'The cat is thinking…';

/** Mood changes the pay from moment to moment, but not the advice. */
const keyOf = ({ pay: _pay, hand, ...rest }: Problem) => JSON.stringify([rest, hand.toSorted()]);

function verdictOf(advice: Advice | null, isForLater: boolean, isSparing: boolean): string {
  if (advice?.best) return 'Yes: your shelf can make this.';
  if (advice?.status !== 'impossible') return 'No way was found, though there may be one.';
  if (isForLater) return 'Not from today’s shelf. The supplier will send what it needs in time.';
  return isSparing ? 'No: not without what your other orders need.' : 'No: your shelf cannot make this.';
}

function NextMove({ problem }: { problem: Problem }) {
  const ui = useUi();
  const { recipe } = ui.view.value.cauldron;
  const key = keyOf(problem) + JSON.stringify(recipe);
  const next = useAnswer(key, async () => await ui.advisor().nextMove(problem, recipe.moves));
  if (recipe.type !== problem.type) return <p>First choose the right potion type, above the cauldron’s counts.</p>;
  if (!next) return <p>{next === null ? 'No good move was found from here.' : THINKING}</p>;
  if ('brew' in next) return <p>Next: Brew.</p>;
  if ('undo' in next) return <p>This leads nowhere. Undo {counted(next.undo, 'move')}.</p>;
  const { label, ingredient } = ui.read.step(next.move);
  return (
    <p class="next-move">
      Next: {ingredient && <img src={ui.art.ingredient(ingredient)} alt="" />}
      <b>{label}</b>
    </p>
  );
}

function WholeRecipe({ advice }: { advice: Advice }) {
  const ui = useUi();
  if (!advice.best) return null;
  const recipe = ui.read.recipe(advice.best.recipe);
  return (
    <>
      <p>
        {advice.status === 'best' ? 'The best-paying recipe' : 'The best found'}, at potency {advice.best.potency}:
      </p>
      <Steps recipe={recipe} />
      <ActionButton class="button teal" action={recipe.pour}>
        Pour it
      </ActionButton>
    </>
  );
}

function Hint({ problem, steps, isForLater }: { problem: Problem; steps: number; isForLater: boolean }) {
  const ui = useUi();
  const advice = useAnswer(keyOf(problem), () => ui.advisor().advise(problem));
  const { day, cauldron } = ui.view.value;
  const isSparing = problem.hand.length < day.onShelf + cauldron.inPot.length;
  const shown = advice?.best ? steps : 1;
  return (
    <aside class="hints wood" aria-label="Hint" aria-live="polite">
      <button type="button" class="dismiss" aria-label="Close the hint" onClick={() => (ui.hint.value = null)}>
        ×
      </button>
      {shown === 1 && <p>{advice === undefined ? THINKING : verdictOf(advice, isForLater, isSparing)}</p>}
      {shown === 2 && <NextMove problem={problem} />}
      {shown === HINT_STEPS && advice && <WholeRecipe advice={advice} />}
      {advice?.best && steps < HINT_STEPS && (
        <button type="button" class="button plum" onClick={() => askForHint(ui)}>
          {steps === 1 ? 'Show a good move' : 'Show the recipe'}
        </button>
      )}
    </aside>
  );
}

export function Hints() {
  const ui = useUi();
  const { inHand, problem } = ui.view.value;
  const hint = ui.hint.value;
  if (!problem || !inHand?.order || inHand.order.ready || hint?.customer !== inHand.serial) return null;
  return <Hint problem={problem} steps={hint.steps} isForLater={inHand.order.dueInDays > 0} />;
}
