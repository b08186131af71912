/** A control for each field of a component, chosen by the field's declaration. No component is known here by name. */
import type GUI from 'lil-gui';
import * as z from 'zod/mini';
import type { Serial } from '#components/core/serial.ts';
import { field as fieldTypes, type Fields, SHEET_OF_FIELD } from '#components/define.ts';
import { find, read } from '#components/entities.ts';
import { type AnyStore, type ComponentName, DEFINITIONS } from '#components/world.ts';
import { messageOf } from '#src/save/errors.ts';
import { isRecord } from '#src/save/fingerprint.ts';
import { FIXED_FIELDS } from '#systems/workbench/index.ts';
import type { Bench } from './bench.ts';
import { addField, addReading } from './controls.ts';

interface Access {
  readonly get: () => unknown;
  /** null for a field that can only be read. */
  readonly set: ((value: unknown) => void) | null;
}

const DECIMALS_SHOWN = 3;

function addJson(folder: GUI, bench: Bench, label: string, { get, set }: Access): void {
  const text = () => JSON.stringify(get()) ?? '';
  const commit = (typed: string) => {
    try {
      set?.(JSON.parse(typed));
    } catch (error) {
      bench.say(`${label} takes JSON. ${messageOf(error)}`, true);
    }
  };
  const { domElement } = set ? addField(folder, label, text, commit) : addReading(folder, label, text);
  domElement.addEventListener('pointerenter', () => {
    domElement.title = text();
  });
}

function isTableOfNumbers(value: unknown): value is Record<string, number> {
  const parts = isRecord(value) ? Object.values(value) : [];
  return parts.length > 0 && parts.every((part) => typeof part === 'number');
}

function addValue(folder: GUI, bench: Bench, label: string, access: Access, choices?: string[]): void {
  const { get, set } = access;
  const value = get();
  if (isTableOfNumbers(value) || (!set && isRecord(value))) {
    const whole = () => get() as Record<string, unknown> | undefined;
    for (const key of Object.keys(value)) {
      const setPart = set && ((part: unknown) => set({ ...whole(), [key]: part }));
      addValue(folder, bench, `${label} · ${key}`, { get: () => whole()?.[key] ?? 0, set: setPart });
    }
  } else if (!set || typeof value === 'object') addJson(folder, bench, label, access);
  else if (typeof value === 'number') addField(folder, label, () => Number(Number(get()).toFixed(DECIMALS_SHOWN)), set);
  else addField(folder, label, get, set, choices);
}

function choicesFor(bench: Bench, schema: z.ZodMiniType): string[] | undefined {
  const sheet = SHEET_OF_FIELD.get(schema);
  if (sheet) return [...bench.world().content[sheet].keys()];
  return schema instanceof z.ZodMiniEnum ? Object.keys(schema.def.entries) : undefined;
}

export function addComponent(parent: GUI, bench: Bench, serial: Serial, component: ComponentName): GUI {
  const { placement, fields } = DEFINITIONS[component];
  const folder = parent.addFolder(placement ? component : `${component} (derived)`);
  // By serial number each time, since the world is another one after each reload of the sheets.
  function row(): Record<string, unknown> {
    const store: AnyStore = bench.world().components[component];
    const entity = find(bench.world(), serial, store);
    return entity === undefined ? {} : read(store, entity);
  }
  for (const [field, schema] of Object.entries<Fields[string]>(fields)) {
    const place = `${component}.${field}`;
    const edit = (value: unknown) =>
      bench.send({ type: 'edit', entity: serial, component, field, value }, `Changed ${place}.`);
    const access = { get: () => row()[field], set: placement && !FIXED_FIELDS.has(place) ? edit : null };
    if (schema instanceof z.ZodMiniNullable || schema === fieldTypes.optionalEntity)
      addJson(folder, bench, field, access);
    else addValue(folder, bench, field, access, choicesFor(bench, schema));
  }
  return folder;
}
