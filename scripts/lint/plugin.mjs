/** The project's own lint rules. */
import { relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brokenRules } from './layers.mjs';

/** @typedef {Parameters<import('oxlint/plugins-dev').RuleTester['run']>[1]} Rule */
/** @typedef {{ importKind?: string, exportKind?: string }} Kinds */
/** @typedef {Kinds & { imported?: object, local?: object }} Specifier */

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @param {{ filename: string }} context */
const fileOf = ({ filename }) => relative(ROOT, filename).replaceAll(sep, '/');

/** @param {Kinds} node */
const isValue = ({ importKind, exportKind }) => importKind !== 'type' && exportKind !== 'type';

/**
 * The values that an import or a re-export takes. Types are gone once compiled.
 * @param {Kinds & { specifiers?: Specifier[] }} node
 * @returns {string[]}
 */
function valuesOf(node) {
  if (!node.specifiers?.length) return ['*'];
  return isValue(node)
    ? node.specifiers.filter(isValue).map(({ imported, local }) => Object(imported ?? local).name)
    : [];
}

/** @type {Rule} */
const layers = {
  create: (context) => ({
    'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration'(node) {
      const source = Object(node).source?.value;
      if (typeof source !== 'string') return;
      for (const message of brokenRules(fileOf(context), source, valuesOf(Object(node))))
        context.report({ node, message });
    },
  }),
};

const SIMULATION = /^(components|prefabs|systems\/(?!render\/)|src\/(bots|[^/]+\/bot)[/.])/;
/** Every engine gives the same answer for these. Anything else on Math is banned, so a new function is too. */
const EXACT_MATH = /^(abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc|PI|SQRT1_2|SQRT2)$/;
const UNSTEADY = [
  `MemberExpression[object.name="Math"]:not([property.name=${String(EXACT_MATH)}])`,
  'MemberExpression[object.name=/^(Date|performance|window|document|crypto)$/]',
  'MemberExpression[property.name="localeCompare"]',
  'NewExpression[callee.name="Date"]',
  'BinaryExpression[operator="**"]',
  'AssignmentExpression[operator="**="]',
];

/** @type {Rule} */
const deterministic = {
  create: (context) => ({
    [UNSTEADY.join(', ')](/** @type {Parameters<typeof context.sourceCode.getText>[0] & object} */ node) {
      if (SIMULATION.test(fileOf(context)))
        context.report({ node, message: 'This differs between runs or engines, so a replay would too.' });
    },
  }),
};

export default { meta: { name: 'emberwick' }, rules: { layers, deterministic } };
