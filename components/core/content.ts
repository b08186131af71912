/** The sheets in assets/, as read. Each map keeps its sheet's row order. */
import type { PotionTypeDef } from '#components/brewing/rows.ts';
import type { CellarContent } from '#components/cellar/sheets.ts';
import type { BuildDef, CharmDef } from '#components/charms/rows.ts';
import type { LevelDef } from '#components/desk/shapes.ts';
import type { BriefDef, TwistDef } from '#components/festivals/rows.ts';
import type { HearthContent } from '#components/hearth/shapes.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import type { KitDef, StepDef } from '#components/market/rows.ts';
import type { CustomerDef, StoryDef, WishDef } from '#components/orders/rows.ts';
import type { EndingDef, RankDef } from '#components/renown/rows.ts';
import type { StatusDef } from '#components/statuses/rows.ts';
import type { OutcomeDef, SceneDef } from '#components/story/rows.ts';
import type { BuildingDef, OfferDef } from '#components/trade/rows.ts';

export interface Content extends HearthContent, CellarContent {
  readonly potions: ReadonlyMap<string, PotionTypeDef>;
  readonly stories: ReadonlyMap<string, StoryDef>;
  readonly ingredients: ReadonlyMap<string, IngredientDef>;
  readonly statuses: ReadonlyMap<string, StatusDef>;
  readonly offers: ReadonlyMap<string, OfferDef>;
  readonly buildings: ReadonlyMap<string, BuildingDef>;
  readonly customers: ReadonlyMap<string, CustomerDef>;
  readonly wishes: ReadonlyMap<string, WishDef>;
  readonly talismans: ReadonlyMap<string, LevelDef>;
  readonly twists: ReadonlyMap<string, TwistDef>;
  readonly briefs: ReadonlyMap<string, BriefDef>;
  readonly ranks: ReadonlyMap<string, RankDef>;
  readonly endings: ReadonlyMap<string, EndingDef>;
  readonly charms: ReadonlyMap<string, CharmDef>;
  readonly scenes: ReadonlyMap<string, SceneDef>;
  readonly outcomes: ReadonlyMap<string, OutcomeDef>;
  readonly kits: ReadonlyMap<string, KitDef>;
  readonly steps: ReadonlyMap<string, StepDef>;
  readonly builds: ReadonlyMap<string, BuildDef>;
}

/** The row with this id. Sheets and saves are checked as they load, so a miss is a bug. */
export function rowOf<Row>(sheet: ReadonlyMap<string, Row>, id: string): Row {
  const row = sheet.get(id);
  if (row === undefined) throw new Error(`No row has the id "${id}".`);
  return row;
}
