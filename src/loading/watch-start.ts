/**
 * Says why the game does not start when its own code cannot. It is put into the page as text and runs before all else,
 * even from a disk or in an old browser, so it may use nothing from outside itself.
 */
import type { OLDEST_BROWSERS } from './browsers.ts';

export function watchStart(oldest: typeof OLDEST_BROWSERS): void {
  const PATIENCE_MILLISECONDS = 20_000;
  const page = document.documentElement;
  const tooOld = `This browser is too old for Emberwick, which needs Chrome or Edge ${oldest.chrome}, Firefox ${oldest.firefox} or Safari ${oldest.safari}.`;

  function show(text: string, canRetry: boolean): void {
    const notice = document.getElementById('starting-notice');
    const retry = document.getElementById('starting-retry');
    if (!notice || !retry) return;
    notice.setAttribute('role', 'alert');
    notice.textContent = text;
    retry.hidden = !canRetry;
    retry.onclick = () => location.reload();
  }

  function refuse(text: string, canRetry: boolean): void {
    if (page.hasAttribute('data-start')) return;
    page.setAttribute('data-start', 'refused');
    if (document.getElementById('starting-retry')) show(text, canRetry);
    else document.addEventListener('readystatechange', () => show(text, canRetry));
  }

  function isNewEnough(): boolean {
    const hasScripts = 'toSorted' in Array.prototype && 'checkVisibility' in Element.prototype;
    return hasScripts && CSS.supports('selector(:has(a))') && CSS.supports('color', 'color-mix(in srgb, red, red)');
  }

  if (location.protocol === 'file:') {
    refuse(
      'Emberwick cannot run from a file. Run “npm start” or “emberwick”, and open the address that it prints.',
      false,
    );
  }
  if (!isNewEnough()) refuse(tooOld, false);

  function onError(event: ErrorEvent): void {
    const { target } = event;
    const isFile =
      target instanceof HTMLScriptElement || (target instanceof HTMLLinkElement && target.rel === 'stylesheet');
    if (isFile) refuse('Some of the game did not load. Check your connection.', true);
    else if (event.error instanceof SyntaxError)
      refuse(`The game’s code could not be read. Perhaps t${tooOld.slice(1)}`, true);
    else if (target === window) refuse(`The shop cannot open. ${event.message}`, true);
  }
  // A file's error does not bubble.
  addEventListener('error', onError, true);
  setTimeout(() => {
    if (page.getAttribute('data-start') !== 'refused') show('This is taking a long time. Check your connection.', true);
  }, PATIENCE_MILLISECONDS);
}
