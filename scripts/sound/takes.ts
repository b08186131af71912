/** Runs in the browser: renders each sound offline, through the game's own studio. */
import { CHAIN_RATES } from '#src/audio/chain.ts';
import { type MoodName, MOODS } from '#src/audio/compose/moods.ts';
import { type Response, RESPONSES } from '#src/audio/play/crowd.ts';
import type { Volumes } from '#src/audio/play/mixer.ts';
import { Studio } from '#src/audio/play/studio.ts';
import type { Scene } from '#src/audio/scene.ts';
import { type SoundName, SOUNDS } from '#src/audio/sounds.ts';
import { CELLAR_SOUNDS } from '#src/cellar/audio/sounds.ts';
import { BUNDLED_FILES } from '#src/content/bundled.ts';
import { buildContent } from '#src/content/load.ts';
import { rawSheetsOf } from '#src/content/shipped.ts';
import { CEREMONY_SOUNDS } from '#src/festivals/ui/cues.ts';
import { measure, type Measures, wavOf } from './measure.ts';

export interface Take {
  readonly group: 'effect' | 'voice' | 'hearth' | 'music' | 'mix' | 'muted';
  readonly name: string;
  readonly seconds: number;
  readonly volumes: Volumes;
  /** Called as a frame would be. */
  onStep(studio: Studio, step: number): void;
}

export interface Rendered extends Measures, Pick<Take, 'group' | 'name' | 'seconds'> {
  readonly renderSeconds: number;
  /** Base64. */
  readonly wav: string | null;
}

const SAMPLE_RATE = 44_100;
const STEP_SECONDS = 0.125;
const SECONDS = { short: 3, hearth: 20, music: 90, mix: 30 };
/** The limiter starts closed, so a single sound waits for it to open, as it has in play. */
const CUE_STEP = 4;
const STEPS_PER_OUTBURST = 16;

const FULL: Volumes = { masterVolume: 1, musicVolume: 1, effectsVolume: 1, voiceVolume: 1, ambienceVolume: 1 };
const NONE: Volumes = { masterVolume: 1, musicVolume: 0, effectsVolume: 0, voiceVolume: 0, ambienceVolume: 0 };
const COLD: Scene = { mood: 'day', potFill: 0, isFired: false };
const BOILING: Scene = { mood: 'festival', potFill: 1, isFired: true };

const soundNames = Object.keys(SOUNDS) as SoundName[];
const customers = [...buildContent(rawSheetsOf(BUNDLED_FILES)).customers.values()];

function single(group: Take['group'], name: string, play: (studio: Studio) => void): Take {
  const onStep = (studio: Studio, step: number) => step === CUE_STEP && play(studio);
  return { group, name, seconds: SECONDS.short, volumes: FULL, onStep };
}

function bed(group: 'hearth' | 'music', name: string, scene: Scene): Take {
  const volumes = { ...NONE, [group === 'music' ? 'musicVolume' : 'ambienceVolume']: 1 };
  return { group, name, seconds: SECONDS[group], volumes, onStep: (studio) => studio.follow(scene) };
}

/** Far busier than play: a chain and another effect at every step, over speech and triumphs. */
function uproar(studio: Studio, step: number): void {
  studio.follow(BOILING);
  studio.effect('chime', CHAIN_RATES[step % CHAIN_RATES.length]);
  studio.effect(soundNames[step % soundNames.length]);
  if (step % STEPS_PER_OUTBURST !== 0) return;
  const customer = customers[(step / STEPS_PER_OUTBURST) % customers.length];
  studio.say(customer, customer.greeting, 'good');
  studio.triumph();
}

/** Measured over its last part, so that it shows the faders acting on sound that is under way. */
function muted(name: string, volumes: Volumes): Take {
  const onStep = (studio: Studio, step: number) => {
    uproar(studio, step);
    if (step === CUE_STEP) studio.setVolumes(volumes);
  };
  return { group: 'muted', name, seconds: SECONDS.short, volumes: FULL, onStep };
}

export const TAKES: readonly Take[] = [
  ...soundNames.map((name) => single('effect', name, (studio) => studio.effect(name))),
  ...Object.entries(CELLAR_SOUNDS).map(([name, patch]) =>
    single('effect', `cellar ${name}`, (studio) => studio.effect(patch)),
  ),
  ...Object.entries(CEREMONY_SOUNDS).map(([name, patch]) =>
    single('effect', `ceremony ${name}`, (studio) => studio.effect(patch)),
  ),
  ...(Object.keys(RESPONSES) as Response[]).map((name) => single('effect', name, (studio) => studio.respond(name))),
  single('effect', 'triumph', (studio) => studio.triumph()),
  single('effect', 'jubilee', (studio) => studio.jubilee()),
  ...customers.map((def) => single('voice', def.id, (studio) => studio.say(def, def.greeting, 'plain'))),
  bed('hearth', 'cold', COLD),
  bed('hearth', 'crowd', { ...COLD, hasCrowd: true }),
  bed('hearth', 'boiling', BOILING),
  ...(Object.keys(MOODS) as MoodName[]).map((mood) => bed('music', mood, { ...COLD, mood })),
  { group: 'mix', name: 'uproar', seconds: SECONDS.mix, volumes: FULL, onStep: uproar },
  muted('master', { ...FULL, masterVolume: 0 }),
  muted('channels', NONE),
];

export async function render(index: number, wantsWav: boolean): Promise<Rendered> {
  const take = TAKES[index];
  const { group, name, seconds } = take;
  const context = new OfflineAudioContext({
    numberOfChannels: 2,
    length: seconds * SAMPLE_RATE,
    sampleRate: SAMPLE_RATE,
  });
  const studio = new Studio(context, take.volumes, name);
  for (let step = 0; step * STEP_SECONDS < seconds; step++) {
    void context.suspend(step * STEP_SECONDS).then(() => {
      take.onStep(studio, step);
      return context.resume();
    });
  }
  const start = performance.now();
  const buffer = await context.startRendering();
  const renderSeconds = (performance.now() - start) / 1000;
  const measuredFrom = group === 'muted' ? (CUE_STEP + 2) * STEP_SECONDS : 0;
  return {
    group,
    name,
    seconds,
    renderSeconds,
    ...measure(buffer, measuredFrom),
    wav: wantsWav ? await wavOf(buffer) : null,
  };
}
