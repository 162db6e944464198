/** The answers that are lists of readings: misreadings, and true readings. */

import type { DisplayState, Misread, Readings, Recovered, Suggestion } from "../core";
import { counted, element, sentence, type Words } from "../dom";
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
  return counted(count, "fault", "faults");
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
    element("ul", { className: "cards", ariaLabel: "Readings" }, ...first, ...cards),
    ...(rest.length > 0 ? [element("p", {}, `With their faults: ${rest.join(", ")}`)] : []),
  ];
  if (BigInt(count) <= listed.length) return shown;
  const wanted = Math.min(MORE * listed.length, MAX_LISTED);
  const label = BigInt(count) <= wanted ? `Show all ${count}` : "Show more";
  const more = element(
    "button",
    { type: "button", onclick: () => change({ listed: wanted }) },
    label,
  );
  const note = element(
    "p",
    { className: "aside" },
    `These are the first ${listed.length}, fewest faults first.`,
  );
  return wanted > listed.length ? [...shown, note, more] : [...shown, note];
}

export function showMisread({ readings, truth }: Misread, change: Change): Shown {
  return {
    words: [
      counted(readings.count, "other reading", "other readings"),
      "Faults can turn the true reading into each of these.",
    ],
    parts: list(
      readings,
      (bytes) => picture(truth, bytes),
      change,
      card(picture(truth), "True", "no faults"),
    ),
  };
}

function suggestion(
  { text, faults: count, words, changes }: Suggestion,
  change: Change,
): HTMLElement {
  const way = words.length > 0 ? `With ${words.join(" and ")}` : "As letters";
  const use = element("button", { type: "button", onclick: () => change(changes) }, "Use this");
  return element(
    "p",
    { className: "card suggestion" },
    `${way}, it reads ${text} with ${faults(count)}. `,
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
  const doubt = innocent !== undefined && `It may read ${innocent.text} instead: see below.`;
  const [first] = readings.listed;
  if (!first) return { words: ["No reading fits", doubt, sentence(misfit)], parts: suggestions };
  const certain = [
    ...named(dead).map((name) => `${name} is dead`),
    ...named(stuck).map((name) => `${name} is stuck`),
  ];
  const wiring = wires.map(([wire, segment]) => `${wire}→${segment}`).join(" ");
  return {
    words: [
      readings.count === "1"
        ? `It says ${first.text}`
        : counted(readings.count, "reading", "possible readings"),
      doubt,
      assumesFewest &&
        `This assumes the fewest faults (${first.faults}); “Most faults” allows more.`,
      wiring !== "" && `Each wire lights this segment: ${wiring}.`,
    ],
    parts: [
      ...suggestions,
      ...(certain.length > 0
        ? [
            element(
              "p",
              {},
              `${readings.count === "1" ? "Then" : "In each reading,"} ${certain.join("; ")}.`,
            ),
          ]
        : []),
      ...list(readings, (bytes) => picture(bytes, scrambled ? bytes : seen), change),
    ],
  };
}
