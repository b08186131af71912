/** Which of the cellar's sounds goes with what. */
import type { CellarContent } from '#components/cellar/sheets.ts';
import type { GameEvent } from '#components/core/events.ts';
import type { Point } from '#components/core/layout.ts';
import type { Serial } from '#components/core/serial.ts';
import { CHAIN_RATES } from '#src/audio/chain.ts';
import type { Patch } from '#src/audio/sounds.ts';
import { CELLAR_SOUNDS, type CellarSound } from './sounds.ts';

/** Metres beyond which nothing is heard. */
const EARSHOT = 11;
/** Pots that break within this many seconds of each other climb a scale. */
const STREAK_SECONDS = 1.6;
const HEAVY_KNOCK = 2;
/** Sounds that come often take these pitches in turn, so that they do not drum. */
const VARIETY = [1, 1.08, 0.94, 1.14, 0.89];

const EVENT_SOUNDS: Partial<Record<GameEvent['type'], CellarSound>> = {
  rideBegan: 'winch',
  liftArrived: 'wallop',
  liftUnlocked: 'blessing',
  keeperFainted: 'swoon',
  spellCast: 'spell',
  rolled: 'roll',
  dodged: 'swish',
  noticed: 'squeak',
  fell: 'fall',
  summoned: 'poof',
  outOfMana: 'plate',
  creatureDefeated: 'poof',
  phaseBegan: 'roar',
  projectileFired: 'twang',
  potShattered: 'shatter',
  platePressed: 'plate',
  lootTaken: 'find',
  weaponTaken: 'find',
  prayed: 'blessing',
  casketTaken: 'blessing',
};
const TRAP_SOUNDS = { spikes: 'spikes', gas: 'hiss', darts: undefined } as const;
const VARIED: readonly CellarSound[] = ['swish', 'bonk', 'shatter', 'squeak', 'twang', 'growl'];

interface Listener extends Point {
  readonly serial: Serial;
}

export function cellarSoundOf(event: GameEvent, keeper: Listener, content: CellarContent): CellarSound | undefined {
  if ('at' in event && Math.hypot(event.at.x - keeper.x, event.at.z - keeper.z) > EARSHOT) return undefined;
  switch (event.type) {
    case 'attackBegan':
      return event.who === keeper.serial ? undefined : 'growl';
    case 'attackStruck':
      return (content.attacks.get(event.attack)?.knock ?? 0) >= HEAVY_KNOCK ? 'heave' : 'swish';
    case 'blowLanded':
      if (event.who === keeper.serial) return 'ouch';
      return event.isHeavy ? 'wallop' : 'bonk';
    case 'trapSprung':
      return TRAP_SOUNDS[content.traps.get(event.trap)?.kind ?? 'darts'];
    default:
      return EVENT_SOUNDS[event.type];
  }
}

export class CellarCues {
  private played = 0;
  private streak = { pots: 0, until: 0 };

  constructor(private readonly play: (patch: Patch, rate: number) => void) {}

  /** A sound plays once a frame, however many events ask for it. */
  onFrame(events: readonly GameEvent[], keeper: Listener, content: CellarContent, seconds: number): void {
    for (const sound of new Set(events.map((event) => cellarSoundOf(event, keeper, content)))) {
      if (!sound) continue;
      this.play(CELLAR_SOUNDS[sound], VARIED.includes(sound) ? VARIETY[this.played++ % VARIETY.length] : 1);
      if (sound !== 'shatter') continue;
      this.streak = { pots: seconds < this.streak.until ? this.streak.pots + 1 : 0, until: seconds + STREAK_SECONDS };
      this.play(CELLAR_SOUNDS.tinkle, CHAIN_RATES[Math.min(this.streak.pots, CHAIN_RATES.length - 1)] / 2);
    }
  }
}
