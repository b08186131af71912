/** Runs a baking job in a worker of its own, so that the page stays responsive. */
import type { JobName, JOBS } from './jobs.ts';

export async function bakeInWorker<Name extends JobName>(
  job: Name,
  onProgress?: (share: number) => void,
): Promise<ReturnType<(typeof JOBS)[Name]>> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  try {
    return await new Promise((resolve, reject) => {
      worker.addEventListener('message', ({ data }) => (typeof data === 'number' ? onProgress?.(data) : resolve(data)));
      worker.addEventListener('error', ({ message }) => {
        reject(new Error(`The shop's ${job} could not be built: ${message || 'its script did not load'}.`));
      });
      worker.postMessage(job);
    });
  } finally {
    worker.terminate();
  }
}
