/** The editor's shelves: cards, charms, twists, orders and the pot. Each press changes the draft. */
import { useState } from 'preact/hooks';
import type { Content } from '#components/core/content.ts';
import { PUZZLE_LIMITS, type SetPuzzle } from '#components/puzzles/shapes.ts';
import { CharmRules } from '#src/charms/ui/CharmCard.tsx';
import { charmView } from '#src/charms/view/card.ts';
import { Twist } from '#src/festivals/ui/FestivalPoster.tsx';
import { twistView } from '#src/festivals/view/festival.ts';
import { Rules } from '#src/ingredients/ui/CardFace.tsx';
import { byFlavor, ingredientView } from '#src/ingredients/view/ingredient.ts';
import { Words } from '#src/ui/parts/Glyphs.tsx';
import { Tabs } from '#src/ui/parts/Tabs.tsx';
import { t } from '#systems/core/rules/index.ts';
import { describeCondition, printCondition } from '#systems/effects/rules/index.ts';

export interface PickerProps {
  readonly draft: SetPuzzle;
  readonly content: Content;
  readonly change: (fields: Partial<SetPuzzle>) => void;
}

export function TextField({
  label,
  value,
  most,
  onInput,
}: {
  label: string;
  value: string;
  most: number;
  onInput: (text: string) => void;
}) {
  return (
    <label class="editor-field">
      {label}
      <input type="text" maxLength={most} value={value} onInput={(event) => onInput(event.currentTarget.value)} />
    </label>
  );
}

function Cards({ draft: { hand }, content, change }: PickerProps) {
  const [sought, seek] = useState('');
  const cards = [...content.ingredients.values()].filter(({ name }) =>
    name.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  const isFull = hand.length >= PUZZLE_LIMITS.cards;
  return (
    <>
      <TextField label={t('editor.search')} value={sought} most={PUZZLE_LIMITS.title} onInput={seek} />
      <div class="editor-shelf">
        {cards
          .map(ingredientView)
          .sort(byFlavor)
          .map((card) => (
            <button
              key={card.id}
              type="button"
              data-repeats
              aria-disabled={isFull}
              onClick={() => isFull || change({ hand: [...hand, card.id] })}
            >
              <b>{card.name}</b>
              <Rules card={card} />
            </button>
          ))}
      </div>
    </>
  );
}

function Charms({ draft: { charms }, content, change }: PickerProps) {
  const defs = [...content.charms.values()].filter(({ place }) => place === 'cauldron');
  const toggled = (id: string) =>
    charms.some((charm) => charm.id === id)
      ? charms.filter((charm) => charm.id !== id)
      : [...charms, { id, strength: 1 }].slice(0, PUZZLE_LIMITS.charms);
  return (
    <div class="editor-shelf">
      {defs.map(({ id, name }) => {
        const hung = charms.find((charm) => charm.id === id);
        return (
          <button
            key={id}
            type="button"
            aria-pressed={hung !== undefined}
            onClick={() => change({ charms: toggled(id) })}
          >
            <b>{name}</b>
            <CharmRules charm={charmView(content, hung ?? { id, strength: 1 })} />
          </button>
        );
      })}
    </div>
  );
}

function Twists({ draft: { twist }, content, change }: PickerProps) {
  return (
    <div class="editor-shelf">
      {[...content.twists.values()].map((def) => (
        <button
          key={def.id}
          type="button"
          aria-pressed={def.id === twist}
          onClick={() => change({ twist: def.id === twist ? '' : def.id })}
        >
          <Twist twist={twistView(def)} />
        </button>
      ))}
    </div>
  );
}

function Orders({ draft: { order }, content, change }: PickerProps) {
  const wishes = [...content.wishes.values()].flatMap(({ condition, line }) =>
    condition ? { text: printCondition(condition), condition, line } : [],
  );
  return (
    <>
      <TextField
        label={t('editor.condition')}
        value={order}
        most={PUZZLE_LIMITS.order}
        onInput={(text) => change({ order: text })}
      />
      <div class="editor-shelf">
        {wishes.map(({ text, condition, line }) => (
          <button
            type="button"
            aria-pressed={text === order}
            onClick={() => change(text === order ? { order: '', line: '' } : { order: text, line })}
          >
            <span>
              <Words phrase={describeCondition(condition)} />
            </span>
          </button>
        ))}
      </div>
    </>
  );
}

function Pot({ draft: { capacity, type, title, line }, content, change }: PickerProps) {
  const sizes = Array.from({ length: PUZZLE_LIMITS.capacity - 1 }, (_, index) => index + 2);
  return (
    <>
      <h3>{t('editor.capacity')}</h3>
      <Tabs
        label={t('editor.capacity')}
        values={sizes}
        chosen={capacity}
        onChoose={(size) => change({ capacity: size })}
        show={String}
      />
      <h3>{t('editor.type')}</h3>
      <Tabs
        label={t('editor.type')}
        values={[...content.potions.keys()]}
        chosen={type}
        onChoose={(id) => change({ type: id })}
        show={(id) => content.potions.get(id)?.name}
      />
      <TextField
        label={t('editor.name')}
        value={title}
        most={PUZZLE_LIMITS.title}
        onInput={(text) => change({ title: text })}
      />
      <TextField
        label={t('editor.line')}
        value={line}
        most={PUZZLE_LIMITS.line}
        onInput={(text) => change({ line: text })}
      />
    </>
  );
}

export const PICKERS = { cards: Cards, charms: Charms, twist: Twists, order: Orders, pot: Pot };
