/** How long a job takes, and the longest that the page goes without running a timer meanwhile. */
export async function timed(job) {
  const start = performance.now();
  let [last, stall] = [start, 0];
  const tick = () => {
    stall = Math.max(stall, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick, 4);
  await job();
  tick();
  clearInterval(timer);
  return { time: last - start, stall };
}

export const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/** Waits for the GPU without holding up the page. */
export async function finished(canvas) {
  const gl = canvas.getContext("webgl2");
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  while (gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.SIGNALED) {
    await pause(1);
  }
}
