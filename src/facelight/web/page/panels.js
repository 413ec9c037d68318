// The tabs, and the two that show the original: its lights and its maps.

import { capitalised, choices, element, percent, refill, ui, write } from "./dom.js";
import { arrows, outlines, showMarks } from "./marks.js";
import { MARKS, describe, sphere } from "./sphere.js";
import { set, watch } from "./state.js";

const TABS = { editing: "Edit", checking: "Check", lighting: "Lights", mapping: "Maps" };
const LAYERS = {
  albedo: "The head's own colours, without the light.",
  shading: "The light that falls on it. Albedo times shading, plus shine, is the photo.",
  shine: "What skin and glasses mirror, at twice its brightness.",
  normals: "Which way each point faces: red is to the right, green up, and blue at the camera.",
  depth: "The brighter, the nearer.",
  person: "Where new light falls. It fades out over the chest.",
  skin: "The skin, from which glare is taken.",
  lenses: "The lenses of glasses.",
};

function row(share, rgb, words, mark) {
  const swatch = element("span", { className: "swatch", title: "The light's colour" });
  swatch.style.background = `color(srgb-linear ${rgb.map((value) => value / Math.max(...rgb)).join(" ")})`;
  const node = element("li", {}, swatch, `${percent(share)} · ${words}`);
  node.style.setProperty("--mark", mark);
  return node;
}

function showFound({ lights, ambient, ambient_share, ambient_colour }) {
  const ball = sphere("span", lights.length);
  const rows = lights.map((light, rank) =>
    row(light.share, light.colour, describe(light), MARKS[rank % MARKS.length]),
  );
  ball.place(lights);
  ball.shade(lights, ambient);
  ui.found.replaceChildren(
    ball.node,
    element("ul", {}, ...rows, row(ambient_share, ambient_colour, "ambient", "")),
  );
}

watch(
  ({ tab, isLive }) => [tab, isLive],
  ({ tab, isLive }) => {
    refill(ui.tabs, ...choices(TABS, tab, (name) => set({ tab: name })));
    for (const name of Object.keys(TABS)) ui[name].hidden = name !== (isLive ? "checking" : tab);
    ui.verdict.scrollIntoView({ block: "nearest" });
  },
);
watch(
  ({ photo, face }) => [photo, face],
  ({ photo, face }) => photo && showFound(photo.faces[face - 1]),
);
watch(
  ({ photo, face, tab, verdict }) => [photo, face, tab, verdict],
  ({ photo, face, tab, verdict, isLive }) => {
    if (!photo || isLive) return;
    const marks =
      tab === "lighting"
        ? arrows(photo.size, photo.faces[face - 1])
        : tab === "checking" && verdict
          ? outlines(verdict)
          : [];
    showMarks(ui.marks, photo.size, marks);
  },
);
watch(
  ({ layer }) => [layer],
  ({ layer }) => {
    const labels = Object.fromEntries(Object.keys(LAYERS).map((name) => [name, capitalised(name)]));
    refill(ui.layers, ...choices(labels, layer, (name) => set({ layer: name })));
    write(ui.meaning, LAYERS[layer]);
  },
);
