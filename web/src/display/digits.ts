/** Seven-segment digits, to look at and to click. A digit is a byte: bit 0 is a, and bit 7 the point. */

import { element, resize } from "../dom";

export const LETTERS = [..."abcdefgp"];
const PLACES = [
  "top",
  "upper right",
  "lower right",
  "bottom",
  "lower left",
  "upper left",
  "middle",
  "point",
];

export type Look = "dark" | "lit" | "dead" | "stuck";

function isLit(byte: number | undefined, segment: number): boolean {
  return (((byte ?? 0) >> segment) & 1) === 1;
}

/** A frame as it can be typed. */
export function lettersOf(bytes: number[]): string {
  return bytes
    .map((byte) => LETTERS.filter((_, segment) => isLit(byte, segment)).join("") || "off")
    .join(" ");
}

/** Some segments, as in "the bottom (d) of digit 1". */
export function named(bytes: number[]): string[] {
  return bytes.flatMap((byte, digit) =>
    PLACES.flatMap((place, segment) =>
      isLit(byte, segment) ? `the ${place} (${LETTERS[segment]}) of digit ${digit + 1}` : [],
    ),
  );
}

/** Draws `seen`, with faults where it differs from `driven`. `labels` go on each digit's segments. */
export function picture(driven: number[], seen = driven, labels: string[][] = []): HTMLElement {
  const look = (digit: number, segment: number): Look => {
    const shows = isLit(seen[digit], segment);
    if (isLit(driven[digit], segment)) return shows ? "lit" : "dead";
    return shows ? "stuck" : "dark";
  };
  const lacking = (all: number[], less: number[]): string[] =>
    named(all.map((byte, digit) => byte & ~(less[digit] ?? 0)));
  const faults = [
    ...lacking(driven, seen).map((name) => `${name} is dead`),
    ...lacking(seen, driven).map((name) => `${name} is stuck`),
  ];
  const digit = (_: number, digit: number): HTMLElement =>
    element(
      "span",
      { className: "digit" },
      ...LETTERS.map((_, segment) =>
        element(
          "span",
          { className: `segment ${look(digit, segment)}` },
          labels[digit]?.[segment] ?? "",
        ),
      ),
    );
  const className = labels.length > 0 ? "digits labelled" : "digits";
  return element(
    "div",
    { className, role: "img", ariaLabel: faults.join(", ") || lettersOf(seen) },
    ...driven.map(digit),
  );
}

/** Draws digits whose segments are buttons, and keeps those that are there. */
export function drawSwitches(
  panel: HTMLElement,
  bytes: number[],
  changed: (bytes: number[]) => void,
): void {
  resize(panel, bytes.length, () => element("span", { className: "digit" })).forEach(
    (holder, digit) => {
      const make = (segment: number): HTMLElement =>
        element(
          "button",
          {
            type: "button",
            ariaLabel: `Digit ${digit + 1}, ${PLACES[segment]} (${LETTERS[segment]})`,
          },
          LETTERS[segment] ?? "",
        );
      resize(holder, LETTERS.length, make).forEach((button, segment) => {
        const byte = bytes[digit] ?? 0;
        button.ariaPressed = String(isLit(byte, segment));
        button.className = `segment ${isLit(byte, segment) ? "lit" : "dark"}`;
        button.onclick = () => changed(bytes.with(digit, byte ^ (1 << segment)));
      });
    },
  );
}

export function card(drawing: HTMLElement, title: string, note = ""): HTMLElement {
  return element(
    "li",
    { className: "well" },
    drawing,
    element("strong", {}, title),
    " ",
    element("span", {}, note),
  );
}
