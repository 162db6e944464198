/** Why a display shows the wrong thing: the tests, and the answer. */

import { ask, type Diagnosed, type DisplayState, type Explanation } from "../core";
import { byId, counted, element, fill, resize, sentence } from "../dom";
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
    const digits = Array.from({ length: Math.max(sent.length, 1) }, (_, digit) => seen[digit] ?? 0);
    drawSwitches(row.lastChild as HTMLElement, digits, (lit) =>
      change(withTestText(state, `seen.${index}`, lettersOf(lit))),
    );
  });
}

function wiring({ order, wires, dead, stuck }: Explanation): HTMLElement {
  const labels = LETTERS.map(
    (letter) => wires.find(([, segment]) => segment === letter)?.[0] ?? "",
  );
  const places = order.map((digit) => digit + 1).join(", ");
  const drawing = picture(dead, stuck, labels);
  return card(
    drawing,
    "The wire that lights each segment",
    `The places show sent digits ${places}.`,
  );
}

function code({ order, dead, stuck }: Explanation, table: number[]): HTMLElement {
  const bytes = table.map((byte) => `0x${byte.toString(16).toUpperCase().padStart(2, "0")}`);
  const lines = [
    "// The bytes that show 0 to 9 on this display.",
    `const uint8_t DIGITS[10] = {${bytes.join(", ")}};`,
  ];
  if (order.some((digit, place) => digit !== place))
    lines.push(
      "// Send the digit for place i, from the left, at index PLACES[i].",
      `const uint8_t PLACES[${order.length}] = {${order.join(", ")}};`,
    );
  if ([...dead, ...stuck].some(Boolean)) lines.push("// No table mends a dead or stuck segment.");
  return element("pre", { className: "card" }, lines.join("\n"));
}

function doubt(
  { next, rivals, untested }: Diagnosed,
  { tests }: DisplayState,
  change: Change,
): HTMLElement[] {
  const paragraph = (text: string): HTMLElement => element("p", {}, text);
  if (!next) {
    const hidden =
      untested > 0
        ? ` A fault could hide in ${counted(untested, "segment", "segments")} that the tests never changed.`
        : "";
    return [paragraph(`No other wiring fits these tests and behaves differently.${hidden}`)];
  }
  const sent = lettersOf(next);
  const whole = tests.filter((test) => test.sent.trim() && test.seen.trim());
  const add = (): void => change({ tests: [...whole, { sent, seen: "" }] });
  return [
    ...rivals.map((causes) => paragraph(`Nearly as simple: ${causes.join("; ")}.`)),
    element("ul", { className: "cards" }, card(picture(next), "Send this next, to be sure", sent)),
    element("button", { type: "button", onclick: add }, "Add this test"),
  ];
}

export function showDiagnosed(answer: Diagnosed, state: DisplayState, change: Change): Shown {
  const { simplest, table, misfit, next } = answer;
  if (!simplest) return { words: ["Nothing fits", sentence(misfit)], parts: [] };
  const { causes } = simplest;
  if (causes.length === 0)
    return { words: ["It shows what was sent"], parts: doubt(answer, state, change) };
  return {
    words: [next ? "The simplest cause" : "The cause", ...causes.map(sentence)],
    parts: [
      element("ul", { className: "cards" }, wiring(simplest)),
      code(simplest, table),
      ...doubt(answer, state, change),
    ],
  };
}
