/** The hearth: towers on the mantel, the threads between them, remedies, and what the keeper has learned. */
import * as z from 'zod/mini';
import { type EnergyAmounts, type EnergyKind, FULL_GLOOM, MANTEL, PATHS } from '#components/hearth/shapes.ts';
import { derived, field, saved, unchecked } from './define.ts';

const ids = z.readonly(z.array(field.text));
const gloom = z.int().check(z.gte(0), z.lte(FULL_GLOOM));

/** There from the first morning on which the hearth is awake. */
export const Hearth = saved(
  { kind: 'one or none', ownedBy: ['nobody'], comesWith: ['Practice', 'Diary'] },
  {
    /** The day whose cards are out. */
    day: field.count,
    gloom,
    /** Whether anything has been changed this morning. */
    isTended: field.flag,
    /** Ids of the remedies still to be played today. */
    hand: ids,
    /** Ids of the statuses that the shop owes to the towers, once for each stack. */
    granted: ids,
    /** A regular's id, or empty. */
    sweetheart: field.text,
  },
);

/** On the shop of a player who leaves the hearth to itself. */
export const HearthOff = saved({ on: ['Shop'] }, {});

/** On the hearth while the mantel holds the player's own work, which arranging would replace. */
export const LaidByHand = saved({ on: ['Hearth'] }, {});

/** On the hearth: the cauldron's hook that it charges, from 0, and the charges that were last lit by hand. */
export const Charging = saved({ on: ['Hearth'] }, { hook: field.count, byHand: field.count });

/** On the hearth: what using remedies has taught the keeper. */
export const Practice = saved(
  { on: ['Hearth'] },
  {
    experience: field.count,
    /** Each path's experience that is yet to be spent on skills. */
    paths: z.record(z.enum(PATHS), field.count),
    /** By remedy id. */
    uses: z.record(z.string(), field.count),
    skills: ids,
  },
);

const diaryEntry = z.object({ day: field.count, tended: ids, left: ids, stations: ids, remedies: ids, gloom });

/** On the hearth: the last week's mornings, the oldest first. */
export const Diary = saved({ on: ['Hearth'] }, { entries: z.readonly(z.array(diaryEntry)), lastReview: field.count });

export const Tower = saved(
  { kind: 'many', ownedBy: ['nobody'] },
  {
    column: z.int().check(z.gte(0), z.lt(MANTEL.columns)),
    row: z.int().check(z.gte(0), z.lt(MANTEL.rows)),
  },
);

/** On a tower that stays from day to day. `regular` is empty unless it stands for one. */
export const PermanentTower = saved({ on: ['Tower'] }, { id: field.towerId, regular: field.text });

/** On a tower that an event card placed. It cannot be moved, and is gone the next morning. */
export const EventTower = saved({ on: ['Tower'] }, { id: field.eventId });

/** On a tower: the thread that carries its extra energy on. */
export const Link = saved({ on: ['Tower'] }, { next: field.entity });

/** Owned by the tower on which it was played. A habit stays overnight. */
export const Remedy = saved({ kind: 'many', ownedBy: ['Tower'] }, { id: field.remedyId, isHabit: field.flag });

/** A tower's row, with its remedies and the keeper's skills applied. */
export const Energy = derived({
  own: unchecked<EnergyAmounts>(),
  cost: field.count,
  accepts: unchecked<readonly EnergyKind[]>(),
});

export const Flow = derived({
  total: unchecked<EnergyAmounts>(),
  extra: unchecked<EnergyAmounts>(),
  short: field.count,
});

/** On a tower whose energy or feeders have changed, until `flowEnergy` has answered it. */
export const FlowOutdated = derived({});

/** On each tower that `flowEnergy` has recalculated, until `powerStations` has answered it. */
export const FlowChanged = derived({});

/** Put on a tower to link it to another, or with null to cut its thread. `layOutMantel` takes these four off. */
export const ThreadIntent = derived({ to: field.optionalEntity });

/** Put on a friend's tower, to give its place to another. */
export const SwapIntent = derived({ regular: field.text });
export const MoveIntent = derived({ column: field.count, row: field.count });

/** Put on the hearth. `isAsked` is false when an option asks, and not the player. */
export const ArrangeIntent = derived({ isAsked: field.flag });

/** Put on a tower to play a card on it. `playRemedies` takes these two off. */
export const PlayIntent = derived({ id: field.text });

/** Put on a remedy that has been played. */
export const RemedyIntent = derived({ step: unchecked<'lift' | 'keep'>() });

/** Put on the hearth; `learnSkills` takes it off. */
export const SkillIntent = derived({ id: field.text });

/** Put on the hearth; `chooseSweetheart` takes it off. With no regular, the two part as friends. */
export const CourtingIntent = derived({ regular: field.text });
