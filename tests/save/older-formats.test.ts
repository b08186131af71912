import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { only } from '#components/entities.ts';
import { readSave, writeSave } from '#src/save/save-manager.ts';
import { hashState } from '#src/save/snapshot.ts';
import { dayOf, phaseOf } from '#systems/core/queries.ts';
import { poweredStations } from '#systems/hearth/queries.ts';
import { finishRide, SHIPPED } from '#tests/fixtures/cellar.ts';
import { eventsOf, offerNamed, play, stockOf } from '#tests/fixtures/world.ts';

test.each([1, 2])(
  'a save of format %i goes on to the hearth and the cellar, and spends what it brings up',
  (version) => {
    const { world } = readSave(readFileSync(`tests/fixtures/saves/version-${version}.json`), SHIPPED);
    const events = [];
    const send = (...commands) => events.push(...play(world, ...commands));
    send({ type: 'skipToDay', day: 15 }, { type: 'arrangeHearth' });
    send({ type: 'openShop' }, { type: 'closeShop' }, { type: 'descend', potions: [], isGentle: false });
    finishRide(world);
    world.components.Run.haul[only(world, world.components.Run)] = [{ id: 'ore', count: 9 }];
    send({ type: 'leaveCellar' });
    finishRide(world);
    send({ type: 'grantCoins', amount: 1000 }, { type: 'buy', offer: offerNamed(world, 'miners-lamp') });

    const oreSpent = SHIPPED.offers.get('miners-lamp').costs.find(({ resource }) => resource === 'ore').amount;
    expect(eventsOf(events, 'refused')).toEqual([]);
    expect(dayOf(world)).toBe(15);
    expect(phaseOf(world)).toBe('evening');
    expect(eventsOf(events, 'hearthSettled')[0].tended + poweredStations(world).length).toBeGreaterThan(0);
    expect(eventsOf(events, 'built')).toMatchObject([{ building: 'miners-lamp' }]);
    expect(stockOf(world).ore).toBe(9 - oreSpent);
    expect(hashState(readSave(writeSave(world), SHIPPED).world)).toBe(hashState(world));
  },
);
