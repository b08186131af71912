import { AxeBuilder } from '@axe-core/playwright';
import { contrastFaults, layoutFaults, steeringFaults } from './audit.ts';
import { tourCellar } from './cellar-tour.ts';
import { crowdingFaults } from './crowding-audit.ts';
import { tourFestival } from './festival-tour.ts';
import { forcedColorFaults } from './forced-colors-audit.ts';
import { tourLateGame } from './late-tour.ts';
import { tourOtherWays } from './other-ways-tour.ts';
import { expect, setStyle, test } from './shop.ts';
import { tour } from './tour.ts';

/** A folder here makes the tour thorough: more sizes, measured contrast, and a picture of each screen. */
const PICTURES = process.env.EMBERWICK_PICTURES;

const isThorough = Boolean(PICTURES);

const DESKTOP = { name: '1280x720', width: 1280, height: 720, target: 24, axe: true };
const phone = (width, height, text = 1) => {
  const name = `${width}x${height}${text === 1 ? '' : ` at ${text * 100}%`}`;
  return { name, width, height, text, target: 44, axe: false };
};
const USUAL = [
  { ...phone(390, 844), axe: isThorough },
  { ...phone(844, 390), axe: isThorough },
  { ...DESKTOP, name: '1280x720 at 200%', text: 2, axe: isThorough },
];
const CRAMPED = [
  { ...phone(1024, 602), target: 24 },
  phone(780, 340),
  phone(667, 320),
  phone(640, 400),
  phone(360, 640),
  phone(390, 844, 1.3),
  phone(844, 390, 1.3),
  phone(390, 844, 2),
  phone(844, 390, 2),
];
const EVERY_SIZE = [...USUAL, ...CRAMPED, { ...DESKTOP, name: '1920x1080', width: 1920, height: 1080 }];
const isWanted = ({ name }) => new RegExp(process.env.EMBERWICK_SIZES ?? '').test(name);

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
  await setStyle(
    page,
    '* { -webkit-text-fill-color: transparent; pointer-events: auto !important } text { fill-opacity: 0 }',
  );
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

async function audit(page, shop, route, sizes) {
  test.setTimeout(PICTURES ? 0 : 300_000);
  await page.goto('/?seed=test');
  const faults = [];

  await route(page, shop, async (screen, prepare) => {
    for (const size of [...(isThorough ? EVERY_SIZE : sizes).filter(isWanted), DESKTOP]) {
      await resize(page, size);
      await prepare?.();
      if (PICTURES) await page.screenshot({ path: `${PICTURES}/${size.name}/${screen}.png` });
      const found = [
        ...(await page.evaluate(layoutFaults, size.target)),
        ...(await page.evaluate(crowdingFaults)),
        ...(size === DESKTOP ? await forcedColorFaults(page, PICTURES && `${PICTURES}/forced/${screen}.png`) : []),
        ...(size.axe ? await axeFaults(page) : []),
        ...(PICTURES && size === DESKTOP ? await measureContrast(page) : []),
        ...(size === DESKTOP ? await page.evaluate(steeringFaults) : []),
      ];
      faults.push(...found.map((fault) => `${screen}, ${size.name}: ${fault}`));
    }
  }).finally(() => expect.soft(faults).toEqual([]));
}

const ROUTES = { shop: tour, cellar: tourCellar, festival: tourFestival, 'market and the puzzles': tourOtherWays };

for (const [place, route] of Object.entries(ROUTES)) {
  test(
    `every screen of the ${place} passes axe, and fits a desktop, a phone either way up, and text at 200%`,
    { tag: '@sweep' },
    ({ page, shop }) => audit(page, shop, route, USUAL),
  );
}

test('the fullest screens of a late game fit small windows and large text', { tag: '@sweep' }, ({ page, shop }) =>
  audit(page, shop, tourLateGame, CRAMPED),
);
