/** Long work that has been handed to the GPU. Showing anything meanwhile would make the page wait for it. */
import type { WebGLRenderer } from 'three';

export class Backlog {
  private readonly context: WebGL2RenderingContext;
  private fence: WebGLSync | null = null;

  constructor(gl: WebGLRenderer) {
    this.context = gl.getContext() as WebGL2RenderingContext;
  }

  /** All that has been drawn so far joins the backlog. */
  send(): void {
    const { context } = this;
    if (this.fence) context.deleteSync(this.fence);
    this.fence = context.fenceSync(context.SYNC_GPU_COMMANDS_COMPLETE, 0);
    context.flush();
  }

  isUnderWay(): boolean {
    const { context, fence } = this;
    if (!fence) return false;
    if (context.getSyncParameter(fence, context.SYNC_STATUS) === context.UNSIGNALED) return true;
    context.deleteSync(fence);
    this.fence = null;
    return false;
  }

  /** For a lost context, whose fences are gone. */
  forget(): void {
    this.fence = null;
  }
}
