/** Finds a Chromium or Chrome for Playwright to drive. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const BROWSER_SETTING = 'EMBERWICK_BROWSER';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/snap/bin/chromium',
  '/opt/google/chrome/chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
];
const WINDOWS_FOLDERS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];

/** Software WebGL, so that results do not depend on a GPU, and no calls home. */
export const BROWSER_FLAGS = [
  '--disable-gpu',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
];

/** The setting, then PATH, then the usual places. A setting that leads nowhere is an error, not a reason to skip. */
export function findBrowser(env = process.env, exists = existsSync) {
  const setting = env[BROWSER_SETTING];
  if (setting && !exists(setting)) throw new Error(`${BROWSER_SETTING} is set to ${setting}, which does not exist.`);

  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = folders.flatMap((folder) => COMMANDS.map((command) => join(folder, command)));
  const onWindows = WINDOWS_FOLDERS.flatMap((name) =>
    env[name] ? [join(env[name], 'Google/Chrome/Application/chrome.exe')] : [],
  );
  return setting || [...onPath, ...USUAL_PLACES, ...onWindows].find((path) => exists(path));
}
