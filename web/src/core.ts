/** Asking `web/binding`. Its types are generated from the Rust. */

import { call, type Operations } from "../generated/core";

export type * from "../generated/core";

export type Operation = keyof Operations;
export type Request<O extends Operation> = Operations[O][0];
export type Reply<O extends Operation> = Operations[O][1];

/** Asks the core on this thread. Anything that searches goes through `solver.ts` instead. */
export function ask<O extends Operation>(operation: O, request: Request<O>): Reply<O> {
  return JSON.parse(call(operation, JSON.stringify(request))) as Reply<O>;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
