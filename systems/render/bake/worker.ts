/** The worker's entry: it is sent the name of a job, may tell the share that is done, and answers with the result. */
import { type JobName, JOBS } from './jobs.ts';

addEventListener('message', ({ data }: MessageEvent<JobName>) => postMessage(JOBS[data](postMessage)));
