import { expect, test } from 'vitest';
import { each, serialOf } from '#components/entities.ts';
import { loadContent } from '#src/content/load.ts';
import { hearthView } from '#src/hearth/view/hearth.ts';
import { skillsView } from '#src/hearth/view/remedies.ts';
import { loadState, readSave, writeSave } from '#src/save/save-manager.ts';
import { takeSnapshot } from '#systems/core/snapshot.ts';
import { changed } from '#tests/content/sheets.ts';
import {
  HEARTH,
  HEARTH_SHEETS,
  hearthField,
  hearthWith,
  link,
  passDay,
  remedyOn,
  shortOf,
} from '#tests/fixtures/hearth.ts';
import { play } from '#tests/fixtures/world.ts';

/** With a skill, a habit, threads and a card played. */
function livedIn() {
  const world = hearthWith({ buildings: ['planter'], tuning: { usesForHabit: 1 } });
  play(world, remedyOn(world, 'tea', 'cat'));
  passDay(world);
  play(world, { type: 'learnSkill', id: 'early' }, remedyOn(world, 'tea', 'cat'), link(world, 'cat', 'garden'));
  play(
    world,
    { type: 'keepHabit', remedy: serialOf(world, each(world, world.components.Remedy)[0]) },
    remedyOn(world, 'help', 'desk'),
  );
  return world;
}

const without = (name, id) => HEARTH_SHEETS[name].replace(new RegExp(`\\n${id}\\t.*`), '');

test('towers, threads, cards and skills come back as they were', () => {
  const world = livedIn();
  const loaded = readSave(writeSave(world), HEARTH).world;
  expect(hearthView(loaded)).toEqual(hearthView(world));
  expect(skillsView(loaded)).toEqual(skillsView(world));
  expect(shortOf(loaded, 'garden')).toBe(0);
  expect(skillsView(loaded).habits).toEqual(['Tea']);
});

test('reloaded sheets change the flow at once, and a habit that they drop is explained', () => {
  const save = writeSave(livedIn());
  const dearer = readSave(save, loadContent(changed(HEARTH_SHEETS, 'towers', 'garden', { cost: '3' }))).world;
  expect(shortOf(dearer, 'garden')).toBe(1);
  expect(hearthField(dearer, 'granted')).toEqual(['steady']);
  for (const sheets of [{ remedies: without('remedies', 'tea') }, { towers: without('towers', 'cat') }]) {
    const { world, notes } = readSave(save, loadContent({ ...HEARTH_SHEETS, ...sheets }));
    expect(notes).toEqual([expect.stringContaining('“tea”')]);
    expect(shortOf(world, 'garden')).toBe(2);
  }
});

test.each([
  [(first, second) => Object.assign(first, { Link: { next: second.serial } }), /linked in a ring/],
  [(first, second) => Object.assign(first, { Tower: second.Tower }), /one socket/],
  [(first) => Object.assign(first, { Link: { next: 1 } }), /leads to no tower/],
])('a save whose towers could not have come from play is refused: %#', (tamper, cause) => {
  const snapshot = structuredClone(takeSnapshot(livedIn()));
  const tower = (id) => snapshot.entities.find(({ PermanentTower }) => PermanentTower?.id === id);
  tamper(tower('garden'), tower('cat'));
  expect(() => loadState(snapshot, HEARTH, true)).toThrow(cause);
});
