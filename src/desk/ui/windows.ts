/** The desk's windows. This module, and what only it imports, loads late. */
export { DeskScreen } from './DeskScreen.tsx';
export { FiguresWindow } from './FiguresWindow.tsx';
export { SealWindow } from './SealWindow.tsx';
