/** The page's entry: starts the game, or says why it cannot. */
import { startApp } from './app/start-app.tsx';
import { messageOf } from './save/errors.ts';
import './ui/styles/index.css';

const canvas = document.querySelector('canvas');
const overlay = document.getElementById('overlay');
const notice = document.getElementById('starting-notice');

if (canvas && overlay && notice) {
  const startingScreen = [...overlay.children];
  startApp(canvas, overlay).catch((error: unknown) => {
    overlay.replaceChildren(...startingScreen);
    notice.setAttribute('role', 'alert');
    notice.textContent = `The shop cannot open. ${messageOf(error)}`;
  });
}
