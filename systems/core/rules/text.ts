/** Players' text. All of it is in one catalogue of ICU messages, assets/text/en.json, and reaches the page through here. */
import { IntlMessageFormat } from 'intl-messageformat';
import type { Phrase } from '#components/effects/language.ts';
import english from '#assets/text/en.json' with { type: 'json' };

export type TextKey = keyof typeof english;
export type Catalogue = Readonly<Partial<Record<TextKey, string>>>;
type Plain = string | number | boolean;

let language = 'en';
let translation: Catalogue = {};
const compiled = new Map<TextKey, IntlMessageFormat>();

/** What a translation lacks stays English. */
export function setLanguage(tag: string, catalogue: Catalogue): void {
  language = tag;
  translation = catalogue;
  compiled.clear();
}

function messageFor(key: TextKey): IntlMessageFormat {
  const message =
    compiled.get(key) ?? new IntlMessageFormat(translation[key] ?? english[key], language, {}, { ignoreTag: true });
  compiled.set(key, message);
  return message;
}

export function t(key: TextKey, values?: Readonly<Record<string, Plain>>): string {
  return String(messageFor(key).format(values));
}

/** Like `t`, for values that hold flavor counts, which must stay apart from the words. */
export function phraseOf(key: TextKey, values: Readonly<Record<string, Plain | Phrase>>): Phrase {
  return messageFor(key)
    .formatToParts<Phrase>(values)
    .flatMap(({ value }) => value);
}

/** "a, b and c", or "a, b or c". */
export function listed(items: readonly string[], kind: 'and' | 'or' = 'and'): string {
  if (items.length <= 1) return items.join('');
  return t(`list.${kind}`, { others: items.slice(0, -1).join(t('list.separator')), last: items[items.length - 1] });
}

export const numberText = (value: number): string => value.toLocaleString(language);
