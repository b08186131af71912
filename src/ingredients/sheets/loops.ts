/** Finds the groups of ingredients that could feed each other for ever, however long the ring. */
import type { Stuff } from '#components/effects/language.ts';

/** What one round of stirring and firing can use up and make. */
export interface Flow {
  readonly takes: readonly Stuff[];
  readonly gives: readonly Stuff[];
}

/**
 * Groups in which all that one member takes is given by another, the smallest first. Each member is added for a
 * stuff that the group lacked, so the search ends within as many steps as there are stuffs.
 */
export function* loopsAmong<Member>(flows: ReadonlyMap<Member, Flow>, mostGroups: number): Iterable<Member[]> {
  const all = [...flows].map(([member, flow], place) => ({ member, place, ...flow }));
  let groups = all.filter(({ takes }) => takes.length > 0).map((first) => [first]);
  while (groups.length > 0) {
    const larger = new Map<string, typeof all>();
    for (const group of groups) {
      const lacking = group
        .flatMap(({ takes }) => takes)
        .find((stuff) => !group.some(({ gives }) => gives.includes(stuff)));
      if (!lacking) yield group.map(({ member }) => member);
      else if (larger.size < mostGroups) {
        for (const giver of all.filter(({ gives }) => gives.includes(lacking))) {
          const places = [...group, giver].map(({ place }) => place).sort((first, second) => first - second);
          if (!larger.has(places.join())) larger.set(places.join(), [...group, giver]);
        }
      }
    }
    groups = [...larger.values()];
  }
}
