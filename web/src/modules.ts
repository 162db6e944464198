/** Fetches each of the core's two modules when it is first needed. */

import { instantiate, type ModuleName } from "./core";
import { t } from "./language";

const loading = new Map<ModuleName, Promise<WebAssembly.Module>>();

async function fetchModule(name: ModuleName): Promise<WebAssembly.Module> {
  if (location.protocol === "file:")
    throw new Error(
      t(
        "browsers do not let a page that is opened from disk load its solver. Put its folder on a web server, or run “python -m http.server” in it",
      ),
    );
  const url = new URL(`${name}_bg.wasm`, document.querySelector("script")?.src);
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok || response.headers.get("content-type")?.includes("html"))
    throw new Error(
      t(
        "the solver, {0}, is missing or did not load. Reload, or check that the whole folder was copied",
        url.pathname,
      ),
    );
  const module = await WebAssembly.compile(await response.arrayBuffer()).catch(() => {
    throw new Error(t("the solver is damaged, or this browser is too old for WebAssembly SIMD"));
  });
  instantiate(name, module);
  return module;
}

/** Once this resolves, `ask` can use the module. After a failure, the next call tries again. */
export function load(name: ModuleName): Promise<WebAssembly.Module> {
  const module = loading.get(name) ?? fetchModule(name);
  loading.set(name, module);
  module.catch(() => loading.delete(name));
  return module;
}
