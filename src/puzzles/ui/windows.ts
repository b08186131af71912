/** The puzzles' windows. This module, and all that it imports, loads late. */
import './puzzles.css';

export { PuzzleBookWindow } from './PuzzleBookWindow.tsx';
export { PuzzleEditorWindow } from './PuzzleEditorWindow.tsx';
export { PuzzleResultWindow } from './PuzzleResultWindow.tsx';
