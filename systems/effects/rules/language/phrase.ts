/** Builds phrases: plain words with counts kept apart. */
import type { Phrase, Stuff } from '#components/effects/language.ts';
import { t } from '#systems/core/rules/index.ts';

/** Neighbouring words become one string. */
export function tidied(words: Phrase): Phrase {
  const parts: Phrase[number][] = [];
  for (const part of words) {
    const previous = parts.at(-1);
    if (typeof part === 'string' && typeof previous === 'string') parts[parts.length - 1] = previous + part;
    else if (part !== '') parts.push(part);
  }
  return parts;
}

export function chip(stuff: Stuff, count: number | null = null): Phrase {
  return [{ stuff, count }];
}

export function joinPhrases(phrases: readonly Phrase[], separator: string): Phrase {
  return tidied(phrases.flatMap((part, index) => (index === 0 ? part : [separator, ...part])));
}

export function capitalized(words: Phrase): Phrase {
  const [first, ...rest] = words;
  return typeof first === 'string' ? [first.charAt(0).toUpperCase() + first.slice(1), ...rest] : words;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function phraseText(words: Phrase): string {
  const texts = words.map((part) => {
    if (typeof part === 'string') return part;
    const name = t(`stuff.${part.stuff}`).toLowerCase();
    return part.count === null ? name : `${part.count} ${name}`;
  });
  return texts.join('');
}
