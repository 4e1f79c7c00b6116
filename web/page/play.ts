// Play: turns against the computer. The library lists the moves, and says who wins.
import { drawBoard, moveList } from "./board";
import { element, make, steps } from "./dom";
import { writeLink } from "./link";
import type { Board, Move, Subject } from "./protocol";
import { View } from "./view";

interface Turn {
  before: Board;
  move: Move;
  slipped: boolean;
}

interface Game {
  start: Board;
  now: Board;
  yours: boolean;
  turns: Turn[];
}

function subjectOf(board: Board): Subject {
  return { text: board.position, misere: board.misere };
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
    const now = await this.solver.ask("board", this.subject());
    this.game = { start: now, now, yours: this.field("first") === "you", turns: [] };
    element("game", HTMLElement).hidden = false;
    this.notes.replaceChildren();
    await this.goOn(this.game);
  }

  /** A link leads to the position as it stands, or once the game is over to its start. */
  protected override share(): void {
    const game = this.game;
    if (!game || game.now.over) return writeLink(this.form);
    const text = game.now.position + (game.now.misere && !this.field("misere") ? " --misere" : "");
    writeLink(this.form, { text, first: game.yours ? "you" : "computer" });
  }

  private during(work: (game: Game) => Promise<void>): void {
    const game = this.game;
    if (game) this.run(() => work(game));
  }

  private readonly play = (move: Move): void => {
    this.during((game) => this.make(game, move));
  };

  private async make(game: Game, move: Move): Promise<void> {
    const before = game.now;
    game.now = await this.solver.ask("board", { text: move.position, misere: before.misere });
    if (game.yours) {
      game.turns.push({ before, move, slipped: before.won && game.now.won });
      this.notes.replaceChildren();
    }
    this.note(`${game.yours ? "You" : "I"} ${move.text}.`);
    game.yours = !game.yours;
    await this.goOn(game);
  }

  private async goOn(game: Game): Promise<void> {
    this.draw(game);
    this.share();
    const subject = subjectOf(game.now);
    this.why.hidden = this.field("why") === "";
    if (!this.why.hidden && (game.yours || game.now.over)) {
      const heading = make("h2", {}, game.yours ? "Why, with you to move" : "Why");
      this.why.replaceChildren(heading, ...steps(await this.solver.ask("why", subject)));
    }
    if (game.now.over) return this.review(game);
    if (game.yours) return;
    await this.pause();
    const choice = { level: this.field("level"), seed: Math.floor(Math.random() * 2 ** 32) };
    await this.make(game, await this.solver.ask("computer", { ...subject, ...choice }));
  }

  private draw({ start, now, yours, turns }: Game): void {
    const hadFocus = [this.area, this.status].some((box) => box.contains(document.activeElement));
    const mayMove = yours && !now.over;
    element("rules", HTMLElement).textContent = now.rules;
    this.area.replaceChildren(...drawBoard(now, start, mayMove ? this.play : undefined));
    const outcome = now.won === yours ? "You win!" : "I win.";
    this.status.textContent = now.over ? outcome : yours ? "Your move." : "My move…";
    this.hint.disabled = !mayMove;
    this.undo.disabled = turns.length === 0;
    this.typed.hidden = !mayMove || !now.parts.some((part) => part.more);
    if (hadFocus) this.status.focus({ preventScroll: true }); // the next Tab leads to the board
  }

  private note(text: string): void {
    this.notes.append(make("p", {}, text));
  }

  private async review(game: Game): Promise<void> {
    const place = game.turns.findIndex((turn) => turn.slipped);
    const slip = game.turns[place];
    if (!slip || this.notes.querySelector(".slip")) return;
    const better = await this.solver.ask("review", subjectOf(slip.before));
    const text = `Your move ${String(place + 1)} let a win slip: ${slip.move.text}.`;
    const remedy = better ? ` This would have won: ${better.text}.` : "";
    this.notes.append(make("p", { class: "slip" }, text + remedy));
  }

  private async showHint(game: Game): Promise<void> {
    const hint = await this.solver.ask("hint", subjectOf(game.now));
    this.notes.querySelector(".hint")?.remove();
    this.notes.append(make("p", { class: "hint" }, `Hint: ${hint}`));
  }

  private async takeBack(game: Game): Promise<void> {
    game.now = game.turns.pop()?.before ?? game.now;
    game.yours = true;
    this.notes.replaceChildren();
    this.note("Your last move is taken back.");
    await this.goOn(game);
  }

  private async playTyped(game: Game): Promise<void> {
    const move = element("typed", HTMLInputElement).value;
    const moves = await this.solver.ask("take", { ...subjectOf(game.now), move });
    this.typed.reset();
    if (moves.length === 1 && moves[0]) return this.make(game, moves[0]);
    this.notes.replaceChildren(make("p", {}, "Which of these?"), moveList(moves, this.play));
  }
}
