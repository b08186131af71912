/** Each festival's light, and what drifts, sails or turns at it. All of it follows from the time alone. */
import { Color } from 'three';
import { BOATS, GREEN, GROUND, inWorld, MIDDLE, SKY_LANTERNS, type ThemeName } from '#render/festivals/layout.ts';
import type { SpriteKind } from '#render/fx/sprite-shapes.ts';
import type { Pose } from '#render/gpu/figure.ts';
import { FULL_TURN, repeat } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { POTION_COLOURS } from '#render/models/palette.ts';
import { type Daylight, daylightAt } from '#render/shop/daylight.ts';
import { applyDaylight } from '#render/shop/light-sky.ts';
import { cycles } from '#render/shop/wisps.ts';
import { isResting, momentOf, type Show } from './show.ts';

/** On the scale of `HOURS`. */
const HOUR_OF: Readonly<Record<ThemeName, number>> = { lanterns: 2.3, regatta: 1, harvest: 1.85, eve: 3 };
const FLAME_LIGHT = new Color('#ff9848');
const LANTERN_GLOW = new Color('#ffa040');
const RESTING_TIME = 3;
const HUSHED_LAMPS = 0.4;

/** Before the village flame is lit, every other light is turned down. */
export function lampLevelOf(show: Show): number {
  const { kind } = momentOf(show);
  return (kind === 'hush' || kind === 'flame') && !show.recollection.isFlameLit ? HUSHED_LAMPS : 1;
}

export function lightGreen(show: Show): void {
  const { colours, amounts } = daylightAt(HOUR_OF[show.green.theme]);
  const light: Daylight = {
    colours: { ...colours, sun: FLAME_LIGHT },
    amounts: {
      ...amounts,
      lamps: lampLevelOf(show),
      sunPower: Number(show.recollection.isFlameLit),
      exposure: 0.4 + 0.6 * lampLevelOf(show),
    },
  };
  applyDaylight(show.stage, light);
}

const spread = (index: number, salt: number) => ((index * salt) % 1) * 2 - 1;

const MOTIONS: Readonly<Record<ThemeName, (show: Show, time: number) => Pose>> = {
  lanterns({ stage }, time) {
    const pose: Pose = {};
    cycles(SKY_LANTERNS, time * 0.02, (age, index) => {
      const at: Triple = [MIDDLE + spread(index, 0.377) * 11 + Math.sin(age * 9 + index) * 0.4, 1.5 + age * 5.5, -8.5];
      const scale = Math.min(1, age * 10) * (1 - age * age) * 1.5;
      pose[`herb${index}`] = { at, scale: Math.max(scale, 0.01), turn: [0, 0, Math.sin(time + index) * 0.12] };
      stage.sprites.add('halo', { at: inWorld(at), size: scale * 0.6, colour: LANTERN_GLOW, strength: 0.4 });
    });
    return pose;
  },

  regatta(show, time) {
    const pose: Pose = {};
    repeat(BOATS, (boat) => {
      const lap = (time * (0.008 + (boat % 3) * 0.002) + boat / BOATS) % 1;
      const x = MIDDLE + (lap * 2 - 1) * 9;
      const clearOfPodium = momentOf(show).kind === 'podium' ? Math.abs(x) - 2.3 : 1;
      const scale = Math.max(0.01, Math.min(1, lap * 20, (1 - lap) * 20, clearOfPodium));
      const at: Triple = [x, GROUND + Math.sin(time * 2 + boat) * 0.02, 2.25 + (boat % 3) * 0.28];
      pose[`herb${boat}`] = { at, scale: scale * 0.85, turn: [0, 0, Math.sin(time * 1.6 + boat * 2) * 0.09] };
    });
    return pose;
  },

  harvest: (_show, time) => ({
    herb0: { turn: [0, 0, -((time * 0.35) % FULL_TURN)] },
    herb1: { turn: [0, Math.sin(time * 1.5) * 0.4, Math.sin(time * 3) * 0.1 - 0.1] },
    herb2: { turn: [0, Math.sin(time * 1.5) * 0.4, Math.sin(time * 3) * 0.1 + 0.1] },
  }),

  eve: () => ({}),
};

export function showMovers(show: Show): void {
  const { stage, green } = show;
  if (!green.movers) return;
  const figure = stage.figurePool.call(green.movers);
  figure.place(GREEN);
  figure.pose(MOTIONS[green.theme](show, isResting(show) ? RESTING_TIME : stage.memory.time));
}

interface Flurry {
  readonly kind: SpriteKind;
  readonly count: number;
  readonly colours: readonly Color[];
  readonly size: number;
  /** Falls a second; less than 0 rises. */
  readonly pace: number;
}

const coloursOf = (...names: readonly string[]) => names.map((name) => new Color(name));
const FLURRIES: Readonly<Record<ThemeName, Flurry | null>> = {
  lanterns: { kind: 'sparkle', count: 22, colours: coloursOf('#e0ff80'), size: 0.09, pace: -0.025 },
  regatta: null,
  harvest: { kind: 'drop', count: 22, colours: coloursOf('#e07828', '#c84828', '#e8b030'), size: 0.06, pace: 0.06 },
  eve: { kind: 'drop', count: 46, colours: coloursOf('#e8ecff'), size: 0.04, pace: 0.06 },
};
const CONFETTI: Flurry = { kind: 'coin', count: 70, colours: coloursOf(...POTION_COLOURS), size: 0.07, pace: 0.16 };
const SKY_HEIGHT = 6.5;

function showFlurry({ stage }: Show, { kind, count, colours, size, pace }: Flurry): void {
  const { time } = stage.memory;
  cycles(count, time * Math.abs(pace), (age, index) => {
    const fallen = pace > 0 ? age : 1 - age * 0.6;
    const x = MIDDLE + spread(index, 0.377) * 9 + Math.sin(time * 0.8 + index) * 0.35;
    const at = inWorld([x, GROUND + (1 - fallen) * SKY_HEIGHT, spread(index, 0.291) * 3.5]);
    const strength = Math.min(1, age * 8, (1 - age) * 8);
    stage.sprites.add(kind, { at, size, colour: colours[index % colours.length], strength, phase: time * 5 + index });
  });
}

export function showWeather(show: Show): void {
  const usual = FLURRIES[show.green.theme];
  if (usual && !isResting(show)) showFlurry(show, usual);
  if (momentOf(show).kind === 'podium') showFlurry(show, CONFETTI);
}
