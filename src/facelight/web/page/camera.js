// The webcam: a mirror with a live verdict. The open photo waits behind it.

import { ui, write } from "./dom.js";
import { arrows, showMarks } from "./marks.js";
import { open } from "./opening.js";
import { call } from "./server.js";
import { set, state, watch } from "./state.js";
import { complain, task } from "./status.js";

const CHECKED = 640; // pixels along a frame's longer side
const PAUSE = 120; // milliseconds between checks
const BUSY = "another program is using it. Close that one, and try again";
const REASONS = {
  NotAllowedError:
    "the browser was refused access. Allow the camera for this page, beside its address",
  NotFoundError: "none was found. Plug one in, and try again",
  NotReadableError: BUSY,
  AbortError: BUSY,
};

let stream = null;

function snapshot(longestSide = Infinity) {
  const { videoWidth, videoHeight } = ui.video;
  const scale = Math.min(longestSide / Math.max(videoWidth, videoHeight), 1);
  const canvas = new OffscreenCanvas(videoWidth * scale, videoHeight * scale);
  canvas.getContext("2d").drawImage(ui.video, 0, 0, canvas.width, canvas.height);
  return {
    size: [canvas.width, canvas.height],
    jpeg: canvas.convertToBlob({ type: "image/jpeg", quality: 0.95 }),
  };
}

async function judge(frame) {
  try {
    return (
      await (await call(`check?profile=${state.profile}`, { method: "POST", body: frame })).json()
    ).faces[0];
  } catch (error) {
    if (error.message === "no face found") return null;
    throw error;
  }
}

async function follow(own) {
  while (stream === own) {
    const { size, jpeg } = snapshot(CHECKED);
    const verdict = await judge(await jpeg);
    if (stream !== own) return;
    set({ verdict });
    showMarks(ui.livemarks, size, verdict ? arrows(size, verdict) : []);
    await new Promise((resume) => setTimeout(resume, PAUSE));
  }
}

function fail(own, reason) {
  if (stream !== own) return;
  set({ isLive: false });
  complain(`The webcam has stopped: ${reason}.`);
}

async function start() {
  if (!navigator.mediaDevices) throw new Error("browsers allow it only on localhost or over HTTPS");
  const own = await navigator.mediaDevices
    .getUserMedia({ video: { width: { ideal: 1920 } } })
    .catch((error) => {
      throw new Error(REASONS[error.name] ?? error.message);
    });
  ui.video.srcObject = stream = own;
  own.getVideoTracks()[0].onended = () => fail(own, "it was unplugged or switched off");
  set({ isLive: true });
  ui.shoot.focus();
  ui.video
    .play()
    .then(() => follow(own))
    .catch((error) => fail(own, error.message));
}

ui.camera.onclick = async () => {
  if (state.isLive) return set({ isLive: false });
  if (ui.camera.ariaDisabled) return;
  ui.camera.ariaDisabled = true;
  await task("Waiting for the webcam…", "The webcam cannot be used", start);
  ui.camera.ariaDisabled = null;
};

ui.shoot.onclick = async ({ detail }) => {
  if (detail > 1 || !ui.video.videoWidth) return;
  const time = new Date().toLocaleString("sv").replaceAll(":", "").replace(" ", "-");
  await open(new File([await snapshot().jpeg], `webcam-${time}.jpg`), "webcam");
  if (!state.isLive) ui.download.focus();
};

watch(
  ({ isLive }) => [isLive],
  ({ isLive }) => {
    if (!isLive && document.activeElement === ui.shoot) ui.camera.focus();
    write(ui.camera, isLive ? "Stop the webcam" : "Webcam");
    ui.live.hidden = ui.shoot.hidden = !isLive;
    ui.frame.hidden = ui.tools.hidden = ui.tabs.hidden = isLive;
    if (isLive) return;
    for (const track of stream?.getTracks() ?? []) track.stop();
    stream = ui.video.srcObject = null;
    ui.livemarks.replaceChildren();
  },
);
