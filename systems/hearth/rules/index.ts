/** The rules of `hearth` that others may use. None of them needs a world. */
export { experienceFor } from './cards.ts';
export { addEnergy, amountsOf, flowThrough, type LinkedTower, totalEnergy, wouldCloseRing } from './energy.ts';
export { energiesIn, flowsIn, type Layout } from './layout.ts';
export { isSameSocket, SOCKETS, socketsApart } from './mantel.ts';
