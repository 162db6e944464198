/** Runs the core off the main thread. */

import {
  ask,
  instantiate,
  messageOf,
  showPicture,
  type ModuleName,
  type Operation,
  type Request,
} from "./core";

export interface Job {
  name: ModuleName;
  module: WebAssembly.Module;
  operation: Operation;
  request: Request<Operation>;
  /** The picture that the request is about. */
  picture: ImageData | undefined;
  /**
   * A busy worker hears no messages, and shared memory needs headers that a static host lacks.
   * So a search goes on while this blob URL can be read, and the page revokes it to stop.
   */
  permit: string;
  dictionary: Record<string, string>;
}

export type Report = { progress: number; presses: number } | { reply: unknown } | { error: string };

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

function monitor(permit: string): (progress: number, presses: number) => boolean {
  let polled = performance.now();
  // Where a blob cannot be read in this way at all, the page has to cancel the job instead.
  let canPoll: boolean | undefined;
  return (progress, presses) => {
    canPoll ??= canRead(permit);
    if (performance.now() - polled < POLL_EVERY_MS) return true;
    polled = performance.now();
    report({ progress, presses });
    return !canPoll || canRead(permit);
  };
}

addEventListener(
  "message",
  ({
    data: { name, module, operation, request, picture, permit, dictionary },
  }: MessageEvent<Job>) => {
    try {
      instantiate(name, module);
      const translate = (english: string): string => dictionary[english] ?? english;
      Object.assign(globalThis, { proceed: monitor(permit), translate });
      if (picture) showPicture(picture);
      report({ reply: ask(operation, request) });
    } catch (error) {
      report({ error: messageOf(error) });
    }
  },
);
