/** The display: why it shows the wrong thing, what it really says, and what it can turn into. */

import type { DisplayAnswer, DisplayState, Model, Question } from "../core";
import { byId, element, fill, onClick, resize, say, sentence, showOnly, watch } from "../dom";
import { BLANK_DISPLAY } from "../initial";
import type { Solver } from "../solver";
import type { Store } from "../store";
import { drawTests, showDiagnosed, withTestText } from "./diagnosis";
import { drawSwitches } from "./digits";
import { showMisread, showRecovered, type Change, type Shown } from "./readings";

const MAX_DIGITS = 16;
const MAX_FRAMES = 12;
const CLOCK_DIGITS = 4;

function withDigits(frames: number[][], digits: number): number[][] {
  const length = Math.min(Math.max(digits, 1), MAX_DIGITS);
  return frames.map((frame) => Array.from({ length }, (_, digit) => frame[digit] ?? 0));
}

function modelOf({ mode, faults, kind, min, max, blankZeros, clock }: DisplayState): Model {
  return { mode, faults, kind, min, max, blankZeros, clock };
}

/** Each question has its own range and faults. A diagnosis has none, and passes on what an old state left. */
function withQuestion(display: DisplayState, mode: Question): Partial<DisplayState> {
  const own = display.shelf.find((model) => model.mode === mode);
  const others = display.shelf.filter((model) => model.mode !== mode);
  if (display.mode === "diagnose") return { ...own, mode, shelf: others };
  return { ...(own ?? modelOf(BLANK_DISPLAY)), mode, shelf: [...others, modelOf(display)] };
}

function drawFrames({ frames, clock }: DisplayState, change: Change): void {
  const make = (frame: number): HTMLElement =>
    element(
      "div",
      { className: "frame well", role: "group", ariaLabel: `Frame ${frame + 1}` },
      element("p", {}, `Frame ${frame + 1}`, element("span")),
      element("div", { className: "digits switches" }),
    );
  resize(byId("frames"), frames.length, make).forEach(({ lastChild }, frame) =>
    drawSwitches(lastChild as HTMLElement, frames[frame] ?? [], (bytes) =>
      change({ frames: frames.with(frame, bytes) }),
    ),
  );
  byId("display").classList.toggle("clock", clock);
}

function draw({ words, parts }: Shown, readings: string[] = []): void {
  say("display", words);
  if (byId("results").contains(document.activeElement))
    byId("display-answer").focus({ preventScroll: true });
  byId("results").replaceChildren(...parts);
  byId("frames")
    .querySelectorAll("p span")
    .forEach((caption, frame) => {
      caption.textContent = readings[frame] ? ` reads ${readings[frame]}` : "";
    });
  for (const entry of byId("legend").querySelectorAll<HTMLElement>("[data-look]"))
    entry.hidden = !byId("results").querySelector(`.${entry.dataset.look}`);
}

function drawAnswer(answer: DisplayAnswer, state: DisplayState, change: Change): void {
  if (answer.kind === "misread") draw(showMisread(answer, change));
  else if (answer.kind === "diagnosed") draw(showDiagnosed(answer, state, change));
  else
    draw(showRecovered(answer, state, change), answer.readings.count === "1" ? answer.frames : []);
}

/** Returns the function that draws it. */
export function displayView(store: Store, solver: Solver): () => void {
  const root = byId("display");
  const change: Change = (fields) => {
    if ((fields.tests?.length ?? 0) <= MAX_FRAMES) store.change("display", fields);
  };
  watch(root, "input", (name, value, field) => {
    const { display } = store.state;
    const fields = name.includes(".")
      ? withTestText(display, name, String(value))
      : name === "mode"
        ? withQuestion(display, value as Question)
        : { [name]: value };
    const isNarrow = name === "clock" && value && (display.frames[0]?.length ?? 0) < CLOCK_DIGITS;
    const widened = isNarrow ? { frames: withDigits(display.frames, CLOCK_DIGITS) } : {};
    store.change("display", { ...fields, ...widened }, { field, isVisit: name === "mode" });
  });
  const reshapes: Record<string, (state: DisplayState, digits: number) => Partial<DisplayState>> = {
    "add-digit": ({ frames }, digits) => ({ frames: withDigits(frames, digits + 1) }),
    "remove-digit": ({ frames }, digits) => ({ frames: withDigits(frames, digits - 1) }),
    "add-frame": ({ frames }) => ({
      frames: [...frames, ...frames.slice(-1)].slice(0, MAX_FRAMES),
    }),
    "remove-frame": ({ frames }) => ({ frames: frames.slice(0, Math.max(1, frames.length - 1)) }),
    "add-test": ({ tests }) => ({ tests: [...tests, { sent: "", seen: "" }] }),
    "remove-test": ({ tests }) => ({ tests: tests.slice(0, Math.max(1, tests.length - 1)) }),
  };
  for (const [id, reshape] of Object.entries(reshapes))
    onClick(id, () =>
      change(reshape(store.state.display, store.state.display.frames[0]?.length ?? 0)),
    );
  byId<HTMLDetailsElement>("model").open = matchMedia("(min-width: 50rem)").matches;

  return () => {
    const { display } = store.state;
    showOnly(root, "mode", display.mode);
    fill(root, display);
    byId<HTMLInputElement>("faults").placeholder =
      display.mode === "misread" ? "1" : "fewest needed";
    drawFrames(display, change);
    drawTests(display, change);
    byId("display-answer").ariaBusy = "true";
    solver.run("display", display).then(
      (answer) => answer && drawAnswer(answer, display, change),
      (error) => draw({ words: ["Check the settings", sentence(error)], parts: [] }),
    );
  };
}
