// Play: turns against the computer or another person. The library keeps the rules of the match.
import { drawPicture, moveList, Playfield } from "./board";
import { button, element, make, notes, unlessDouble, onSend, paragraph, steps } from "./dom";
import { Editor } from "./editor";
import { keepingFocus, useArrowKeys } from "./focus";
import { type Fields, readForm } from "./link";
import type { Board, Finding, Move, Reason } from "./protocol";
import { foldSetUp, showBoard } from "./screen";
import { Superseded } from "./solver";
import { View } from "./view";

function reasonParts({ steps: list, after }: Reason): HTMLElement[] {
  const picture = after.length > 0 ? [make("h3", {}, "After that move"), drawPicture(after)] : [];
  return [...steps(list), ...picture];
}

export class PlayView extends View {
  private readonly game = element("game", HTMLElement);
  private readonly area = element("board", HTMLElement);
  private readonly status = element("status", HTMLElement);
  private readonly advice = element("advice", HTMLElement);
  private readonly why = element("why", HTMLElement);
  private readonly lesson = element("review", HTMLElement);
  private readonly goOn = element("go-on", HTMLButtonElement);
  private readonly typed = element("typed", HTMLInputElement);
  private readonly editor = new Editor(element("position", HTMLTextAreaElement), () => this.send());
  private board: Board | undefined;
  private playfield: Playfield | undefined;
  private explained: Board | undefined;
  /** Whether the form is folded away, on a phone, once the next game has started. */
  private foldsNext = false;

  constructor() {
    super("play");
    useArrowKeys(this.area);
    this.onClick("hint", () => this.showHint());
    this.onClick("undo", async () => {
      await this.reach(this.moves().slice(0, (await this.ask("undo", {})).result));
    });
    this.onClick("go-on", () => this.reach(this.moves()));
    for (const id of ["show-why", "level"]) {
      element(id, HTMLElement).onchange = () => {
        const { level = "", why = "" } = readForm(this.form);
        if (this.shown) this.during(() => this.reach(this.moves(), { level, why }));
      };
    }
    onSend(element("typed-form", HTMLFormElement), () => {
      if (this.board?.yours) this.during(() => this.playTyped());
    });
  }

  /** Where the keyboard goes on, when its control has disappeared. */
  focusPoint(): HTMLElement {
    return this.area.querySelector<HTMLElement>("[tabindex='0']:is(button)") ?? this.status;
  }

  protected override send(): void {
    this.foldsNext = true;
    super.send();
  }

  /** After a typo the old game stays. After a bad link it goes, as the address no longer names it. */
  protected async start(fields: Fields, isNew: boolean, link?: Fields): Promise<void> {
    const folds = this.foldsNext;
    this.foldsNext = false;
    if (link) {
      foldSetUp(true);
      this.shown = this.board = undefined;
      this.game.hidden = true;
    }
    try {
      await this.enter({ ...fields, moves: link?.moves ?? "" }, isNew);
    } catch (fault) {
      if (!(fault instanceof Superseded)) foldSetUp(false); // The form shows the fault.
      throw fault;
    }
    if (this.board?.picture) this.editor.load(this.board.picture);
    if (folds) foldSetUp(true);
    if (folds || link?.text) showBoard(".queen", ".last");
    await this.carryOn();
  }

  protected rest(): void {
    this.goOn.hidden = !this.board || this.board.yours || this.board.over;
    if (this.explained !== this.board) this.why.replaceChildren();
    if (!this.goOn.hidden) this.status.textContent = "My move, when you are ready.";
  }

  private onClick(id: string, work: () => Promise<void>): void {
    const control = element(id, HTMLButtonElement);
    control.onclick = () => {
      if (control.ariaDisabled !== "true") this.during(work);
    };
  }

  private during(work: () => Promise<void>): void {
    this.run(work, this.advice);
  }

  private moves(): string[] {
    return this.shown?.moves?.split(" ").filter(Boolean) ?? [];
  }

  private readonly play = ({ code }: Move): void => {
    foldSetUp(true);
    this.during(async () => {
      await this.enter({ ...this.shown, moves: [...this.moves(), code].join(" ") }, false);
      showBoard(".last");
      await this.carryOn();
    });
  };

  private async reach(moves: string[], settings: Fields = {}): Promise<void> {
    await this.enter({ ...this.shown, ...settings, moves: moves.join(" ") }, false);
    await this.carryOn();
  }

  private async enter(fields: Fields, isNew: boolean): Promise<void> {
    const { result: board, notes: remarks } = await this.ask("board", fields);
    const isRedrawn = isNew || JSON.stringify(board) !== JSON.stringify(this.board);
    this.board = board;
    this.show(fields, isNew);
    const mayMove = board.yours && !board.over;
    this.game.hidden = false;
    this.goOn.hidden = true;
    this.why.hidden = !fields.why;
    this.area.classList.toggle("shows-values", Boolean(fields.why));
    for (const box of [this.advice, this.lesson]) box.replaceChildren();
    element("rules", HTMLElement).replaceChildren(
      paragraph(board.rules, "rules"),
      ...notes(remarks),
    );
    this.status.textContent = board.status;
    element("latest", HTMLElement).replaceChildren(...board.latest.map((line) => paragraph(line)));
    element("hint", HTMLElement).ariaDisabled = String(!mayMove);
    element("undo", HTMLElement).ariaDisabled = String(!board.canUndo);
    const typing = board.boxes.find((box) => box.typing)?.typing;
    element("typed-form", HTMLElement).hidden = !typing;
    element("typing", HTMLElement).textContent = `For any other move, type ${typing ?? ""}`;
    if (isRedrawn) this.draw(board, mayMove); // Otherwise the player's picks stay.
  }

  private draw(board: Board, mayMove: boolean): void {
    const playfield = new Playfield(board.boxes, mayMove, {
      play: this.play,
      confirm: element("confirm", HTMLButtonElement),
      remark: element("picked", HTMLElement),
    });
    this.playfield = playfield;
    keepingFocus(this.area, this.status, () => this.area.replaceChildren(...playfield.elements));
  }

  private async carryOn(): Promise<void> {
    if (!this.board) return;
    const { yours, over } = this.board;
    if (!yours && !over) {
      await this.pause();
      const seed = String(Math.floor(Math.random() * 2 ** 32));
      const { code, apology } = (await this.ask("computer", { seed })).result;
      await this.enter({ ...this.shown, moves: [...this.moves(), code].join(" ") }, false);
      if (apology) element("latest", HTMLElement).append(paragraph(apology, "slip"));
      showBoard(".last");
      return this.carryOn();
    }
    await this.explain();
    const finding = over && (await this.ask("review", {})).result;
    if (finding) await this.teach(finding);
  }

  private async explain(): Promise<void> {
    if (this.why.hidden || this.explained === this.board) return;
    const reason = (await this.ask("why", {})).result;
    this.why.replaceChildren(make("h2", {}, "Why"), ...reasonParts(reason));
    this.explained = this.board;
  }

  /** Shows the position where the game was decided, and why. */
  private async teach({ text, moves, isJudged, wasLost }: Finding): Promise<void> {
    const before = this.moves().slice(0, moves);
    const youBegan = this.shown?.first === "you";
    const offer = wasLost
      ? button(youBegan ? "Let the computer start" : "Start yourself", () => {
          this.choose({ ...this.shown, first: youBegan ? "computer" : "you" });
        })
      : button("Try again from there", () => this.during(() => this.reach(before)));
    offer.className = "primary";
    this.advice.replaceChildren(paragraph(text, "slip lines"), offer);
    if (!isJudged) return;
    const then = { moves: before.join(" ") };
    this.lesson.replaceChildren(
      make("h2", {}, wasLost ? "Why the start was lost" : "The position before that move"),
      drawPicture((await this.ask("board", then)).result.boxes),
      ...reasonParts((await this.ask("why", then)).result),
    );
  }

  private async showHint(): Promise<void> {
    const hint = (await this.ask("hint", {})).result;
    const take = button(
      "Play the hint",
      unlessDouble(() => this.play(hint)),
    );
    take.hidden = !hint.code;
    const advice = paragraph(`Hint: ${hint.text} `, "hint");
    advice.append(take);
    this.advice.replaceChildren(advice);
    this.playfield?.markHint(hint.code);
    foldSetUp(true);
    showBoard(".last", ".hinted");
    await this.explain(); // in case the hint cut it short
  }

  private async playTyped(): Promise<void> {
    const { moves, more } = (await this.ask("typed", { move: this.typed.value })).result;
    this.typed.value = "";
    if (moves.length === 1 && moves[0] && !more) return this.play(moves[0]);
    const question = more ? "One of these? For another, type what the heap becomes." : "Which one?";
    this.advice.replaceChildren(make("p", {}, question), moveList(moves, this.play));
  }
}
