// The page's state, and what each control does to it.

import { MOST_LIGHTS, element, shadeSphere, showArrows, showLighting } from "./lights.js";
import { asPath, command, latest, post } from "./server.js";

const ui = Object.fromEntries([...document.querySelectorAll("[id]")].map((node) => [node.id, node]));
const ENDINGS = { even: "even", deglare: "matte", relight: "relit" };

let photo = null; // { file, preview, size, faces, chosen }; from the live webcam, only the last three
let stream = null;
let opening = 0; // counts photos, so that a slow one cannot replace a later one
const rig = { lights: [{ azimuth: -45, elevation: 25, strength: 1 }], ambient: 0.15 };

const mode = () => (stream ? "lights" : ui.modes.querySelector(":checked").value);

function complain(message) {
  ui.error.hidden = !message;
  ui.error.textContent = message;
}

const reporting = (what, job) => (...values) => job(...values).catch((error) => complain(`${what}: ${error.message}`));

/** The faces with their verdicts. */
async function judge(file) {
  try {
    return (await (await post("check", file)).json()).faces;
  } catch (error) {
    if (error.message === "no face found") return [];
    throw error;
  }
}

async function open(file) {
  const turn = ++opening;
  try {
    const [small, faces] = await Promise.all([post("preview", file), judge(file)]);
    const preview = await small.blob();
    const { width, height } = await createImageBitmap(preview);
    if (turn !== opening) return;
    const size = [width, height].map((side) => side / small.headers.get("X-Scale"));
    stopCamera();
    photo = { file, preview, size, faces, chosen: 0 };
    URL.revokeObjectURL(ui.before.src);
    ui.before.src = URL.createObjectURL(preview);
    ui.after.width = 0;
    ui.dropped.hidden = true;
    ui.compare.value = faces.length ? (100 * faces[0].landmarks[2][0]) / size[0] : 50; // through the nose
    ui.compare.oninput();
    complain(faces.length ? "" : `No face was found in ${file.name}. Try a photo that shows one clearly.`);
    show();
  } catch (error) {
    if (turn === opening) complain(`${file.name} cannot be opened: ${error.message}`);
  }
}

function show() {
  const face = photo?.faces[photo.chosen];
  const edits = Boolean(face) && mode() !== "lights";
  ui.name.textContent = photo?.file?.name ?? "";
  ui.welcome.hidden = Boolean(photo);
  ui.picture.hidden = !photo;
  ui.panel.hidden = !(face || stream);
  ui.video.hidden = ui.shoot.hidden = !stream;
  ui.before.hidden = ui.modes.hidden = ui.results.hidden = Boolean(stream);
  ui.after.hidden = ui.divider.hidden = ui.compare.hidden = ui.amount.hidden = !edits;
  ui.rig.hidden = mode() !== "relight";
  ui.lighting.hidden = edits && ui.rig.hidden;
  ui.kind.hidden = edits;
  ui.download.textContent = edits ? "Download at full size" : "Download the lights";
  ui.camera.textContent = stream ? "Stop the webcam" : "Use the webcam";
  if (!photo) return;
  ui.picture.style.setProperty("--aspect", photo.size[0] / photo.size[1]);
  showArrows(ui.arrows, photo.size, edits ? [] : photo.faces, photo.chosen);
  showVerdict(face);
  if (mode() === "relight") showLighting(ui.sphere, ui.lights, rig, changed);
  else showLighting(ui.sphere, ui.lights, face ?? { lights: [], ambient: 0, ambient_colour: [1, 1, 1] });
  if (face && !stream) changed();
}

function showVerdict(face) {
  const verdict = !face ? "No face in view" : face.passed ? "Lit well enough for an ID photo" : "Not lit well enough for an ID photo";
  if (ui.verdict.textContent !== verdict) ui.verdict.textContent = verdict; // or a screen reader repeats it
  ui.verdict.className = face?.passed ? "passed" : "";
  ui.advice.replaceChildren(...(face?.advice ?? []).map((line) => element("li", {}, line)));
  ui.measures.replaceChildren(
    ...Object.entries(face?.measures ?? {}).map(([name, { value, limit, outcome }]) => {
      const cells = [name.replace("_", " "), value.toFixed(2), `limit ${limit}`, outcome === "passed" ? "" : outcome];
      return element("tr", { className: outcome }, ...cells.map((cell) => element("td", {}, cell)));
    }),
  );
  const choose = (index) => () => {
    photo.chosen = index;
    show();
    ui.faces.children[index].focus();
  };
  const choices = photo.faces.length > 1 && !stream ? photo.faces : [];
  ui.faces.replaceChildren(
    ...choices.map((_, index) => element("button", { onclick: choose(index), ariaPressed: index === photo.chosen }, `Face ${index + 1}`)),
  );
}

/** The API's route and options for what the controls say, the result's name, and the command. */
function request() {
  const [, stem, extension] = photo.file.name.match(/^(.+?)(\.\w+)?$/s);
  const input = asPath(photo.file.name);
  if (mode() === "lights") {
    const name = `${stem}-lights.${ui.kind.value}`;
    const line = command("lights", input, "--export", asPath(name));
    return { route: "export", options: [["kind", ui.kind.value]], name, line };
  }
  const options = ui.strength.value < 1 ? [["strength", ui.strength.value]] : [];
  if (mode() === "relight") {
    options.push(...rig.lights.map((light) => ["light", `${light.azimuth},${light.elevation},${light.strength}`]));
    options.push(["ambient", rig.ambient]);
  }
  const isRaw = ui.file.dataset.raw.split(",").includes(extension?.toLowerCase());
  const name = `${stem}-${ENDINGS[mode()]}${isRaw ? ".tif" : (extension ?? "")}`;
  const flags = options.flatMap(([option, value]) => [`--${option}`, value]);
  return { route: mode(), options, name, line: command(mode(), input, "-o", asPath(name), ...flags) };
}

function changed() {
  ui.command.textContent = request().line;
  ui.ambient.value = rig.ambient;
  ui.add.disabled = rig.lights.length >= MOST_LIGHTS;
  if (mode() === "relight") shadeSphere(ui.sphere, rig);
  updatePreview();
}

const updatePreview = reporting("The preview has failed", latest(async () => {
  if (mode() === "lights" || !photo?.faces.length) return;
  const [shown, { route, options }] = [photo, request()];
  const image = await createImageBitmap(await (await post(route, shown.preview, options)).blob());
  if (shown !== photo) return;
  Object.assign(ui.after, { width: image.width, height: image.height });
  ui.after.getContext("bitmaprenderer").transferFromImageBitmap(image);
  ui.after.dispatchEvent(new Event("preview"));
}));

async function download() {
  const { route, options, name } = request();
  ui.download.ariaBusy = true;
  const result = await post(route, photo.file, options).finally(() => (ui.download.ariaBusy = false));
  const href = URL.createObjectURL(await result.blob());
  element("a", { href, download: name }).click();
  const dropped = JSON.parse(result.headers.get("X-Dropped")) ?? [];
  ui.dropped.hidden = !dropped.length;
  ui.dropped.textContent = `Not kept in ${name}: ${dropped.join(", ")}.`;
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function snapshot(longestSide = Infinity) {
  const { videoWidth, videoHeight } = ui.video;
  const scale = Math.min(longestSide / Math.max(videoWidth, videoHeight), 1);
  const canvas = new OffscreenCanvas(videoWidth * scale, videoHeight * scale);
  canvas.getContext("2d").drawImage(ui.video, 0, 0, canvas.width, canvas.height);
  return { size: [canvas.width, canvas.height], jpeg: canvas.convertToBlob({ type: "image/jpeg", quality: 0.95 }) };
}

async function watch() {
  ui.camera.disabled = true;
  const asked = navigator.mediaDevices?.getUserMedia({ video: { width: { ideal: 1920 } } });
  const own = await asked?.catch(() => null);
  ui.camera.disabled = false;
  if (!own) throw new Error("there is none, or the browser does not allow this page to use it");
  opening++;
  ui.video.srcObject = stream = own;
  complain("");
  try {
    await ui.video.play();
    while (stream === own && own.active) {
      const { size, jpeg } = snapshot(640);
      const faces = await judge(await jpeg);
      if (stream !== own) break;
      photo = { size, faces, chosen: 0 };
      show();
      await new Promise((resume) => setTimeout(resume, 120));
    }
  } finally {
    if (stream === own) stopCamera();
  }
}

function stopCamera() {
  if (!stream) return;
  for (const track of stream.getTracks()) track.stop();
  stream = photo = ui.video.srcObject = null;
  show();
}

function usePreset({ lights, ambient }) {
  rig.lights = lights.map(({ azimuth, elevation }) => ({ azimuth, elevation, strength: 1 }));
  rig.ambient = ambient;
  show();
}

const openFirst = (files) => files.length && open(files[0]);
ui.open.onclick = () => ui.file.click();
ui.file.onchange = () => {
  openFirst(ui.file.files);
  ui.file.value = "";
};
document.onpaste = (event) => openFirst(event.clipboardData.files);
document.ondragover = document.ondragleave = document.ondrop = (event) => {
  event.preventDefault();
  document.body.classList.toggle("dropping", event.type === "dragover");
  if (event.type === "drop") openFirst(event.dataTransfer.files);
};
ui.camera.onclick = () => (stream ? stopCamera() : reporting("The webcam cannot be used", watch)());
ui.shoot.onclick = async () => open(new File([await snapshot().jpeg], "webcam.jpg"));
ui.modes.onchange = show;
ui.strength.oninput = ui.kind.onchange = changed;
ui.ambient.oninput = () => {
  rig.ambient = +ui.ambient.value;
  changed();
};
ui.add.onclick = () => {
  rig.lights.push({ azimuth: 75 - 25 * rig.lights.length, elevation: 0, strength: 0.4 });
  show();
};
ui.compare.oninput = () => ui.picture.style.setProperty("--split", `${ui.compare.value}%`);
ui.file.accept += `,${ui.file.dataset.raw}`;
ui.download.onclick = reporting("The download has failed", download);

for (const [name, lighting] of Object.entries(await (await fetch("api/presets")).json())) {
  ui.add.before(element("button", { onclick: () => usePreset(lighting) }, name[0].toUpperCase() + name.slice(1)));
}
