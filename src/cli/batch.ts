/** Reads JSON cases: a batch file with one a line, or a file of one. */
import * as z from 'zod/mini';
import { Unreadable } from '#src/content/faults.ts';
import { readFileText } from '#src/content/from-disk.ts';

export const NAMES = z.array(z.string('must be a name in quotation marks'), 'must be a list of names');

export function batchCase<Shape extends Record<string, z.ZodMiniType>>(shape: Shape) {
  return z.object(shape, 'must be a JSON object');
}

/** Every line is checked before any is answered, so the output is never a part of the answers. */
export function readBatch<Fields, Case>(
  file: string,
  schema: z.ZodMiniType<Fields>,
  prepare: (fields: Fields) => Case,
): Case[] {
  const cases: Case[] = [];
  const faults: string[] = [];
  for (const [index, line] of readFileText(file)
    .split(/\r\n?|\n/)
    .entries()) {
    if (line.trim() === '') continue;
    try {
      cases.push(prepare(readFields(line, schema)));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      faults.push(`${file}, line ${index + 1}: ${error.message}`);
    }
  }
  if (faults.length > 0) throw new Unreadable(faults.join('\n'));
  return cases;
}

export function readCase<Fields, Case>(
  file: string,
  schema: z.ZodMiniType<Fields>,
  prepare: (fields: Fields) => Case,
): Case {
  const text = readFileText(file);
  try {
    return prepare(readFields(text, schema));
  } catch (error) {
    throw error instanceof Unreadable ? new Unreadable(`${file}: ${error.message}`) : error;
  }
}

function readFields<Fields>(line: string, schema: z.ZodMiniType<Fields>): Fields {
  const parsed = z.safeParse(schema, parseJson(line));
  if (parsed.success) return parsed.data;
  const causes = parsed.error.issues.map(({ path, message }) =>
    path.length === 0 ? `A case ${message}.` : `"${z.core.toDotPath(path)}" ${message}.`,
  );
  throw new Unreadable(causes.join(' '));
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    throw new Unreadable(`This is not one whole JSON value (${(error as SyntaxError).message}).`);
  }
}
