/** The part of zzfx that the game uses; the package ships no types. */
declare module 'zzfx' {
  export const ZZFX: {
    readonly audioContext: AudioContext;
    readonly sampleRate: number;
    buildSamples(...parameters: (number | undefined)[]): number[];
  };
}
