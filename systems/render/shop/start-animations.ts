/** Turns this frame's events into animations. Nothing that lasts depends on them. */
import type { GameEvent } from '#components/core/events.ts';
import type { Frame } from '#components/core/stage.ts';
import { startEcho } from '#render/brewing/echoes.ts';
import { cheerCharm, swingCharm } from '#render/charms/show-charms.ts';
import { mixColour } from '#systems/brewing/rules/index.ts';
import { Cues } from './cues.ts';
import type { SceneState } from './scene-state.ts';
import type { Stage } from './stage.ts';
import type { Timers } from './timers.ts';
import { startTriumph } from './triumph.ts';

export function startAnimations(stage: Stage, frame: Frame, sceneState: SceneState): void {
  const cues = new Cues(stage, frame, sceneState);
  for (const event of frame.events) {
    if (event.type === 'charmGrew') cheerCharm(stage, frame, sceneState, event.id);
    else react(event, cues, stage.memory.timers);
  }
  if (frame.isCeiling) stage.memory.timers.start('jubilee');
  // A skip brings the rest of the playback all at once.
  if (frame.isSkipping) return;
  for (const effect of frame.told) {
    if (effect.hook === undefined) startEcho(stage, frame, sceneState, effect);
    else swingCharm(stage, frame, sceneState, effect.hook, effect);
  }
  if (frame.isTriumph) startTriumph(stage, frame, sceneState);
}

function react(event: GameEvent, cues: Cues, timers: Timers): void {
  switch (event.type) {
    case 'ingredientAdded':
      return cues.throwIngredient(event.ingredient);
    case 'poured':
      return cues.pourRecipe();
    case 'cauldronSwitched':
      return cues.switchPots();
    case 'stirred':
      return timers.start('stir');
    case 'fired':
      return cues.flare();
    case 'stepEdited': {
      const move = 'move' in event.edit ? event.edit.move : null;
      if (move?.type === 'add') return cues.throwIngredient(move.ingredient);
      if (move?.type === 'fire') return cues.flare();
      return timers.start(event.edit.type === 'removeStep' ? 'splash' : 'stir');
    }
    case 'undone':
    case 'redone':
      return timers.start('splash');
    case 'bottled':
      event.potions.forEach((potion, order) => cues.bottle(potion, order));
      return cues.pay(null, event.coins);
    case 'sold':
      cues.handOver(event.customer, event.potionType, mixColour(event.counts));
      return cues.pay(event.customer, event.pay.total);
    case 'customerReady':
    case 'greeted':
      return timers.start('wave', event.customer);
    case 'orderAccepted':
      return timers.start('agree', event.customer);
    case 'refunded':
      return cues.refund(event.customer);
    case 'giftGiven':
      return cues.giveGift(event.customer, event.ingredient);
    case 'bondChanged':
      return cues.changeBond(event.regular, event.amount);
    case 'changedMind':
      return timers.start('dither', event.customer);
    case 'handedBack':
      // The droop outlasts the shake of the head.
      timers.start('droop', event.customer);
      return timers.start('refuse', event.customer);
    case 'stormedOut':
      return timers.start('stamp', event.customer);
    case 'declined':
      return timers.start('droop', event.customer);
    case 'catPetted':
      return cues.petCat();
    case 'bellRung':
      return timers.start('ring');
    case 'roundServed':
      return timers.start('pour');
    case 'unpacked':
      return cues.unpack(event.ingredients);
  }
}
