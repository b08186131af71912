/** What is used of gifenc, which ships no types. */
declare module 'gifenc' {
  type Palette = number[][];
  interface Frame {
    palette?: Palette;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  const gifenc: {
    GIFEncoder: () => {
      writeFrame(indices: Uint8Array, width: number, height: number, frame: Frame): void;
      finish(): void;
      bytes(): Uint8Array;
    };
    quantize: (pixels: Uint8Array, colours: number) => Palette;
    applyPalette: (pixels: Uint8Array, palette: Palette) => Uint8Array;
  };
  export default gifenc;
}
