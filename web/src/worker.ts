/** Runs the core off the main thread. */

import { initSync } from "../generated/core";
import { ask, messageOf, type Operation, type Request } from "./core";

export interface Job {
  module: WebAssembly.Module;
  operation: Operation;
  request: Request<Operation>;
  /**
   * A busy worker hears no messages, and shared memory needs headers that a static host lacks.
   * So a search goes on while this blob URL can be read, and the page revokes it to stop.
   */
  permit: string;
}

export type Report = { progress: number } | { reply: unknown } | { error: string };

const POLL_EVERY_MS = 100;
const report: (report: Report) => void = (message) => postMessage(message);

function canRead(url: string): boolean {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", url, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

function monitor(permit: string): (progress: number) => boolean {
  let polled = performance.now();
  // Where a blob cannot be read in this way at all, the page has to cancel the job instead.
  let canPoll: boolean | undefined;
  return (progress) => {
    canPoll ??= canRead(permit);
    if (performance.now() - polled < POLL_EVERY_MS) return true;
    polled = performance.now();
    report({ progress });
    return !canPoll || canRead(permit);
  };
}

addEventListener(
  "message",
  ({ data: { module, operation, request, permit } }: MessageEvent<Job>) => {
    try {
      initSync({ module });
      Object.assign(globalThis, { proceed: monitor(permit) });
      report({ reply: ask(operation, request) });
    } catch (error) {
      report({ error: messageOf(error) });
    }
  },
);
