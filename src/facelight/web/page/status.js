// What is going on, and what went wrong.

import { ui, write } from "./dom.js";

const running = new Set();
let failedAt = 0;

export function complain(message) {
  failedAt = performance.now();
  ui.failure.hidden = !message;
  write(ui.error, message);
}

function showWork() {
  ui.editor.ariaBusy = running.size > 0;
  write(ui.work, running.values().next().value?.doing ?? "");
}

/** Runs `job`, and says so meanwhile. Its success ends a complaint from before it began. */
export async function task(doing, failure, job) {
  const own = { doing, start: performance.now() };
  running.add(own);
  showWork();
  try {
    await job();
    if (!ui.failure.hidden && failedAt < own.start) complain("");
  } catch (error) {
    complain(`${failure}: ${error.message}.`);
  } finally {
    running.delete(own);
    showWork();
  }
}

/** Runs `job` at most `lanes()` times at once. Calls that find no lane become one more run. */
export function latest(job, lanes = () => 1) {
  let [busy, isWanted] = [0, false];
  return async () => {
    isWanted = true;
    while (isWanted && busy < lanes()) {
      isWanted = false;
      busy++;
      await job().finally(() => busy--);
    }
  };
}

ui.dismiss.onclick = () => complain("");
