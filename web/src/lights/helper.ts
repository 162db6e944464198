/** The work that the user asks for beside solving: games, hints, the hardest and closest boards, the chase table. */

import {
  ask,
  type Lights,
  type LightsState,
  type Operation,
  type Reply,
  type Request,
} from "../core";
import { byId, notify, notifyOf, onClick, say } from "../dom";
import { board } from "../initial";
import type { Store } from "../items/store";
import { t } from "../language";
import { Solver } from "../solver";
import { showChase } from "./chase";
import { FIRST_SEARCH_SECONDS, type Busy } from "./search";
import { folded } from "./tables";

const SEARCH_SECONDS = 5;

export class Helper {
  private readonly solver = new Solver();

  constructor(
    private readonly store: Store,
    private readonly busy: Busy,
    private readonly redraw: () => void,
  ) {
    // A result is dropped once its item or its puzzle has gone out of view, so it cannot land in another.
    let subject: unknown[] = [];
    const watchSubject = (): void => {
      const { id, kind, data } = store.shown;
      const now = [id, kind === "lights" && data.puzzle];
      if (now.some((part, index) => part !== subject[index])) this.solver.cancel();
      subject = now;
    };
    store.listen(watchSubject);
    watchSubject();
    onClick("hint", () => void this.giveHint().catch(notifyOf));
    onClick("hardest", () => void this.addHardest().catch(notifyOf));
    onClick("closest", () => void this.findClosest().catch(notifyOf));
    onClick("open-chase", () => void this.showChase().catch(notifyOf));
  }

  /** Adds a game. A game that was just picked may have no board of the wanted difficulty. */
  makeGame(like: Lights, difficultyHolds: "exactly" | "if possible"): void {
    const isStrict = difficultyHolds === "exactly";
    if (isStrict && !byId<HTMLInputElement>("difficulty").reportValidity()) return;
    const { difficulty } = this.lights;
    const generate = (presses: number | null): Promise<Lights | undefined> =>
      this.run(t("Making a puzzle…"), "generate", {
        like,
        presses,
        seed: Math.floor(Math.random() * 2 ** 53),
      });
    const takeAny = (error: unknown): Promise<Lights | undefined> => {
      if (isStrict) throw error;
      notify(
        t(
          "No board of this game was found that needs {0} presses, so this is a random one.",
          difficulty,
        ),
      );
      return generate(null);
    };
    const add = (puzzle?: Lights): void =>
      puzzle &&
      this.store.add({ kind: "lights", data: { ...board(puzzle, "play").data, difficulty } });
    generate(difficulty).catch(takeAny).then(add, notifyOf);
  }

  private get lights(): LightsState {
    return this.store.data("lights");
  }

  private async run<O extends Operation>(
    headline: string,
    operation: O,
    request: Request<O>,
  ): Promise<Reply<O> | undefined> {
    const hasBestSoFar = operation === "hardest" || operation === "closest";
    const stop = (): void => (hasBestSoFar ? this.solver.windUp() : this.solver.cancel());
    try {
      return await this.busy.during(this.solver.run(operation, request), stop, () =>
        say("lights", [headline]),
      );
    } finally {
      this.redraw();
    }
  }

  private async giveHint(): Promise<void> {
    const { puzzle, moves, hint, hintsUsed } = this.lights;
    if (hint !== null) return;
    const cells = folded(ask("position", { puzzle, moves }).cells, puzzle.columns);
    const request = { puzzle: { ...puzzle, cells }, seconds: FIRST_SEARCH_SECONDS };
    const found = await this.run(t("Looking for a hint…"), "solve", request);
    if (found?.kind !== "plan" || found.presses === 0 || moves !== this.lights.moves) return;
    this.store.change("lights", {
      hint: found.counts.findIndex(Boolean),
      hintsUsed: hintsUsed + 1,
    });
  }

  private async addHardest(): Promise<void> {
    const { puzzle: like, mode } = this.lights;
    scrollTo(0, 0);
    const found = await this.run(t("Looking for the hardest board…"), "hardest", {
      like,
      seconds: SEARCH_SECONDS,
    });
    if (!found) return;
    const { data } = board(found.puzzle, mode === "play" ? mode : "enter");
    this.store.add({ kind: "lights", data: { ...data, upperBound: found.upperBound } });
  }

  private async findClosest(): Promise<void> {
    const request = { puzzle: this.lights.puzzle, seconds: SEARCH_SECONDS };
    const nearest = await this.run(t("Looking for the closest board…"), "closest", request);
    if (!nearest) return;
    this.store.change("lights", { nearest, moves: [] });
    byId("lights-answer").focus({ preventScroll: true });
  }

  private async showChase(): Promise<void> {
    const { puzzle } = this.lights;
    const table = await this.run(t("Making the chase table…"), "chase", puzzle);
    if (table) showChase(table, puzzle);
  }
}
