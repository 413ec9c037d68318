// Choosing faces, on the photo or by their numbers.

import { element, refill, ui } from "./dom.js";
import { set, state, watch } from "./state.js";

const all = element("button", { name: "all", onclick: () => set({ chosen: [] }) }, "All faces");
const several = element("input", { type: "checkbox", name: "several" });

function choose(number, event) {
  const { chosen, photo } = state;
  if (!(several.checked || event.shiftKey || event.ctrlKey || event.metaKey))
    return set({ chosen: [number], face: number });
  const others = chosen.filter((other) => other !== number);
  const now = chosen.includes(number) ? others : [...chosen, number].sort((a, b) => a - b);
  set({
    chosen: now.length < photo.faces.length ? now : [],
    face: now.includes(number) ? number : (now[0] ?? 1),
  });
}

function button(number, properties, ...children) {
  const own = {
    name: `face ${number}`,
    value: number,
    ariaLabel: `Face ${number}`,
    onclick: (event) => choose(number, event),
  };
  return element("button", { ...own, ...properties }, ...children);
}

function box({ box }, index) {
  const node = button(index + 1, { tabIndex: -1 }, element("span", {}, `${index + 1}`));
  const [left, top, width, height] = box.map(
    (length, side) => `${(100 * length) / state.photo.size[side % 2]}%`,
  );
  Object.assign(node.style, { left, top, width, height });
  return node;
}

watch(
  ({ photo }) => [photo],
  ({ photo }) => {
    const faces = photo?.faces.length > 1 ? photo.faces : [];
    const numbers = faces.map((_, index) => button(index + 1, {}, `${index + 1}`));
    refill(ui.faces, all, ...numbers, element("label", {}, several, "Several"));
    refill(ui.boxes, ...faces.map(box));
  },
);
watch(
  ({ photo, chosen, isLive }) => [photo, chosen, isLive],
  ({ chosen, isLive }) => {
    ui.faces.hidden = isLive || !ui.boxes.firstChild;
    all.ariaPressed = !chosen.length;
    for (const node of document.querySelectorAll("[name^='face ']"))
      node.ariaPressed = chosen.includes(+node.value);
  },
);
