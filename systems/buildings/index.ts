/** What others may use of `buildings`. */
export { build, grantStatusesOfBuildings, redeemBuildings } from './build.ts';
export { isBuilt } from './queries.ts';
export { restockOvernight } from './restock-overnight.ts';
export { ripenOnOpening } from './ripen-on-opening.ts';
