/** Pasting a puzzle. Only this form has a say in how it is read, and it starts afresh for each text. */

import { ask, messageOf, type Lights, type Pasted } from "../core";
import { byId, counted, element, fill, onClick, resize, sentence, watch } from "../dom";
import { NO_PASTE } from "../initial";
import type { Store } from "../store";

function summary({ layout, rows, columns, buttons, states }: Lights): string {
  const wiring = `wiring of ${counted(columns, "light", "lights")} and ${counted(buttons, "button", "buttons")}`;
  return `A ${layout === "wiring" ? wiring : `${rows}×${columns} board`} with ${states} states.`;
}

export class PasteDialog {
  private readonly dialog = byId<HTMLDialogElement>("paste");
  private pasted: Pasted | undefined;

  constructor(
    private readonly store: Store,
    take: (puzzle: Lights) => void,
  ) {
    watch(this.dialog, "input", (name, value) => this.set(name, value));
    onClick("cancel-paste", () => this.dialog.close());
    byId("paste-form").onsubmit = () => {
      const { puzzle, names = [] } = this.pasted ?? {};
      if (!puzzle) return;
      // A pack stays, for its next level.
      if (names.length === 0) store.amend("lights", { paste: NO_PASTE });
      this.dialog.close();
      take(puzzle);
    };
  }

  open(text?: string): void {
    if (text !== undefined) this.store.amend("lights", { paste: { ...NO_PASTE, text } });
    this.draw();
    this.dialog.showModal();
  }

  private set(name: string, value: string | boolean): void {
    const { paste } = this.store.state.lights;
    const isAnotherText =
      name === "text" && paste.text !== "" && !isEditOf(paste.text, String(value));
    const changed = {
      ...(isAnotherText ? NO_PASTE : paste),
      [name]: name === "level" ? Number(value) : value,
    };
    this.store.amend("lights", { paste: changed });
    this.draw();
  }

  private draw(): void {
    const { paste } = this.store.state.lights;
    try {
      this.pasted = paste.text.trim() ? ask("read", paste) : undefined;
    } catch (error) {
      this.pasted = { names: [], notes: [], puzzle: null, fault: messageOf(error) };
    }
    const { names = [], notes = [], puzzle, fault } = this.pasted ?? {};
    byId("pack").hidden = names.length === 0;
    resize(byId("levels"), names.length, (value) =>
      element("option", { value: String(value) }),
    ).forEach(
      (option, index) =>
        (option.text = `${index + 1} of ${names.length}${names[index] ? `: ${names[index]}` : ""}`),
    );
    fill(this.dialog, paste);
    const sentences = [puzzle && summary(puzzle), fault && sentence(fault), ...notes.map(sentence)];
    byId("paste-result").textContent = sentences.filter(Boolean).join(" ");
    byId("paste-result").classList.toggle("fault", Boolean(fault));
    byId<HTMLButtonElement>("load").disabled = !puzzle;
  }
}

/** Whether one key could have made the change. */
function isEditOf(before: string, after: string): boolean {
  let [start, end] = [0, 0];
  const shared = Math.min(before.length, after.length);
  while (start < shared && before[start] === after[start]) start++;
  while (start + end < shared && before.at(-1 - end) === after.at(-1 - end)) end++;
  return after !== "" && Math.max(before.length, after.length) - start - end <= 2;
}
