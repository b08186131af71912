/** The two ways that see-through things mix with the picture. Both leave alpha alone, as the room's cache needs. */
import {
  CustomBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  OneMinusSrcColorFactor,
  SrcAlphaFactor,
  ZeroFactor,
} from 'three';

const SEE_THROUGH = {
  transparent: true,
  depthWrite: false,
  blending: CustomBlending,
  blendSrcAlpha: ZeroFactor,
  blendDstAlpha: OneFactor,
} as const;

/** Light: it brightens, but stacked glows never burn out to white. */
export const SCREEN = { ...SEE_THROUGH, blendSrc: OneFactor, blendDst: OneMinusSrcColorFactor } as const;
/** Paint: it covers, by its alpha. */
export const COVER = { ...SEE_THROUGH, blendSrc: SrcAlphaFactor, blendDst: OneMinusSrcAlphaFactor } as const;
