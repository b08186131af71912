/** All that a player, a bot, a replay or the panel can ask of the game, and every reason for a no. */
import * as z from 'zod/mini';
import { ACTS, type CellarRefusal } from '#components/cellar/controls.ts';
import type { Price } from '#components/core/content.ts';
import type { Serial } from '#components/core/serial.ts';
import { type DeskRefusal, figureSchema } from '#components/desk/shapes.ts';
import { FLAVORS } from '#components/effects/language.ts';
import type { BrewRefusal, Move, Recipe } from '#components/effects/mix.ts';
import { HEARTH_COMMANDS, type HearthRefusal } from '#components/hearth/shapes.ts';
import { TUNING_KEYS } from './tuning.ts';

export const MODES = ['relaxed', 'busy'] as const;
export type Mode = (typeof MODES)[number];

export const MAX_SHOP_NAME_LENGTH = 40;
export const MAX_BALANCE = 999_999_999;
export const LAST_DAY = 99_999;

export const ITEM_KINDS = ['ingredient', 'resource', 'building', 'crate', 'potion'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

const serial = z.custom<Serial>((value) => Number.isSafeInteger(value));

function command<Type extends string, Shape extends z.core.$ZodShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), ...shape });
}

export const moveSchema: z.ZodMiniType<Move> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('add'), ingredient: z.string() }),
  z.object({ type: z.enum(['stir', 'stirWell', 'fire']) }),
  z.object({ type: z.literal('steep'), gain: z.int().check(z.gte(0)) }),
]);

export const recipeSchema: z.ZodMiniType<Recipe> = z.object({ type: z.string(), moves: z.array(moveSchema) });

/** Empties the pot back onto the shelf, then makes a recipe's moves. With the pot's own, it only picks the type. */
export const pourSchema = command('pour', { recipe: recipeSchema });

const DESK_COMMANDS = [
  command('chooseLevel', { level: z.string() }),
  /** The same seed and difficulty give the same figure. */
  command('chooseGenerated', { difficulty: z.number(), seed: z.string() }),
  command('chooseFigure', { figure: figureSchema }),
  /** The first one puts the pen down. */
  command('stroke', { dot: z.number() }),
  command('undoStroke', {}),
  command('redoStroke', {}),
  command('restartFigure', {}),
  /** Turns the finished figure into the charm with this id, for ink. */
  command('sealCharm', { id: z.string() }),
  command('hangCharm', { charm: serial }),
  command('takeDownCharm', { charm: serial }),
  command('discardCharm', { charm: serial }),
  command('handOverCharm', { charm: serial, regular: z.string() }),
] as const;

export type DeskCommand = z.infer<(typeof DESK_COMMANDS)[number]>;

const CELLAR_COMMANDS = [
  /** The potions stay on the rack; each is a spell for the whole run. */
  command('descend', { potions: z.array(serial), isGentle: z.boolean() }),
  /**
   * The whole state of the controls, sent only when it changes. The move holds until the next one. The act is one
   * press, toward the aim; an aim of 0, 0 leaves that to the aim assist.
   */
  command('control', {
    moveX: z.number(),
    moveZ: z.number(),
    aimX: z.number(),
    aimZ: z.number(),
    act: z.enum(ACTS),
    slot: z.number(),
  }),
  command('leaveCellar', {}),
  command('finishErrand', { id: z.string() }),
  command('jumpToDepth', { depth: z.number() }),
] as const;

export type CellarCommand = z.infer<(typeof CELLAR_COMMANDS)[number]>;

export const commandSchema = z.discriminatedUnion('type', [
  command('add', { ingredient: z.string() }),
  command('stir', {}),
  command('stirWell', {}),
  command('fire', {}),
  command('brew', {}),
  command('undo', {}),
  command('redo', {}),
  pourSchema,
  command('useCauldron', { cauldron: serial }),
  command('pourAway', { potion: serial }),

  command('greet', { customer: serial }),
  command('accept', { customer: serial }),
  command('decline', { customer: serial }),
  command('serve', { customer: serial, potion: serial }),
  command('ringBell', {}),

  command('buy', { offer: serial }),
  command('lean', { flavor: z.nullable(z.enum(FLAVORS)) }),
  command('unpack', {}),
  command('openShop', {}),
  command('closeShop', {}),
  command('sleep', {}),
  command('carryOn', {}),
  /** The oldest of the shop's news has been read. */
  command('dismissNews', {}),
  command('petCat', {}),
  command('setMode', { mode: z.enum(MODES) }),
  command('nameShop', { name: z.string() }),

  ...DESK_COMMANDS,
  ...HEARTH_COMMANDS,
  ...CELLAR_COMMANDS,

  command('tune', { key: z.enum(TUNING_KEYS), value: z.number() }),
  command('grantCoins', { amount: z.number() }),
  command('setBond', { regular: z.string(), bond: z.number() }),
  command('spawnCustomer', {}),
  command('skipToDay', { day: z.number() }),
  /** The amount of a crate is its size, and that of a potion its potency. */
  command('grant', { kind: z.enum(ITEM_KINDS), item: z.string(), amount: z.number() }),
  command('applyStatus', { holder: serial, status: z.string() }),
  command('unlock', { part: z.string() }),
  /** Writes one field of a saved component. The value is plain JSON. */
  command('edit', { entity: serial, component: z.string(), field: z.string(), value: z.unknown() }),
  command('switchSystem', { system: z.string(), isOn: z.boolean() }),
  /** For changes that are no command themselves: other sheets, or a bot at the counter. */
  command('markTuned', {}),
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export type PlainRefusalReason =
  | BrewRefusal
  | DeskRefusal
  | HearthRefusal
  | CellarRefusal
  | 'not on the shelf'
  | 'nothing to undo'
  | 'nothing to redo'
  | 'nothing to stir'
  | 'rack full'
  | 'gone'
  | 'not ready'
  | 'wrong time of day'
  | 'sold out'
  | 'not here'
  | 'locked'
  | 'nobody here'
  | 'nobody coming'
  | 'crowded'
  | 'nothing to unpack'
  | 'out of range'
  | 'already there'
  | 'switched off';

export type Refusal =
  | { readonly reason: PlainRefusalReason }
  | { readonly reason: 'cannot afford'; readonly missing: readonly Price[] }
  /** The cause is for a developer. */
  | { readonly reason: 'would break'; readonly cause: string };
