/** The numbers of `hearth` that are no sheet's. */
import { tunable, tuningTable } from '#systems/core/index.ts';

export const HEARTH = tuningTable('Hearth', {
  hearthDay: tunable(8, [0, 28, 1], 'day'),
  threads: tunable(6, [0, 34, 1], 'threads'),
  threadReach: tunable(2.3, [0, 8, 0.1], 'sockets'),
  friendsOnMantel: tunable(3, [0, 12, 1], 'besides a sweetheart'),
  strengthPerCharge: tunable(1, [0, 5, 1], 'strength'),
  fewestEvents: tunable(3, [0, 8, 1], 'cards a morning'),
  mostEvents: tunable(5, [0, 8, 1], 'cards a morning'),
  remediesDealt: tunable(3, [0, 4, 1], 'cards a morning'),
  morningMoments: tunable(3, [0, 12, 1], 'moments'),
  experienceAMoment: tunable(3, [0, 20, 1], 'experience'),
  awarenessStep: tunable(10, [0, 100, 1], 'experience'),
  usesForHabit: tunable(3, [0, 20, 1], 'uses'),
  habitsKept: tunable(1, [0, 10, 1], 'habits'),
  gloomLiftedBySleep: tunable(3, [0, 100, 1], 'gloom'),
  gloomLiftedByCare: tunable(2, [0, 50, 1], 'gloom an event or remedy'),
  sweetheartFrom: tunable(90, [0, 100, 1], 'bond'),
  arrangingBudget: tunable(3000, [0, 50_000, 500], 'steps'),
});
