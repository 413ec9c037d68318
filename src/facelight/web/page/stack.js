// The panel of edits: a card for each, and the controls of the selected one.

import { capitalised, choices, element, refill, slider, ui, write } from "./dom.js";
import { KINDS, REPAIRS, addEdit, adjust, change, removeEdit, select, selectedEdit } from "./edits.js";
import { rig } from "./rig.js";
import { commit, state, watch } from "./state.js";

const PROFILES = { portrait: "Keep flattering light", id: "Even, for an ID" };

let showValues = () => {};

const named = (faces) => (faces.length ? `${faces.length > 1 ? "faces" : "face"} ${faces.join(", ")}` : "all faces");

/** What the repairs say that they did. */
const REPORTS = {
  fix: ({ fixes }) => (fixes.length ? `${capitalised(fixes.join("; "))}.` : "It has found nothing to repair."),
  deglare: ({ deglared }) => (deglared ? "It has taken glare off." : "It has found no glare."),
};

function repairs({ id, profile }) {
  const sliders = Object.entries(REPAIRS).map(([name, label]) => [name, slider(name, label, (value) => adjust({ [name]: value }))]);
  const profiles = element("div", { className: "choices" }, ...choices(PROFILES, profile, (name) => change(id, { profile: name })));
  const show = (edit) => {
    for (const [name, node] of sliders) node.show(edit[name]);
  };
  return { nodes: [profiles, ...sliders.map(([, node]) => node)], show };
}

function controls(edit) {
  const own = edit.lights ? rig(edit) : edit.kind === "fix" ? repairs(edit) : null;
  const amount = slider("amount", "Amount", (strength) => adjust({ strength }));
  const done = element("p", { className: "hint", id: "done", hidden: !REPORTS[edit.kind] }, "…");
  const onclick = () => change(edit.id, { faces: state.chosen });
  const retarget = element("button", { name: `edit ${edit.id}`, className: "retarget", onclick }, `Move this edit to ${named(state.chosen)}`);
  retarget.hidden = `${edit.faces}` === `${state.chosen}`;
  showValues = (now) => {
    own?.show(now);
    amount.show(now.strength);
    if (!now.isOn || !now.strength) write(done, "It is off.");
    else if (state.verdict && !state.isLive) write(done, REPORTS[edit.kind]?.(state.verdict) ?? "");
  };
  return element("div", { className: "column" }, retarget, done, ...(own?.nodes ?? []), amount);
}

function card(edit) {
  const { id, kind, isOn, faces } = edit;
  const isOpen = id === state.selected;
  const onchange = () => change(id, { isOn: toggle.checked });
  const toggle = element("input", { type: "checkbox", name: `on ${id}`, checked: isOn, ariaLabel: `Use ${KINDS[kind]}`, onchange });
  const scope = state.photo.faces.length > 1 ? [element("small", {}, named(faces))] : [];
  const title = element("button", { name: `edit ${id}`, ariaExpanded: isOpen, onclick: () => select(isOpen ? null : id) }, KINDS[kind], ...scope);
  const remove = () => {
    removeEdit(id);
    ui.kinds.querySelector(`[name=${kind}]`).focus();
  };
  const cross = element("button", { className: "remove", ariaLabel: `Remove ${KINDS[kind]}`, onclick: remove }, "×");
  const head = element("div", { className: "head" }, element("label", {}, toggle), title, cross);
  return element("li", {}, head, ...(isOpen ? [controls(edit)] : []));
}

// The cards are built anew only if this changes, and so never under a dragging pointer.
const layout = (edits) => JSON.stringify(edits.map((edit) => [edit.id, edit.kind, edit.faces, edit.profile, edit.lights?.length]));

watch(
  ({ photo, edits, selected, chosen }) => [photo, layout(edits), selected, chosen],
  ({ edits }) => {
    refill(ui.stack, ...edits.map(card));
    ui.unedited.hidden = edits.length > 0;
    ui.reset.hidden = !edits.length;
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
  const shown = ui.stack.querySelector(".sphere") ?? ui.stack.querySelector("[aria-expanded=true]");
  shown.scrollIntoView({ block: "nearest" });
}

ui.kinds.append(...Object.entries(KINDS).map(([name, label]) => element("button", { name, onclick: () => add(name) }, label)));
ui.reset.onclick = () => {
  commit({ edits: [] });
  ui.kinds.firstChild.focus();
};
