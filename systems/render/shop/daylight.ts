/** The colours of the day, from opening time to night. */
import { Color, MathUtils } from 'three';

const COLOURS = {
  zenith: ['#565aa8', '#5670b8', '#2b2452', '#151230'],
  horizon: ['#ffb490', '#ffcf94', '#c25a58', '#3c2c68'],
  farForest: ['#5e5288', '#5c7478', '#35264f', '#211b42'],
  nearForest: ['#272648', '#242c44', '#1c1733', '#100e24'],
  windowLow: ['#ffe8a0', '#fff0c0', '#ffd070', '#6a58b0'],
  windowMiddle: ['#ffb098', '#a8dcf0', '#ff7860', '#3c3890'],
  windowHigh: ['#7c90e0', '#4c98e8', '#5c48b0', '#1c1c58'],
  sun: ['#ffc888', '#f4d8a0', '#ffa860', '#3c4888'],
  sky: ['#b89484', '#c4b09c', '#40242c', '#101430'],
} as const;
const STARLIGHT = [0, 0, 1, 1];
const SUN_POWER = 6.5;

/** The renderer's hours: each of these is a column of the table above, and hours between them blend. */
export const HOURS = { morning: 0, noon: 1, dusk: 2, night: 3 } as const;

export type Daylight = Record<keyof typeof COLOURS, Color> & { starlight: number };

export function daylightAt(hour: number): Daylight {
  const before = MathUtils.clamp(Math.floor(hour), HOURS.morning, HOURS.dusk);
  const share = hour - before;
  const blended = Object.entries(COLOURS).map(([name, row]) => [
    name,
    new Color(row[before]).lerp(new Color(row[before + 1]), share),
  ]);
  const colours = Object.fromEntries(blended) as Record<keyof typeof COLOURS, Color>;
  colours.sun.multiplyScalar(SUN_POWER);
  return { ...colours, starlight: MathUtils.lerp(STARLIGHT[before], STARLIGHT[before + 1], share ** 3) };
}
