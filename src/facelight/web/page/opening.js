// The ways in for a photo: the file chooser, a drop, a paste, the example, and a reload.

import { ui } from "./dom.js";
import { hasUnsaved } from "./output.js";
import { adopt, call, closePhoto, keyOf, openPhoto, settings } from "./server.js";
import { begin, set, state, watch } from "./state.js";
import { complain, task } from "./status.js";

const COMMANDS = "The page takes one photo, and commands such as facelight fix take";

// For a reload, the tab remembers the edits and the photo's key. The server has the photo.
const remembered = JSON.parse(sessionStorage.getItem("facelight"));
let turns = 0; // so that a slow photo cannot replace a later one

async function read(file) {
  const extension = file.name.match(/\.\w+$/)?.[0].toLowerCase();
  if (file.type.startsWith("video/") || settings.videos.includes(extension)) {
    throw new Error(`it is a video. ${COMMANDS} videos too`);
  }
  if (file.size > settings.largest_upload)
    throw new Error(`it is over the limit of ${settings.largest_upload / 1e6} MB`);
  // A copy, so that it does not matter what becomes of the file.
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error("it cannot be read. It may be a folder, or have been moved");
  });
  return new Blob([bytes], { type: file.type });
}

/** A failure leaves the open photo as it is. */
export function open(file, source = "file") {
  const failure = source === "webcam" ? "The photo was not taken" : `${file.name} cannot be opened`;
  const turn = ++turns;
  return task(`Opening ${file.name}…`, failure, async () => {
    const photo = await openPhoto(file.name, await read(file));
    if (turn !== turns) return closePhoto(photo);
    const isRemembered =
      !state.photo && remembered?.photo.name === file.name && remembered.bytes === file.size;
    begin(Object.assign(photo, { source }), isRemembered ? remembered.edited : {});
    set({ isLive: false });
  });
}

/** Why a drop cannot be opened, if it is not one file. */
function refusal({ files, items }) {
  const folder = [...items].map((item) => item.webkitGetAsEntry()).find((x) => x?.isDirectory);
  if (folder) return `${folder.name} is a folder. ${COMMANDS} folders too.`;
  if (!files.length) return "That is no file. Save the picture first, or copy and paste it.";
  return files.length > 1 ? `That is several files. ${COMMANDS} many.` : "";
}

function drag(event) {
  event.preventDefault();
  document.body.classList.toggle("dropping", event.type === "dragover");
  if (event.type !== "drop") return;
  const reason = refusal(event.dataTransfer);
  if (reason) complain(reason);
  else open(event.dataTransfer.files[0]);
}

ui.file.accept = ["image/*", ...settings.images, ...settings.raw].join();
ui.open.onclick = ui.choose.onclick = () => ui.file.click();
ui.file.onchange = () => {
  if (ui.file.files.length) open(ui.file.files[0]);
  ui.file.value = "";
};
ui.example.onclick = () =>
  task("", "The example cannot be opened", async () => {
    await open(new File([await (await call("../example.jpg")).blob()], "example.jpg"), "example");
    ui.kinds.firstChild.focus();
  });
document.onpaste = ({ clipboardData }) =>
  clipboardData.files.length && open(clipboardData.files[0]);
document.ondragover = document.ondragleave = document.ondrop = drag;

async function remember({ photo, chosen, face, edits, selected, tab, profile }) {
  const key = await keyOf(photo)?.catch(() => null);
  const record = {
    key,
    bytes: photo.file.size,
    photo: { ...photo, file: null },
    edited: { chosen, face, edits, selected, tab, profile },
  };
  if (photo === state.photo) sessionStorage.setItem("facelight", JSON.stringify(record));
}

async function restore({ key, photo, edited }) {
  const answer = await call(`photos/${key}`).catch(() => {
    throw new Error("the server no longer has it. Open it, and its edits come back");
  });
  const file = await answer.blob();
  if (!turns) begin(adopt({ ...photo, file }, key), edited);
}

if (remembered)
  task(`Opening ${remembered.photo.name}…`, `${remembered.photo.name} is not open`, () =>
    restore(remembered),
  );
watch(
  (now) => [now.isMoving || now],
  (now) => now.photo && remember(now),
);
onbeforeunload = (event) => {
  if (hasUnsaved()) event.preventDefault();
};
