/** The rules of `hearth` that others may use. None of them needs a world. */
export { experienceFor } from './cards.ts';
export { addEnergy, amountsOf, flowThrough, type LinkedTower, totalEnergy, wouldCloseRing } from './energy.ts';
export { energiesIn, flowsIn, type Layout, type Morning } from './layout.ts';
export { freeSockets, isSameSocket, SOCKETS, socketsApart } from './mantel.ts';
export { arrange } from './arrange.ts';
export { chargesLit, lackedByNextCharge, shortsAllowed } from './charges.ts';
