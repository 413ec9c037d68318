// What leaves the page: downloads, and the command that gives the same.

import { asPath, editCommand, quote } from "./command.js";
import { element, ui, write } from "./dom.js";
import { toSteps } from "./edits.js";
import { ask, settings } from "./server.js";
import { everyPhoto, state, watch } from "./state.js";
import { task } from "./status.js";

const ENDINGS = { fix: "fixed", deglare: "matte", even: "even", relight: "relit" };
const saved = new WeakMap(); // for each photo, the steps of all its downloads

const markSaved = (photo, steps) =>
  saved.set(photo, [...(saved.get(photo) ?? []), JSON.stringify(steps)]);

/** Whether leaving the page would lose something. */
export function hasUnsaved() {
  return everyPhoto()
    .entries()
    .some(([photo, edits]) => {
      const steps = toSteps(edits);
      return steps.length
        ? !saved.get(photo)?.includes(JSON.stringify(steps))
        : photo?.source === "webcam" && !saved.has(photo);
    });
}

const nameParts = ({ name }) => name.match(/^(.*?)(\.\w+)?$/s).slice(1);

function resultName(photo, steps) {
  if (!steps.length) return photo.name;
  const [stem, extension = ""] = nameParts(photo);
  const ending = steps.length > 1 ? "edited" : ENDINGS[steps[0].command];
  return `${stem}-${ending}${settings.raw.includes(extension.toLowerCase()) ? ".tif" : extension}`;
}

const lightsName = ({ photo, face }) =>
  `${nameParts(photo)[0]}-${photo.faces.length > 1 ? `face${face}-` : ""}lights.${ui.kind.value}`;

function command({ photo, face, edits, tab, profile }) {
  const [steps, input] = [toSteps(edits), [asPath(photo.name)]];
  const result = resultName(photo, steps);
  if (tab === "checking") return [["facelight", "check"], [asPath(result)], ["--profile", profile]];
  if (tab === "mapping")
    return [
      ["facelight", "maps"],
      input,
      ["-o", asPath(`${nameParts(photo)[0]}-maps`)],
      ["--overwrite"],
    ];
  if (tab === "editing") return steps.length ? editCommand(photo.name, result, steps) : [];
  const which = face > 1 ? [["--export-face", face]] : [];
  return [
    ["facelight", "lights"],
    input,
    ["--export", asPath(lightsName(state))],
    ...which,
    ["--overwrite"],
  ];
}

function showCommand() {
  const groups = state.photo && !state.isLive ? command(state) : [];
  const spans = groups.map((words) =>
    element("span", {}, words.map((word) => quote(ui.shell.value, word)).join(" ")),
  );
  ui.terminal.hidden = !groups.length;
  ui.command.replaceChildren(...spans.flatMap((span) => [" ", span]).slice(1));
  write(ui.copy, "Copy");
}

function save(blob, name) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The second click of a double click, and any while it is at work, do nothing. */
function once(button, job) {
  button.onclick = async ({ detail }) => {
    if (detail > 1 || button.ariaDisabled) return;
    button.ariaDisabled = true;
    await task("Preparing the download…", "The download has failed", () => job(state));
    button.ariaDisabled = null;
  };
}

async function download({ photo, edits }) {
  const steps = toSteps(edits);
  const name = resultName(photo, steps);
  const answer = steps.length ? await ask(photo, "file", { steps }) : new Response(photo.file);
  save(await answer.blob(), name);
  markSaved(photo, steps);
  const dropped = JSON.parse(answer.headers.get("X-Dropped"));
  write(ui.dropped, dropped ? `Not kept in ${name}: ${dropped.join(", ")}.` : "");
}

once(ui.download, download);
once(ui.original, ({ photo }) => download({ photo, edits: [] }));
once(ui.export, async (now) => {
  const name = lightsName(now);
  save(await (await ask(now.photo, `lights?kind=${ui.kind.value}&face=${now.face}`)).blob(), name);
});

ui.shell.value = navigator.userAgent.includes("Windows") ? "powershell" : "posix";
ui.shell.onchange = ui.kind.onchange = showCommand;
ui.copy.hidden = !navigator.clipboard; // which only a local or an encrypted page has
ui.copy.onclick = () =>
  task("", "The command cannot be copied", async () => {
    await navigator.clipboard.writeText(ui.command.textContent);
    write(ui.copy, "Copied");
  });

watch(
  ({ photo, face, edits, tab, profile, isLive, isMoving }) => [
    photo,
    face,
    tab,
    profile,
    isLive,
    isMoving || edits,
  ],
  ({ photo, edits, isLive }) => {
    const isEdited = toSteps(edits).length > 0;
    const isOnlyHere = photo && photo.source !== "file";
    showCommand();
    write(ui.dropped, "");
    write(ui.download, isEdited ? "Download at full size" : "Save the photo");
    ui.original.hidden = !(isEdited && isOnlyHere);
    ui.results.hidden = isLive || !(isEdited || isOnlyHere);
  },
);
