/** Energy as it is shown: each kind has its own colour and its own shape. */
import {
  ENERGY_KINDS,
  type EnergyAmounts,
  type EnergyKind,
  type Path,
  PATHS,
  type RemedyEffect,
} from '#components/hearth/shapes.ts';
import { t } from '#systems/core/rules/index.ts';

/** About the origin, within 12 of it: a loaf, a lozenge, a heart and a moon. */
export const ENERGY_SHAPES: Readonly<Record<EnergyKind, string>> = {
  body: 'M-9-4q0-5 5-5h8q5 0 5 5v8q0 5-5 5h-8q-5 0-5-5Z',
  mind: 'M0-11Q3-3 11 0 3 3 0 11-3 3-11 0-3-3 0-11Z',
  heart: 'M0 10C-17-2-7-15 0-6c7-9 17 4 0 16Z',
  spirit: 'M3-11A11 11 0 1 0 11 4 8.5 8.5 0 0 1 3-11Z',
};

export const kindOfPath = (path: Path): EnergyKind => ENERGY_KINDS[PATHS.indexOf(path)];

export function EnergyIcon({ kind }: { kind: EnergyKind }) {
  return (
    <svg class={`energy-icon energy-icon-${kind}`} viewBox="-13 -13 26 26" aria-hidden="true">
      <path d={ENERGY_SHAPES[kind]} />
    </svg>
  );
}

export const kindsIn = (amounts: EnergyAmounts) =>
  ENERGY_KINDS.map((kind, at) => ({ kind, count: amounts[at] })).filter(({ count }) => count > 0);

/** With `isWorded`, each count has its word beside its shape. */
export function EnergyCounts({ amounts, isWorded }: { amounts: EnergyAmounts; isWorded?: boolean }) {
  return (
    <>
      {kindsIn(amounts).map(({ kind, count }) => (
        <b key={kind} class="energy-icons">
          {count}
          <EnergyIcon kind={kind} />
          {isWorded && t(`energy.${kind}`)}
        </b>
      ))}
    </>
  );
}

/** Highest first, which is the order in which they are spent. */
export function Kinds({ kinds, isWorded }: { kinds: readonly EnergyKind[]; isWorded?: boolean }) {
  return (
    <>
      {kinds.toReversed().map((kind) => (
        <b key={kind} class="energy-icons">
          <EnergyIcon kind={kind} />
          {isWorded && t(`energy.${kind}`)}
        </b>
      ))}
    </>
  );
}

export function Effect({ remedy: { type, path, power } }: { remedy: RemedyEffect }) {
  return (
    <b class="energy-icons">
      {t(`remedy.${type}.short`, { power })}
      {type === 'boost' && <EnergyIcon kind={kindOfPath(path)} />}
    </b>
  );
}
