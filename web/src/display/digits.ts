/** Seven-segment digits, to look at and to click. A digit is a byte: bit 0 is a, and bit 7 the point. */

import { element, resize } from "../dom";
import { t, type Text } from "../language";

export const LETTERS = [..."abcdefgp"];
const PLACES: Text[] = [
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
      isLit(byte, segment)
        ? t("the {0} ({1}) of digit {2}", t(place), LETTERS[segment] ?? "", digit + 1)
        : [],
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
    ...lacking(driven, seen).map((name) => t("{0} is dead", name)),
    ...lacking(seen, driven).map((name) => t("{0} is stuck", name)),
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
  const drawing = element(
    "div",
    { className, role: "img", ariaLabel: faults.join(", ") || lettersOf(seen) },
    ...driven.map(digit),
  );
  drawing.style.setProperty("--count", String(driven.length));
  return drawing;
}

function drawDigit(
  holder: HTMLElement,
  bytes: number[],
  digit: number,
  changed: (bytes: number[]) => void,
): void {
  const byte = bytes[digit] ?? 0;
  const make = (segment: number): HTMLElement =>
    element("button", { type: "button" }, LETTERS[segment] ?? "");
  resize(holder, LETTERS.length, make).forEach((button, segment) => {
    button.ariaLabel = t(
      "Digit {0}, {1} ({2})",
      digit + 1,
      t(PLACES[segment] ?? "point"),
      button.textContent,
    );
    button.ariaPressed = String(isLit(byte, segment));
    button.className = `segment ${isLit(byte, segment) ? "lit" : "dark"}`;
    button.onclick = (event) => {
      event.stopPropagation();
      changed(bytes.with(digit, byte ^ (1 << segment)));
    };
  });
}

/**
 * Draws digits whose segments are buttons, and keeps those that are there. On a touch screen the
 * segments of a row are too small for a finger, so a tap on a digit opens a large copy of it.
 */
export function drawSwitches(
  panel: HTMLElement,
  bytes: number[],
  changed: (bytes: number[]) => void,
): void {
  const parts = resize(panel, 2, (part) =>
    element("div", { className: part === 0 ? "digits switches" : "digits enlarged" }),
  );
  const [row, large] = parts as [HTMLDivElement, HTMLDivElement];
  const makeDigit = (): HTMLElement => element("span", { className: "digit" });
  const chosen = Number(panel.dataset.chosen ?? Infinity);
  row.style.setProperty("--count", String(bytes.length));
  resize(row, bytes.length, makeDigit).forEach((holder, digit) => {
    drawDigit(holder, bytes, digit, changed);
    holder.classList.toggle("chosen", digit === chosen);
    holder.onclick = () => {
      panel.dataset.chosen = String(digit === chosen ? Infinity : digit);
      drawSwitches(panel, bytes, changed);
    };
  });
  resize(large, Number(chosen < bytes.length), makeDigit).forEach((holder) =>
    drawDigit(holder, bytes, chosen, changed),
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
