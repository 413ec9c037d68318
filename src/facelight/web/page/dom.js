// Elements and controls. Text only ever enters the page as text.

/** The page's own elements, by their ids. */
export const ui = Object.fromEntries(
  [...document.querySelectorAll("[id]")].map((node) => [node.id, node]),
);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Replaces a node's children. The focus moves to the new one with the same `name`. */
export function refill(node, ...children) {
  const name = node.contains(document.activeElement) && document.activeElement.name;
  node.replaceChildren(...children);
  if (name) node.querySelector(`[name="${CSS.escape(name)}"]`)?.focus({ preventScroll: true });
}

/** Unchanged text is left alone, or a screen reader would repeat it. */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** A button for each key of `labels`. */
export function choices(labels, chosen, choose) {
  return Object.entries(labels).map(([name, label]) =>
    element("button", { name, ariaPressed: name === chosen, onclick: () => choose(name) }, label),
  );
}

export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
export const percent = (share) => `${Math.round(100 * share)}%`;
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** A labelled slider that shows its value. `show` sets that. */
export function slider(
  name,
  label,
  move,
  { min = 0, max = 1, step = 0.01, format = percent } = {},
) {
  const input = element("input", {
    type: "range",
    name,
    min,
    max,
    step,
    oninput: () => move(+input.value),
  });
  const output = element("span", { ariaHidden: true });
  const node = element("label", { className: "slider" }, label, input, output);
  node.show = (value) => {
    input.value = value;
    write(output, (input.ariaValueText = format(value)));
  };
  return node;
}

/** Calls `move` with where a pointer that went down on the node takes the node's middle. */
export function draggable(node, move) {
  let grip = [0, 0];
  node.onpointerdown = ({ pointerId, clientX, clientY }) => {
    const { left, top, width, height } = node.getBoundingClientRect();
    grip = [clientX - left - width / 2, clientY - top - height / 2];
    node.setPointerCapture(pointerId);
  };
  node.onpointermove = ({ pointerId, clientX, clientY }) => {
    if (node.hasPointerCapture(pointerId))
      move({ clientX: clientX - grip[0], clientY: clientY - grip[1] });
  };
}

/** Calls `move` with a step to the right and a step up for each arrow key. */
export function steerable(node, move) {
  node.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[
      event.key
    ];
    if (!step || event.target !== node) return;
    event.preventDefault();
    move(...step);
  });
}
