/** Compiles a scene's script: at build time for the game's own, and in the page only for a pack's. */
import { Compiler, CompilerOptions } from 'inkjs/full';
import { Unreadable } from '#src/content/faults.ts';

/** A scene is read in a minute, so anything longer is the wrong file. */
export const MOST_CHARACTERS = 20_000;
const PRELUDE = 'EXTERNAL knows(fact)\n';

/** Throws `Unreadable` with every error, each with its line. A warning counts, since it means that the flow runs out. */
export function compileScript(source: string): string {
  if (source.length > MOST_CHARACTERS) throw new Unreadable(`A script may have ${MOST_CHARACTERS} characters.`);
  const problems: string[] = [];
  const compiler = new Compiler(
    PRELUDE + source,
    new CompilerOptions(null, [], false, (problem) => problems.push(problem)),
  );
  let compiled = '';
  try {
    compiled = compiler.Compile().ToJson() ?? '';
  } catch (error) {
    if (problems.length === 0) problems.push(String(error));
  }
  const faults = problems.filter((problem) => !problem.startsWith('TODO'));
  if (faults.length === 0) return compiled;
  const placed = faults.map((fault) =>
    fault.replace(/^\w+: (?:line (\d+): )?/, (_, line?: string) => (line ? `Line ${Number(line) - 1}: ` : '')),
  );
  throw new Unreadable(placed.join(' '));
}
