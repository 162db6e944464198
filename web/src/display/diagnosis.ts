/** Why a display shows the wrong thing: the tests, and the answer. */

import { ask, type Diagnosed, type DisplayState, type Explanation } from "../core";
import { byId, counted, element, fill, notify, resize, sentence } from "../dom";
import { copyButton } from "../copy";
import { card, drawSwitches, LETTERS, lettersOf, picture } from "./digits";
import type { Change, Shown } from "./readings";

function makeTest(index: number): HTMLElement {
  const field = (label: string, name: string): HTMLElement =>
    element(
      "label",
      {},
      `${label} in test ${index + 1}`,
      element("input", {
        name: `${name}.${index}`,
        autocomplete: "off",
        autocapitalize: "none",
        spellcheck: false,
      }),
    );
  const panel = element("div", {
    className: "digits switches well wide",
    role: "group",
    ariaLabel: `Lit in test ${index + 1}`,
  });
  return element(
    "div",
    { className: "fields" },
    field("Sent", "sent"),
    field("Seen", "seen"),
    panel,
  );
}

export function withTestText(
  { tests }: DisplayState,
  name: string,
  text: string,
): Partial<DisplayState> {
  const [side = "", index] = name.split(".");
  return {
    tests: tests.map((test, at) => (at === Number(index) ? { ...test, [side]: text } : test)),
  };
}

export function drawTests(state: DisplayState, change: Change): void {
  const bytes = ask("tests", state);
  resize(byId("tests"), state.tests.length, makeTest).forEach((row, index) => {
    const [[sent = [], seen = []] = [], test] = [bytes[index], state.tests[index]];
    fill(row, { [`sent.${index}`]: test?.sent, [`seen.${index}`]: test?.seen });
    const places = seen.length || bytes[0]?.[1].length || sent.length || 1;
    const digits = Array.from({ length: places }, (_, digit) => seen[digit] ?? 0);
    const isUnreadable = seen.length === 0 && Boolean(test?.seen.trim());
    drawSwitches(row.lastChild as HTMLElement, digits, (lit) => {
      if (isUnreadable)
        notify(`Correct or empty “Seen in test ${index + 1}” first. A tap would replace it.`);
      else change(withTestText(state, `seen.${index}`, lettersOf(lit)));
    });
  });
}

function wiring({ order, rotated, wires, dead, stuck }: Explanation): HTMLElement {
  const labels = LETTERS.map(
    (letter) => wires.find(([, segment]) => segment === letter)?.[0] ?? "",
  );
  const turned = labels.map((label, at) => (at < 6 ? (labels[(at + 3) % 6] ?? "") : label));
  const labelsOf = (digit: number | null, place: number): string[] =>
    digit === null ? [] : rotated.includes(place) ? turned : labels;
  const places = order.map((digit) => (digit === null ? "none" : digit + 1)).join(", ");
  return card(
    picture(dead, stuck, order.map(labelsOf)),
    "The wire that lights each segment",
    `The places show sent digits ${places}.`,
  );
}

function paragraph(text: string): HTMLElement {
  return element("p", {}, text);
}

function nextTest(answer: Diagnosed, { tests }: DisplayState, change: Change): HTMLElement[] {
  const { next, sendable, untested, isSettled } = answer;
  if (!next) {
    const hidden =
      untested > 0
        ? ` A fault could hide in ${counted(untested, "segment", "segments")} that the tests never changed.`
        : "";
    return isSettled
      ? [paragraph(`No other wiring fits these tests and behaves differently.${hidden}`)]
      : [];
  }
  const sent = lettersOf(next);
  const bytes = sendable.map((byte) => `0x${byte.toString(16).toUpperCase().padStart(2, "0")}`);
  const begun = tests.filter((test) => test.sent.trim() || test.seen.trim());
  const add = (): void => {
    const waiting = begun.findIndex((test) => test.sent === sent && !test.seen.trim());
    if (waiting < 0) change({ tests: [...begun, { sent, seen: "" }] });
    const field = byId("tests").querySelector<HTMLElement>(
      `[name="seen.${waiting < 0 ? begun.length : waiting}"]`,
    );
    field?.focus();
    field?.scrollIntoView({ block: "center" });
  };
  return [
    element(
      "ul",
      { className: "cards" },
      card(picture(next), "Send this next", `${sent}, or as bytes ${bytes.join(", ")}`),
    ),
    element("button", { type: "button", onclick: add }, "Add this test"),
  ];
}

export function showDiagnosed(answer: Diagnosed, state: DisplayState, change: Change): Shown {
  const { simplest, code, misfit, rivals, isAllDark, isSettled } = answer;
  if (!simplest) return { words: ["Nothing fits", sentence(misfit)], parts: [] };
  const [{ causes }, next] = [simplest, nextTest(answer, state, change)];
  if (isAllDark) return { words: ["Nothing lights", ...causes.map(sentence)], parts: next };
  if (!code)
    return {
      words: ["Not known yet", "The tests so far do not single out one cause."],
      parts: next,
    };
  const doubt = [...rivals.map((own) => paragraph(`Also possible: ${own.join("; ")}.`)), ...next];
  if (causes.length === 0) return { words: ["It shows what was sent"], parts: doubt };
  return {
    words: [isSettled ? "The cause" : "The simplest cause", ...causes.map(sentence)],
    parts: [
      element("ul", { className: "cards" }, wiring(simplest)),
      element("pre", { className: "card" }, code),
      copyButton(element("button", { type: "button" }, "Copy the code"), () => code),
      ...doubt,
    ],
  };
}
