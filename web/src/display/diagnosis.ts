/** Why a display shows the wrong thing: the tests, and the answer. */

import { ask, type Diagnosed, type DisplayState, type Explanation } from "../core";
import { byId, element, fill, notify, resize, sentence } from "../dom";
import { copyButton } from "../copy";
import { counted, t, type Text } from "../language";
import { load } from "../modules";
import { card, drawSwitches, LETTERS, lettersOf, picture } from "./digits";
import type { Change, Shown } from "./readings";

function makeTest(index: number): HTMLElement {
  const field = (label: Text, name: string): HTMLElement =>
    element(
      "label",
      {},
      t(label, index + 1),
      element("input", {
        name: `${name}.${index}`,
        autocomplete: "off",
        autocapitalize: "none",
        spellcheck: false,
      }),
    );
  const panel = element("div", {
    className: "well wide",
    role: "group",
    ariaLabel: t("Lit in test {0}", index + 1),
  });
  return element(
    "div",
    { className: "fields" },
    field("Sent in test {0}", "sent"),
    field("Seen in test {0}", "seen"),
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

/** The texts are drawn at once, and their segments when the core can read them, if they are still in view. */
export function drawTests(state: DisplayState, change: Change, isInView: () => boolean): void {
  const rows = resize(byId("tests"), state.tests.length, makeTest);
  state.tests.forEach(({ sent, seen }, index) =>
    fill(byId("tests"), { [`sent.${index}`]: sent, [`seen.${index}`]: seen }),
  );
  // If the core does not load, the answer says so.
  load("whole").then(
    () => isInView() && drawSegments(rows, state, change),
    () => undefined,
  );
}

function drawSegments(rows: HTMLElement[], state: DisplayState, change: Change): void {
  const bytes = ask("tests", state);
  rows.forEach((row, index) => {
    const [[sent = [], seen = []] = [], test] = [bytes[index], state.tests[index]];
    const places = seen.length || bytes[0]?.[1].length || sent.length || 1;
    const digits = Array.from({ length: places }, (_, digit) => seen[digit] ?? 0);
    const isUnreadable = seen.length === 0 && Boolean(test?.seen.trim());
    drawSwitches(row.lastChild as HTMLElement, digits, (lit) => {
      if (isUnreadable)
        notify(t("Correct or empty “Seen in test {0}” first. A tap would replace it.", index + 1));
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
  const places = order.map((digit) => (digit === null ? t("none") : digit + 1)).join(", ");
  return card(
    picture(dead, stuck, order.map(labelsOf)),
    t("The wire that lights each segment"),
    t("The places show sent digits {0}.", places),
  );
}

function paragraph(text: string): HTMLElement {
  return element("p", {}, text);
}

function nextTest(answer: Diagnosed, { tests }: DisplayState, change: Change): HTMLElement[] {
  const { next, nextDigits, sendable, untested, isSettled } = answer;
  if (!next) {
    const hidden =
      untested > 0 &&
      t(
        "A fault could hide in {0} that the tests never changed.",
        counted(untested, "segment", "{0} segments"),
      );
    const settled = t("This is settled: it predicted the tests that were meant to disprove it.");
    return isSettled ? [paragraph([settled, hidden].filter(Boolean).join(" "))] : [];
  }
  const sent = nextDigits ?? lettersOf(next);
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
      nextDigits
        ? card(picture(next), t("Have your program show this number next"), sent)
        : card(
            picture(next),
            t("Send this next"),
            t("{0}, or as bytes {1}", sent, bytes.join(", ")),
          ),
    ),
    element("button", { type: "button", onclick: add }, t("Add this test")),
  ];
}

function conflictOf({ conflict }: Diagnosed): HTMLElement[] {
  return conflict.map(([sent, seen]) =>
    element(
      "ul",
      { className: "cards" },
      card(picture(sent), t("Sent")),
      card(picture(seen), t("Seen")),
    ),
  );
}

export function showDiagnosed(answer: Diagnosed, state: DisplayState, change: Change): Shown {
  const { simplest, code, misfit, rivals, isAllDark, isSettled } = answer;
  if (!simplest) return { words: [t("Nothing fits"), sentence(misfit)], parts: conflictOf(answer) };
  const [{ causes }, next] = [simplest, nextTest(answer, state, change)];
  if (isAllDark) return { words: [t("Nothing lights"), ...causes.map(sentence)], parts: next };
  if (!code)
    return {
      words: [t("Not known yet"), t("The tests so far do not single out one cause.")],
      parts: next,
    };
  const doubt = [
    ...rivals.map((own) => paragraph(t("Also possible: {0}.", own.join("; ")))),
    ...next,
  ];
  if (causes.length === 0) return { words: [t("It shows what was sent")], parts: doubt };
  return {
    words: [isSettled ? t("The cause") : t("The simplest cause"), ...causes.map(sentence)],
    parts: [
      element("ul", { className: "cards" }, wiring(simplest)),
      element("pre", { className: "card" }, code),
      copyButton(element("button", { type: "button" }, t("Copy the code")), () => code),
      ...doubt,
    ],
  };
}
