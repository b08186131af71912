/** Finds ingredients by the names that people type. */
import type { Content } from '#components/core/content.ts';
import type { BrewAction } from '#components/effects/mix.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { slugOf } from '#src/content/cells.ts';
import { Unreadable } from '#src/content/faults.ts';
import { readFileText } from '#src/content/from-disk.ts';
import { loadIngredients } from '#src/content/load.ts';
import { tidy } from '#src/content/table.ts';
import { closestWord, didYouMean, quoted } from '#systems/effects/rules/index.ts';
import type { ListOptions } from './arguments.ts';

export class IngredientFinder {
  private readonly byKey = new Map<string, IngredientDef>();

  /** From one ingredient sheet, or else from the game's own. */
  static of({ sheet }: ListOptions, content: Content): IngredientFinder {
    if (sheet !== undefined) return IngredientFinder.ofSheet(sheet);
    return new IngredientFinder('the game’s ingredients', [...content.ingredients.values()]);
  }

  static ofSheet(file: string): IngredientFinder {
    return new IngredientFinder(file, [...loadIngredients(file, readFileText(file)).values()]);
  }

  private constructor(
    private readonly sheetName: string,
    private readonly ingredients: readonly IngredientDef[],
  ) {
    // Later keys win: an exact name beats an id, and an id beats a loose spelling.
    for (const ingredient of this.ingredients) this.byKey.set(slugOf(ingredient.name), ingredient);
    for (const ingredient of this.ingredients) this.byKey.set(ingredient.id, ingredient);
    for (const ingredient of this.ingredients) this.byKey.set(ingredient.name.toLowerCase(), ingredient);
  }

  /** Splits a typed list at its commas, except for those within an ingredient's name. */
  split(list: string): string[] {
    const parts = list
      .split(',')
      .map(tidy)
      .filter((part) => part !== '');
    const mostParts = this.ingredients.reduce((most, { name }) => Math.max(most, name.split(',').length), 1);
    const names: string[] = [];
    while (parts.length > 0) {
      let taken = Math.min(mostParts, parts.length);
      while (taken > 1 && !this.byKey.has(parts.slice(0, taken).join(', ').toLowerCase())) taken--;
      names.push(parts.splice(0, taken).join(', '));
    }
    return names;
  }

  hand(names: readonly string[]): IngredientDef[] {
    return names.map((name, index) => this.find(name, index, []));
  }

  /** A last word "brew" is allowed, and dropped, because every recipe ends so. */
  recipe(names: readonly string[]): BrewAction[] {
    return names.flatMap((name, index): BrewAction[] => {
      const kind = tidy(name).toLowerCase();
      if (kind === 'stir' || kind === 'fire') return [{ kind }];
      if (kind !== 'brew') return [{ kind: 'add', ingredient: this.find(name, index, ['stir', 'fire']) }];
      if (index === names.length - 1) return [];
      throw new Unreadable(`Item ${index + 1}: "brew" bottles the potion, so it can only come last.`);
    });
  }

  private find(typed: string, index: number, otherWords: readonly string[]): IngredientDef {
    const name = tidy(typed);
    const ingredient = this.byKey.get(name.toLowerCase()) ?? this.byKey.get(slugOf(name));
    if (ingredient !== undefined) return ingredient;
    const suggestion = closestWord(name, [...this.ingredients.map((known) => known.name), ...otherWords]);
    throw new Unreadable(`Item ${index + 1}: ${quoted(name)} is not in ${this.sheetName}.${didYouMean(suggestion)}`);
  }
}

export function nameOfAction(action: BrewAction): string {
  return action.kind === 'add' ? action.ingredient.name : action.kind;
}
