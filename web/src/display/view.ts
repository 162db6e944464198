/** The display: the misreadings of a reading, or the true readings of some frames. */

import { ask, type Display, type Readings } from "../core";
import { byId, counted, element, fill, say, sentence, showOnly, watch } from "../dom";
import type { Solver } from "../solver";
import type { View } from "../view";
import { compare, drawFrames, named, picture, type Look } from "./digits";

const MAX_DIGITS = 12;
const MAX_FRAMES = 12;
const MEANINGS: Partial<Record<Look, string>> = {
  lit: "working",
  dead: "dead",
  stuck: "stuck",
  unknown: "unknown",
};

export class DisplayView implements View {
  state: Display = {
    mode: "misread",
    reading: "35",
    frames: [[0x65, 0x06]],
    faults: "",
    kind: "any",
    font: "standard",
    min: "",
    max: "",
    step: "",
    blankZeros: false,
    clock: false,
  };

  constructor(
    private readonly solver: Solver,
    private readonly changed: () => void,
  ) {
    watch(byId("display"), "input", (name, value) => this.update({ [name]: value }));
    const reshape = (id: string, change: (frames: number[][]) => number[][]): void => {
      byId(id).onclick = () => this.update({ frames: change(this.state.frames) });
    };
    reshape("add-digit", (frames) => frames.map((frame) => [...frame, 0].slice(0, MAX_DIGITS)));
    reshape("remove-digit", (frames) =>
      frames.map((frame) => frame.slice(0, Math.max(1, frame.length - 1))),
    );
    reshape("add-frame", (frames) => [...frames, ...frames.slice(-1)].slice(0, MAX_FRAMES));
    reshape("remove-frame", (frames) => frames.slice(0, Math.max(1, frames.length - 1)));
  }

  load(state: unknown): void {
    this.state = ask("checkDisplay", { state });
  }

  show(): void {
    const { state } = this;
    fill(byId("display"), state);
    showOnly(byId("display"), state.mode);
    byId("model")
      .querySelector("input")
      ?.setAttribute("placeholder", state.mode === "misread" ? "1" : "fewest needed");
    drawFrames(byId("frames"), state.frames, (frame, digit, segment) =>
      this.toggle(frame, digit, segment),
    );
    this.solver.run("display", { state }).then(
      (answer) =>
        answer && (state.mode === "misread" ? drawMisreadings(answer) : drawRecovery(answer)),
      (error) => {
        say("display", "Check the settings", sentence(error));
        drawCards([]);
      },
    );
  }

  private update(change: Partial<Display>): void {
    this.state = { ...this.state, ...change };
    this.show();
    this.changed();
  }

  private toggle(frame: number, digit: number, segment: number): void {
    const glyphs = this.state.frames[frame] ?? [];
    this.update({
      frames: this.state.frames.with(
        frame,
        glyphs.with(digit, (glyphs[digit] ?? 0) ^ (1 << segment)),
      ),
    });
  }
}

interface Card {
  looks: Look[][];
  title: string;
  note: string;
}

function readingCards({ readings }: Readings, looksOf: (glyphs: number[]) => Look[][]): Card[] {
  return readings.listed.map(({ text, faults, glyphs }) => ({
    looks: looksOf(glyphs),
    title: text,
    note: counted(faults, "fault", "faults"),
  }));
}

function unlisted({ readings: { count, listed } }: Readings): string {
  return BigInt(count) > listed.length
    ? `The first ${listed.length} are shown, fewest faults first.`
    : "";
}

function drawMisreadings(answer: Readings): void {
  const { shown, readings } = answer;
  say(
    "display",
    counted(readings.count, "other reading", "other readings"),
    unlisted(answer) || "Faults can turn the true reading into each of these.",
  );
  const original = { looks: compare(shown, shown), title: "True", note: "no faults" };
  drawCards([original, ...readingCards(answer, (glyphs) => compare(shown, glyphs))]);
}

function drawRecovery(answer: Readings): void {
  const { shown, readings, segments, reason } = answer;
  if (!segments) {
    say("display", "No reading fits", sentence(reason));
    return drawCards([]);
  }
  const looks = segments.map((digit) =>
    digit.map((verdict) => (verdict === "working" ? "lit" : verdict)),
  );
  const certain = (["dead", "stuck"] as const).flatMap((look) =>
    named(looks, look).map((name) => `The ${name} is ${look}.`),
  );
  const headline =
    readings.count === "1"
      ? `It says ${readings.listed[0]?.text}`
      : counted(readings.count, "reading", "possible readings");
  say(
    "display",
    headline,
    [...certain, unlisted(answer)].join(" ").trim() || "No segment is certain to be broken.",
  );
  drawCards([
    { looks, title: "Segments", note: "what is certain" },
    ...readingCards(answer, (glyphs) => compare(glyphs, shown)),
  ]);
}

function drawCards(cards: Card[]): void {
  const card = ({ looks, title, note }: Card): HTMLElement =>
    element(
      "li",
      { className: "well" },
      picture(looks),
      element("strong", {}, title),
      " ",
      element("span", {}, note),
    );
  byId("readings").replaceChildren(...cards.map(card));
  const used = new Set<string>(cards.flatMap(({ looks }) => looks.flat()));
  const entry = ([look, meaning]: [string, string]): HTMLElement =>
    element(
      "li",
      {},
      element("span", { className: "well" }, element("span", { className: `segment ${look}` })),
      meaning,
    );
  byId("legend").replaceChildren(
    ...Object.entries(MEANINGS)
      .filter(([look]) => used.has(look))
      .map(entry),
  );
}
