/**
 * Turns what 0.2.0 and 0.3.0 saved (versions 1 and 2) into items. They kept one state for the whole
 * page, with puzzles put aside inside it. Their text is only read, and stays where it is.
 */

import type { DisplayState, Lights, LightsState, Paste, Question, RemoteState } from "../core";
import {
  BLANK_DISPLAY,
  BLANK_REMOTE,
  board,
  EXAMPLE_DISPLAYS,
  EXAMPLE_REMOTE,
  NO_PASTE,
} from "../initial";
import { CLASSIC, CUBES } from "../lights/games";
import { hash } from "../link/hash";
import { checked, type Content, type ViewName } from "./content";
import { readKey, writeKey } from "./storage";
import type { Store } from "./store";

const KEY = "fewest";
/** Holds the hash of the text that was last turned into items, so that this happens once. */
const DONE_KEY = "fewest.converted";
/** The field that each question of the display is about. */
const INPUTS = { misread: "reading", recover: "frames", diagnose: "tests" } as const;

interface Work extends Partial<LightsState> {
  puzzle: Lights;
  shelf?: Lights[];
  shelved?: Lights;
}

/** It had the inputs of all three questions, and on its shelf the ranges of those not in view. */
export type SharedDisplay = Partial<DisplayState> & { shelf?: Partial<DisplayState>[] };

interface State {
  view: ViewName;
  lights: Work & { aside?: Work | null; paste?: Partial<Paste> };
  display: SharedDisplay;
  remote: Partial<RemoteState>;
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** An item for the question in view, which comes last, and for each other one that was worked on. */
export function displaysOf({ shelf = [], ...given }: SharedDisplay): Content<"display">[] {
  const shared = { ...BLANK_DISPLAY, ...given };
  const { faults, kind, min, max, blankZeros, clock } =
    shared.mode === "diagnose" ? shared : BLANK_DISPLAY;
  const { reading, frames, tests } = BLANK_DISPLAY;
  const item = (mode: Question, range?: Partial<DisplayState>): Content<"display"> => ({
    kind: "display",
    data: {
      ...shared,
      reading,
      frames,
      tests,
      [INPUTS[mode]]: shared[INPUTS[mode]],
      ...range,
      mode,
    },
  });
  const others = (Object.keys(INPUTS) as Question[]).flatMap((mode) => {
    const range = {
      faults,
      kind,
      min,
      max,
      blankZeros,
      clock,
      ...shelf.find((own) => own.mode === mode),
    };
    const input = INPUTS[mode];
    const hasInput = [BLANK_DISPLAY, EXAMPLE_DISPLAYS[mode]].every(
      (own) => !isSame(own[input], shared[input]),
    );
    const hasRange =
      mode !== "diagnose" &&
      !isSame({ ...BLANK_DISPLAY, ...range, mode }, { ...BLANK_DISPLAY, mode });
    return mode !== shared.mode && (hasInput || hasRange) ? [item(mode, range)] : [];
  });
  const unranged =
    shared.mode === "diagnose"
      ? { faults: "", kind: "any", min: "", max: "", blankZeros: false, clock: false }
      : {};
  return [...others, item(shared.mode, unranged)];
}

function boardsOf({ shelf = [], shelved, ...work }: Work): Content<"lights">[] {
  const isExample = (puzzle: Lights): boolean =>
    [CLASSIC, CUBES].some((own) => isSame(checked(board(own)), checked(board(puzzle))));
  const putAside = [...shelf, ...(shelved ? [shelved] : [])].filter((puzzle) => !isExample(puzzle));
  return [
    ...putAside.map((puzzle) => board(puzzle)),
    { kind: "lights", data: { ...board(work.puzzle).data, ...work } },
  ];
}

/** The item that was in view comes last. */
function contentsOf({ view, lights, display, remote }: State): Content[] {
  const views: Record<ViewName, Content[]> = {
    lights: [...(lights.aside ? boardsOf(lights.aside) : []), ...boardsOf(lights)],
    display: displaysOf(display),
    remote: [{ kind: "remote", data: { ...BLANK_REMOTE, ...remote } }],
  };
  const examples = [EXAMPLE_REMOTE, ...Object.values(EXAMPLE_DISPLAYS)];
  const others = Object.entries(views).flatMap(([name, contents]) =>
    name === view ? [] : contents,
  );
  const paste: Content[] = lights.paste?.text?.trim()
    ? [{ kind: "paste", data: { ...NO_PASTE, ...lights.paste } }]
    : [];
  return [
    ...paste,
    ...others.filter(({ data }) => !examples.some((own) => isSame(own, data))),
    ...views[view],
  ];
}

/** Says whether all that was found could be read. */
export function convertEarlier(store: Store): boolean {
  const convert = (shelf: "localStorage" | "sessionStorage"): boolean => {
    const text = readKey(KEY, shelf);
    if (text === null || readKey(DONE_KEY, shelf) === hash(text)) return true;
    try {
      for (const content of contentsOf((JSON.parse(text) as { present: State }).present).map(
        checked,
      ))
        store.showOrAdd(({ data }) => isSame(data, content.data), content);
    } catch {
      return false;
    }
    if (store.isAllSaved) writeKey(DONE_KEY, hash(text), shelf);
    return true;
  };
  return [convert("localStorage"), convert("sessionStorage")].every(Boolean);
}
