// The pictures on the stage, which the server draws from the photo's own faces and maps.

import { clamp, ui } from "./dom.js";
import { selectedEdit, toSteps } from "./edits.js";
import { ask } from "./server.js";
import { set, state, watch } from "./state.js";
import { latest, task } from "./status.js";

const LARGEST = 2048; // pixels a side that the server gives
const WHOLE = 1200; // those of the picture behind a zoomed one
const DRAFTS = [220, 300, 420, 600, 850]; // the roots of their pixels
const [QUICK, SLOW] = [28, 56]; // milliseconds for a draft, two of which are under way at once
const HEAD = 1.3; // how far light reaches from a face's middle, in lengths of its box
const JUDGED = 8; // drafts, after which their size may change

let [level, times] = [1, []];

/** Drafts get as large as the machine can show over 30 times a second. */
function adapt(time) {
  if (times.push(time) < JUDGED) return;
  const typical = times.sort((a, b) => a - b)[JUDGED / 2];
  if (typical > SLOW && level > 0) level--;
  if (typical < QUICK && level < DRAFTS.length - 1) level++;
  times = [];
}

function framed({ box, density }, pixels = Infinity) {
  const scale = Math.min(density, 1, pixels / Math.sqrt(box[2] * box[3]));
  return { box, size: box.slice(2).map((side) => Math.min(Math.ceil(side * scale), LARGEST)) };
}

/** The part of the view that the edit can change. */
function reach({ kind, faces }, { photo, view }) {
  const own = photo.faces.filter((_, index) => !faces.length || faces.includes(index + 1));
  const spans = [0, 1].map((axis) => {
    const ends = own.flatMap(({ box }) =>
      [-HEAD, HEAD].map((side) => box[axis] + box[axis + 2] / 2 + side * Math.max(box[2], box[3])),
    );
    const within = (place) =>
      clamp(Math.round(place), view.box[axis], view.box[axis] + view.box[axis + 2]);
    return [within(Math.min(...ends)), within(Math.max(...ends))];
  });
  const box = [...spans.map(([start]) => start), ...spans.map(([start, end]) => end - start)];
  return kind !== "fix" && box[2] && box[3] ? { ...view, box } : view;
}

/** What to show over the original, if anything. */
function result({ view, tab, layer, edits, isMoving }) {
  const steps = toSteps(edits);
  if (tab === "mapping") return { ...framed(view), layer };
  if (tab === "lighting" || !steps.length) return null;
  if (!isMoving || !selectedEdit()) return { ...framed(view), steps };
  return { ...framed(reach(selectedEdit(), state), DRAFTS[level]), steps, draft: true };
}

function paint(canvas, image, box, size) {
  const [left, top, width, height] = box.map(
    (length, index) => `${(100 * length) / size[index % 2]}%`,
  );
  Object.assign(canvas.style, { left, top, width, height });
  if (canvas.width !== image.width || canvas.height !== image.height)
    [canvas.width, canvas.height] = [image.width, image.height];
  canvas.getContext("bitmaprenderer", { alpha: false }).transferFromImageBitmap(image);
  canvas.hidden = false;
}

/** Keeps a canvas up to date with what `order` asks of the server. Drafts go on a second one, above it. */
function follow(canvas, order, drafts = canvas, lanes = () => 1) {
  let [asked, drawn, last, shown] = [0, 0, null, null];
  const wanted = () => (state.photo && state.view && !state.isLive ? order(state) : null);
  const clear = () => {
    [drawn, last, canvas.hidden, drafts.hidden] = [asked, null, true, true];
  };
  const draw = async (photo, own, turn) => {
    const start = performance.now();
    const image = await createImageBitmap(await (await ask(photo, "view", own)).blob());
    if (turn <= drawn) return;
    drawn = turn;
    if (!own.draft) drafts.hidden = true;
    paint(own.draft ? drafts : canvas, image, own.box, photo.size);
    canvas.dispatchEvent(new CustomEvent("preview", { detail: own }));
    if (own.draft) adapt(performance.now() - start);
  };
  const update = latest(async () => {
    const own = wanted();
    if (!own || last === JSON.stringify(own)) return;
    last = JSON.stringify(own);
    const turn = ++asked;
    const job = () =>
      draw(state.photo, own, turn).catch((error) => {
        if (turn <= drawn) return;
        clear(); // what it shows is not the state's
        throw error;
      });
    await task(own.draft ? "" : "Drawing…", "The preview has failed", job, true);
  }, lanes);
  watch(
    ({ photo, view, tab, layer, edits, isMoving, isLive, attempt }) => [
      photo,
      view,
      tab,
      layer,
      edits,
      isMoving,
      isLive,
      attempt,
    ],
    ({ photo }) => {
      if (photo !== shown || !wanted()) clear();
      shown = photo;
      queueMicrotask(update);
    },
  );
}

follow(ui.whole, ({ photo, view }) => {
  const box = [0, 0, ...photo.size];
  return view.isWhole ? framed(view) : { box, size: [WHOLE, WHOLE] };
});
follow(ui.before, ({ view }) => (view.isWhole ? null : framed(view)));
follow(ui.after, result, ui.draft, () => (state.isMoving && selectedEdit()?.lights ? 2 : 1));

watch(
  ({ isComparing, tab, edits }) => [isComparing, tab, edits.some((edit) => edit.isOn)],
  ({ isComparing, tab, edits }) => {
    ui.compare.hidden = !(
      tab === "mapping" ||
      (tab === "editing" && edits.some((edit) => edit.isOn))
    );
    ui.compare.ariaPressed = isComparing;
    ui.frame.classList.toggle("comparing", isComparing && !ui.compare.hidden);
  },
);
ui.compare.onclick = () => set({ isComparing: !state.isComparing });
