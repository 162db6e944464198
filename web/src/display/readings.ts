/** The answers that are lists of readings: misreadings, and true readings. */

import type { DisplayState, Misread, Readings, Recovered, Suggestion } from "../core";
import { element, sentence, type Words } from "../dom";
import { counted, t } from "../language";
import { card, named, picture } from "./digits";

/** Each "Show more" lists this many times as many. */
const MORE = 4;
const MAX_LISTED = 20_000;
/** The rest are listed as text, as a drawing has dozens of elements. */
const MAX_DRAWN = 200;

export interface Shown {
  words: Words;
  parts: HTMLElement[];
}

export type Change = (change: Partial<DisplayState>) => void;

function faults(count: number): string {
  return counted(count, "fault", "{0} faults");
}

function list(
  { count, listed }: Readings,
  draw: (bytes: number[]) => HTMLElement,
  change: Change,
  ...first: HTMLElement[]
): HTMLElement[] {
  const cards = listed
    .slice(0, MAX_DRAWN)
    .map((reading) => card(draw(reading.bytes), reading.text, faults(reading.faults)));
  const rest = listed.slice(MAX_DRAWN).map((reading) => `${reading.text} (${reading.faults})`);
  const shown = [
    element("ul", { className: "cards readings", ariaLabel: t("Readings") }, ...first, ...cards),
    ...(rest.length > 0 ? [element("p", {}, t("With their faults: {0}", rest.join(", ")))] : []),
  ];
  if (BigInt(count) <= listed.length) return shown;
  const wanted = Math.min(MORE * listed.length, MAX_LISTED);
  const label = BigInt(count) <= wanted ? t("Show all {0}", count) : t("Show more");
  const more = element(
    "button",
    { type: "button", onclick: () => change({ listed: wanted }) },
    label,
  );
  const note = element(
    "p",
    { className: "aside" },
    t("These are the first {0}, fewest faults first.", listed.length),
  );
  return wanted > listed.length ? [...shown, note, more] : [...shown, note];
}

export function showMisread({ readings, truth }: Misread, change: Change): Shown {
  return {
    words: [
      counted(readings.count, "other reading", "{0} other readings"),
      t("Faults can turn the true reading into each of these."),
    ],
    parts: list(
      readings,
      (bytes) => picture(truth, bytes),
      change,
      card(picture(truth), t("True"), t("no faults")),
    ),
  };
}

function suggestion(
  { text, faults: count, words, changes }: Suggestion,
  change: Change,
): HTMLElement {
  const way = words.length > 0 ? t("With {0}", words.join(` ${t("and")} `)) : t("As letters");
  const use = element("button", { type: "button", onclick: () => change(changes) }, t("Use this"));
  return element(
    "p",
    { className: "card suggestion" },
    `${t("{0}, it reads {1} with {2}.", way, text, faults(count))} `,
    words.length > 0 ? use : "",
  );
}

export function showRecovered(
  answer: Recovered,
  { frames: [seen = []], scrambled }: DisplayState,
  change: Change,
): Shown {
  const { readings, dead, stuck, assumesFewest, wires, misfit } = answer;
  const suggestions = answer.suggestions.map((one) => suggestion(one, change));
  const [innocent] = answer.suggestions;
  const doubt = innocent !== undefined && t("It may read {0} instead: see below.", innocent.text);
  const [first] = readings.listed;
  if (!first) return { words: [t("No reading fits"), doubt, sentence(misfit)], parts: suggestions };
  const certain = [
    ...named(dead).map((name) => t("{0} is dead", name)),
    ...named(stuck).map((name) => t("{0} is stuck", name)),
  ];
  const wiring = wires.map(([wire, segment]) => `${wire}→${segment}`).join(" ");
  return {
    words: [
      readings.count === "1"
        ? t("It says {0}", first.text)
        : counted(readings.count, "reading", "{0} possible readings"),
      doubt,
      assumesFewest &&
        t("This assumes the fewest faults ({0}); “Most faults” allows more.", first.faults),
      wiring !== "" && t("Each wire lights this segment: {0}.", wiring),
    ],
    parts: [
      ...suggestions,
      ...(certain.length > 0
        ? [
            element(
              "p",
              {},
              t(readings.count === "1" ? "Then {0}." : "In each reading, {0}.", certain.join("; ")),
            ),
          ]
        : []),
      ...list(readings, (bytes) => picture(bytes, scrambled ? bytes : seen), change),
    ],
  };
}
