/** Pasting a puzzle. Only this form has a say in how it is read, and it shows the rule that it uses. */

import { ask, messageOf, type Lights, type Paste, type Pasted } from "../core";
import { byId, counted, element, fill, onClick, resize, sentence, watch } from "../dom";
import { NO_PASTE } from "../initial";
import type { Solver } from "../solver";
import type { Store } from "../store";
import { gameOf } from "./games";
import { shapeOf } from "./work";
import { ruleInWords } from "./wording";

function summary(puzzle: Lights): string {
  const { layout, rows, columns, buttons, states } = puzzle;
  const wiring = `wiring of ${counted(columns, "light", "lights")} and ${counted(buttons, "button", "buttons")}`;
  return `A ${layout === "wiring" ? wiring : `${rows}×${columns} board`} with ${states} states. ${ruleInWords(puzzle)}`;
}

function read(paste: Paste): Pasted {
  try {
    return ask("read", paste);
  } catch (error) {
    return { names: [], notes: [], puzzle: null, fault: messageOf(error) };
  }
}

function firstLine(text: string): string | undefined {
  return text.trim().split("\n")[0];
}

export class PasteDialog {
  private readonly dialog = byId<HTMLDialogElement>("paste");
  private pasted: Pasted | undefined;
  /** Whether the user has changed a setting since the dialog opened. */
  private hasOwnSettings = false;

  constructor(
    private readonly store: Store,
    private readonly solver: Solver,
    take: (puzzle: Lights) => void,
  ) {
    watch(this.dialog, "input", (name, value) => this.set(name, value));
    onClick("cancel-paste", () => this.dialog.close());
    byId("paste-form").onsubmit = () => {
      const { puzzle, names = [] } = this.pasted ?? {};
      if (!puzzle) return;
      // A pack stays with its settings, for its next level.
      const paste = names.length === 0 ? NO_PASTE : { ...this.paste, isTaken: true };
      store.amend("lights", { paste });
      this.dialog.close();
      take(puzzle);
    };
  }

  private get paste(): Paste {
    return this.store.state.lights.paste;
  }

  open(text?: string): void {
    this.hasOwnSettings = false;
    const isPack = text === undefined && this.paste.isTaken;
    this.show(isPack ? this.paste : this.withGame(text ?? this.paste.text));
    this.dialog.showModal();
  }

  /** A game that was picked holds for a board. A wiring or a game ID brings its own rules. */
  private withGame(text: string): Paste {
    const [{ puzzle }, plain] = [this.store.state.lights, { ...NO_PASTE, text }];
    if (["classic", "cubes", "own"].includes(gameOf(puzzle))) return plain;
    const own = text.trim() ? read(plain).puzzle : null;
    if (own && shapeOf(own) === "wiring") return plain;
    const rule = puzzle.rule === "cross" ? "" : puzzle.rule.replace("-indented", "");
    return {
      ...plain,
      rule,
      wrap: puzzle.wrap,
      states: puzzle.states > 2 ? String(puzzle.states) : "",
    };
  }

  private set(name: string, value: string | boolean): void {
    const { paste } = this;
    this.hasOwnSettings ||= name !== "text";
    const isSamePack = paste.isTaken && firstLine(paste.text) === firstLine(String(value));
    if (!this.hasOwnSettings && !isSamePack) return this.show(this.withGame(String(value)));
    this.show({ ...paste, [name]: name === "level" ? Number(value) : value });
  }

  private show(paste: Paste): void {
    this.store.amend("lights", { paste });
    this.solver.cancel();
    this.pasted = paste.text.trim() && !paste.counters ? read(paste) : undefined;
    const { names = [], notes = [], puzzle, fault } = this.pasted ?? {};
    const sentences = [puzzle && summary(puzzle), fault && sentence(fault), ...notes.map(sentence)];
    this.draw(names, sentences.filter(Boolean).join(" "), Boolean(fault));
    if (!paste.counters || !paste.text.trim()) return;
    byId("paste-result").textContent = "Solving…";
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
        (option.text = `${index + 1} of ${names.length}${names[index] ? `: ${names[index]}` : ""}`),
    );
    fill(this.dialog, this.paste);
    byId("paste-result").textContent = result;
    byId("paste-result").classList.toggle("fault", isFault);
    byId<HTMLButtonElement>("load").disabled = !this.pasted?.puzzle;
  }
}
