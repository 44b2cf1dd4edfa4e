/**
 * Holds a frame back until the graphics card has finished the one before. A slow card would otherwise queue
 * seconds of frames, and the picture would trail far behind the pointer.
 */
export class FrameGate {
  private fence: WebGLSync | null = null;

  constructor(private readonly gl: WebGL2RenderingContext) {}

  get isOpen(): boolean {
    const { gl, fence } = this;
    return !fence || gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.UNSIGNALED;
  }

  /** Marks the end of a frame's commands. */
  close(): void {
    const { gl } = this;
    gl.deleteSync(this.fence);
    this.fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
  }
}
