// Play: turns against the computer. The library keeps the rules of the match.
import { drawBoard, moveList } from "./board";
import { element, make, steps } from "./dom";
import { writeLink } from "./link";
import type { Board, Match, Move } from "./protocol";
import { View } from "./view";

interface Game {
  match: Match;
  start: Board;
  now: Board;
}

export class PlayView extends View {
  private readonly area = element("board", HTMLElement);
  private readonly status = element("status", HTMLElement);
  private readonly notes = element("notes", HTMLElement);
  private readonly why = element("why", HTMLElement);
  private readonly hint = element("hint", HTMLButtonElement);
  private readonly undo = element("undo", HTMLButtonElement);
  private readonly typed = element("typed-form", HTMLFormElement);
  private game: Game | undefined;

  constructor() {
    super("play");
    this.hint.onclick = () => this.during((game) => this.showHint(game));
    this.undo.onclick = () => this.during((game) => this.takeBack(game));
    element("show-why", HTMLInputElement).onchange = () => this.during((game) => this.goOn(game));
    this.typed.onsubmit = (event) => {
      event.preventDefault();
      this.during((game) => this.playTyped(game));
    };
  }

  protected async start(): Promise<void> {
    this.game = undefined;
    element("game", HTMLElement).hidden = true;
    const match = { ...this.subject(), first: this.field("first"), moves: [] };
    const now = await this.solver.ask("board", match);
    this.game = { match, start: now, now };
    element("game", HTMLElement).hidden = false;
    this.notes.replaceChildren();
    await this.goOn(this.game);
  }

  /** A link leads to the position as it stands, or once the game is over to its start. */
  protected override share(): void {
    const game = this.game;
    if (!game || game.now.over) return writeLink(this.form);
    const text = game.now.position + (game.now.misere && !this.field("misere") ? " --misere" : "");
    writeLink(this.form, { text, first: game.now.yours ? "you" : "computer" });
  }

  private during(work: (game: Game) => Promise<void>): void {
    const game = this.game;
    if (game) this.run(() => work(game));
  }

  private readonly play = (move: Move): void => {
    this.during((game) => this.make(game, move));
  };

  private async reach(game: Game, moves: Move[]): Promise<void> {
    game.now = await this.solver.ask("board", { ...game.match, moves });
    game.match.moves = moves;
  }

  private async make(game: Game, move: Move): Promise<void> {
    const { yours } = game.now;
    await this.reach(game, [...game.match.moves, move]);
    if (yours) this.notes.replaceChildren();
    this.note(`${yours ? "You" : "I"} ${move.text}.`);
    await this.goOn(game);
  }

  private async goOn(game: Game): Promise<void> {
    this.draw(game);
    this.share();
    const { yours, over } = game.now;
    this.why.hidden = this.field("why") === "";
    if (!this.why.hidden && (yours || over)) {
      const heading = make("h2", {}, yours ? "Why, with you to move" : "Why");
      this.why.replaceChildren(heading, ...steps(await this.solver.ask("why", game.match)));
    }
    if (over) return this.review(game);
    if (yours) return;
    await this.pause();
    const choice = { level: this.field("level"), seed: Math.floor(Math.random() * 2 ** 32) };
    await this.make(game, await this.solver.ask("computer", { ...game.match, ...choice }));
  }

  private draw({ start, now }: Game): void {
    const { yours } = now;
    const hadFocus = [this.area, this.status].some((box) => box.contains(document.activeElement));
    const mayMove = yours && !now.over;
    element("rules", HTMLElement).textContent = now.rules;
    this.area.replaceChildren(...drawBoard(now, start, mayMove ? this.play : undefined));
    const outcome = now.youWin ? "You win!" : "I win.";
    this.status.textContent = now.over ? outcome : yours ? "Your move." : "My move…";
    this.hint.disabled = !mayMove;
    this.undo.disabled = !now.canUndo;
    this.typed.hidden = !mayMove || !now.parts.some((part) => part.more);
    if (hadFocus) this.status.focus({ preventScroll: true }); // the next Tab leads to the board
  }

  private note(text: string): void {
    this.notes.append(make("p", {}, text));
  }

  private async review(game: Game): Promise<void> {
    if (this.notes.querySelector(".slip")) return;
    const [slip] = await this.solver.ask("review", game.match);
    if (slip) this.notes.append(make("p", { class: "slip" }, slip));
  }

  private async showHint(game: Game): Promise<void> {
    const hint = await this.solver.ask("hint", game.match);
    this.notes.querySelector(".hint")?.remove();
    this.notes.append(make("p", { class: "hint" }, `Hint: ${hint}`));
  }

  private async takeBack(game: Game): Promise<void> {
    await this.reach(game, game.match.moves.slice(0, await this.solver.ask("undo", game.match)));
    this.notes.replaceChildren();
    this.note("Your last move is taken back.");
    await this.goOn(game);
  }

  private async playTyped(game: Game): Promise<void> {
    const move = element("typed", HTMLInputElement).value;
    const moves = await this.solver.ask("take", { ...game.match, move });
    this.typed.reset();
    if (moves.length === 1 && moves[0]) return this.make(game, moves[0]);
    this.notes.replaceChildren(make("p", {}, "Which of these?"), moveList(moves, this.play));
  }
}
