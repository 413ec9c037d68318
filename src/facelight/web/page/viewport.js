// Which part of the photo shows: zoom and pan, and the divider between before and after.

import { clamp, draggable, percent, steerable, ui, write } from "./dom.js";
import { set, state, watch } from "./state.js";

const LARGEST = 4; // pixels of the screen for one of the photo
const STEP = 1.5;
const TINY = 70; // pixels of a face's height

let [zoom, centre] = [1, [0, 0]]; // 1 shows the whole photo; the centre is in its pixels
let split = 0; // the divider, in the photo's pixels
let room = [1, 1]; // the frame's size
const pointers = new Map();

const fitting = () => Math.min(room[0] / state.photo.size[0], room[1] / state.photo.size[1]);
const scale = () => zoom * fitting();
const origin = () => centre.map((place, axis) => room[axis] / 2 - place * scale());

/** The photo's point under a pointer. */
function under({ clientX, clientY }) {
  const { left, top } = ui.frame.getBoundingClientRect();
  return [clientX - left, clientY - top].map((place, axis) => (place - origin()[axis]) / scale());
}

function show() {
  if (!state.photo) return;
  const { size } = state.photo;
  zoom = clamp(zoom, 1, Math.max(LARGEST / fitting(), 2));
  const halves = room.map((side, axis) => Math.min(side / scale(), size[axis]) / 2);
  centre = centre.map((place, axis) => clamp(place, halves[axis], size[axis] - halves[axis]));
  const [left, top] = origin();
  const pixels = { left, top, width: size[0] * scale(), height: size[1] * scale() };
  for (const [name, value] of Object.entries(pixels)) ui.picture.style[name] = `${value}px`;
  ui.frame.classList.toggle("zoomed", zoom > 1);
  write(ui.zoom, zoom > 1 ? percent(scale() * devicePixelRatio) : "Fit");
  showDivider();
  const corner = centre.map((place, axis) => Math.floor(place - halves[axis] + 1e-6));
  const extent = centre.map((place, axis) => Math.ceil(place + halves[axis] - 1e-6) - corner[axis]);
  set({
    view: { box: [...corner, ...extent], density: scale() * devicePixelRatio, isWhole: zoom === 1 },
  });
}

function showDivider() {
  const [width, left] = [state.photo.size[0], origin()[0]];
  const x = clamp(
    left + split * scale(),
    Math.max(left, 0),
    Math.min(left + width * scale(), room[0]),
  );
  ui.divider.style.left = `${x}px`;
  ui.edited.style.setProperty("--split", `${x - left}px`);
  ui.grip.ariaValueNow = Math.round((100 * split) / width);
}

function moveDivider(place) {
  split = clamp(place, 0, state.photo.size[0]);
  showDivider();
}

/** The point stays where it is on the screen. */
function zoomBy(factor, point = centre) {
  const old = zoom;
  zoom = clamp(zoom * factor, 1, Math.max(LARGEST / fitting(), 2));
  centre = centre.map((place, axis) => point[axis] + ((place - point[axis]) * old) / zoom);
  show();
}

function pan(right, down) {
  centre = [centre[0] + right / scale(), centre[1] + down / scale()];
  show();
}

const faceOf = ({ photo, face }) => photo.faces[face - 1];

function centreOnFace() {
  const [x, y, width, height] = faceOf(state).box;
  centre = [x + width / 2, y + height / 2];
}

function closeUp() {
  const [, , width, height] = faceOf(state).box;
  zoom = Math.min(room[0] / width, room[1] / height) / 1.7 / fitting();
  centreOnFace();
  show();
}

/** Light on one face cannot be judged while that is tiny. */
export function showFaceWell() {
  const isOne = state.photo.faces.length === 1 || state.chosen.length === 1;
  if (isOne && faceOf(state).box[3] * scale() < TINY) closeUp();
}

function toggleZoom(point) {
  if (zoom > 1) return zoomBy(0);
  if (!point) centreOnFace();
  zoomBy(Math.max(1 / devicePixelRatio / fitting(), 2), point);
}

let shown = null;
watch(
  ({ photo, face }) => [photo, face],
  ({ photo }) => {
    if (!photo) return;
    if (photo !== shown) zoom = 1;
    shown = photo;
    split = faceOf(state).landmarks[2][0]; // through the nose
    centreOnFace();
    show();
  },
);

new ResizeObserver(([{ contentRect }]) => {
  if (!contentRect.width) return;
  room = [contentRect.width, contentRect.height];
  show();
}).observe(ui.frame);

// One pointer pans, and two pinch.
ui.frame.onpointerdown = (event) =>
  event.target !== ui.grip && pointers.set(event.pointerId, event);
for (const type of ["pointerup", "pointercancel"])
  addEventListener(type, (event) => pointers.delete(event.pointerId));
ui.frame.onpointermove = (event) => {
  const last = pointers.get(event.pointerId);
  if (!last) return;
  const other = pointers.values().find((pointer) => pointer !== last);
  const gap = (pointer) =>
    Math.hypot(pointer.clientX - other.clientX, pointer.clientY - other.clientY) || 1;
  const [right, down] = [last.clientX - event.clientX, last.clientY - event.clientY];
  if (!ui.frame.hasPointerCapture(event.pointerId) && Math.hypot(right, down) < 5) return; // still a click
  ui.frame.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, event);
  if (other) zoomBy(gap(event) / gap(last), under(other));
  else if (zoom > 1) pan(right, down);
};
ui.frame.addEventListener(
  "wheel",
  (event) => {
    const isZoom = event.ctrlKey || event.metaKey; // as a touchpad reports a pinch
    if (!isZoom && zoom === 1) return;
    event.preventDefault();
    if (isZoom) zoomBy(Math.exp(-clamp(event.deltaY, -25, 25) / 100), under(event));
    else pan(event.deltaX, event.deltaY);
  },
  { passive: false },
);
ui.frame.ondblclick = (event) => toggleZoom(under(event));
ui.frame.onkeydown = ({ key, ctrlKey, metaKey }) => {
  const factor = { "+": STEP, "=": STEP, "-": 1 / STEP }[key];
  if (factor && !ctrlKey && !metaKey) zoomBy(factor);
};
steerable(ui.frame, (right, up) => pan(60 * right, -60 * up));
ui.larger.onclick = () => {
  if (zoom === 1) centreOnFace();
  zoomBy(STEP);
};
ui.smaller.onclick = () => zoomBy(1 / STEP);
ui.zoom.onclick = () => toggleZoom();
ui.closeup.onclick = closeUp;
draggable(ui.grip, (event) => moveDivider(under(event)[0]));
steerable(ui.grip, (right) => moveDivider(split + (16 * right) / scale()));
