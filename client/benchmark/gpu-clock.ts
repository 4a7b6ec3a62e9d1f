const NANOSECONDS_PER_MS = 1e6;

/** Times the GPU's work on each frame, where the browser allows that. Answers come some frames late. */
export interface GpuClock {
  time(draw: () => void): void;
  /** Milliseconds, since the last call. */
  take(): number[];
}

export function createGpuClock(gl: WebGL2RenderingContext): GpuClock {
  const timer = gl.getExtension('EXT_disjoint_timer_query_webgl2') as {
    TIME_ELAPSED_EXT: GLenum;
    GPU_DISJOINT_EXT: GLenum;
  } | null;
  const waiting: WebGLQuery[] = [];
  const times: number[] = [];
  return {
    time(draw) {
      if (!timer) return draw();
      const isSpoilt = gl.getParameter(timer.GPU_DISJOINT_EXT) as boolean;
      while (
        waiting.length > 0 &&
        (isSpoilt || gl.getQueryParameter(waiting[0], gl.QUERY_RESULT_AVAILABLE))
      ) {
        if (!isSpoilt)
          times.push((gl.getQueryParameter(waiting[0], gl.QUERY_RESULT) as number) / NANOSECONDS_PER_MS);
        gl.deleteQuery(waiting.shift() ?? null);
      }
      const query = gl.createQuery();
      gl.beginQuery(timer.TIME_ELAPSED_EXT, query);
      draw();
      gl.endQuery(timer.TIME_ELAPSED_EXT);
      waiting.push(query);
    },
    take: () => times.splice(0),
  };
}
