/** The alphabet of base64url, without padding. */

export function toBase64(bytes: number[]): string {
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64(text: string): Uint8Array {
  const symbols = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(symbols, (symbol) => symbol.charCodeAt(0));
}
