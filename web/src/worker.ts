/** Runs the core off the main thread. */

import { initSync } from "../generated/core";
import { ask, messageOf, type Operation, type Request } from "./core";

export interface Job {
  module: WebAssembly.Module;
  op: Operation;
  request: Request<Operation>;
}

export type Report = { progress: number } | { reply: unknown } | { error: string };

const PROGRESS_EVERY_MS = 100;
const report: (report: Report) => void = (message) => postMessage(message);
let lastProgress = 0;

Object.assign(globalThis, {
  reportProgress(progress: number): void {
    if (performance.now() - lastProgress < PROGRESS_EVERY_MS) return;
    lastProgress = performance.now();
    report({ progress });
  },
});

addEventListener("message", ({ data: { module, op, request } }: MessageEvent<Job>) => {
  try {
    initSync({ module });
    report({ reply: ask(op, request) });
  } catch (error) {
    report({ error: messageOf(error) });
  }
});
