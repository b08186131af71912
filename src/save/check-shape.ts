/** Checks that data has the shape of a snapshot, using the fields that the components declare. */
import englishMessages from 'zod/v4/locales/en.js';
import * as z from 'zod/mini';
import { field } from '#components/define.ts';
import { DEFINITIONS } from '#components/world.ts';
import { SAVED_COMPONENTS, type Snapshot } from '#systems/core/index.ts';
import { t } from '#systems/core/rules/index.ts';
import { SaveError } from './errors.ts';

const componentSchemas = SAVED_COMPONENTS.map((name) => [name, z.optional(z.strictObject(DEFINITIONS[name].fields))]);

const snapshotSchema = z.strictObject({
  nextSerial: field.count,
  entities: z.array(z.strictObject({ serial: field.entity, ...Object.fromEntries(componentSchemas) })),
});

/** Parses, or throws the first fault with its place. */
export function checkShape<Schema extends z.ZodMiniType>(schema: Schema, data: unknown): z.infer<Schema> {
  const result = schema.safeParse(data, { error: englishMessages().localeError });
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new SaveError(t('file.impossibleValue', { isTop: path.length === 0, place: path.join('.'), message }));
}

export const parseSnapshot = (data: unknown): Snapshot => checkShape(snapshotSchema, data) as unknown as Snapshot;
