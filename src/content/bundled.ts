/** The sheets that Vite builds into the page. */
import files from 'virtual:sheets';
import type { Content } from '#components/core/content.ts';
import { loadContent } from './load.ts';
import { forEachSheet } from './sheet-list.ts';
import { sourceOf } from './sheet-set.ts';

export const BUNDLED_FILES = files;

export const loadBundledContent = (): Content => loadContent(forEachSheet((name) => sourceOf(files[name])));
