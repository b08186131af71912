/** Checks a screen under Windows high contrast against the same screen without it. */

/** Runs in the page: the elements that show something by their background alone. */
function findPainted() {
  const scope = document.querySelector('dialog[open]') ?? document.querySelector('#overlay');
  return [scope, ...scope.querySelectorAll('*')].filter((element) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const isPainted = backgroundImage !== 'none' || backgroundColor !== 'rgba(0, 0, 0, 0)';
    return isPainted && element.checkVisibility({ visibilityProperty: true });
  });
}

/** Runs in the page. */
function findLost(painted) {
  const isForced = (element) => getComputedStyle(element).forcedColorAdjust === 'auto';
  const hasEdge = (element) => getComputedStyle(element).borderTopWidth !== '0px';
  const isOpaque = (element) => getComputedStyle(element).backgroundColor.startsWith('rgb(');
  const isOutlined = (element) => getComputedStyle(element).outlineStyle !== 'none';
  const isBare = (element) => element.childNodes.length === 0 && !element.matches('.dusk, input');
  const forced = painted.filter((element) => element.isConnected && isForced(element));
  const chosen = [...document.querySelectorAll('[aria-pressed="true"], label:has(:checked)')].filter(isForced);
  const faults = {
    vanishes: forced.filter((each) => (isBare(each) || each.matches('button')) && !hasEdge(each)),
    'can be seen through': forced.filter((each) => each.matches('dialog, .wood, .button') && !isOpaque(each)),
    'does not look chosen': chosen.filter((each) => !isOutlined(each) && !each.matches(':focus')),
  };
  return Object.entries(faults).flatMap(([fault, elements]) =>
    elements.map((each) => `${each.className || each.parentElement.className} ${fault} in high contrast`),
  );
}

export async function forcedColorFaults(page, picture?: string) {
  const painted = await page.evaluateHandle(findPainted);
  await page.emulateMedia({ forcedColors: 'active' });
  const faults = await page.evaluate(findLost, painted);
  if (picture) await page.screenshot({ path: picture });
  await page.emulateMedia({ forcedColors: 'none' });
  return [...new Set(faults)];
}
