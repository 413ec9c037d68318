// The page's one state, and its history. Nothing in it is changed in place.

const MOST_UNDONE = 100;
const watchers = [];
const [past, future] = [[], []];

/** What undoing brings back, as it is for a new photo. */
const blank = {
  photo: null, // { name, file, size, faces, source }; a source is "file", "example" or "webcam"
  chosen: [], // the numbers of the faces that a new edit is for; none means all
  face: 1, // the one whose verdict and lights show
  edits: [], // see edits.js
  selected: null, // the id of the edit whose controls show
  light: 0, // and the index of its light
};

export let state = {
  ...blank,
  tab: "editing",
  profile: "id",
  layer: "albedo",
  view: null, // { box, density, isWhole }: see viewport.js
  isComparing: true,
  isMoving: false, // a control is being dragged
  verdict: null, // of the result, or of the webcam's last frame
  isLive: false,
  attempt: 0, // counts up when what has failed is to be tried again
  canUndo: false,
  canRedo: false,
};

/** Calls `show` now, and whenever one of the values that `select` lists has changed. */
export function watch(select, show) {
  let last;
  const run = () => {
    const now = select(state);
    if (last?.every((value, index) => value === now[index])) return;
    last = now;
    show(state);
  };
  watchers.push(run);
  run();
}

/** For what is not worth undoing. */
export function set(changes) {
  state = { ...state, ...changes, canUndo: past.length > 0, canRedo: future.length > 0 };
  for (const run of watchers) run();
}

const snapshot = () => Object.fromEntries(Object.keys(blank).map((name) => [name, state[name]]));

/** One step of the history. So are all changes together that are made while a control `isMoving`. */
export function commit(changes) {
  if (!(state.isMoving && changes.isMoving)) {
    // A photo that only Redo would bring back stays within reach of Undo.
    past.push(
      ...future.filter(({ photo }) => photo !== state.photo).reverse(),
      ...(state.photo ? [snapshot()] : []),
    );
    past.splice(0, past.length - MOST_UNDONE);
    future.length = 0;
  }
  set(changes);
}

/** Each photo that the history holds, with its edits as they were last. */
export const everyPhoto = () =>
  new Map([...past, ...future, state].map(({ photo, edits }) => [photo, edits]));

/** Another photo, without edits unless `more` brings them. */
export const begin = (photo, more) =>
  commit({ ...blank, photo, tab: "editing", isComparing: true, ...more });

function travel(from, to) {
  if (!from.length || state.isLive) return;
  to.push(snapshot());
  set({ ...from.pop(), isMoving: false });
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

// A finger that lands on a slider and then scrolls has not meant to move it.
addEventListener("pointercancel", () => state.isMoving && set({ ...past.pop(), isMoving: false }));
for (const type of ["pointerup", "keyup", "change", "blur"]) {
  addEventListener(type, () => state.isMoving && set({ isMoving: false }));
}
