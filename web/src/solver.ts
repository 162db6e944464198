/** One job at a time in a worker. A busy worker cannot hear messages, so stopping replaces it. */

import type { Operation, Reply, Request } from "./core";
import type { Job, Report } from "./worker";

export class Solver {
  private worker = Solver.newWorker();
  private abandon: (() => void) | undefined;

  constructor(private readonly module: WebAssembly.Module) {}

  private static newWorker(): Worker {
    return new Worker("worker.js", { type: "module" });
  }

  /** Resolves to `undefined` if the job is stopped, or another takes its place. */
  run<O extends Operation>(
    op: O,
    request: Request<O>,
    onProgress?: (fraction: number) => void,
  ): Promise<Reply<O> | undefined> {
    this.stop();
    return new Promise((resolve, reject) => {
      this.abandon = () => resolve(undefined);
      this.worker.onerror = () => reject(new Error("the solver could not start; reload the page"));
      this.worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if ("progress" in data) return onProgress?.(data.progress);
        this.abandon = undefined;
        if ("error" in data) reject(new Error(data.error));
        else resolve(data.reply as Reply<O>);
      };
      this.worker.postMessage({ module: this.module, op, request } satisfies Job);
    });
  }

  stop(): void {
    if (!this.abandon) return;
    this.abandon();
    this.abandon = undefined;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.worker = Solver.newWorker();
  }
}
