// The controls of an edit's lights.

import { capitalised, clamp, draggable, element, slider, steerable, write } from "./dom.js";
import { adjust, change, newLight, preset, selectedEdit } from "./edits.js";
import { settings } from "./server.js";
import { FARTHEST, MARKS, describe, sphere, toAngles, toPlace } from "./sphere.js";
import { set, state } from "./state.js";

const SPOTS = [
  [45, 10],
  [-45, 10],
  [0, 45],
  [0, -30],
  [120, 20],
  [-120, 20],
]; // for a new light
const APART = 0.45; // of the sphere's radius: handles do not touch
const KEY_STEP = 5; // degrees
const REDRAW = 80; // milliseconds: during a drag, only the handles follow more often
const OWN_LIGHT = 0.25; // what the ball shows of the photo's, under added lights

const hexOf = (colour) => settings.temperatures[colour] ?? (colour || "#ffffff");

function toLinear(colour) {
  const rgb = hexOf(colour)
    .match(/\w\w/g)
    .map((pair) => (parseInt(pair, 16) / 255) ** 2.2);
  const luminance = 0.21 * rgb[0] + 0.72 * rgb[1] + 0.07 * rgb[2];
  return rgb.map((value) => Math.min(value / luminance, 2));
}

function adjustLight(rank, fields, more) {
  const { lights } = selectedEdit();
  adjust(
    { preset: null, lights: lights.with(rank, { ...lights[rank], ...fields }) },
    { light: rank, ...more },
  );
}

const setLights = (lights, light) =>
  change(state.selected, { preset: null, isOn: true, lights }, { light });

function usePreset(name) {
  const edit = selectedEdit();
  if (edit.preset !== name || !edit.isOn)
    change(edit.id, { isOn: true, ...preset(name) }, { light: 0 });
}

function addLight() {
  const { lights } = selectedEdit();
  const gap = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);
  const room = (spot) =>
    Math.min(APART, ...lights.map((light) => gap(toPlace(spot), toPlace(light))));
  const free = SPOTS.map((spot) => newLight(...spot)).reduce((best, spot) =>
    room(spot) > room(best) ? spot : best,
  );
  setLights([...lights, free], lights.length);
}

function makeMovable(handle, rank, ball) {
  const move = (angles) => adjustLight(rank, angles, { isComparing: false }); // or half of it would be hidden
  Object.assign(handle, { name: `light ${rank + 1}`, onclick: () => set({ light: rank }) });
  draggable(handle, (event) => {
    const { left, top, width } = ball.getBoundingClientRect();
    move(
      toAngles((2 * (event.clientX - left)) / width - 1, 1 - (2 * (event.clientY - top)) / width),
    );
  });
  steerable(handle, (right, up) => {
    const { azimuth, elevation } = selectedEdit().lights[rank];
    move({
      azimuth: clamp(azimuth + KEY_STEP * right, -FARTHEST, FARTHEST),
      elevation: clamp(elevation + KEY_STEP * up, -90, 90),
    });
  });
}

function colours() {
  const choose = (colour, more) => adjustLight(state.light, { colour }, more);
  const swatches = ["", ...Object.keys(settings.temperatures)].map((colour) => {
    const name = colour || "Neutral";
    const swatch = element(
      "button",
      { name, value: colour, onclick: () => choose(colour, { isMoving: false }) },
      name,
    );
    swatch.style.setProperty("--mark", hexOf(colour));
    return swatch;
  });
  // Black is no colour of light.
  const oninput = () => choose(picker.value === "#000000" ? "" : picker.value);
  const picker = element("input", {
    type: "color",
    name: "colour",
    ariaLabel: "Another colour",
    oninput,
  });
  const node = element(
    "div",
    { className: "choices colours", role: "group", ariaLabel: "Colour" },
    ...swatches,
    picker,
  );
  node.show = (colour) => {
    for (const swatch of swatches) swatch.ariaPressed = swatch.value === colour;
    picker.value = hexOf(colour);
  };
  return node;
}

/** Its nodes, and a function that shows the edit's values in them. */
export function rig({ kind, lights }) {
  const ball = sphere("button", lights.length);
  for (const [rank, handle] of ball.handles.entries()) makeMovable(handle, rank, ball.node);
  const presets = Object.keys(kind === "relight" ? settings.presets : {}).map((name) =>
    element("button", { name, onclick: () => usePreset(name) }, capitalised(name)),
  );
  const place = element("p");
  const canAdd = lights.length < MARKS.length;
  const add = element(
    "button",
    { name: "more", ariaDisabled: !canAdd, onclick: () => canAdd && addLight() },
    "Another light",
  );
  const onclick = () =>
    lights.length > 1 && setLights(selectedEdit().lights.toSpliced(state.light, 1), 0);
  const remove = element(
    "button",
    { name: "fewer", ariaDisabled: lights.length < 2, onclick },
    "Remove it",
  );
  const strength = slider(
    "power",
    "Strength",
    (value) => adjustLight(state.light, { strength: value }),
    { min: 0.02, max: 2 },
  );
  const degrees = { max: 45, step: 1, format: (value) => `${value}°` };
  const softness = slider(
    "softness",
    "Softness",
    (value) => adjustLight(state.light, { softness: value }),
    degrees,
  );
  const colour = colours();
  const ambient = slider("ambient", "Ambient", (value) => adjust({ preset: null, ambient: value }));
  ambient.hidden = kind === "add";
  const hint = element(
    "p",
    { className: "hint" },
    "Drag a light, or use the arrow keys. The ring is behind the face.",
  );
  const nodes = [
    element("div", { className: "choices" }, ...presets),
    element(
      "div",
      { className: "beside" },
      ball.node,
      element("div", { className: "column" }, place, add, remove),
    ),
    hint,
    strength,
    softness,
    colour,
    ambient,
  ];
  let timer = null;
  const show = (edit) => {
    ball.place(edit.lights);
    if (!state.isMoving) return showAll(edit);
    timer ??= setTimeout(() => {
      timer = null;
      if (ball.node.isConnected) showAll(selectedEdit());
    }, REDRAW);
  };
  const showAll = (edit) => {
    const light = edit.lights[state.light];
    ball.shade(
      edit.lights.map((one) => ({ ...one, colour: toLinear(one.colour) })),
      edit.ambient ?? OWN_LIGHT,
    );
    for (const [rank, handle] of ball.handles.entries()) {
      Object.assign(handle, {
        ariaPressed: rank === state.light,
        ariaLabel: `Light ${rank + 1}: ${describe(edit.lights[rank])}`,
      });
    }
    for (const button of presets) button.ariaPressed = button.name === edit.preset;
    write(place, `Light ${state.light + 1}: ${describe(light)}`);
    strength.show(light.strength);
    softness.show(light.softness);
    colour.show(light.colour);
    ambient.show(edit.ambient ?? 0);
  };
  return { nodes, show };
}
