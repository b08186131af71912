import { AxeBuilder } from '@axe-core/playwright';
import { contrastFaults, layoutFaults, steeringFaults } from './audit.ts';
import { tourCellar } from './cellar-tour.ts';
import { expect, setStyle, test } from './shop.ts';
import { tour } from './tour.ts';

/** A folder here makes the tour thorough: more sizes, measured contrast, and a picture of each screen. */
const PICTURES = process.env.EMBERWICK_PICTURES;

const isThorough = Boolean(PICTURES);

const DESKTOP = { name: '1280x720', width: 1280, height: 720, target: 24, axe: true };
const SIZES = [
  { name: '390x844', width: 390, height: 844, target: 44, axe: isThorough },
  { name: '844x390', width: 844, height: 390, target: 44, axe: isThorough },
  { ...DESKTOP, name: '1280x720 at 200%', text: 2, axe: isThorough },
  ...(PICTURES
    ? [
        { ...DESKTOP, name: '1920x1080', width: 1920, height: 1080 },
        { name: '390x844 at 200%', width: 390, height: 844, target: 44, text: 2 },
        { name: '360x640', width: 360, height: 640, target: 44 },
      ]
    : []),
].filter(({ name }) => new RegExp(process.env.EMBERWICK_SIZES ?? '').test(name));

async function resize(page, { width, height, text = 1 }) {
  await page.setViewportSize({ width, height });
  await page.evaluate(async (size) => {
    document.documentElement.style.setProperty('--text-size', size);
    dispatchEvent(new Event('resize'));
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  }, text);
}

async function measureContrast(page) {
  // Only what takes the pointer can be found at a point, which is how hidden text is told from shown.
  await setStyle(page, '* { -webkit-text-fill-color: transparent; pointer-events: auto !important }');
  const faults = await page.evaluate(contrastFaults, [...(await page.screenshot())]);
  await setStyle(page, '');
  return faults;
}

async function axeFaults(page) {
  // The tour never leaves the page, so axe is sent to it only once.
  const isLoaded = await page.evaluate(() => 'axe' in window);
  const { violations } = await new AxeBuilder({ page, axeSource: isLoaded ? 'null' : undefined })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `axe: ${id} at ${target.join(' ')}`));
}

test.use({ deviceScaleFactor: 1, showsRoom: isThorough });

async function audit(page, shop, route) {
  test.setTimeout(PICTURES ? 0 : 300_000);
  await page.goto('/?seed=test');
  const faults = [];

  await route(page, shop, async (screen, prepare) => {
    for (const size of [...SIZES, DESKTOP]) {
      await resize(page, size);
      await prepare?.();
      if (PICTURES) await page.screenshot({ path: `${PICTURES}/${size.name}/${screen}.png` });
      const found = [
        ...(await page.evaluate(layoutFaults, size.target)),
        ...(size.axe ? await axeFaults(page) : []),
        ...(PICTURES && size === DESKTOP ? await measureContrast(page) : []),
        ...(size === DESKTOP ? await page.evaluate(steeringFaults) : []),
      ];
      faults.push(...found.map((fault) => `${screen}, ${size.name}: ${fault}`));
    }
  }).finally(() => expect.soft(faults).toEqual([]));
}

const ROUTES = { shop: tour, cellar: tourCellar };

for (const [place, route] of Object.entries(ROUTES)) {
  test(`every screen of the ${place} passes axe, and fits a desktop, a phone either way up, and text at 200%`, ({
    page,
    shop,
  }) => audit(page, shop, route));
}
