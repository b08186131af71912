/** Every model of the cellar, by the name that its sheets or the renderer use for it. */
import type { CREATURE_LOOKS, WEAPON_LOOKS } from '#components/cellar/sheets.ts';
import type { Builder } from '#render/kit/kit.ts';
import { casket } from './casket.ts';
import { golem, warden } from './giants.ts';
import { keeper } from './keeper.ts';
import { pot, shard } from './pots.ts';
import * as machines from './machines.ts';
import * as shrines from './shrines.ts';
import * as vermin from './vermin.ts';
import * as weapons from './weapons.ts';

type NamedBySheets = (typeof CREATURE_LOOKS | typeof WEAPON_LOOKS)[number];

export const CELLAR_MODELS = {
  keeper,
  ...vermin,
  golem,
  warden,
  ...weapons,
  ...machines,
  shrine: shrines.shrine,
  'idol feather': shrines.feather,
  'idol ember': shrines.ember,
  'idol gale': shrines.gale,
  'idol stone': shrines.cairn,
  'idol moon': shrines.moon,
  'idol spring': shrines.spring,
  'idol magpie': shrines.magpie,
  wishingStar: shrines.wishingStar,
  morsel: shrines.morsel,
  casket,
  pot,
  footShard: shard(0),
  bellyShard: shard(1),
  neckShard: shard(2),
} satisfies Record<NamedBySheets, Builder> & Record<string, Builder>;

export type ModelName = keyof typeof CELLAR_MODELS;
