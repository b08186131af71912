/** Which sound goes with what. */
import type { Signal } from '@preact/signals';
import type { GameEvent } from '#components/core/events.ts';
import type { Serial } from '#components/core/serial.ts';
import type { StepEdit } from '#components/effects/mix.ts';
import type { LogLine } from '#src/brewing/view/log.ts';
import type { Options } from '#src/ui/options.ts';
import type { WatchLoad } from '#src/ui/state.ts';
import type { GameView } from '#src/views/game.ts';
import { CHAIN_RATES, noteOf } from './chain.ts';
import type { SpeakingCustomer, Tone } from './compose/speech.ts';
import type { Response } from './play/crowd.ts';
import { sceneOf } from './scene.ts';
import type { Patch, SoundName } from './sounds.ts';
import { Speaker } from './speaker.ts';

const EVENT_SOUNDS: Partial<Record<GameEvent['type'], SoundName>> = {
  refused: 'refused',
  purchaseFailed: 'refused',
  handedBack: 'refused',
  ingredientAdded: 'toss',
  stirred: 'stir',
  fired: 'fire',
  bottled: 'bottle',
  undone: 'undo',
  redone: 'plop',
  counterChanged: 'knock',
  cauldronSwitched: 'knock',
  changedMind: 'sigh',
  giftGiven: 'bottle',
  pouredAway: 'pour',
  roundServed: 'pour',
  catPetted: 'purr',
  bellRung: 'counterBell',
  customerEntered: 'doorBell',
  orderAccepted: 'agreed',
  declined: 'sigh',
  stormedOut: 'knock',
  sold: 'coins',
  built: 'fanfare',
  rankReached: 'fanfare',
  unpacked: 'knock',
  figureChosen: 'toss',
  penPutDown: 'plop',
  strokeUndone: 'undo',
  figureRestarted: 'pour',
  figureSolved: 'bottle',
  charmStrengthened: 'fanfare',
  charmGained: 'glitter',
  charmGiven: 'keepsake',
  charmHung: 'jingle',
  charmMoved: 'slide',
  charmTakenDown: 'clink',
  charmGrew: 'sprout',
  charmSold: 'coins',
  charmHandedOver: 'coins',
  errandDone: 'coins',
  runEnded: 'bottle',
  threadTied: 'chime',
  threadCut: 'snap',
  towerMoved: 'knock',
  friendSwapped: 'doorBell',
  hookChosen: 'counterBell',
  hookCharged: 'mark',
  towerPowered: 'agreed',
  towerDimmed: 'fizzle',
  remedyPlayed: 'plop',
  remedyLifted: 'undo',
  hearthArranged: 'bottle',
  habitKept: 'fanfare',
  skillLearned: 'fanfare',
  sweetheartChosen: 'lullaby',
};

const PHASE_SOUNDS = { morning: 'fanfare', open: 'agreed', evening: 'lullaby' } as const;
const MARK_RATES = [1, 5 / 4, 3 / 2];
/** Speaks for a customer who has already left the view. */
const STRANGER: SpeakingCustomer = { id: 'stranger', look: '', pace: 1 };

function soundOfEdit(edit: StepEdit): SoundName {
  if (!('move' in edit)) return edit.type === 'removeStep' ? 'undo' : 'stir';
  if (edit.move.type === 'add') return 'plop';
  return edit.move.type === 'fire' ? 'fire' : 'stir';
}

export function soundOf(event: GameEvent): SoundName | undefined {
  if (event.type === 'refused' && event.command.type === 'control') return undefined;
  if (event.type === 'phaseChanged') return PHASE_SOUNDS[event.phase];
  if (event.type === 'stepEdited') return soundOfEdit(event.edit);
  if (event.type === 'poured') return event.trace.length > 0 ? 'pour' : undefined;
  if (event.type === 'sold' && event.story) return 'fanfare';
  if (event.type === 'charmMuted') return event.isMuted ? 'hush' : 'rouse';
  if (event.type === 'stroked') return event.broken.length > 0 ? 'snap' : undefined;
  // A customer's purchase sounds as a sale.
  if (event.type === 'purchased') return /^(sale|seal):/.test(event.offer) ? undefined : 'spend';
  return EVENT_SOUNDS[event.type];
}

export class Soundtrack {
  private readonly speaker: Speaker;
  private readonly view: Signal<GameView>;

  constructor(options: Signal<Options>, view: Signal<GameView>, watchLoad: WatchLoad) {
    this.speaker = new Speaker(options, watchLoad);
    this.view = view;
    addEventListener('click', ({ target }) => {
      if (target instanceof Element && target.closest('dialog button, .title button, .tool')) this.effect('click');
    });
  }

  onEvent(event: GameEvent): void {
    const sound = soundOf(event);
    // The shop shuts as the prizes are given, which is no time for a lullaby.
    if (sound && !(event.type === 'phaseChanged' && this.view.peek().festival?.contest)) this.effect(sound);
    // Each dot of the tablet has a note of its own, so a figure plays a tune.
    if (event.type === 'stroked') this.effect('chime', CHAIN_RATES[(event.lines.at(-1)?.to ?? 0) % CHAIN_RATES.length]);
    if (event.type !== 'greeted') return;
    const { order, greeting = '' } = this.view.peek().customers.find(({ serial }) => serial === event.customer) ?? {};
    this.onSpeech(event.customer, order?.line || greeting, order ? 'plain' : 'bad');
  }

  onLogLine(line: LogLine, position: number, length: number): void {
    this.effect(...noteOf(line, position, length));
  }

  /** A customer says something. */
  onSpeech(speaker: Serial, words: string, tone: Tone): void {
    const talker = this.view.peek().customers.find(({ serial }) => serial === speaker) ?? STRANGER;
    this.say(talker, words, tone);
  }

  say(talker: SpeakingCustomer, words: string, tone: Tone): void {
    this.speaker.use((studio) => studio.say(talker, words, tone));
  }

  crowd(response: Response): void {
    this.speaker.use((studio) => studio.respond(response));
  }

  /** Each mark rings higher than the last. */
  onMark(stars: number): void {
    this.effect('mark', MARK_RATES[stars - 1]);
  }

  onTriumph(isCeiling = false): void {
    this.speaker.use((studio) => (isCeiling ? studio.jubilee() : studio.triumph()));
  }

  /** The music and the hearth keep their own time, so they go on while a window pauses the game. */
  onFrame(): void {
    this.speaker.use((studio) => studio.follow(sceneOf(this.view.peek())));
  }

  effect(sound: SoundName | Patch, rate = 1): void {
    this.speaker.use((studio) => studio.effect(sound, rate));
  }
}
