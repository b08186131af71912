/** The sheets that Vite builds into the page. */
import files from 'virtual:sheets';

export const BUNDLED_FILES = files;
