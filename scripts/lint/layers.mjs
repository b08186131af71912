/** Which code may import which. Each rule stands once, and returns true for an import that breaks it. */
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** @typedef {(path: string) => boolean} Test */

/** @param {string} path */
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const FEATURES = JSON.parse(read('systems/features.json'));
const ALIASES = Object.entries(JSON.parse(read('package.json')).imports).filter(([, path]) => typeof path === 'string');

/**
 * A path from the project's root, or else the package's name.
 * @type {(file: string, source: string) => string}
 */
function targetOf(file, source) {
  if (source.startsWith('.')) return posix.join(posix.dirname(file), source);
  const [alias, path] = ALIASES.find(([name]) => source.startsWith(name.replace('*', ''))) ?? [];
  return alias ? posix.normalize(path.replace('*', source.slice(alias.length - 1))) : source;
}

/** @param {string} path */
const featureOf = (path) => /^systems\/(?!render\/)([^/]+)\//.exec(path)?.[1];
/** @type {Test} */
const isRules = (path) => /^systems\/[^/]+\/rules\//.test(path);
/** @type {Test} */
const isRenderer = (path) => path.startsWith('systems/render/');
/** @type {Test} */
const isGame = (path) => /^(components|prefabs|systems|src)\//.test(path);
/** @type {Test} */
const isInterface = (path) => /^src\/([^/]+\/)?(ui|input|audio)\//.test(path);
/** @type {Test} */
const isHeadless = (path) => /^src\/(content|views|bots|cli|[^/]+\/(view|sheets|bot|cli))[/.]/.test(path);
/** @type {Test} */
const isBrowserLibrary = (name) => /^(preact|@preact\/|lil-gui|idb)/.test(name);

/**
 * Components and all that needs a world, as opposed to plain shapes and rules.
 * @type {Test}
 */
function isWorld(path) {
  return /^(bitecs|components\/[^/]+$|prefabs\/)/.test(path) || (path.startsWith('systems/') && !isRules(path));
}

/**
 * Whether a feature's index takes this name from a file that only reads.
 * @type {(index: string, name: string) => boolean}
 */
function isRead(index, name) {
  const from = new RegExp(`\\b${name}\\b[^;]*from '([^']+)'`).exec(read(index))?.[1];
  return /(queries|tuning|tunables)\.ts$/.test(from ?? '');
}

const WRITERS = ['attach', 'detach', 'spawn', 'despawn', 'setOwner', 'takeAll'];

/** @param {string} path */
const layerOf = (path) => ['components', 'prefabs', 'systems', 'src'].indexOf(path.split('/')[0]);

/**
 * Each takes the importing `file`, its `source` text, the `target`, and the `names` of the values that it imports.
 * @type {Record<string, (imported: { file: string, source: string, target: string, names: string[] }) => unknown>}
 */
const RULES = {
  'Reach other folders through their #alias.': ({ source }) => source.startsWith('../'),

  'Imports run one way: components, prefabs, systems, src.': ({ file, target, names }) => {
    const isAllowed = names.length === 0 || (file.startsWith('prefabs/') && isRules(target));
    return isGame(file) && layerOf(target) > layerOf(file) && (!isAllowed || target.startsWith('src/'));
  },

  'List this feature in systems/features.json.': ({ file }) => featureOf(file) && !FEATURES.includes(featureOf(file)),

  'A feature imports only those before it in systems/features.json.': ({ file, target }) =>
    featureOf(file) && FEATURES.indexOf(featureOf(target)) > FEATURES.indexOf(featureOf(file)),

  'Use another feature through its index.ts, or its rules/index.ts.': ({ file, target }) =>
    isGame(file) &&
    featureOf(target) &&
    featureOf(target) !== featureOf(file) &&
    !/^systems\/[^/]+\/(rules\/)?index\.ts$/.test(target),

  'Rules know plain data, never the world.': ({ file, target }) => isRules(file) && isWorld(target),

  'Only the renderer imports three.': ({ file, target }) =>
    isGame(file) && /^three($|\/)/.test(target) && !isRenderer(file),

  'The renderer only reads the world.': ({ file, target, names }) => {
    if (!isRenderer(file) || isRenderer(target) || !isWorld(target)) return false;
    if (target.startsWith('components/')) return names.some((name) => WRITERS.includes(name));
    return names.some((name) => !featureOf(target) || !isRead(target, name));
  },

  'The simulation never reaches the renderer.': ({ file, target }) =>
    isRenderer(target) && (isHeadless(file) || /^(prefabs|systems\/(?!render\/))/.test(file)),

  'The interface sees view-models and sends commands.': ({ file, target, names }) =>
    isInterface(file) && isWorld(target) && names.length > 0,

  'This code runs without a browser.': ({ file, target }) =>
    (isHeadless(file) || /^(components|prefabs|systems)\//.test(file)) &&
    (isBrowserLibrary(target) || isInterface(target) || /^src\/(app|workbench)\//.test(target)),
};

/**
 * The rules that this import breaks.
 * @type {(file: string, source: string, names: string[]) => string[]}
 */
export function brokenRules(file, source, names) {
  const imported = { file, source, names, target: targetOf(file, source) };
  return Object.keys(RULES).filter((rule) => RULES[rule](imported));
}
