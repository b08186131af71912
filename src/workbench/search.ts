/** The search box: it leaves only the controls whose label or folders hold every word. */
import type GUI from 'lil-gui';
import { element } from './dom.ts';

const UNMATCHED = 'bench-unmatched';

/** Returns whether anything in the folder is left. */
function filter(folder: GUI, words: readonly string[], path: string): boolean {
  const matches = folder.controllers.map(({ _name, domElement }) => {
    const isMatch = words.every((word) => `${path} ${_name} ${domElement.title}`.toLowerCase().includes(word));
    domElement.classList.toggle(UNMATCHED, !isMatch);
    return isMatch;
  });
  for (const child of folder.folders) {
    const hasMatch = filter(child, words, `${path} ${child._title}`) || words.length === 0;
    child.domElement.classList.toggle(UNMATCHED, !hasMatch);
    if (words.length > 0) child.open(hasMatch);
    matches.push(hasMatch);
  }
  return matches.includes(true);
}

export function addSearch(gui: GUI): void {
  const box = element('input', {
    type: 'search',
    placeholder: 'Search',
    ariaLabel: 'Search the panel',
    spellcheck: false,
  });
  const nothing = element('p', { className: 'bench-note', hidden: true }, 'Nothing matches.');
  let openBefore: Set<GUI> | null = null;
  box.addEventListener('input', () => {
    const words = box.value.toLowerCase().split(/\s+/).filter(Boolean);
    const folders = gui.foldersRecursive();
    openBefore ??= new Set(folders.filter((folder) => !folder._closed));
    nothing.hidden = filter(gui, words, '');
    gui.domElement.classList.toggle('is-searching', words.length > 0);
    if (words.length > 0) return;
    for (const folder of folders) folder.open(openBefore.has(folder));
    openBefore = null;
  });
  // lil-gui keeps keys from the game only within its controllers.
  box.addEventListener('keydown', (event) => event.stopPropagation());
  gui.$title.after(element('div', { className: 'bench-search' }, box, nothing));
}
