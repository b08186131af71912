/** Runs the solver off the page's thread. Its answers never change the game. */
import { expose } from 'comlink';
import type { Content } from '#components/core/content.ts';
import { questionsAbout } from './questions.ts';

const solver = {
  /** Comes before any question, and again whenever the sheets change. */
  useContent(content: Content): void {
    Object.assign(solver, questionsAbout(content));
  },
};

export type Solver = typeof solver;

expose(solver);
