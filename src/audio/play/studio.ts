/** All that makes sound, on one audio context: the page's, or an offline one for `npm run check:sound`. */
import { ZZFX } from 'zzfx';
import { diceFor } from '#src/audio/compose/chance.ts';
import { blipsOf, type SpeakingCustomer, type Tone, voiceOf } from '#src/audio/compose/speech.ts';
import type { Scene } from '#src/audio/scene.ts';
import type { Patch, SoundName } from '#src/audio/sounds.ts';
import { Band } from './band.ts';
import { Crowd, type Response } from './crowd.ts';
import { Hearth } from './hearth.ts';
import { playNote } from './instruments.ts';
import { Mixer, type Volumes } from './mixer.ts';
import { Sampler } from './sampler.ts';
import { speak } from './speak.ts';

/** zzfx opens a context as it loads, so the game uses that one. */
export const pageContext = ZZFX.audioContext;

/** Sound is scheduled this far ahead, so that a slow frame leaves no gap. */
const LOOKAHEAD_SECONDS = 0.8;
/** A great potion: a run up the chord of C, and the chord held. */
const TRIUMPH = {
  run: [60, 64, 67, 72, 76, 79, 84, 88],
  gapSeconds: 0.065,
  chord: [67, 72, 76],
  holdSeconds: 0.9,
  loudness: 0.55,
};

/** A potion at the ceiling: the same in C, F, G and C again, among fireworks. */
const JUBILEE = { keys: [-12, -7, -5, 0], gapSeconds: 0.8, fireworks: 12, fireworkSeconds: 0.27 };

export class Studio {
  private readonly context: BaseAudioContext;
  private readonly mixer: Mixer;
  private readonly sampler = new Sampler();
  private readonly band: Band;
  private readonly hearth: Hearth;
  private readonly crowd: Crowd;
  private interrupt: ((at: number) => void) | null = null;

  constructor(context: BaseAudioContext, volumes: Volumes, seed: string) {
    this.context = context;
    this.mixer = new Mixer(context, volumes);
    this.band = new Band(this.mixer.input('music'), diceFor(`music ${seed}`));
    this.hearth = new Hearth(this.mixer.input('ambience'), this.sampler, diceFor(`hearth ${seed}`));
    this.crowd = new Crowd(this.mixer.input('ambience'), this.mixer.input('effects'), diceFor(`crowd ${seed}`));
  }

  setVolumes(volumes: Volumes): void {
    this.mixer.setVolumes(volumes);
  }

  /** Call it every frame, to keep the music and the hearth going. */
  follow(scene: Scene): void {
    const now = this.context.currentTime;
    if (this.mixer.isAudible('music')) this.band.play(scene.mood, now, now + LOOKAHEAD_SECONDS);
    if (this.mixer.isAudible('ambience')) this.hearth.play(scene, now, now + LOOKAHEAD_SECONDS);
    this.crowd.follow(scene.hasCrowd ?? false, now);
  }

  respond(response: Response): void {
    this.crowd.respond(response, this.context.currentTime);
  }

  effect(sound: SoundName | Patch, rate = 1): void {
    this.sampler.play(this.mixer.input('effects'), sound, this.context.currentTime, rate);
  }

  triumph(semitones = 0, delay = 0): void {
    const { run, gapSeconds, chord, holdSeconds: seconds, loudness } = TRIUMPH;
    const rising = run.map((pitch, index) => ({ instrument: 'musicBox' as const, pitch, at: index * gapSeconds }));
    const held = chord.map((pitch) => ({ instrument: 'flute' as const, pitch, at: run.length * gapSeconds }));
    for (const { at, ...note } of [...rising, ...held]) {
      playNote(
        this.mixer.input('effects'),
        { ...note, pitch: note.pitch + semitones, seconds, loudness },
        this.context.currentTime + delay + at,
      );
    }
  }

  jubilee(): void {
    const { keys, gapSeconds, fireworks, fireworkSeconds } = JUBILEE;
    keys.forEach((semitones, bar) => this.triumph(semitones, bar * gapSeconds));
    for (let rocket = 1; rocket <= fireworks; rocket++) {
      const at = this.context.currentTime + rocket * fireworkSeconds;
      this.sampler.play(this.mixer.input('effects'), 'firework', at, 1 + (rocket % 3) * 0.2);
    }
  }

  /** One customer speaks at a time. */
  say(talker: SpeakingCustomer, words: string, tone: Tone): void {
    const now = this.context.currentTime;
    const voice = voiceOf(talker);
    this.interrupt?.(now);
    this.interrupt = speak(this.mixer.input('voice'), voice, blipsOf(words, voice, tone), now);
  }
}
