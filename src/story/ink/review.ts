/** Plays every branch of every script, and holds what is said against the sheets. */
import { GESTURES } from '#components/story/shapes.ts';
import { type Fault, faultOfFile, Unreadable } from '#src/content/faults.ts';
import { placeOf } from '#src/content/references.ts';
import type { Sheets } from '#src/content/sheet-list.ts';
import type { Scripts } from '#src/packs/pack.ts';
import { everyFact, idsEverIn, unknownFact } from '#src/story/sheets/check.ts';
import { closestWord, didYouMean, listChoices } from '#systems/effects/rules/index.ts';
import { compileScript } from './compile.ts';
import { KEEPER, LETTER_TAG, type Telling } from './lines.ts';
import { tell } from './tell.ts';

/** A minute's reading, so that a day's three scenes take three. */
export const MOST_WORDS = 230;
const MOST_BRANCHES = 500;

/** Every telling that some set of facts could give, and the facts that were asked about. */
export function everyTelling(compiled: string): { tellings: Telling[]; asked: Set<string> } {
  const tellings: Telling[] = [];
  const asked = new Set<string>();
  const untried = [new Map<string, boolean>()];
  for (const answers of untried) {
    if (untried.length > MOST_BRANCHES) throw new Unreadable(`It has over ${MOST_BRANCHES} branches. Split it.`);
    tellings.push(
      tell(compiled, (fact) => {
        asked.add(fact);
        if (!answers.has(fact)) {
          untried.push(new Map([...answers, [fact, true]]));
          answers.set(fact, false);
        }
        return answers.get(fact) === true;
      }),
    );
  }
  return { tellings, asked };
}

export const wordsIn = ({ lines }: Telling): number => lines.flatMap(({ text }) => text.split(/\s+/)).length;

function* faultsOfScript(id: string, source: string, sheets: Sheets): Iterable<string> {
  const { tellings, asked } = everyTelling(compileScript(source));
  const speakers = ['', KEEPER, ...idsEverIn(sheets.customers)];
  const tags = [...GESTURES, LETTER_TAG];
  for (const line of tellings.flatMap(({ lines }) => lines)) {
    if (!speakers.includes(line.speaker))
      yield `No customer has the id "${line.speaker}".${didYouMean(closestWord(line.speaker, speakers))}`;
    for (const tag of line.tags) if (!tags.includes(tag)) yield `No tag is called "${tag}". Use ${listChoices(tags)}.`;
  }
  const own = [...sheets.outcomes.rows.values()].filter(({ of }) => of === id).map((outcome) => outcome.id);
  const choices = tellings.flatMap((telling) => telling.choices);
  const offered = choices.map(({ outcome }) => outcome);
  for (const { outcome, text } of choices) {
    if (!own.includes(outcome)) yield `The choice "${text}" needs a tag that names an outcome of "${id}".`;
  }
  for (const outcome of own) if (!offered.includes(outcome)) yield `No choice leads to the outcome "${outcome}".`;
  const facts = everyFact(sheets);
  for (const fact of asked) if (![...facts, ...offered].includes(fact)) yield unknownFact(fact, facts);
  if (tellings.some(({ lines }) => lines.length === 0)) yield 'It can be played without a line being said.';
  const longest = Math.max(...tellings.map(wordsIn));
  if (longest > MOST_WORDS)
    yield `It can run to ${longest} words, and a scene may have ${MOST_WORDS}. Cut or split it.`;
}

export function* reviewScripts(sheets: Sheets, scripts: Scripts): Iterable<Fault> {
  const { scenes } = sheets;
  for (const id of scenes.rows.keys()) {
    if (!Object.hasOwn(scripts, id))
      yield { ...placeOf(scenes, id, 'id'), message: `This scene has no script. Write ${id}.ink.` };
  }
  for (const [id, { file, text }] of Object.entries(scripts)) {
    if (scenes.isWhole && !idsEverIn(scenes).includes(id))
      yield faultOfFile(file, `This can never be played: ${scenes.file} has no row "${id}".`);
    if (!scenes.rows.has(id)) continue;
    try {
      for (const message of new Set(faultsOfScript(id, text, sheets))) yield faultOfFile(file, message);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      yield faultOfFile(file, error.message);
    }
  }
}
