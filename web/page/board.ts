// Draws a position, with a control for each move that the library offers.
import { button, make, sentence, withArrowKeys } from "./dom";
import type { Board, Move, Part } from "./protocol";

type Play = (move: Move) => void;

const widestQueenBoard = 20;

function stoneRow(part: Part, draw: (place: number) => HTMLElement): HTMLElement {
  const stones = Array.from({ length: Number(part.heaps[0]) }, (_, place) => draw(place));
  return withArrowKeys(make("div", { class: "stones" }, ...stones));
}

/** A click takes that stone and all after it. */
function stones(part: Part, play: Play): HTMLElement {
  return stoneRow(part, (place) => {
    const move = part.moves.find((each) => each.stones?.first === place);
    if (!move) return make("span", { class: "stone" });
    const stone = button("", () => play(move), "stone takes");
    stone.ariaLabel = stone.title = sentence(move.text);
    return stone;
  });
}

/** Where a move may take from the middle, the stones are picked first. */
function pins(part: Part, picks: Picks): HTMLElement {
  return stoneRow(part, (place) => {
    const takes = ({ stones }: Move) =>
      stones && place >= stones.first && place < stones.first + stones.count;
    if (!part.moves.some(takes)) return make("span", { class: "stone pin" });
    const pin = button("", () => picks.toggle(part, place, pin), "stone pin");
    pin.ariaLabel = `${part.label}, pin ${String(place + 1)}`;
    pin.ariaPressed = "false";
    return pin;
  });
}

class Picks {
  readonly take: HTMLButtonElement;
  private part: Part | undefined;
  private readonly picked = new Map<number, HTMLElement>();

  constructor(private readonly play: Play) {
    this.take = make("button", { type: "button", class: "primary" }, "Take the picked pins");
    this.take.disabled = true;
  }

  toggle(part: Part, place: number, pin: HTMLElement): void {
    for (const each of this.picked.values()) each.ariaPressed = "false";
    const adjoins = [-1, 0, 1].some((step) => this.picked.has(place + step));
    if (part !== this.part || !adjoins) this.picked.clear();
    this.part = part;
    if (!this.picked.delete(place)) this.picked.set(place, pin);
    for (const each of this.picked.values()) each.ariaPressed = "true";

    const places = [...this.picked.keys()];
    const move = part.moves.find(
      ({ stones }) =>
        stones?.count === places.length &&
        places.every((each) => each >= stones.first && each < stones.first + stones.count),
    );
    this.take.disabled = !move;
    this.take.onclick = move ? () => this.play(move) : null;
  }
}

function queenBoard(part: Part, size: number, play: Play): HTMLElement {
  const grid = make("div", { class: "chess" });
  grid.style.setProperty("--size", String(size + 1));
  for (let b = size; b >= 0; b--) {
    grid.append(make("small", {}, String(b)));
    for (let a = 0; a <= size; a++) {
      const isHere = (heaps: string[]) => heaps.join() === [a, b].join();
      const move = part.moves.find(({ to }) => isHere(to));
      const square = move ? button("", () => play(move)) : make("span");
      square.className = (a + b) % 2 === 0 ? "square dark" : "square";
      if (move) square.ariaLabel = square.title = sentence(move.text);
      if (isHere(part.heaps)) square.append("♛");
      grid.append(square);
    }
  }
  grid.append(make("small"));
  for (let a = 0; a <= size; a++) grid.append(make("small", {}, String(a)));
  return withArrowKeys(grid);
}

export function moveList(moves: Move[], play: Play): HTMLElement {
  const buttons = moves.map((move) => button(sentence(move.text), () => play(move)));
  return make("div", { class: "moves", role: "group", "aria-label": "Moves" }, ...buttons);
}

function heapBox(part: Part, ...content: HTMLElement[]): HTMLElement {
  const notes = [part.title, part.remark].filter(Boolean).join(", ");
  const size = make("b", {}, part.heaps.join(" "));
  const label = make("div", { class: "label" }, `${part.label}: `, size, make("small", {}, notes));
  const style = part.drawn && part.splits ? "heap row" : "heap";
  return make("div", { class: style, role: "group", "aria-label": part.label }, label, ...content);
}

/** `start` is the board on which the game began. Without `play`, no move is offered. */
export function drawBoard(board: Board, start: Board, play?: Play): HTMLElement[] {
  const act = play ?? (() => undefined);
  const picks = new Picks(act);
  const helps = new Set<string>();
  const boxes = board.parts.map((offered) => {
    const part = play ? offered : { ...offered, moves: [] };
    const size = Math.max(7, ...start.parts.flatMap(({ heaps }) => heaps.map(Number)));
    if (part.game === "wythoff" && size <= widestQueenBoard) {
      helps.add("Move the queen left, down, or diagonally towards the corner.");
      return heapBox(part, queenBoard(part, size, act));
    }
    const listed = part.moves.filter((move) => !move.stones);
    const content = listed.length > 0 ? [moveList(listed, act)] : [];
    if (part.drawn) content.unshift(part.splits ? pins(part, picks) : stones(part, act));
    if (listed.length < part.moves.length) {
      helps.add(
        part.splits
          ? "Pick neighbouring pins, and then take them."
          : "Click a stone to take it and all after it.",
      );
    }
    return heapBox(part, ...content);
  });
  const hasPins = boxes.some((box) => box.querySelector("button.pin"));
  return [
    make("div", { class: "heaps" }, ...boxes),
    ...(hasPins ? [picks.take] : []),
    make("p", { class: "rules help" }, play ? [...helps].join(" ") : ""),
  ];
}
