/** Pasting a puzzle. The dialog starts blank each time, and only its own fields say how the text is read. */

import { ask, messageOf, type Lights, type Paste, type Pasted } from "../core";
import { byId, element, fill, onClick, resize, sentence, watch } from "../dom";
import { board, NO_PASTE } from "../initial";
import type { Item, Store } from "../items/store";
import { counted, t } from "../language";
import { load } from "../modules";
import { Solver } from "../solver";
import { ruleInWords } from "./wording";

function summary(puzzle: Lights): string {
  const { layout, rows, columns, buttons, states } = puzzle;
  return layout === "wiring"
    ? t(
        "A wiring of {0} and {1}, with {2} states.",
        counted(columns, "light", "{0} lights"),
        counted(buttons, "button", "{0} buttons"),
        states,
      )
    : `${t("A {0}×{1} board with {2} states.", rows, columns, states)} ${ruleInWords(puzzle)}`;
}

function read(paste: Paste): Pasted {
  try {
    return ask("read", paste);
  } catch (error) {
    return { names: [], notes: [], puzzle: null, fault: messageOf(error) };
  }
}

export class PasteDialog {
  private readonly dialog = byId<HTMLDialogElement>("paste");
  private readonly solver = new Solver();
  private paste = NO_PASTE;
  private pasted: Pasted | undefined;

  constructor(private readonly store: Store) {
    watch(this.dialog, "input", (name, value) =>
      this.set({ ...this.paste, [name]: name === "level" ? Number(value) : value }),
    );
    onClick("cancel-paste", () => this.dialog.close());
    byId("paste-form").onsubmit = () => this.submit();
  }

  open(paste: Paste): void {
    this.set(paste);
    this.dialog.showModal();
  }

  /** A pack goes into the list too, for its next level. So do counters, which have no board. */
  private submit(): void {
    const [{ puzzle, names = [] } = {}, data] = [this.pasted, this.paste];
    const text = (paste: Paste): string => JSON.stringify({ ...NO_PASTE, ...paste, level: 0 });
    const isKept = (item: Item): boolean => item.kind === "paste" && text(item.data) === text(data);
    this.dialog.close();
    if (names.length > 0 || data.counters) this.store.showOrAdd(isKept, { kind: "paste", data });
    if (puzzle) this.store.add(board(puzzle, "follow"));
  }

  private set(paste: Paste): void {
    [this.paste, this.pasted] = [paste, undefined];
    fill(this.dialog, paste);
    byId<HTMLButtonElement>("load").disabled = true;
    load("whole").then(
      () => paste === this.paste && this.read(paste),
      (error) => this.draw([], sentence(error), true),
    );
  }

  private read(paste: Paste): void {
    this.solver.cancel();
    this.pasted = paste.text.trim() && !paste.counters ? read(paste) : undefined;
    const { names = [], notes = [], puzzle, fault } = this.pasted ?? {};
    const sentences = [puzzle && summary(puzzle), fault && sentence(fault), ...notes.map(sentence)];
    this.draw(names, sentences.filter(Boolean).join(" "), Boolean(fault));
    if (!paste.counters || !paste.text.trim()) return;
    byId("paste-result").textContent = t("Solving…");
    this.solver.run("count", { paste }).then(
      (answer) => answer && this.draw(answer.names, answer.sentences.join(" "), false),
      (error) => this.draw([], sentence(error), true),
    );
  }

  private draw(names: string[], result: string, isFault: boolean): void {
    byId("pack").hidden = names.length === 0;
    resize(byId("levels"), names.length, (value) =>
      element("option", { value: String(value) }),
    ).forEach(
      (option, index) =>
        (option.text = `${t("{0} of {1}", index + 1, names.length)}${names[index] ? `: ${names[index]}` : ""}`),
    );
    fill(this.dialog, this.paste);
    byId("paste-result").textContent = result;
    byId("paste-result").classList.toggle("fault", isFault);
    const hasCounters = this.paste.counters && this.paste.text.trim() !== "";
    byId("load").textContent = hasCounters ? t("Keep in my list") : t("Solve this");
    byId<HTMLButtonElement>("load").disabled = !this.pasted?.puzzle && !hasCounters;
  }
}
