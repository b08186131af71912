/** `npm run bench:twists`: measures each twist and brief on sample hands. docs/developers/sheets.md explains the figures. */
import { FESTIVALS_IN_CAMPAIGN } from '#components/festivals/shapes.ts';
import { printTable, showProgress } from '#src/cli/output.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { diceFor } from '#systems/core/rules/random.ts';
import { brewRecipe } from '#systems/effects/rules/recipe.ts';
import { emptyMixFor } from '#systems/effects/rules/step.ts';
import { tasteOf } from '#systems/effects/rules/taste.ts';
import { meets } from '#systems/effects/rules/words/conditions.ts';
import { FESTIVALS } from '#systems/festivals/tuning.ts';
import { drawCrate } from '#systems/ingredients/rules/crate.ts';
import { needsOf } from '#systems/ingredients/rules/needs.ts';
import { atLeastIngredients, conditionOfAll } from '#systems/orders/rules/wish-draw.ts';
import { solve } from '#systems/solver/rules/solve.ts';
import { percent, sum } from './figures.ts';

const HANDS = Number(process.argv[2] ?? 24);
const BUDGET = 5000;
const CAPACITY_BY_WEEK = [5, 5, 6, 7];
/** A third of a full counter: one round's share. */
const HAND = { size: 11, kinds: 8, oddityChance: 25 };

const content = loadContentFromDisk();
const weeks = Array.from({ length: FESTIVALS_IN_CAMPAIGN }, (_, index) => index + 1);
const stories = [...content.stories.values()].filter(({ kind }) => kind === 'festival');
const briefsOf = (week) => [...[...content.briefs.values()].filter((brief) => brief.week === week), stories[week - 1]];

/** The best recipe for a hand that leans toward the brief, as a keeper who has read the poster would buy. */
function bestFor(week, brief, sample, twist) {
  const dice = diceFor(`hand ${week} ${sample}`);
  const range = [...content.ingredients.values()].filter(({ day, weight }) => day <= week * 7 && weight > 0);
  const leanings = needsOf(diceFor('needs'), brief.condition).filter((need) => need !== 'any');
  const least = atLeastIngredients(week === FESTIVALS_IN_CAMPAIGN ? FESTIVALS.finaleIngredients.value : 0);
  const order = conditionOfAll([brief, { condition: least }]);
  const start = emptyMixFor(content.potions.get(brief.type), twist ? [twist.essence] : []);
  const hand = drawCrate(dice, { ...HAND, range, leanings });
  const { best } = solve({ hand, start, order, capacity: CAPACITY_BY_WEEK[week - 1], leastPotency: 1, budget: BUDGET });
  const scoreOf = (actions) => {
    const { mix, refused } = brewRecipe(actions, Infinity, start);
    return refused || (order && !meets(tasteOf(mix), order)) ? 0 : mix.counts.potency;
  };
  return { potency: best?.potency ?? 0, actions: best?.actions ?? [], scoreOf };
}

const samples = Array.from({ length: HANDS }, (_, sample) => sample);
const totalOf = (trials) => sum(trials.map(({ potency }) => potency));
const metShare = (trials) => percent(trials.filter(({ potency }) => potency > 0).length / trials.length);
const plain = new Map(
  weeks.flatMap((week) =>
    briefsOf(week).map((brief) => [brief, samples.map((sample) => bestFor(week, brief, sample))]),
  ),
);

const briefRows = weeks.flatMap((week) => {
  const anyTonic = samples.map((sample) => bestFor(week, { type: 'tonic', condition: null }, sample));
  return briefsOf(week).map((brief) => {
    const trials = plain.get(brief);
    const met = trials.filter(({ potency }) => potency > 0);
    const mean = totalOf(met) / met.length;
    return [brief.id, String(week), percent(mean / (totalOf(anyTonic) / HANDS)), metShare(trials), mean.toFixed(0)];
  });
});

const twistRows = [...content.twists.values()].map((twist) => {
  showProgress(twist.id);
  const trials = twist.weeks.flatMap((week) =>
    samples.map((sample) => {
      const brief = briefsOf(week)[sample % briefsOf(week).length];
      const usual = plain.get(brief)[sample];
      const twisted = bestFor(week, brief, sample, twist);
      return { ...twisted, usual, asUsual: { potency: twisted.scoreOf(usual.actions) } };
    }),
  );
  const possible = trials.filter(({ usual }) => usual.potency > 0);
  return [
    twist.id,
    percent(totalOf(possible) / totalOf(possible.map(({ usual }) => usual))),
    metShare(possible),
    percent(possible.filter(({ potency, asUsual }) => potency > asUsual.potency).length / possible.length),
    percent(totalOf(possible.map(({ asUsual }) => asUsual)) / totalOf(possible)),
  ];
});

printTable(['Brief', 'Week', 'Of a plain tonic’s best', 'Hands that meet it', 'Mean best'], briefRows);
printTable(['Twist', 'Of the untwisted best', 'Still met', 'Best recipe changes', 'The usual recipe gets'], twistRows);
