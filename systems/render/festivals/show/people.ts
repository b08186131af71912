/** Poses the judge, the three entrants and the crowd. */
import { MathUtils, Vector3 } from 'three';
import { type Entrant, ENTRANTS } from '#components/festivals/shapes.ts';
import { breathing } from '#render/customers/acting/customer-acts.ts';
import { characterOf, HABITS } from '#render/customers/acting/habits.ts';
import { customerPose } from '#render/customers/acting/poses.ts';
import { MOODS, REACTIONS } from '#render/customers/acting/reactions.ts';
import { type Act, FACES, type Gesture, inBouts, perform, swell } from '#render/customers/acting/stance.ts';
import { showEmote } from '#render/customers/emotes.ts';
import { FACING, GREEN, inWorld, JUDGE, PODIUM, PODIUM_BLOCKS, SEATS, STANDS } from '#render/festivals/layout.ts';
import { SPROUT_GROUPS } from '#render/festivals/models/sprouts.ts';
import type { Pose } from '#render/gpu/figure.ts';
import { repeat } from '#render/kit/maths.ts';
import type { MovingModel, Triple } from '#render/kit/model.ts';
import { raised } from '#render/shop/targets.ts';
import { REACTION_SECONDS } from './follow-ceremony.ts';
import { isResting, momentOf, type Show } from './show.ts';

const SIZES = { keeper: 1.28, rival: 1.05, guest: 0.95, judge: 1.05, crowd: 0.72 };
const HEAD_HEIGHT = 1.55;
/** Seconds between the clocks of one figure and the next, so that they do not move in step. */
const STAGGER = 1.37;
const IDLING = { every: 7, lasts: 2.2 };
/** The low tier caches whoever stands still, so there one of the crowd stirs at a time. */
const TURN_SECONDS = 4;
const SPEECH_SECONDS = 2.6;
const LEAP = { after: 0.5, seconds: 0.7, rise: 1.3 };

const GESTURES = {
  speak: {
    face: FACES.eager,
    move: ({ sway }) => ({
      rightRaise: 0.9 + sway(4) * 0.3,
      rightReach: 0.7,
      nod: sway(9) * 0.06 - 0.08,
      cock: sway(2) * 0.1,
    }),
  },
  work: { move: ({ sway }) => ({ leftReach: 1.2 + sway(3) * 0.2, leftRaise: sway(3.1) * 0.3, look: -0.3, nod: 0.12 }) },
  aloof: { move: () => ({ fold: 1, look: -0.25, nod: -0.15, lids: 0.4 }) },
  hope: {
    move: ({ bounce }) => ({
      leftReach: 1.5,
      rightReach: 1.5,
      leftRaise: -0.6,
      rightRaise: -0.6,
      look: -0.45,
      lift: bounce(7) * 0.03,
    }),
  },
} as const satisfies Record<string, Gesture>;

const REJOICINGS = [REACTIONS.cheer, REACTIONS.applaud, REACTIONS.wave];

interface Player {
  readonly model: MovingModel;
  readonly at: Triple;
  readonly size: number;
  readonly turn: number;
  /** null stands quite still. */
  readonly time: number | null;
  readonly acts: readonly Act[];
}

function showPlayer({ stage }: Show, { model, at, size, turn, time, acts }: Player): void {
  const place = inWorld(at);
  const bearing = perform(acts, time);
  const figure = stage.figurePool.call(model);
  figure.place({ at: place, scale: size, turn: [0, FACING + turn, 0] });
  figure.pose(customerPose(bearing, false));
  if (bearing.emote) showEmote(stage, bearing.emote, raised(place, HEAD_HEIGHT * size), size);
}

const clockOf = ({ stage, frame }: Show, index: number) =>
  frame.reducedMotion ? null : stage.memory.time + index * STAGGER;

const held = (gesture: Gesture): Act => ({ gesture, strength: 1 });

/** Under reduced motion it is one still pose, for as long. */
function passing({ frame }: Show, gesture: Gesture, age: number, seconds: number): Act {
  const progress = Math.min(1, age / seconds);
  return { gesture, progress, strength: frame.reducedMotion ? Number(progress < 1) : swell(progress) };
}

function speaking(show: Show, who: Entrant | 'judge'): Act[] {
  const moment = momentOf(show);
  const isSpeaking = moment.kind === 'verdict' ? who === 'judge' : moment.kind !== 'sip' && moment.who === who;
  return isSpeaking && show.frame.moment ? [passing(show, GESTURES.speak, show.recollection.age, SPEECH_SECONDS)] : [];
}

function entrantActs(show: Show, who: Entrant): Act[] {
  const { contest, recollection } = show;
  const moment = momentOf(show);
  const briefly = (gesture: Gesture) => passing(show, gesture, recollection.age, REACTION_SECONDS);
  if (contest.step === 'brewing') {
    const isRattled = who === 'rival' && recollection.reaction?.kind === 'cheer';
    const rattled = isRattled
      ? [passing(show, REACTIONS.dither, recollection.reaction?.age ?? 0, REACTION_SECONDS)]
      : [];
    return [held(GESTURES.work), ...rattled];
  }
  if (moment.kind === 'podium') {
    const isWinner = contest.standings[0] === who;
    return [held(isWinner ? (who === 'rival' ? REACTIONS.wave : REACTIONS.cheer) : REACTIONS.applaud)];
  }
  if (recollection.isFlameLit) return [held(who === 'rival' ? REACTIONS.applaud : REACTIONS.cheer)];
  const usual = who === 'rival' ? [held(GESTURES.aloof)] : [];
  if (moment.kind === 'sip' && moment.who === who && who !== 'rival') return [held(GESTURES.hope)];
  if (moment.kind !== 'verdict' || !contest.tasted) return usual;
  const { keeper, rival } = contest.tasted.scores;
  if (moment.who !== who)
    return moment.who === 'keeper' && keeper >= rival && who === 'rival' ? [briefly(REACTIONS.dither)] : usual;
  if (who !== 'keeper') return [briefly(REACTIONS.bow)];
  return [briefly(keeper >= rival ? REACTIONS.rapture : keeper > 0 ? REACTIONS.bow : REACTIONS.droop)];
}

/** At their pot, on the podium, or on the way from one to the other. */
function placeOf(show: Show, who: Entrant): Triple {
  if (momentOf(show).kind !== 'podium') return STANDS[who];
  const place = show.contest.standings.indexOf(who);
  const { across, height } = PODIUM_BLOCKS[place];
  const waited = show.recollection.podiumAge - LEAP.after * (ENTRANTS.length - place);
  const share = show.frame.reducedMotion ? 1 : MathUtils.clamp(waited / LEAP.seconds, 0, 1);
  const at = new Vector3(...STANDS[who]).lerp(new Vector3(PODIUM[0] + across, PODIUM[1] + height, PODIUM[2]), share);
  return raised(at.toArray(), LEAP.rise * 4 * share * (1 - share));
}

export function showCast(show: Show): void {
  const { stage, green, contest } = show;
  const { kind } = momentOf(show);
  [...ENTRANTS, 'judge' as const].forEach((who, index) => {
    const time = isResting(show) && who !== 'rival' ? null : clockOf(show, index);
    const sipping = kind === 'sip' ? [held(MOODS.sip)] : [];
    const own = who === 'judge' ? sipping : entrantActs(show, who);
    const at = who === 'judge' ? JUDGE : placeOf(show, who);
    showPlayer(show, {
      model: who === 'keeper' ? green.keeper : stage.model('look', contest.looks[who]),
      at,
      size: SIZES[who],
      turn: kind === 'podium' ? 0 : who === 'judge' ? 0.3 : -0.35,
      time,
      acts: [
        held(breathing(who !== 'keeper' && Boolean(characterOf(contest.looks[who]).floats))),
        ...own,
        ...speaking(show, who),
      ],
    });
    if (at[1] === 0) stage.castShadow(inWorld(at), 0.6);
  });
}

export function showCrowd(show: Show): void {
  const { stage, contest, recollection } = show;
  const { reaction } = recollection;
  const isRejoicing = recollection.isFlameLit || momentOf(show).kind === 'podium';
  const seated = contest.crowd.slice(0, SEATS.length);
  const whoseTurn = Math.floor(stage.memory.time / TURN_SECONDS) % seated.length;
  seated.forEach((look, seat) => {
    const isLively = !stage.tier.cachesRoom || reaction !== null || (seat === whoseTurn && !isResting(show));
    const time = isLively ? clockOf(show, seat + ENTRANTS.length + 1) : null;
    const { habits, floats = false } = characterOf(look);
    const gestures = habits.map((name) => HABITS[name]);
    const rhythm = stage.tier.cachesRoom ? { every: TURN_SECONDS, lasts: TURN_SECONDS } : IDLING;
    const idling = time === null ? [] : [inBouts(gestures, rhythm, stage.tier.cachesRoom ? stage.memory.time : time)];
    const reacting = reaction ? [passing(show, REACTIONS[reaction.kind], reaction.age, REACTION_SECONDS)] : [];
    const rejoicing = isRejoicing ? [held(REJOICINGS[seat % REJOICINGS.length])] : idling;
    showPlayer(show, {
      model: stage.model('look', look),
      at: SEATS[seat],
      size: SIZES.crowd,
      turn: -SEATS[seat][0] * 0.05,
      time,
      acts: [held(breathing(floats)), ...(reaction && !isRejoicing ? reacting : rejoicing)],
    });
  });
  showSprouts(show);
}

function showSprouts(show: Show): void {
  const { stage, frame, green, recollection } = show;
  const { reaction } = recollection;
  const excitement = reaction && reaction.kind !== 'droop' ? swell(reaction.age / REACTION_SECONDS) : 0;
  const height = excitement * (reaction?.kind === 'cheer' ? 0.4 : 0.14) + (stage.tier.cachesRoom ? 0 : 0.03);
  const pose: Pose = {};
  repeat(SPROUT_GROUPS, (group) => {
    const hop = frame.reducedMotion
      ? 0
      : Math.abs(Math.sin(stage.memory.time * (excitement > 0 ? 7 : 2) + group * 2.1));
    pose[`herb${group}`] = { at: [0, hop * height, 0] };
  });
  const figure = stage.figurePool.call(green.sprouts);
  figure.place(GREEN);
  figure.pose(pose);
}
