/** The uniforms that every material shares: the time, and the colours of the light and the sky. */
import { Color, Uniform, Vector3, Vector4 } from 'three';
import type { Channel, Lamp } from '#render/kit/model.ts';

export const LIVE_LAMPS = 12;

export class Lighting {
  readonly channels: Readonly<Record<Channel, Color>> = {
    fire: new Color(),
    brew: new Color(),
    sun: new Color(),
    sky: new Color(),
  };
  readonly uniforms;

  constructor(lamps: readonly Lamp[]) {
    // Moving things are lit by the lamps that carry furthest; the rest only light what stands beside them.
    const carry = ({ power, reach }: Lamp) => power * reach * reach;
    const live = lamps.toSorted((first, second) => carry(second) - carry(first)).slice(0, LIVE_LAMPS);
    this.uniforms = {
      time: new Uniform(0),
      fireLight: new Uniform(this.channels.fire),
      brewLight: new Uniform(this.channels.brew),
      sunLight: new Uniform(this.channels.sun),
      skyLight: new Uniform(this.channels.sky),
      skyLow: new Uniform(new Color()),
      skyMiddle: new Uniform(new Color()),
      skyHigh: new Uniform(new Color()),
      /** True while the room is drawn to its cache, which keeps the brew's light apart in alpha. */
      caching: new Uniform(false),
      lampPlaces: new Uniform(live.map(({ at, reach }) => new Vector4(...at, reach * reach))),
      lampPowers: new Uniform(live.map(({ power }) => power)),
      lampColours: new Uniform(
        live.map(({ colour }) => (typeof colour === 'string' ? this.channels[colour] : new Color(...colour))),
      ),
    };
  }
}

/** Shaders here write display colours directly, so a colour that skips lighting is converted on the way in. */
export function displayColour(colour: Color): Vector3 {
  return new Vector3().setFromColor(colour.clone().convertLinearToSRGB());
}
