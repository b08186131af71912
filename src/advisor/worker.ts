/** Runs the solver off the page's thread. Its answers never change the game. */
import { expose } from 'comlink';
import { loadBundledContent } from '#src/content/bundled.ts';
import { questionsAbout } from './questions.ts';

expose(questionsAbout(loadBundledContent()));
