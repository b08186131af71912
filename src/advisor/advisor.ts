/** The page's end of the solver's worker. */
import { type Remote, wrap } from 'comlink';
import type { Questions } from './questions.ts';

export type Advisor = () => Remote<Questions>;

/** The worker loads with the first question. */
export function createAdvisor(): Advisor {
  let remote: Remote<Questions> | undefined;
  return () => {
    remote ??= wrap<Questions>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
    return remote;
  };
}
