/** Builds a festival's green off the page's thread. */
import { expose } from 'comlink';
import { buildGreen } from './scenery/build-green.ts';

const greenBuilder = { buildGreen };

export type GreenBuilder = typeof greenBuilder;

expose(greenBuilder);
