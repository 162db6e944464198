/** The display: why it shows the wrong thing, what it really says, and what it can turn into. */

import type { DisplayAnswer, DisplayState, Question } from "../core";
import { byId, element, fill, onClick, resize, say, sentence, showOnly, watch } from "../dom";
import { BLANK_DISPLAY, EXAMPLE_DISPLAYS } from "../initial";
import type { Store } from "../items/store";
import { t } from "../language";
import { encode } from "../link";
import { Solver } from "../solver";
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

function drawFrames({ frames, clock }: DisplayState, change: Change): void {
  const make = (frame: number): HTMLElement =>
    element(
      "div",
      { className: "frame well", role: "group", ariaLabel: t("Frame {0}", frame + 1) },
      element("p", {}, t("Frame {0}", frame + 1), element("span")),
      element("div"),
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
      caption.textContent = readings[frame] ? ` ${t("reads {0}", readings[frame])}` : "";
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
export function displayView(store: Store): () => void {
  const [root, solver] = [byId("display"), new Solver()];
  /** Each item asks one question, so another question is another item, unless this one is blank. */
  const turnTo = (mode: Question): void => {
    const blank = { ...BLANK_DISPLAY, mode: store.data("display").mode };
    if (encode(store.shown) === encode({ kind: "display", data: blank }))
      return store.change("display", { mode });
    store.showOrAdd((item) => item.kind === "display" && item.data.mode === mode, {
      kind: "display",
      data: EXAMPLE_DISPLAYS[mode],
    });
  };
  const change: Change = (fields) => {
    if ((fields.tests?.length ?? 0) <= MAX_FRAMES) store.change("display", fields);
  };
  watch(root, "input", (name, value, field) => {
    if (name === "mode") return turnTo(value as Question);
    const display = store.data("display");
    const fields = name.includes(".")
      ? withTestText(display, name, String(value))
      : { [name]: value };
    const isNarrow = name === "clock" && value && (display.frames[0]?.length ?? 0) < CLOCK_DIGITS;
    const widened = isNarrow ? { frames: withDigits(display.frames, CLOCK_DIGITS) } : {};
    store.change("display", { ...fields, ...widened }, { field });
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
      change(reshape(store.data("display"), store.data("display").frames[0]?.length ?? 0)),
    );
  byId<HTMLDetailsElement>("model").open = matchMedia("(min-width: 50rem)").matches;

  let drawnId = "";
  return () => {
    const display = store.data("display");
    showOnly(root, "mode", display.mode);
    fill(root, display);
    byId<HTMLInputElement>("faults").placeholder =
      display.mode === "misread" ? "1" : t("fewest needed");
    drawFrames(display, change);
    drawTests(display, change, () => store.shown.data === display);
    byId("display-answer").ariaBusy = "true";
    // The buttons of another item's answer must not act on this one.
    if (drawnId !== store.shown.id) byId("results").replaceChildren();
    drawnId = store.shown.id;
    solver.run("display", display).then(
      (answer) => answer && drawAnswer(answer, display, change),
      (error) => draw({ words: [t("Check the settings"), sentence(error)], parts: [] }),
    );
  };
}
