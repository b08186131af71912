/** The light of the day, from opening time to night. */
import { Color, MathUtils } from 'three';
import { mapValues } from '#render/kit/records.ts';

/** The renderer's hours: each of these is a column of the tables below, and hours between them blend. */
export const HOURS = { morning: 0, noon: 1, dusk: 2, night: 3 } as const;

const COLOURS = {
  zenith: ['#8c8cd4', '#4a9ce8', '#33265c', '#0b0c28'],
  horizon: ['#ffc8a4', '#c4ecf4', '#e8644c', '#232a68'],
  farForest: ['#a08cb4', '#62a88c', '#40284f', '#161a42'],
  nearForest: ['#4c4878', '#2c6450', '#1c1733', '#090b20'],
  windowLow: ['#ffe8a0', '#e8f8e0', '#ffd070', '#4858b0'],
  windowMiddle: ['#ffb8a8', '#90d4f8', '#ff7860', '#283088'],
  windowHigh: ['#98a0f0', '#3c90f0', '#5c48b0', '#101450'],
  sun: ['#ffd0a0', '#fff4d0', '#ff9850', '#5878e0'],
  sky: ['#c8a0e8', '#f0f0d8', '#582830', '#2838a0'],
  /** Tints all the light that falls in the room, but not what glows. */
  ambience: ['#ffeef6', '#f8fff8', '#ffecd0', '#d8dcff'],
} as const;

const AMOUNTS = {
  sunPower: [13, 7, 7, 4],
  skyPower: [2.3, 3.8, 1, 1.3],
  /** Candles, lanterns and string lights. */
  lamps: [0.62, 0.6, 1.1, 0.58],
  exposure: [1, 1.05, 1.05, 0.85],
  starlight: [0, 0, 0.8, 1],
} as const;

export interface Daylight {
  readonly colours: Readonly<Record<keyof typeof COLOURS, Color>>;
  readonly amounts: Readonly<Record<keyof typeof AMOUNTS, number>>;
}

export function daylightBetween(from: Daylight, to: Daylight, share: number): Daylight {
  return {
    colours: mapValues(from.colours, (colour, name) => colour.clone().lerp(to.colours[name], share)),
    amounts: mapValues(from.amounts, (amount, name) => MathUtils.lerp(amount, to.amounts[name], share)),
  };
}

const COLUMNS = Object.values(HOURS).map(
  (hour): Daylight => ({
    colours: mapValues(COLOURS, (row) => new Color(row[hour])),
    amounts: mapValues(AMOUNTS, (row) => row[hour]),
  }),
);

/** What full gloom leaves of the light. The fire and the brew stay as warm as ever. */
const GLOOMY = { ambience: new Color('#7c84b4'), sky: new Color('#8888a0') };
const GLOOMY_SKY = ['zenith', 'horizon', 'windowLow', 'windowMiddle', 'windowHigh'] as const;

/** `gloom` runs from 0 to 1. */
export function daylightAt(hour: number, gloom = 0): Daylight {
  const before = MathUtils.clamp(Math.floor(hour), HOURS.morning, HOURS.dusk);
  const daylight = daylightBetween(COLUMNS[before], COLUMNS[before + 1], hour - before);
  const dim = (colour: Color, by: Color) => colour.lerp(colour.clone().multiply(by), gloom);
  dim(daylight.colours.ambience, GLOOMY.ambience);
  for (const name of GLOOMY_SKY) dim(daylight.colours[name], GLOOMY.sky);
  return daylight;
}
