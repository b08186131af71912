/** One gesture, one action, on the screens of the story, a contest, a draft, the puzzles and a market week. */
import { writeSave } from '#src/save/save-manager.ts';
import { festivalDay } from '#tests/browser/festival-tour.ts';
import { expect, test } from './player.ts';

/** Runs in the page. Its clock stands still within a gesture, however slow the machine, and it notes each press that is let through. */
function watchPresses() {
  window.watched = { time: performance.now(), presses: [] };
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.watched.time });
  const note = ({ target }) => window.watched.presses.push(target.closest('button, canvas')?.textContent);
  document.addEventListener('click', note, true);
}

function beginGesture() {
  window.watched.time += 1000;
  window.watched.presses = [];
}

const GESTURES = {
  'a double click': (tab, place) => tab.doubleClickAt(...place),
  async 'a held Enter'(tab, place) {
    await tab.evaluate(([x, y]) => document.elementFromPoint(x, y).closest('button').focus(), place);
    await tab.holdEnter();
  },
};

const ROUNDS = [1, 2, 3].flatMap((round) => [`Round ${round}`, 'Pass', 'Pass', 'Skip']);

for (const [name, gesture] of Object.entries(GESTURES)) {
  test(`${name} acts once`, async ({ player }) => {
    test.skip(name === 'a held Enter' && !player.tab.holdEnter);
    async function press(...names) {
      for (const wanted of names) {
        const place = await player.placeOf(wanted);
        await player.tab.evaluate(beginGesture);
        await gesture(player.tab, place);
        expect(await player.tab.evaluate(() => window.watched.presses), String(wanted)).toHaveLength(1);
      }
    }
    await player.goto();
    await player.shrinkRoom();
    await player.click('Load');
    await player.choose('Import a file', writeSave(festivalDay(7)));
    await player.placeOf('To the stage');
    await player.tab.evaluate(watchPresses);

    await press('To the stage', 'Skip', ...ROUNDS, 'The prizes', 'Skip', 'Choose a charm');
    await player.tab.evaluate(beginGesture);
    await player.clickOn('.draft button');
    await press(/^Take /, 'Go home', 'Back to the cauldron', 'Charms', 'Back', 'Menu', 'Quit to title');
    await press('Puzzles', 'Next puzzle', 'Leave', /^Market week/, 'Start the week', 'Unpack', 'To the shelf');
    await press('Open the shop', 'Close for the day', 'Close anyway');
    await player.sees('dialog[open]').toContain('Day 1 needed');
    await press('Another go', 'Menu', 'Quit to title', 'New game', 'Skip');
    await player.sees('h1').toContain('Day 1');
  });
}
