/** The page's end of the solver's worker. */
import { type Remote, wrap } from 'comlink';
import type { Content } from '#components/data/content.ts';
import type { Questions } from './questions.ts';
import type { Solver } from './worker.ts';

export type Advisor = () => Remote<Questions>;

/** The worker loads with the first question. */
export function createAdvisor(currentContent: () => Content): Advisor {
  let remote: Remote<Questions & Solver> | undefined;
  let sent: Content | undefined;
  return () => {
    remote ??= wrap<Questions & Solver>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
    if (sent !== currentContent()) {
      sent = currentContent();
      void remote.useContent(sent);
    }
    return remote;
  };
}
