/** The hearth's windows. This module, and what only it imports, loads late. */
export { HearthScreen } from './HearthScreen.tsx';
export { ReviewWindow, SkillsWindow } from './HearthWindows.tsx';
