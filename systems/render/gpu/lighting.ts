/** The uniforms that every material shares: the time, and the colours of the light and the sky. */
import { Color, Uniform, Vector2, Vector3, Vector4 } from 'three';
import type { Channel, Lamp } from '#render/kit/model.ts';

/** Besides the brew's. */
export const LIVE_LAMPS = 11;

const placeOf = ({ at, reach }: Lamp) => new Vector4(...at, 1 / (reach * reach));

export class Lighting {
  readonly channels: Readonly<Record<Channel, Color>> = {
    fire: new Color(),
    brew: new Color(),
    sun: new Color(),
    sky: new Color(),
  };
  readonly uniforms;

  constructor(lamps: readonly Lamp[]) {
    this.uniforms = {
      time: new Uniform(0),
      fireLight: new Uniform(this.channels.fire),
      brewLight: new Uniform(this.channels.brew),
      sunLight: new Uniform(this.channels.sun),
      skyLight: new Uniform(this.channels.sky),
      /** Scales the lamps that have no channel. */
      lampLevel: new Uniform(1),
      ambience: new Uniform(new Color()),
      skyLow: new Uniform(new Color()),
      skyMiddle: new Uniform(new Color()),
      skyHigh: new Uniform(new Color()),
      /** True while drawing to a cache, whose alpha falls short of 1 by as much as a white brew would brighten it. */
      caching: new Uniform(false),
      brewPlace: new Uniform(new Vector4()),
      brewPower: new Uniform(0),
      lampPlaces: new Uniform<Vector4[]>([]),
      /** For each lamp, its power as a channel and its power as a steady lamp. One of the two is 0. */
      lampPowers: new Uniform<Vector2[]>([]),
      lampColours: new Uniform<Color[]>([]),
    };
    this.useLamps(lamps);
  }

  /** Moving things are lit by the lamps that carry furthest; the rest only light what stands beside them. */
  useLamps(lamps: readonly Lamp[]): void {
    const { brewPlace, brewPower, lampPlaces, lampPowers, lampColours } = this.uniforms;
    const brew = lamps.find(({ colour }) => colour === 'brew');
    if (brew) brewPlace.value = placeOf(brew);
    brewPower.value = brew?.power ?? 0;

    const carry = ({ power, reach }: Lamp) => power * reach * reach;
    const others = lamps.filter((lamp) => lamp !== brew);
    const live = others.toSorted((first, second) => carry(second) - carry(first)).slice(0, LIVE_LAMPS);
    lampPlaces.value = live.map(placeOf);
    lampPowers.value = live.map(({ power, colour }) =>
      typeof colour === 'string' ? new Vector2(power, 0) : new Vector2(0, power),
    );
    lampColours.value = live.map(({ colour }) =>
      typeof colour === 'string' ? this.channels[colour] : new Color(...colour),
    );
  }

  /** Calls `draw` as for a cache, lit by a brew of this colour. */
  whileCaching(brew: Color, draw: () => void): void {
    const { caching, brewLight } = this.uniforms;
    [caching.value, brewLight.value] = [true, brew];
    draw();
    [caching.value, brewLight.value] = [false, this.channels.brew];
  }
}

/** Shaders here write display colours directly, so a colour that skips lighting is converted on the way in. */
export function displayColour(colour: Color): Vector3 {
  return new Vector3().setFromColor(colour.clone().convertLinearToSRGB());
}
