/** Plays the music in a room with a soft echo. */
import type { Instrument, MoodName } from '#src/audio/compose/moods.ts';
import { Performance } from '#src/audio/compose/performance.ts';
import type { Note } from '#src/audio/compose/piece.ts';
import type { Dice } from '#systems/core/rules/index.ts';
import { playNote, TIMBRES } from './instruments.ts';
import { noise } from './noise.ts';

const ECHO = { seconds: 2.2, steepness: 3, level: 0.55, lowPassHertz: 3200 };

export class Band {
  private readonly performance: Performance;
  private readonly stage: AudioNode;
  private readonly seats = new Map<Instrument, AudioNode>();
  private coming: { note: Note; start: number }[] = [];
  private nextBarAt = 0;

  constructor(output: AudioNode, dice: Dice) {
    const { context } = output;
    const buffer = noise(context, dice, ECHO.seconds, (share) => (1 - share) ** ECHO.steepness);
    this.performance = new Performance(dice);
    this.stage = new GainNode(context);
    this.stage.connect(output);
    this.stage
      .connect(new BiquadFilterNode(context, { frequency: ECHO.lowPassHertz }))
      .connect(new ConvolverNode(context, { buffer }))
      .connect(new GainNode(context, { gain: ECHO.level }))
      .connect(output);
  }

  /** Schedules the notes of this span, and no more, because a waiting note already costs time. */
  play(mood: MoodName, from: number, until: number): void {
    this.nextBarAt = Math.max(this.nextBarAt, from);
    while (this.nextBarAt < until) {
      const { seconds, tune, backing } = this.performance.nextBar(mood);
      for (const note of [...tune, ...backing]) this.coming.push({ note, start: this.nextBarAt + note.at });
      this.nextBarAt += seconds;
    }
    // Notes that a stall has missed are dropped, or they would sound all at once.
    const due = this.coming.filter(({ start }) => start >= from && start < until);
    for (const { note, start } of due) playNote(this.seatOf(note.instrument), note, start);
    this.coming = this.coming.filter(({ start }) => start >= until);
  }

  private seatOf(instrument: Instrument): AudioNode {
    let seat = this.seats.get(instrument);
    if (!seat) {
      seat = new StereoPannerNode(this.stage.context, { pan: TIMBRES[instrument].pan });
      seat.connect(this.stage);
      this.seats.set(instrument, seat);
    }
    return seat;
  }
}
