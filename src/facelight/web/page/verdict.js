// The verdict on the result, with its advice and measures.

import { capitalised, choices, element, refill, ui, write } from "./dom.js";
import { toSteps } from "./edits.js";
import { MEASURES } from "./measures.js";
import { ask, settings } from "./server.js";
import { set, state, watch } from "./state.js";
import { latest, task } from "./status.js";

const PROFILES = { id: "For an ID photo", portrait: "For a portrait" };
const OUTCOMES = {
  passed: "lit well enough",
  borderline: "only just lit well enough",
  failed: "not lit well enough",
};
const WHOLE = ["exposure", "backlight", "colour_cast"]; // faults of the whole photo
const PAUSE = 150; // milliseconds, in which the preview has the server to itself

const order = ({ edits, face, profile }) => ({ steps: toSteps(edits), face, profile });
const isWanted = ({ photo, verdict, isMoving, isLive }) =>
  photo && !verdict && !isMoving && !isLive;
const subject = (now) => [now.photo, JSON.stringify(order(now)), now.isLive];

const judge = latest(async () => {
  await new Promise((resume) => setTimeout(resume, PAUSE));
  if (!isWanted(state)) return;
  const asked = subject(state);
  const isCurrent = () => subject(state).every((value, index) => value === asked[index]);
  const job = async () => {
    try {
      const verdict = await (await ask(state.photo, "check", order(state))).json();
      if (isCurrent()) set({ verdict });
    } catch (error) {
      if (!isCurrent()) return;
      write(ui.verdict, "Not checked");
      throw error;
    }
  };
  await task("Checking…", "The check has failed", job, true);
});

/** The edits that are on for the face whose verdict shows. */
const editsOf = ({ edits, face }) =>
  edits.filter(({ isOn, faces }) => isOn && (!faces.length || faces.includes(face)));

/** What can be done about a fault, unless that has been tried. */
function outlook({ measure, outcome, remedy }) {
  const needsAll = state.photo?.faces.length > 1 && WHOLE.includes(measure);
  const isTried = editsOf(state).some(
    ({ kind, profile, faces }) =>
      kind === "relight" ||
      (kind === "fix" && profile === state.profile && !(needsAll && faces.length)),
  );
  if (state.isLive || outcome !== "failed" || isTried) return "";
  if (remedy !== "fix") return "This needs another photo.";
  return `Fix can repair this${needsAll ? " for all faces together" : ""}${state.profile === "id" ? ", with “Even, for an ID”" : ""}.`;
}

function headline({ verdict, photo, face, profile, isLive }) {
  if (!verdict) return isLive ? "No face in view" : "Checking…";
  const who = !isLive && photo.faces.length > 1 ? `face ${face}` : "";
  const when = !isLive && editsOf(state).length ? "as edited" : "";
  const start = [who, when].filter(Boolean).join(", ");
  return capitalised(
    `${start && `${start}: `}${OUTCOMES[verdict.outcome]} ${PROFILES[profile].replace("F", "f")}`,
  );
}

function advice(fault) {
  // The webcam's view is a mirror, in which the person's sides are the picture's.
  const words = state.isLive ? fault.advice.replace(/ \(the image's \w+\)/, "") : fault.advice;
  const title = element(
    "strong",
    {},
    MEASURES[fault.measure][0],
    fault.outcome === "failed" ? "" : " (borderline)",
  );
  return element(
    "li",
    { className: fault.outcome },
    title,
    words,
    element("small", {}, outlook(fault)),
  );
}

function measure([name, { value, limit, outcome }]) {
  const [label, meaning] = MEASURES[name];
  const bound = `${settings.at_least.includes(name) ? "at least" : "at most"} ${limit}`;
  return element(
    "tr",
    { className: outcome },
    element("th", { scope: "row" }, label, element("small", {}, meaning)),
    element(
      "td",
      {},
      `${value}`,
      outcome === "passed" ? "" : ` ${outcome}`,
      element("small", {}, bound),
    ),
  );
}

watch(subject, () => state.verdict && set({ verdict: null }));
watch((now) => [...subject(now), now.isMoving, now.attempt], judge);
watch(
  (now) => [now.verdict, now.attempt, ...subject(now)],
  ({ verdict, photo, isLive }) => {
    if (!photo && !isLive) return;
    write(ui.verdict, headline(state));
    ui.verdict.className = verdict?.outcome ?? "";
    ui.advice.replaceChildren(
      ...(verdict?.faults ?? []).filter((fault) => !fault.cause).map(advice),
    );
    ui.measures.replaceChildren(...Object.entries(verdict?.measures ?? {}).map(measure));
  },
);
watch(
  ({ profile }) => [profile],
  ({ profile }) =>
    refill(ui.profiles, ...choices(PROFILES, profile, (name) => set({ profile: name }))),
);
