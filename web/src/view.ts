/** What the page needs from each of its three views. */

export interface View {
  /** What a link stores. */
  readonly state: unknown;
  /** Takes a link's state, or throws and changes nothing. */
  load(state: unknown): void;
  /** Draws the state and starts answering it. */
  show(): void;
}
