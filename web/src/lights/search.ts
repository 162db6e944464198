/** Keeps the store's answer up with its puzzle, and shows the work that takes long. */

import type { Lights, Outcome } from "../core";
import { byId, onClick, say, sentence } from "../dom";
import type { Store } from "../items/store";
import { t } from "../language";
import { Solver } from "../solver";

/** A short first search gives a plan to show while the long one runs. */
export const FIRST_SEARCH_SECONDS = 0.3;
/** Quicker work never shows that it was being done. */
const BUSY_AFTER_MS = 150;

function isFinal(outcome: Outcome): boolean {
  return outcome.kind === "unsolvable" || outcome.lowerBound === outcome.presses;
}

/** The progress bar and the Stop button, which belong to the latest work. */
export class Busy {
  private readonly works: { stop: () => void }[] = [];

  constructor() {
    onClick("stop", () => this.works.at(-1)?.stop());
  }

  async during<T>(promise: Promise<T>, stop: () => void, onSlow: () => void): Promise<T> {
    const [work, bar] = [{ stop }, byId("working")];
    this.works.push(work);
    byId("progress").removeAttribute("value");
    const timer = setTimeout(() => {
      bar.hidden = false;
      onSlow();
    }, BUSY_AFTER_MS);
    try {
      return await promise;
    } finally {
      clearTimeout(timer);
      this.works.splice(this.works.indexOf(work), 1);
      if (this.works.length === 0) {
        if (bar.contains(document.activeElement))
          byId("lights-answer").focus({ preventScroll: true });
        bar.hidden = true;
      }
    }
  }
}

interface Job {
  puzzle: Lights;
  isStopped: boolean;
  /** The presses of the best plan that the worker has. */
  presses: number;
}

export class Search {
  private readonly solver = new Solver();
  private running: Job | undefined;

  constructor(
    private readonly store: Store,
    private readonly busy: Busy,
    private readonly onBetter: () => void,
  ) {
    store.listen(() => this.keepUp());
  }

  get presses(): number {
    return this.running?.presses ?? Infinity;
  }

  /** Ends the search with its best plan. The short first search is left to finish. */
  stop(): void {
    if (!this.running) return;
    this.running.isStopped = true;
    if (this.store.data("lights").outcome) this.solver.windUp();
  }

  keepUp(): void {
    const { kind, data } = this.store.shown;
    const wanted = kind === "lights" && !data.isSettled ? data.puzzle : undefined;
    if (wanted === this.running?.puzzle) return;
    this.solver.cancel();
    this.running = wanted && { puzzle: wanted, isStopped: false, presses: Infinity };
    const job = this.running;
    if (!job) return;
    const stop = (): void => {
      this.stop();
      this.solver.windUp();
    };
    const onSlow = (): void => {
      if (job !== this.running) return;
      const { outcome, mode } = this.store.data("lights");
      if (!outcome && mode !== "play") say("lights", [t("Solving…")]);
    };
    this.busy.during(this.run(job), stop, onSlow).catch((error) => {
      if (job !== this.running) return;
      this.store.amend("lights", { isSettled: true });
      say("lights", [t("No answer"), sentence(error)]);
    });
  }

  private async run(job: Job): Promise<void> {
    const bar = byId<HTMLProgressElement>("progress");
    const onProgress = (fraction: number, presses: number): void => {
      bar.value = fraction;
      if (presses === 0 || presses >= job.presses) return;
      job.presses = presses;
      this.onBetter();
    };
    for (const seconds of [FIRST_SEARCH_SECONDS, null]) {
      const found = await this.solver.run("solve", { puzzle: job.puzzle, seconds }, { onProgress });
      if (job !== this.running) return;
      const known = this.store.data("lights").outcome;
      const isWorse =
        !found ||
        (found.kind === "plan" && known?.kind === "plan" && found.presses > known.presses);
      const isSettled = !found || isFinal(found) || job.isStopped || seconds === null;
      this.store.amend("lights", { outcome: isWorse ? known : found, isSettled });
      if (isSettled) return;
    }
  }
}
