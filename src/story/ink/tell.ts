/** Runs a compiled scene. What is said follows from the facts alone, so it can be run afresh at any time. */
import { Story } from 'inkjs';
import { Unreadable } from '#src/content/faults.ts';
import { KEEPER, type Line, type Telling } from './lines.ts';

const MOST_LINES = 200;
/** Ink has no limit of steps, and a script can go round for ever without a word. */
const PATIENCE_MILLISECONDS = 3000;
const ENDLESS = 'The scene does not come to an end.';

const tidyTags = (tags: readonly string[] | null) => (tags ?? []).map((tag) => tag.trim().toLowerCase());

function nextLine(story: Story): Line {
  story.ContinueAsync(PATIENCE_MILLISECONDS);
  if (!story.asyncContinueComplete) throw new Unreadable(ENDLESS);
  const [, speaker = '', text] = /^(?:([\p{L}\p{N}_-]+): )?(.*)$/su.exec(story.currentText?.trim() ?? '') ?? [];
  return { speaker: speaker.toLowerCase(), text, tags: tidyTags(story.currentTags) };
}

/** Follows a choice whose outcome is known, and stops at one that is still open. Throws `Unreadable`. */
export function tell(compiled: string, knows: (fact: string) => boolean): Telling {
  const story = new Story(compiled);
  story.state.storySeed = 1;
  story.onError = (message) => {
    throw new Unreadable(message);
  };
  story.BindExternalFunction('knows', (fact: unknown) => knows(String(fact).toLowerCase()), true);
  const lines: Line[] = [];
  for (let steps = 0; steps < MOST_LINES; steps++) {
    if (story.canContinue) {
      const line = nextLine(story);
      if (line.text !== '') lines.push(line);
      continue;
    }
    const choices = story.currentChoices.map(({ text, tags }) => ({ outcome: tidyTags(tags).at(0) ?? '', text }));
    const made = choices.findIndex(({ outcome }) => knows(outcome));
    if (made < 0) return { lines, choices };
    lines.push({ speaker: KEEPER, text: choices[made].text, tags: [] });
    story.ChooseChoiceIndex(made);
  }
  throw new Unreadable(ENDLESS);
}
