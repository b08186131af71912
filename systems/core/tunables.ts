/** How a feature declares its numbers, and how they are read. The panel is generated from the tables. */
import type { World } from '#components/world.ts';
import { shopOf } from './queries.ts';

export interface Tunable<Key extends string = string> {
  /** Unique in the game, since saves and presets use it. */
  readonly key: Key;
  /** Its folder in the panel. */
  readonly group: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly unit: string;
}

type Row = Omit<Tunable, 'key' | 'group'>;

export function tunable(value: number, [min, max, step]: [number, number, number], unit: string): Row {
  return { value, min, max, step, unit };
}

export function tuningTable<Key extends string>(group: string, rows: Record<Key, Row>) {
  const entries = Object.entries<Row>(rows).map(([key, row]) => [key, { ...row, key, group }]);
  return Object.fromEntries(entries) as { readonly [Name in Key]: Tunable<Name> };
}

export function tuned(world: World, { key, value }: Tunable): number {
  return world.components.Tuning.overrides[shopOf(world)][key] ?? value;
}
