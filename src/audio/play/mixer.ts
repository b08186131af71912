/** One fader for each kind of sound, then the master fader and a limiter. */
import type { Options } from '#src/ui/options.ts';

const CHANNELS = ['music', 'effects', 'voice', 'ambience'] as const;
export type Channel = (typeof CHANNELS)[number];
export type Volumes = Pick<Options, `${Channel | 'master'}Volume`>;

/** Short enough to seem at once, and long enough not to click. */
const FADER_SECONDS = 0.015;
const LIMITER = { threshold: -6, knee: 0, ratio: 20, attack: 0.002, release: 0.2 };
/** A browser's compressor adds gain of its own. This takes some back, as room for its overshoot. */
const TRIM = 0.8;

export class Mixer {
  private readonly context: BaseAudioContext;
  private readonly faders: Record<Channel | 'master', GainNode>;
  private volumes: Volumes;

  constructor(context: BaseAudioContext, volumes: Volumes) {
    this.context = context;
    this.volumes = volumes;
    const fader = (name: Channel | 'master') => new GainNode(context, { gain: volumes[`${name}Volume`] });
    this.faders = {
      master: fader('master'),
      music: fader('music'),
      effects: fader('effects'),
      voice: fader('voice'),
      ambience: fader('ambience'),
    };
    for (const channel of CHANNELS) this.faders[channel].connect(this.faders.master);
    this.faders.master
      .connect(new DynamicsCompressorNode(context, LIMITER))
      .connect(new GainNode(context, { gain: TRIM }))
      .connect(context.destination);
  }

  input(channel: Channel): AudioNode {
    return this.faders[channel];
  }

  /** What cannot be heard need not be made. */
  isAudible(channel: Channel): boolean {
    return this.volumes.masterVolume * this.volumes[`${channel}Volume`] > 0;
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    for (const name of [...CHANNELS, 'master'] as const) {
      this.faders[name].gain.setTargetAtTime(volumes[`${name}Volume`], this.context.currentTime, FADER_SECONDS);
    }
  }
}
