/** Time limits on what the browser may never answer. */

const STEPS_PER_SECOND = 4;
const STEP_MILLISECONDS = 1000 / STEPS_PER_SECOND;

/** Returns the function that calls it off. It counts in short steps, so a page that is busy or frozen is not late. */
export function whenLate(seconds: number, onLate: () => void): () => void {
  let stepsLeft = seconds * STEPS_PER_SECOND;
  const timer = setInterval(() => {
    if (--stepsLeft > 0) return;
    clearInterval(timer);
    onLate();
  }, STEP_MILLISECONDS);
  return () => clearInterval(timer);
}
