// The stack of edits: what each kind starts as, how it changes, and its step for the server.

import { settings } from "./server.js";
import { commit, set, state } from "./state.js";

/** In the order in which they are stacked. */
export const KINDS = {
  fix: "Fix",
  deglare: "Remove glare",
  even: "Even out",
  relight: "Relight",
  add: "Add light",
};

export const REPAIRS = {
  exposure: "Exposure",
  backlight: "Backlight",
  white_balance: "White balance",
  mixed_light: "Mixed light",
  shadows: "Shadows",
  shine: "Shine",
  reflections: "Reflections",
};

export const newLight = (azimuth, elevation) => ({
  azimuth,
  elevation,
  strength: 0.5,
  softness: 12,
  colour: "",
});

/** Its lights are scaled, so that the face is about as bright once one of them has been touched. */
export function preset(name) {
  const { lights, ambient, gain } = settings.presets[name];
  const scaled = (strength) => +(gain * strength).toFixed(2);
  const own = lights.map((light) => ({
    ...newLight(light.azimuth, light.elevation),
    strength: scaled(light.strength),
    softness: light.softness,
  }));
  return { preset: name, lights: own, ambient: scaled(ambient) };
}

const DEFAULTS = {
  fix: () => ({
    profile: "portrait",
    ...Object.fromEntries(Object.keys(REPAIRS).map((name) => [name, 1])),
  }),
  relight: () => preset("loop"),
  add: () => ({ lights: [newLight(60, 15)] }),
};

/** By kind. An edit of some faces comes after one of all, so that it is not undone by it. */
function stacked(edits) {
  const rank = ({ kind, faces }) => 2 * Object.keys(KINDS).indexOf(kind) + Math.sign(faces.length);
  return edits.toSorted((a, b) => rank(a) - rank(b));
}

/** Or selects the one that the chosen faces already have. */
export function addEdit(kind) {
  const { edits, chosen } = state;
  const same = edits.find((edit) => edit.kind === kind && `${edit.faces}` === `${chosen}`);
  if (same)
    return same.isOn
      ? select(same.id)
      : commit({ edits: changed(same.id, { isOn: true }), selected: same.id, light: 0 });
  const id = 1 + Math.max(0, ...edits.map((edit) => edit.id));
  const edit = { id, kind, faces: chosen, isOn: true, strength: 1, ...DEFAULTS[kind]?.() };
  commit({ edits: stacked([...edits, edit]), selected: id, light: 0 });
}

/** An edit's faces are chosen with it, so that its controls change what is marked. */
export function select(id) {
  const chosen = state.edits.find((edit) => edit.id === id)?.faces ?? state.chosen;
  set({
    selected: id,
    light: 0,
    chosen,
    face: !chosen.length || chosen.includes(state.face) ? state.face : chosen[0],
  });
}

export const selectedEdit = ({ edits, selected } = state) =>
  edits.find((edit) => edit.id === selected);
export const removeEdit = (id) => commit({ edits: state.edits.filter((edit) => edit.id !== id) });

const changed = (id, fields) =>
  stacked(state.edits.map((edit) => (edit.id === id ? { ...edit, ...fields } : edit)));

/** `more` are other changes of the state. */
export const change = (id, fields, more) => commit({ edits: changed(id, fields), ...more });

/** For a control of the selected edit, while it is dragged. */
export const adjust = (fields, more) =>
  change(state.selected, { isOn: true, ...fields }, { isMoving: true, ...more });

/** The edits that are on, as the commands' options. Those that have their defaults are left out. */
export function toSteps(edits) {
  return edits
    .filter((edit) => edit.isOn)
    .map((edit) => {
      const step = { command: edit.kind === "add" ? "relight" : edit.kind };
      if (edit.faces.length) step.face = edit.faces;
      if (edit.preset) step.preset = edit.preset;
      else if (edit.lights) step.light = edit.lights.map(lightOption);
      if (edit.kind === "add") step.add = true;
      if (edit.kind === "relight" && !edit.preset)
        Object.assign(step, { ambient: edit.ambient, absolute: true });
      if (edit.profile === "id") step.profile = "id";
      for (const name of ["strength", ...Object.keys(REPAIRS)])
        if (edit[name] < 1) step[name] = edit[name];
      return step;
    });
}

function lightOption({ azimuth, elevation, strength, softness, colour }) {
  return [azimuth, elevation, strength, softness, ...(colour ? [colour] : [])].join();
}
