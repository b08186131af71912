/** How a check stops at the first thing that play could not have made. */

class Impossible extends Error {}

export function impossible(cause: string): never {
  throw new Impossible(cause);
}

/** The cause with which the checks stopped, or null if they all passed. */
export function causeOfFailure(runChecks: () => void): string | null {
  try {
    runChecks();
    return null;
  } catch (error) {
    if (error instanceof Impossible) return error.message;
    throw error;
  }
}
