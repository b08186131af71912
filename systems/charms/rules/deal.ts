/** Chooses the charms of a draft, or of the supplier's tray. */
import { type Dice, pickByWeight, shuffled } from '#systems/core/rules/index.ts';

interface Candidate {
  readonly id: string;
  readonly build: string;
  readonly weight: number;
}

/**
 * Each is of another build while there are any. One matches the build that most of the hung charms are of, or the next
 * such that has a charm left.
 */
export function deal(
  dice: Dice,
  pool: readonly Candidate[],
  count: number,
  hungBuilds: readonly string[] = [],
): string[] {
  const hungOf = (build: string) => hungBuilds.filter((other) => other === build).length;
  const matched = shuffled(dice, hungBuilds)
    .sort((first, second) => hungOf(second) - hungOf(first))
    .find((build) => build !== '' && pool.some((charm) => charm.build === build && charm.weight > 0));
  const dealt: Candidate[] = [];
  for (let place = 0; place < count; place++) {
    const left = pool.filter((charm) => !dealt.includes(charm));
    const isWanted = ({ build }: Candidate) =>
      place === 0 && matched !== undefined ? build === matched : dealt.every((other) => other.build !== build);
    const charm = pickByWeight(dice, left.filter(isWanted)) ?? pickByWeight(dice, left);
    if (charm) dealt.push(charm);
  }
  return shuffled(dice, dealt).map(({ id }) => id);
}
