/** Fades the whole picture to black. */
import { Mesh, PlaneGeometry, ShaderMaterial, Uniform } from 'three';
import { COVER } from '#render/gpu/blending.ts';

export class Curtain {
  private readonly share = new Uniform(0);
  readonly mesh = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({
      ...COVER,
      depthTest: false,
      uniforms: { share: this.share },
      vertexShader: 'void main() { gl_Position = vec4(position, 1.0); }',
      fragmentShader: 'uniform float share; void main() { gl_FragColor = vec4(0.0, 0.0, 0.0, share); }',
    }),
  );

  constructor() {
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = Infinity;
  }

  /** From 0 for none of it to 1 for black. */
  lower(share: number): void {
    this.share.value = share;
    this.mesh.visible = share > 0;
  }
}
