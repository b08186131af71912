/** Hints in three steps: whether the order can be made, a good next move, the recipe. */
import type { Advice, Problem } from '#components/orders/shapes.ts';
import type { OrderView } from '#src/orders/view/orders.ts';
import { askForHint, HINT_STEPS, shownHint } from '#src/ui/next-step.ts';
import { ActionButton, Button, Dismiss } from '#src/ui/parts/Buttons.tsx';
import { Steps } from '#src/ui/parts/Marks.tsx';
import { Scroller } from '#src/ui/parts/Scroller.tsx';
import { useAnnouncement } from '#src/ui/parts/use-announcement.ts';
import { useAnswer } from '#src/ui/parts/use-answer.ts';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { keyOf } from './problem-key.ts';

function Line({ text, picture }: { text: string; picture?: string | null }) {
  useAnnouncement(text);
  return (
    <p>
      {picture && <img src={picture} alt="" />}
      {text}
    </p>
  );
}

const Thinking = () => <p>{t('hint.thinking')}</p>;

function verdictOf(
  advice: Advice | null,
  { dueInDays, isPosted }: OrderView,
  isPromised: boolean,
  isSparing: boolean,
): string {
  if (advice?.best) return t('hint.yes');
  if (advice?.status !== 'impossible') return t('hint.unknown');
  if (dueInDays > 0) return isPosted ? t('hint.posted') : t('hint.later', { isPromised });
  return isSparing ? t('hint.spokenFor') : t('hint.no');
}

function NextMove({ problem }: { problem: Problem }) {
  const ui = useUi();
  const { recipe } = ui.view.value.cauldron;
  const { hasFullHints } = ui.options.value;
  const key = keyOf(problem) + JSON.stringify([recipe, hasFullHints]);
  const next = useAnswer(key, async () => await ui.advisor().nextMove(problem, recipe, hasFullHints));
  if (recipe.type !== problem.type) return <Line text={t('hint.wrongType')} />;
  if (next === undefined) return <Thinking />;
  if (next === null) return <Line text={t('hint.noMove')} />;
  if ('toggleMute' in next) {
    const charm = ui.read.content().charms.get(next.toggleMute)?.name ?? '';
    const isMuted = recipe.muted?.includes(next.toggleMute) ?? false;
    return (
      <>
        <Line text={t('hint.mute', { charm, isMuted })} />
        <Button class="button teal" onClick={() => ui.send({ type: 'toggleMute', charm: next.toggleMute })}>
          {t('charms.mute', { isMuted })}
        </Button>
      </>
    );
  }
  if ('undo' in next) {
    const shorter = ui.read.recipe({ ...recipe, moves: recipe.moves.slice(0, -next.undo) });
    return (
      <>
        <Line text={t('hint.undo', { moves: next.undo, isDeadEnd: next.isDeadEnd })} />
        <ActionButton class="button teal" action={shorter.pour}>
          {t('hint.takeOut', { moves: next.undo })}
        </ActionButton>
      </>
    );
  }
  const { label, ingredient } = 'brew' in next ? { label: t('move.brew'), ingredient: null } : ui.read.step(next.move);
  return <Line text={t('hint.next', { move: label })} picture={ingredient && ui.art.ingredient(ingredient)} />;
}

function WholeRecipe({ advice, isSparing }: { advice: Advice; isSparing: boolean }) {
  const ui = useUi();
  if (!advice.best) return null;
  const recipe = ui.read.recipe(advice.best.recipe);
  const { potency } = advice.best;
  return (
    <>
      <Line
        text={
          ui.options.value.hasFullHints
            ? t('hint.recipe', { isProven: advice.status === 'best', isSparing, potency })
            : t('hint.plainRecipe', { potency })
        }
      />
      <Steps recipe={recipe} />
      <ActionButton class="button teal" action={recipe.pour}>
        {t('hint.pour')}
      </ActionButton>
    </>
  );
}

function Hint({ problem, steps, order }: { problem: Problem; steps: number; order: OrderView }) {
  const ui = useUi();
  const { hasFullHints } = ui.options.value;
  const advice = useAnswer(keyOf(problem) + hasFullHints, () => ui.advisor().advise(problem, hasFullHints));
  const { hand, cauldron, inHand } = ui.view.value;
  const isSparing = problem.hand.length < hand.reduce((cards, { copies }) => cards + copies, cauldron.inPot.length);
  const shown = advice?.best ? steps : 1;
  return (
    <section class="hints wood" aria-label={t('hint.label')}>
      <Scroller class="hint-body">
        <Dismiss label={t('hint.close')} onClick={() => (ui.hint.value = null)} />
        {shown === 1 &&
          (advice === undefined ? (
            <Thinking />
          ) : (
            <Line text={verdictOf(advice, order, inHand?.state !== 'ordering', isSparing)} />
          ))}
        {shown === 2 && <NextMove problem={problem} />}
        {shown === HINT_STEPS && advice && <WholeRecipe advice={advice} isSparing={isSparing} />}
        {advice?.best && steps < HINT_STEPS && (
          <Button class="button plum" control="hint" onClick={() => askForHint(ui)}>
            {steps === 1 ? t('hint.showMove') : t('hint.showRecipe')}
          </Button>
        )}
      </Scroller>
    </section>
  );
}

export function Hints() {
  const ui = useUi();
  const { inHand, problem } = ui.view.value;
  const hint = shownHint(ui);
  if (!problem || !inHand?.order || !hint) return null;
  return <Hint problem={problem} steps={hint.steps} order={inHand.order} />;
}
