/** Every short sound, as a recipe for the zzfx synthesiser. */

const SHAPES = { sine: 0, triangle: 1, saw: 2, noise: 4 };

export interface Patch {
  readonly volume: number;
  readonly hertz: number;
  readonly shape?: keyof typeof SHAPES;
  /** Seconds. */
  readonly attack?: number;
  readonly sustain?: number;
  readonly release: number;
  readonly slide?: number;
  /** Hertz added after `jumpAfter` seconds, and again every `repeatEvery`. */
  readonly jump?: number;
  readonly jumpAfter?: number;
  readonly repeatEvery?: number;
  readonly noise?: number;
  readonly echoAfter?: number;
  readonly tremolo?: number;
  readonly lowPassHertz?: number;
}

export const SOUNDS = {
  click: { volume: 0.4, hertz: 620, release: 0.04, shape: 'triangle' },
  refused: { volume: 0.6, hertz: 196, sustain: 0.08, release: 0.12, shape: 'triangle', jump: -40, jumpAfter: 0.08 },
  toss: { volume: 0.4, hertz: 280, attack: 0.05, release: 0.2, slide: 3 },
  plop: { volume: 0.9, hertz: 170, sustain: 0.02, release: 0.12, slide: 14 },
  stir: {
    volume: 0.5,
    hertz: 130,
    attack: 0.1,
    sustain: 0.15,
    release: 0.25,
    noise: 6,
    repeatEvery: 0.12,
    tremolo: 0.5,
    lowPassHertz: 700,
  },
  fire: {
    volume: 0.7,
    hertz: 90,
    attack: 0.08,
    sustain: 0.2,
    release: 0.6,
    shape: 'noise',
    noise: 4,
    lowPassHertz: 600,
  },
  chime: { volume: 0.55, hertz: 523, release: 0.3, echoAfter: 0.06 },
  charm: {
    volume: 0.5,
    hertz: 523,
    sustain: 0.03,
    release: 0.5,
    shape: 'triangle',
    repeatEvery: 0.09,
    tremolo: 0.25,
    echoAfter: 0.09,
  },
  toll: { volume: 0.5, hertz: 262, release: 0.35, shape: 'triangle', slide: -0.3, lowPassHertz: 900 },
  clink: { volume: 0.25, hertz: 1047, release: 0.05, shape: 'triangle', echoAfter: 0.05 },
  jingle: {
    volume: 0.35,
    hertz: 1568,
    sustain: 0.1,
    release: 0.45,
    jump: 525,
    jumpAfter: 0.06,
    repeatEvery: 0.13,
    tremolo: 0.4,
    echoAfter: 0.07,
  },
  slide: {
    volume: 0.3,
    hertz: 880,
    attack: 0.03,
    sustain: 0.06,
    release: 0.14,
    slide: 5,
    shape: 'triangle',
    repeatEvery: 0.035,
    tremolo: 0.5,
  },
  hush: { volume: 0.45, hertz: 523, sustain: 0.1, release: 0.25, jump: -131, jumpAfter: 0.09, lowPassHertz: 700 },
  rouse: { volume: 0.45, hertz: 523, sustain: 0.08, release: 0.25, jump: 523, jumpAfter: 0.07, echoAfter: 0.06 },
  sprout: { volume: 0.4, hertz: 392, attack: 0.12, sustain: 0.14, release: 0.3, slide: 2.5, echoAfter: 0.1 },
  glitter: {
    volume: 0.45,
    hertz: 523,
    sustain: 0.3,
    release: 0.7,
    jump: 262,
    jumpAfter: 0.07,
    repeatEvery: 0.08,
    echoAfter: 0.14,
  },
  keepsake: {
    volume: 0.4,
    hertz: 262,
    attack: 0.08,
    sustain: 0.5,
    release: 0.8,
    shape: 'triangle',
    jump: 131,
    jumpAfter: 0.3,
    echoAfter: 0.2,
  },
  firework: { volume: 0.4, hertz: 110, release: 0.4, shape: 'noise', noise: 6, echoAfter: 0.14, lowPassHertz: 1400 },
  mark: { volume: 0.45, hertz: 784, sustain: 0.08, release: 0.5, jump: 262, jumpAfter: 0.07, echoAfter: 0.12 },
  fizzle: { volume: 0.4, hertz: 300, release: 0.2, slide: -2, noise: 1.5, lowPassHertz: 1200 },
  snap: { volume: 0.6, hertz: 900, release: 0.16, slide: -9, noise: 2.5, shape: 'triangle', echoAfter: 0.04 },
  undo: { volume: 0.5, hertz: 480, release: 0.14, slide: -3, shape: 'triangle' },
  bottle: {
    volume: 0.7,
    hertz: 392,
    sustain: 0.22,
    release: 0.35,
    jump: 131,
    jumpAfter: 0.07,
    repeatEvery: 0.08,
    echoAfter: 0.09,
  },
  pour: { volume: 0.6, hertz: 320, sustain: 0.3, release: 0.15, slide: 4, repeatEvery: 0.08, tremolo: 0.5 },
  coins: {
    volume: 0.45,
    hertz: 1319,
    sustain: 0.16,
    release: 0.35,
    shape: 'triangle',
    jump: 440,
    jumpAfter: 0.05,
    echoAfter: 0.11,
  },
  spend: { volume: 0.4, hertz: 1175, sustain: 0.05, release: 0.18, shape: 'triangle', jump: -290, jumpAfter: 0.05 },
  doorBell: { volume: 0.4, hertz: 1568, sustain: 0.1, release: 0.8, repeatEvery: 0.11, tremolo: 0.4, echoAfter: 0.13 },
  counterBell: { volume: 0.45, hertz: 2093, release: 0.9 },
  agreed: { volume: 0.5, hertz: 523, sustain: 0.1, release: 0.18, shape: 'triangle', jump: 261, jumpAfter: 0.08 },
  sigh: { volume: 0.45, hertz: 370, attack: 0.03, sustain: 0.12, release: 0.25, shape: 'triangle', slide: -0.6 },
  purr: {
    volume: 0.5,
    hertz: 70,
    attack: 0.1,
    sustain: 0.5,
    release: 0.3,
    shape: 'saw',
    repeatEvery: 0.042,
    tremolo: 0.5,
    lowPassHertz: 300,
  },
  knock: { volume: 0.9, hertz: 140, release: 0.07, noise: 1, echoAfter: 0.12, lowPassHertz: 900 },
  fanfare: {
    volume: 0.55,
    hertz: 262,
    sustain: 0.4,
    release: 0.6,
    shape: 'triangle',
    jump: 131,
    jumpAfter: 0.12,
    repeatEvery: 0.14,
    echoAfter: 0.15,
  },
  lullaby: {
    volume: 0.5,
    hertz: 659,
    attack: 0.03,
    sustain: 0.4,
    release: 0.8,
    jump: -165,
    jumpAfter: 0.25,
    echoAfter: 0.2,
  },
  bubble: { volume: 0.22, hertz: 240, release: 0.07, slide: 18 },
  crackle: { volume: 0.12, hertz: 900, release: 0.015, shape: 'noise', noise: 8 },
} as const satisfies Record<string, Patch>;

export type SoundName = keyof typeof SOUNDS;

/** zzfx takes its parameters by position. */
export function parametersOf(patch: Patch): (number | undefined)[] {
  const randomness = 0;
  const unused = undefined;
  const shape = SHAPES[patch.shape ?? 'sine'];
  const filter = patch.lowPassHertz && -patch.lowPassHertz;
  return [
    patch.volume,
    randomness,
    patch.hertz,
    patch.attack,
    patch.sustain,
    patch.release,
    shape,
    unused,
    patch.slide,
    unused,
    patch.jump,
    patch.jumpAfter,
    patch.repeatEvery,
    patch.noise,
    unused,
    unused,
    patch.echoAfter,
    unused,
    unused,
    patch.tremolo,
    filter,
  ];
}
