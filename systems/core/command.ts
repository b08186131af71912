/** How a feature declares a command. */
import type { Serial } from '#components/core/serial.ts';
import type { World } from '#components/world.ts';
import type { Verdict } from './verdict.ts';
import * as z from 'zod/mini';

export type ArgumentsOf<Shape extends z.core.$ZodShape> = { [Key in keyof Shape]: z.infer<Shape[Key]> };

export interface CommandRules<Shape extends z.core.$ZodShape> {
  /** Its fields besides `type`. */
  readonly schema: Shape;
  /** Greys out its button too, so it only reads. */
  refuse(world: World, command: ArgumentsOf<Shape>): Verdict;
  /** Leaves an intent or a transaction for a system, or makes one small change itself. */
  apply(world: World, command: ArgumentsOf<Shape>): void;
  /** The systems that answer it. While the panel has one switched off, it is refused. */
  readonly answeredBy?: readonly string[];
  /** Every command works in the shop; few do in a sandbox, during a run in the cellar or on a festival's stage. */
  readonly alsoIn?: readonly ('sandbox' | 'cellar' | 'stage')[];
  /** One of the panel's, which marks the save as tuned. */
  readonly marksTuned?: boolean;
  /** The interface tries a command on a copy of the game, to ask before a loss. This spares one that is slow or frequent. */
  readonly losesNothing?: boolean;
}

export const command = <Shape extends z.core.$ZodShape>(rules: CommandRules<Shape>): CommandRules<Shape> => rules;

/** A field that names an entity. Whether it exists is for `refuse` to say. */
export const serial = z.custom<Serial>((value) => Number.isSafeInteger(value));

/** For a command that is never refused. */
export const allow = (): Verdict => null;
