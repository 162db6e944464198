/**
 * Asking `web/binding`, whose types are generated from the Rust. It is built twice: a first module
 * that only shows and solves a board, and a whole one that is fetched when something else is wanted.
 */

import * as first from "../generated/first";
import * as whole from "../generated/whole";

export type * from "../generated/whole";

export type Operation = keyof whole.Operations;
export type Request<O extends Operation> = whole.Operations[O][0];
export type Reply<O extends Operation> = whole.Operations[O][1];

export type ModuleName = "first" | "whole";

const GLUE = { first, whole };
let newest: ModuleName = "first";

/** Readies a module on this thread. */
export function instantiate(name: ModuleName, module: WebAssembly.Module): void {
  GLUE[name].initSync({ module });
  if (name === "whole") newest = name;
}

/** Asks the core on this thread. Anything that searches goes through `solver.ts` instead. */
export function ask<O extends Operation>(operation: O, request: Request<O>): Reply<O> {
  return JSON.parse(GLUE[newest].call(operation, JSON.stringify(request))) as Reply<O>;
}

/** Hands over the picture that later requests are about. */
export function showPicture({ width, data }: ImageData): void {
  whole.setPicture(width, new Uint8Array(data.buffer));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
