/** Version 2 of links: fields as in a query string. Those that are blank are left out. */

import type { Aim, Layout, Lights, LightsMode, LightsState } from "../core";
import { BLANK_DISPLAY, BLANK_REMOTE, board } from "../initial";
import type { Content, ViewName } from "../items/content";
import { displaysOf } from "../items/earlier";
import { folded, visible } from "../lights/tables";
import { fromBase64, toBase64 } from "./base64";

/** No table of the page has more entries. */
const MAX_ENTRIES = 400 * 400;

const BLANK_LIGHTS = {
  mode: "follow" as LightsMode,
  layout: "grid" as Layout,
  rows: 0,
  columns: 0,
  states: 2,
  target: "off" as Aim,
  rule: "cross",
  wrap: false,
  buttons: 0,
  cells: "",
  holes: "",
  goal: "",
  locked: "",
  gains: "",
  lightNames: [] as string[],
  buttonNames: [] as string[],
  moves: [] as number[],
  hintsUsed: 0,
};

function write<T extends object>(fields: T, blank: T): string {
  const text = (value: unknown): string =>
    typeof value === "string" ? value : JSON.stringify(value);
  const given = Object.entries(fields).filter(
    ([name, value]) => text(value) !== text(blank[name as keyof T]),
  );
  const query = new URLSearchParams(given.map(([name, value]) => [name, text(value)]));
  return String(query).replaceAll(".", "%2E").replaceAll("*", "%2A");
}

function read<T extends object>(data: string, blank: T): T {
  const given = [...new URLSearchParams(data)].map(([name, text]): [string, unknown] => [
    name,
    typeof blank[name as keyof T] === "string" ? text : JSON.parse(text),
  ]);
  return { ...blank, ...Object.fromEntries(given) };
}

/** A digit for the bits of each number, and then those bits, lowest first. All zeros are nothing. */
function pack(numbers: number[]): string {
  const width = 32 - Math.clz32(numbers.reduce((all, number) => all | number, 0));
  const bit = (at: number): number => ((numbers[Math.floor(at / width)] ?? 0) >> (at % width)) & 1;
  const byte = (index: number): number =>
    [0, 1, 2, 3, 4, 5, 6, 7].reduce((sum, at) => sum | (bit(8 * index + at) << at), 0);
  const bytes = Array.from({ length: Math.ceil((numbers.length * width) / 8) }, (_, index) =>
    byte(index),
  );
  return width === 0 ? "" : `${width}${toBase64(bytes)}`;
}

function unpack(text: string, length: number): number[] {
  if (length > MAX_ENTRIES) throw new RangeError("too large");
  const [width, bytes] = [Number(text.slice(0, 1)), fromBase64(text.slice(1))];
  return Array.from({ length }, (_, index) => {
    const [byte, shift] = [(index * width) >> 3, (index * width) & 7];
    return (((bytes[byte] ?? 0) | ((bytes[byte + 1] ?? 0) << 8)) >> shift) & ((1 << width) - 1);
  });
}

function writeLights({ mode, puzzle, moves, hintsUsed }: LightsState): string {
  const { cells, goal, locked, gains, ...rest } = visible(puzzle);
  const tables = {
    cells: pack(cells.flat().map(Number)),
    holes: pack(cells.flat().map((cell) => Number(cell === null))),
    goal: pack(goal.flat()),
    locked: pack(locked.flat()),
    gains: pack(gains.flat()),
  };
  const game = mode === "play" ? { moves, hintsUsed } : {};
  return write({ ...BLANK_LIGHTS, mode, ...rest, ...tables, ...game }, BLANK_LIGHTS);
}

function readLights(data: string): LightsState {
  const { mode, cells, holes, goal, locked, gains, moves, hintsUsed, ...rest } = read(
    data,
    BLANK_LIGHTS,
  );
  const count = rest.rows * rest.columns;
  const isHole = unpack(holes, count);
  const puzzle: Lights = {
    ...rest,
    cells: folded(
      unpack(cells, count).map((state, cell) => (isHole[cell] ? null : state)),
      rest.columns,
    ),
    goal: folded(unpack(goal, count), rest.columns),
    locked: folded(unpack(locked, count), rest.columns),
    gains: folded(unpack(gains, rest.buttons * count), count),
  };
  return { ...board(puzzle, mode).data, moves, hintsUsed };
}

export function writeV2({ kind, data }: Content<ViewName>): string {
  if (kind === "lights") return writeLights(data);
  return kind === "display"
    ? write({ ...BLANK_DISPLAY, ...data }, BLANK_DISPLAY)
    : write({ ...BLANK_REMOTE, ...data }, BLANK_REMOTE);
}

export function readV2(kind: ViewName, text: string): Content<ViewName>[] {
  if (kind === "lights") return [{ kind, data: readLights(text) }];
  if (kind === "remote") return [{ kind, data: read(text, BLANK_REMOTE) }];
  return displaysOf(read(text, BLANK_DISPLAY));
}
