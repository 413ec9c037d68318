// What is going on, and what went wrong.

import { ui, write } from "./dom.js";
import { set, state, watch } from "./state.js";

const running = new Set();
let complaint = null; // { time, isUnasked }

/** An empty message ends the complaint. */
export function complain(message, isUnasked = false) {
  if (!message && ui.failure.contains(document.activeElement))
    (state.photo ? ui.frame : ui.open).focus();
  complaint = message ? { time: performance.now(), isUnasked } : null;
  [ui.failure.hidden, ui.retry.hidden] = [!message, !isUnasked];
  write(ui.error, message);
}

function retry() {
  complain("");
  set({ attempt: state.attempt + 1 });
}

function showWork() {
  ui.editor.ariaBusy = running.size > 0;
  write(ui.work, running.values().next().value?.doing ?? "");
}

/**
 * Runs `job`, and says so meanwhile. Its success ends a complaint from before it began, unless it
 * `isUnasked`, as a preview is. Such work is tried again at the next change or success.
 */
export async function task(doing, failure, job, isUnasked = false) {
  const own = { doing, start: performance.now() };
  running.add(own);
  showWork();
  try {
    await job();
    if (complaint?.time < own.start && !isUnasked) retry();
  } catch (error) {
    complain(`${failure}: ${error.message}.`, isUnasked);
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
ui.retry.onclick = retry;
watch(
  ({ edits, tab, chosen, layer, profile }) => [edits, tab, chosen, layer, profile],
  () => complaint && retry(),
);
