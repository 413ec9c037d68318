const PAGE = 100;
const GROUPS = {
  retake: "Failed: take it again",
  fix: "Failed: fix can repair it",
  error: "Not checked",
  borderline: "Borderline",
  passed: "Passed",
};
const COLOURS = ["#ffc83c", "#5ac8ff", "#ff82be", "#8ce68c", "#ff6e50", "#b496ff"];

const ui = Object.fromEntries([...document.querySelectorAll("[id]")].map((node) => [node.id, node]));
const cards = ui.cards.textContent.split("\n").filter(Boolean).map((line) => ({ faults: [], ...JSON.parse(line) }));
ui.cards.remove();
let first = 0;

const words = (measure) => measure.replace("_", " ");

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function drawing(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function figure(picture, caption, ...overlays) {
  const image = element("img", { src: `data:image/webp;base64,${picture}`, alt: "" });
  return element("figure", {}, image, ...overlays, element("figcaption", {}, caption));
}

function fault({ measure, outcome, remedy, advice }, rank) {
  const swatch = element("span", { className: "swatch", style: `background: ${COLOURS[rank % COLOURS.length]}` });
  const status = element("small", {}, ` ${outcome}; ${remedy === "fix" ? "fix can repair it" : "needs a new photo"}`);
  return element("p", {}, swatch, element("b", {}, words(measure)), status, element("br", {}), advice);
}

function article(card) {
  const paths = card.faults.map(({ path }, rank) => drawing("path", { d: path, stroke: COLOURS[rank % COLOURS.length] }));
  const node = element("article", { className: card.group });
  if (card.photo) node.append(figure(card.photo, "As taken", drawing("svg", { viewBox: "0 0 1000 1000" }, ...paths)));
  if (card.fixed) {
    node.append(figure(card.fixed, `Fixed: ${card.left.length ? `fails ${card.left.map(words).join(", ")}` : "passes"}`));
  }
  const scores = Object.entries(card.iso ?? {}).map(([name, score]) => `${name}\u00a0${score ?? "not assessed"}`);
  const text = element("div", {}, element("h2", {}, card.name), element("p", { className: "verdict" }, GROUPS[card.group]));
  text.append(...card.faults.map(fault), ...card.notes.map((note) => element("p", {}, note)), element("small", {}, scores.join(", ")));
  node.append(text);
  return node;
}

function show(from) {
  const chosen = cards.filter(
    (card) =>
      (!ui.group.value || card.group === ui.group.value) &&
      (!ui.fault.value || card.faults.some(({ measure }) => measure === ui.fault.value)) &&
      card.name.toLowerCase().includes(ui.name.value.trim().toLowerCase()),
  );
  first = from;
  const last = Math.min(first + PAGE, chosen.length);
  ui.list.replaceChildren(...chosen.slice(first, last).map(article));
  ui.place.textContent = chosen.length ? `${first + 1} to ${last} of ${chosen.length}` : "None";
  ui.back.disabled = first === 0;
  ui.next.disabled = last === chosen.length;
  scrollTo(0, 0);
}

function offer(select, values, label) {
  const options = [...Map.groupBy(values, (value) => value)].map(([value, all]) => new Option(`${label(value)} (${all.length})`, value));
  select.append(new Option("All", ""), ...options);
}

offer(ui.group, cards.map((card) => card.group), (group) => GROUPS[group]);
offer(ui.fault, cards.flatMap((card) => card.faults.map(({ measure }) => measure)).sort(), words);
for (const control of [ui.group, ui.fault]) control.onchange = () => show(0);
ui.name.oninput = () => show(0);
ui.filters.onsubmit = (event) => event.preventDefault();
ui.back.onclick = () => show(first - PAGE);
ui.next.onclick = () => show(first + PAGE);
show(0);
