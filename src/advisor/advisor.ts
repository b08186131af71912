/** The page's end of the solver's worker. */
import { type Remote, wrap } from 'comlink';
import type { Content } from '#components/core/content.ts';
import type { Questions } from './questions.ts';
import type { Solver } from './worker.ts';

export type Advisor = () => Remote<Questions>;

const UNBIDDEN: readonly (keyof Questions)[] = ['reachOfMarks', 'mostPotent'];

interface Started {
  readonly remote: Remote<Questions & Solver>;
  /** Without it a question to a worker that never loaded would wait for ever. */
  readonly failure: Promise<never>;
  content?: Content;
}

function startWorker(): Started {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', ({ message }) => {
      worker.terminate();
      reject(new Error(message || 'Its script did not load.'));
    });
  });
  return { remote: wrap(worker), failure };
}

/** The worker loads with the first question, and after a failure with the next. `watch` is shown it load. */
export function createAdvisor(currentContent: () => Content, watch: (loading: Promise<unknown>) => void): Advisor {
  let started: Started | undefined;
  let hasFailed = false;

  async function ask(question: keyof Questions, details: unknown[]): Promise<unknown> {
    const isNew = !started;
    const solver = (started ??= startWorker());
    if (solver.content !== currentContent()) {
      solver.content = currentContent();
      const loading = Promise.race([solver.remote.useContent(solver.content), solver.failure]);
      loading.catch(() => {
        if (started === solver) started = undefined;
        hasFailed = true;
      });
      // A failure of what nobody asked for is told once, and not at every order.
      if (isNew && !(hasFailed && UNBIDDEN.includes(question))) watch(loading);
    }
    const answer = solver.remote[question] as (...details: unknown[]) => Promise<unknown>;
    return Promise.race([answer(...details), solver.failure]);
  }

  const questions = new Proxy({} as Remote<Questions>, {
    get:
      (_, question: keyof Questions) =>
      (...details: unknown[]) =>
        ask(question, details),
  });
  return () => questions;
}
