import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { parseAst } from 'vite';
import { afterEach, expect, test } from 'vitest';
import { phraseOf, setLanguage, t } from '#systems/core/rules/text.ts';
import english from '#assets/text/en.json' with { type: 'json' };

function* nodesIn(node) {
  if (typeof node?.type === 'string' || typeof node?.type === 'number') yield node;
  if (node && typeof node === 'object') for (const child of Object.values(node)) yield* nodesIn(child);
}

const SOURCES = ['src', 'systems'].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => /(?<!\.d)\.tsx?$/.test(file))
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
    .map((file) => ({ file, code: readFileSync(file, 'utf8') }))
    .filter(({ file, code }) => file.endsWith('.tsx') || /\b(t|phraseOf)\(/.test(code))
    .map(({ file, code }) => ({ file, nodes: [...nodesIn(parseAst(code, { lang: file.split('.').at(-1) }))] })),
);

const LITERAL_OR_POUND = [0, 7];
function argumentsOf(message, language = 'en') {
  const parts = [...nodesIn(new IntlMessageFormat(message, language, {}, { ignoreTag: true }).getAst())];
  return [
    ...new Set(parts.filter(({ type }) => !LITERAL_OR_POUND.includes(type)).map(({ value }) => String(value))),
  ].sort();
}

/** A key written as a template stands for every key that it could make. */
function keysMeantBy(node) {
  if (node.type === 'Literal') return [node.value];
  if (node.type === 'ConditionalExpression') return [node.consequent, node.alternate].flatMap(keysMeantBy);
  if (node.type !== 'TemplateLiteral') return [];
  const pattern = new RegExp(`^${node.quasis.map(({ value }) => value.cooked.replaceAll('.', '\\.')).join('.+')}$`);
  return Object.keys(english).filter((key) => pattern.test(key));
}

const CALLS = SOURCES.flatMap(({ nodes }) =>
  nodes.filter(({ type, callee }) => type === 'CallExpression' && ['t', 'phraseOf'].includes(callee.name)),
);

afterEach(() => setLanguage('en', {}));

test('each message is given the values that it names', () => {
  const wrong = CALLS.flatMap(({ arguments: [key, values] }) => {
    const properties = values?.properties ?? [];
    if (key.type !== 'Literal' || properties.some(({ type }) => type === 'SpreadElement')) return [];
    const given = properties.map((property) => property.key.name).sort();
    return given.join() === argumentsOf(english[key.value]).join() ? [] : [key.value];
  });
  expect(CALLS.length).toBeGreaterThan(300);
  expect(wrong).toEqual([]);
});

test('each message is used', () => {
  const literals = SOURCES.flatMap(({ nodes }) => nodes.map(({ value }) => value));
  const used = new Set([...literals, ...CALLS.flatMap((call) => keysMeantBy(call.arguments[0]))]);
  expect(Object.keys(english).filter((key) => !used.has(key))).toEqual([]);
});

test('the interface has no words of its own', () => {
  const SPOKEN = ['aria-label', 'title', 'label', 'placeholder', 'alt', 'closeLabel', 'note'];
  const isWorded = (text) => typeof text === 'string' && /\p{L}{2}/u.test(text);
  const isSentence = (text) => typeof text === 'string' && /^[A-Z][a-z]+ [a-z]+/.test(text);
  const stray = SOURCES.filter(({ file }) => file.includes('/ui/')).flatMap(({ file, nodes }) => {
    const errors = nodes.filter(({ type }) => type === 'ThrowStatement').flatMap((node) => [...nodesIn(node)]);
    return nodes
      .filter((node) => !errors.includes(node))
      .filter(({ type, name, value }) => {
        if (type === 'JSXAttribute') return SPOKEN.includes(name.name) && isWorded(value?.value);
        return type === 'JSXText' ? isWorded(value) : isSentence(value?.cooked ?? value);
      })
      .map(({ value }) => `${file}: ${value.value ?? value.cooked ?? value}`);
  });
  expect(stray).toEqual([]);
});

test('each catalogue parses, and asks for no value that English does not', () => {
  for (const file of readdirSync('assets/text')) {
    for (const [key, message] of Object.entries(JSON.parse(readFileSync(`assets/text/${file}`, 'utf8')))) {
      const own = argumentsOf(message, file.replace('.json', ''));
      expect(argumentsOf(english[key]), `${file}: ${key}`).toEqual(expect.arrayContaining(own));
    }
  }
});

test('a translation has its own plurals and word order, and what it lacks stays English', () => {
  setLanguage('pl', {
    'amount.coins': '{amount, plural, one {# moneta} few {# monety} other {# monet}}',
    'book.loves': '{flavor} to przysmak',
  });
  const sweet = { stuff: 'sweet', count: null };
  expect([1, 3, 5].map((amount) => t('amount.coins', { amount }))).toEqual(['1 moneta', '3 monety', '5 monet']);
  expect(phraseOf('book.loves', { flavor: [sweet] })).toEqual([sweet, ' to przysmak']);
  expect(t('menu.load')).toBe('Load');
});
