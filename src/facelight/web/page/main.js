// The page. Each part watches the one state, and changes it.

import "./viewport.js";
import "./preview.js";
import "./verdict.js";
import "./faces.js";
import "./stack.js";
import "./panels.js";
import "./camera.js";
import { ui, write } from "./dom.js";
import { redo, undo, watch } from "./state.js";

watch(
  ({ photo, isLive, canUndo, canRedo }) => [photo, isLive, canUndo, canRedo],
  ({ photo, isLive, canUndo, canRedo }) => {
    ui.editor.hidden = !(ui.welcome.hidden = Boolean(photo) || isLive);
    ui.undo.hidden = ui.redo.hidden = !photo || isLive;
    [ui.undo.ariaDisabled, ui.redo.ariaDisabled] = [!canUndo, !canRedo];
    write(ui.name, photo?.name ?? "");
    document.title = photo ? `${photo.name} · facelight` : "facelight";
  },
);

ui.undo.onclick = undo;
ui.redo.onclick = redo;
document.onkeydown = (event) => {
  const action =
    (event.ctrlKey || event.metaKey) &&
    { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
};
document.body.classList.add("ready");
