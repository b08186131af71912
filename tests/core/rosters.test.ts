import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attach, despawn, detach, each, has, spawn } from '#components/entities.ts';
import { freeDespawned } from '#systems/core/free-despawned.ts';
import { emptyWorld } from '#tests/fixtures/world.ts';

test('whatever comes and goes, a query lists just its members, oldest first, and an old list never changes', () => {
  const steps = fc.array(
    fc.tuple(fc.constantFrom('spawn', 'attach', 'attach', 'detach', 'despawn', 'free', 'ask'), fc.nat(), fc.nat(2)),
    { size: 'large' },
  );
  const property = fc.property(steps, (taken) => {
    const world = emptyWorld();
    const stores = ['InUse', 'Edited', 'Opening'].map((name) => world.components[name]);
    const asked = [];
    let living = [];
    for (const [step, pick, kind] of taken) {
      const entity = living[pick % living.length];
      if (step === 'spawn' || entity === undefined) living.push(spawn(world));
      else if (step === 'attach') attach(world, entity, stores[kind], {});
      else if (step === 'detach') detach(world, entity, stores[kind]);
      else if (step === 'free') freeDespawned(world);
      else if (step === 'despawn') {
        despawn(world, entity);
        living = living.filter((other) => other !== entity);
      } else {
        const wanted = stores.slice(kind);
        asked.push([
          each(world, ...wanted),
          living.filter((other) => wanted.every((store) => has(world, other, store))),
        ]);
      }
    }
    for (const [listed, members] of asked) expect(listed).toEqual(members);
  });
  fc.assert(property, { seed: 10, numRuns: 200 });
});
