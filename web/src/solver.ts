/** One job at a time in a worker, whose code comes with the page so that it needs no network. */

import source from "../generated/worker.txt";
import type { Operation, Reply, Request } from "./core";
import { dictionary, t } from "./language";
import { load } from "./modules";
import type { Job, Report } from "./worker";

/** A job that has not wound up by then is dropped. */
const WIND_UP_MS = 2000;

const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

interface Extras {
  onProgress?: (fraction: number, presses: number) => void;
  picture?: ImageData | undefined;
}

export class Solver {
  private worker: Worker | undefined;
  private job: { permit: string; drop: () => void } | undefined;

  /** Resolves to `undefined` if the job is cancelled, or another takes its place. */
  run<O extends Operation>(
    operation: O,
    request: Request<O>,
    { onProgress, picture }: Extras = {},
  ): Promise<Reply<O> | undefined> {
    this.cancel();
    const worker = (this.worker ??= new Worker(script));
    const permit = URL.createObjectURL(new Blob());
    return new Promise((resolve, reject) => {
      this.job = { permit, drop: () => resolve(undefined) };
      worker.onerror = () => reject(new Error(t("the solver could not start; reload the page")));
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if ("progress" in data) return onProgress?.(data.progress, data.presses);
        URL.revokeObjectURL(permit);
        this.job = undefined;
        if ("error" in data) reject(new Error(data.error));
        else resolve(data.reply as Reply<O>);
      };
      const name = operation === "solve" ? "first" : "whole";
      const post = (module: WebAssembly.Module): void =>
        worker.postMessage({
          name,
          module,
          operation,
          request,
          picture,
          permit,
          dictionary,
        } satisfies Job);
      load(name).then(post, reject);
    });
  }

  /** Asks a search to end with its best plan. */
  windUp(): void {
    const { job } = this;
    if (!job) return;
    URL.revokeObjectURL(job.permit);
    setTimeout(() => job === this.job && this.cancel(), WIND_UP_MS);
  }

  cancel(): void {
    if (!this.job || !this.worker) return;
    this.worker.onmessage = null;
    this.worker.terminate();
    URL.revokeObjectURL(this.job.permit);
    this.job.drop();
    this.job = this.worker = undefined;
  }
}
