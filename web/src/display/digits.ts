/** Seven-segment digits, to look at and to click. */

import { element, resize } from "../dom";

export const SEGMENTS = [
  "top",
  "upper right",
  "lower right",
  "bottom",
  "lower left",
  "upper left",
  "middle",
];

export type Look = "dark" | "lit" | "dead" | "stuck" | "unknown";

export function isLit(glyph: number | undefined, segment: number): boolean {
  return (((glyph ?? 0) >> segment) & 1) === 1;
}

/** The looks of `seen`, with faults where it differs from `driven`. */
export function compare(driven: number[], seen: number[]): Look[][] {
  return driven.map((glyph, digit) =>
    SEGMENTS.map((_, segment) => {
      const shows = isLit(seen[digit], segment);
      if (isLit(glyph, segment)) return shows ? "lit" : "dead";
      return shows ? "stuck" : "dark";
    }),
  );
}

/** The segments that have one look, as in "bottom of digit 1". */
export function named(digits: Look[][], look: Look): string[] {
  return digits.flatMap((looks, digit) =>
    SEGMENTS.filter((_, segment) => looks[segment] === look).map(
      (name) => `${name} of digit ${digit + 1}`,
    ),
  );
}

export function picture(digits: Look[][]): HTMLElement {
  const faults = (["dead", "stuck", "unknown"] as const).flatMap((look) =>
    named(digits, look).map((name) => `${name} ${look}`),
  );
  const digit = (looks: Look[]): HTMLElement =>
    element(
      "span",
      { className: "digit" },
      ...looks.map((look) => element("span", { className: `segment ${look}` })),
    );
  return element(
    "div",
    { className: "digits", role: "img", ariaLabel: faults.join(", ") || "no faults" },
    ...digits.map(digit),
  );
}

export function drawFrames(
  root: HTMLElement,
  frames: number[][],
  toggle: (frame: number, digit: number, segment: number) => void,
): void {
  const makeFrame = (frame: number): HTMLElement =>
    element("div", { className: "digits well", role: "group", ariaLabel: `Frame ${frame + 1}` });
  resize(root, frames.length, makeFrame).forEach((panel, frame) => {
    const glyphs = frames[frame] ?? [];
    resize(panel, glyphs.length, () => element("span", { className: "digit" })).forEach(
      (holder, digit) => {
        const makeSegment = (segment: number): HTMLElement =>
          element("button", {
            type: "button",
            ariaLabel: `Digit ${digit + 1}, ${SEGMENTS[segment]}`,
            onclick: () => toggle(frame, digit, segment),
          });
        resize(holder, SEGMENTS.length, makeSegment).forEach((button, segment) => {
          const lit = isLit(glyphs[digit], segment);
          button.ariaPressed = String(lit);
          button.className = `segment ${lit ? "lit" : "dark"}`;
        });
      },
    );
  });
}
