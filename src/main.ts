/** The page's entry: starts the game, or says why it cannot. Until it runs, `loading/watch-start.ts` does the saying. */
import { startApp } from '#src/app/start-app.tsx';
import { messageOf } from '#src/save/errors.ts';
import './ui/styles/index.css';
import './ui/styles/trouble.css';

const canvas = document.querySelector('canvas');
const overlay = document.getElementById('overlay');
const notice = document.getElementById('starting-notice');
const retry = document.getElementById('starting-retry');
const page = document.documentElement.dataset;

if (canvas && overlay && notice && retry && page.start !== 'refused') {
  page.start = 'begun';
  const startingScreen = [...overlay.children];
  startApp(canvas, overlay).catch((error: unknown) => {
    page.start = 'refused';
    overlay.replaceChildren(...startingScreen);
    notice.setAttribute('role', 'alert');
    notice.textContent = `The shop cannot open. ${messageOf(error)}`;
    retry.hidden = false;
    retry.onclick = () => location.reload();
  });
}
