// The panel of edits: a card for each, and the controls of the selected one.

import { capitalised, choices, element, refill, slider, ui, write } from "./dom.js";
import {
  KINDS,
  REPAIRS,
  addEdit,
  adjust,
  change,
  removeEdit,
  select,
  selectedEdit,
} from "./edits.js";
import { rig } from "./rig.js";
import { commit, state, watch } from "./state.js";
import { showFaceWell } from "./viewport.js";

const PROFILES = { portrait: "Keep flattering light", id: "Even, for an ID" };

let showValues = () => {};

const named = (faces) =>
  faces.length ? `${faces.length > 1 ? "faces" : "face"} ${faces.join(", ")}` : "all faces";

/** What the repairs say that they did. */
const REPORTS = {
  deglare: ({ deglared }) => (deglared ? "It has taken glare off." : "It has found no glare."),
  fix({ fixes, passed }, { faces, profile }) {
    const own = fixes.filter(
      (phrase) => !faces.length || faces.some((number) => phrase.startsWith(`face ${number}:`)),
    );
    const done = own.join("; ").replace(state.photo.faces.length > 1 ? "" : "face 1: ", "");
    const advice =
      !passed && state.profile === "id" && profile !== "id"
        ? ` An ID photo needs “${PROFILES.id}”.`
        : "";
    return `${done ? capitalised(done) : "It has found nothing to repair"}.${advice}`;
  },
};

function repairs({ id, profile }) {
  const sliders = Object.entries(REPAIRS).map(([name, label]) => [
    name,
    slider(name, label, (value) => adjust({ [name]: value })),
  ]);
  const profiles = element(
    "div",
    { className: "choices" },
    ...choices(PROFILES, profile, (name) => change(id, { profile: name })),
  );
  const show = (edit) => {
    for (const [name, node] of sliders) node.show(edit[name]);
  };
  return { nodes: [profiles, ...sliders.map(([, node]) => node)], show };
}

function controls(edit) {
  const own = edit.lights ? rig(edit) : edit.kind === "fix" ? repairs(edit) : null;
  const amount = slider("amount", "Amount", (strength) => adjust({ strength }));
  const done = element("p", { className: "hint", id: "done", hidden: !REPORTS[edit.kind] }, "…");
  showValues = (now) => {
    own?.show(now);
    amount.show(now.strength);
    if (!now.isOn || !now.strength) write(done, "It is off.");
    else if (state.verdict && !state.isLive)
      write(done, REPORTS[edit.kind]?.(state.verdict, now) ?? "");
  };
  return element("div", { className: "column" }, done, ...(own?.nodes ?? []), amount);
}

/** In place of the controls of an edit that is not for the chosen faces. */
function retargeting({ id, faces }) {
  const button = (className, onclick, words) =>
    element("button", { name: `edit ${id}`, className, onclick }, words);
  showValues = () => {};
  return element(
    "div",
    { className: "column" },
    button(
      "retarget",
      () => change(id, { faces: state.chosen }),
      `Move this edit to ${named(state.chosen)}`,
    ),
    button("quiet", () => select(id), `Go on with ${named(faces)}`),
  );
}

function card(edit) {
  const { id, kind, isOn, faces } = edit;
  const isOpen = id === state.selected;
  const onchange = () => change(id, { isOn: toggle.checked });
  const toggle = element("input", {
    type: "checkbox",
    name: `on ${id}`,
    checked: isOn,
    ariaLabel: `Use ${KINDS[kind]}`,
    onchange,
  });
  const scope = state.photo.faces.length > 1 ? [element("small", {}, named(faces))] : [];
  const title = element(
    "button",
    { name: `edit ${id}`, ariaExpanded: isOpen, onclick: () => select(isOpen ? null : id) },
    KINDS[kind],
    ...scope,
  );
  const cross = element(
    "button",
    { className: "remove", ariaLabel: `Remove ${KINDS[kind]}`, onclick: () => removeEdit(id) },
    "×",
  );
  const head = element("div", { className: "head" }, element("label", {}, toggle), title, cross);
  const body = `${faces}` === `${state.chosen}` ? controls : retargeting;
  return element("li", {}, head, ...(isOpen ? [body(edit)] : []));
}

// The cards are built anew only if this changes, and so never under a dragging pointer.
const layout = (edits) =>
  JSON.stringify(
    edits.map((edit) => [edit.id, edit.kind, edit.faces, edit.profile, edit.lights?.length]),
  );

watch(
  ({ photo, edits, selected, chosen }) => [photo, layout(edits), selected, chosen],
  ({ edits }) => {
    const hadFocus = ui.editing.contains(document.activeElement);
    refill(ui.stack, ...edits.map(card));
    ui.unedited.hidden = edits.length > 0;
    ui.reset.hidden = !edits.length;
    const hasFocus =
      ui.editing.contains(document.activeElement) && document.activeElement.checkVisibility();
    if (hadFocus && !hasFocus) ui.kinds.firstChild.focus();
    if (selectedEdit()) showValues(selectedEdit());
  },
);
watch(
  ({ edits, light, verdict, isMoving }) => [edits, light, verdict, isMoving],
  ({ edits }) => {
    for (const { id, isOn } of edits) ui.stack.querySelector(`[name="on ${id}"]`).checked = isOn;
    if (selectedEdit()) showValues(selectedEdit());
  },
);

function add(kind) {
  addEdit(kind);
  if (selectedEdit().lights) showFaceWell();
  const shown = ui.stack.querySelector(".sphere") ?? ui.stack.querySelector("[aria-expanded=true]");
  shown.scrollIntoView({ block: "nearest" });
}

ui.kinds.append(
  ...Object.entries(KINDS).map(([name, label]) =>
    element("button", { name, onclick: () => add(name) }, label),
  ),
);
ui.reset.onclick = () => commit({ edits: [] });
