/** Builds the cellar's models and floors off the page's thread. */
import { expose } from 'comlink';
import { bakeCreases } from '#render/bake/light.ts';
import { buildShape } from '#render/kit/kit.ts';
import type { Detail } from '#render/kit/model.ts';
import { mapValues } from '#render/kit/records.ts';
import { CELLAR_MODELS } from './models/catalogue.ts';
import { buildFloor } from './scenery/build-floor.ts';

const floorBuilder = {
  buildFloor,
  buildModels: (detail: Detail) => mapValues(CELLAR_MODELS, (build) => bakeCreases(buildShape(build, detail))),
};

export type FloorBuilder = typeof floorBuilder;

expose(floorBuilder);
