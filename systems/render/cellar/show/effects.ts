/** What each event sets off: bursts, ripples, flashes and a jolt of the camera. */
import { Color, type ColorRepresentation } from 'three';
import type { EventOf, GameEvent } from '#components/core/events.ts';
import type { Point } from '#components/core/layout.ts';
import type { Frame } from '#components/core/stage.ts';
import type { CellarState } from '#render/cellar/scene-state.ts';
import type { CellarStage } from '#render/cellar/stage.ts';
import { around, FULL_TURN } from '#render/kit/maths.ts';
import { burst, type Burst } from '#render/shop/particles.ts';
import { DUST, EFFECTS } from './bursts.ts';
import { CASKET_LIGHT, glazeOf } from './finds.ts';
import { shatter } from './shards.ts';

const RIPPLE_SECONDS = 0.45;
const [SPARK, HURT, MAGIC, SMOKE, FIRE] = ['#ffe08a', '#ff5a4a', '#b8a0ff', '#e8dcf0', '#ff7a1a'];
const JOLTS = { pot: 0.2, blow: 0.25, heavy: 0.6, hurt: 0.7, quake: 1 };
/** A blow that throws things this far shakes the floor where it lands. */
const QUAKE_KNOCK = 3;

class Effects {
  constructor(
    readonly stage: CellarStage,
    readonly frame: Frame,
    readonly sceneState: CellarState,
  ) {}

  burst(recipe: Burst, { x, z }: Point, height: number, colour: ColorRepresentation): void {
    burst(this.stage, this.frame, recipe, [x, height, z], colour);
  }

  ripple({ x, z }: Point, radius: number, colour: ColorRepresentation): void {
    const { memory } = this.stage;
    memory.ripples.push({ at: [x, 0.08, z], radius, colour: new Color(colour), born: memory.time });
  }

  jolt(strength: number): void {
    const { memory } = this.stage;
    memory.jolt = Math.max(memory.jolt, strength);
  }
}

function landBlow(effects: Effects, { who, at, isHeavy }: EventOf<'blowLanded'>): void {
  const { memory } = effects.stage;
  const isKeeper = who === effects.sceneState.keeper.serial;
  memory.gaitOf(who).hitAt = memory.time;
  effects.burst(EFFECTS.impact, { x: at.x, z: at.z + 0.5 }, 1.1, isKeeper ? HURT : SPARK);
  effects.burst(EFFECTS.sparks, at, 0.6, isKeeper ? HURT : SPARK);
  effects.jolt(isKeeper ? JOLTS.hurt : JOLTS[isHeavy ? 'heavy' : 'blow']);
}

function strike(effects: Effects, { who, at, attack }: EventOf<'attackBegan' | 'attackStruck'>): void {
  const { keeper, creatures } = effects.sceneState;
  const { shape, spread, reach, knock, lunge, makes } = effects.sceneState.attackOf(attack);
  const striker = [keeper, ...creatures].find(({ serial }) => serial === who);
  const isSpell = striker === keeper && keeper.attack?.role === 'skill';
  const isRing = shape === 'arc' && spread >= 360 && lunge === 0;
  const colour = isSpell ? (keeper.attack?.colour ?? MAGIC) : DUST;
  if (isSpell && keeper.attack?.colour) effects.stage.memory.spellColours.set(makes, keeper.attack.colour);
  if (isRing || shape === 'self') effects.ripple(at, Math.max(reach, 1.5), colour);
  if (isSpell) return effects.burst(isRing ? EFFECTS.blast : EFFECTS.glitter, at, 0.7, colour);
  if (shape !== 'arc' || knock < QUAKE_KNOCK || !striker) return;
  const [x, , z] = around(striker.heading, isRing ? 0 : reach * 0.7);
  const ahead = { x: at.x + x, z: at.z + z };
  effects.burst(EFFECTS.dust, ahead, 0.15, DUST);
  if (!isRing) effects.ripple(ahead, reach * 0.6, DUST);
  effects.jolt(isRing ? JOLTS.quake : JOLTS.heavy);
}

/** The guardian's great moments. */
function erupt(effects: Effects, at: Point, colour: string): void {
  effects.ripple(at, 6, colour);
  effects.burst(EFFECTS.blast, at, 1, colour);
  effects.burst(EFFECTS.blessing, at, 2, colour);
  effects.jolt(JOLTS.quake);
}

function start(effects: Effects, event: GameEvent): void {
  const { stage, frame, sceneState } = effects;
  switch (event.type) {
    case 'blowLanded':
      return landBlow(effects, event);
    case 'attackStruck':
      return strike(effects, event);
    case 'potShattered':
      shatter(stage, frame, sceneState, event);
      effects.burst(EFFECTS.crumbs, event.at, 0.4, glazeOf(event.pot));
      effects.burst(EFFECTS.dust, event.at, 0.2, DUST);
      return effects.jolt(JOLTS.pot);
    case 'noticed':
      stage.memory.gaitOf(event.who).noticedAt = stage.memory.time;
      return;
    case 'rolled':
    case 'climbedBack':
      return effects.burst(EFFECTS.dust, event.at, 0.1, DUST);
    case 'creatureDefeated':
    case 'summoned':
      if (sceneState.creatures.some(({ serial, isGuardian }) => isGuardian && serial === event.who))
        erupt(effects, event.at, SPARK);
      effects.burst(EFFECTS.vanish, event.at, 0.4, SMOKE);
      return effects.burst(EFFECTS.glitter, event.at, 0.6, SPARK);
    case 'phaseBegan':
      return erupt(effects, event.at, FIRE);
    case 'projectileEnded': {
      const { id, colour: usual, burst: radius } = sceneState.projectileOf(event.projectile);
      const colour = stage.memory.spellColours.get(id) ?? usual;
      if (radius > 0) effects.ripple(event.at, radius, colour);
      return effects.burst(EFFECTS.sparks, event.at, 0.6, colour);
    }
    case 'lootTaken':
    case 'weaponTaken':
      return effects.burst(EFFECTS.glitter, event.at, 0.8, SPARK);
    case 'casketTaken':
      effects.ripple(event.at, 4, CASKET_LIGHT);
      effects.burst(EFFECTS.vanish, event.at, 0.2, DUST);
      return effects.burst(EFFECTS.blessing, event.at, 0.8, CASKET_LIGHT);
    case 'prayed': {
      const colour = sceneState.shrines.find(({ id }) => id === event.shrine)?.colour ?? SPARK;
      effects.ripple(event.at, 4, colour);
      return effects.burst(EFFECTS.blessing, sceneState.keeper, 0.3, colour);
    }
    case 'liftArrived':
      effects.burst(EFFECTS.vanish, sceneState.keeper, 0, DUST);
      return effects.jolt(JOLTS.blow);
    default:
  }
}

export function startEffects(stage: CellarStage, frame: Frame, sceneState: CellarState): void {
  const effects = new Effects(stage, frame, sceneState);
  for (const event of frame.events) start(effects, event);
}

export function spreadRipples(stage: CellarStage, frame: Frame): void {
  const { memory, marks } = stage;
  memory.ripples = memory.ripples.filter(({ born }) => memory.time - born < RIPPLE_SECONDS);
  for (const { at, radius, colour, born } of memory.ripples) {
    const left = 1 - (memory.time - born) / RIPPLE_SECONDS;
    const far = radius * (frame.reducedMotion ? 1 : 1 - left ** 3 * 0.8);
    const near = Math.max(0, far - 0.3 - left);
    marks.add('ripple', { at, near, far, breadth: FULL_TURN, fill: 0.3, colour, strength: Math.min(1, left * 1.6) });
    if (!frame.reducedMotion) stage.shine([at[0], 1.2, at[2]], colour, left * radius);
  }
}
