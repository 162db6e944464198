/** The 32-bit FNV-1a hash of a text, in base 36. */
export function hash(text: string): string {
  let state = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) state = Math.imul(state ^ byte, 0x01000193);
  return (state >>> 0).toString(36);
}

/** A text with its hash at the end. */
export function sealed(body: string): string {
  return `${body}.${hash(body)}`;
}
