/**
 * A puzzle in a URL's fragment: `v1.VIEW.DATA.CHECK`. DATA is the view's state as JSON in base64url.
 * CHECK is the FNV-1a hash of all before it, so a link that is cut or altered is never misread.
 */

const VERSION = "v1";

export interface Link {
  view: string;
  state: unknown;
}

function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(36);
}

export function encode({ view, state }: Link): string {
  const bytes = new TextEncoder().encode(JSON.stringify(state));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const body = [
    VERSION,
    view,
    base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""),
  ].join(".");
  return `${body}.${checksum(body)}`;
}

export function decode(fragment: string): Link {
  const [version = "", view = "", data = "", check] = fragment.split(".");
  if (version !== VERSION && /^v\d+$/.test(version)) {
    throw new Error("it was made by a newer version of this page");
  }
  if (version !== VERSION || check !== checksum([version, view, data].join("."))) {
    throw new Error("it is cut short or altered; copy the whole link again");
  }
  const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (symbol) =>
    symbol.charCodeAt(0),
  );
  return { view, state: JSON.parse(new TextDecoder().decode(bytes)) };
}
