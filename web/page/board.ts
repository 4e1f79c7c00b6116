// Draws a position, with a way to make each move that the library offers.
import { button, make } from "./dom";
import { layOut } from "./drawing";
import type { Board, Box, Drawing, Move, Offer } from "./protocol";

type Play = (move: Move) => void;

/** The spots that are picked so far, all in one box. */
class Picks {
  private box: Box | undefined;
  private readonly picked = new Map<number, HTMLElement>();

  constructor(
    private readonly play: Play,
    private readonly confirm: HTMLButtonElement,
  ) {}

  toggle(box: Box, place: number, spot: HTMLElement): void {
    for (const each of this.picked.values()) each.ariaPressed = "false";
    if (box !== this.box) this.picked.clear();
    this.box = box;
    if (!this.picked.delete(place)) this.picked.set(place, spot);
    if (this.fitting(box).length === 0) {
      this.picked.clear();
      this.picked.set(place, spot);
    }
    for (const each of this.picked.values()) each.ariaPressed = "true";

    const fitting = this.fitting(box);
    const whole = fitting.filter(({ picks }) => picks.length === this.picked.size);
    const move = whole.find(({ picks }) => picks[0] === [...this.picked.keys()][0]) ?? whole[0];
    if (move && whole.length === fitting.length && !box.drawing?.confirms) return this.play(move);
    this.confirm.hidden &&= !move;
    this.confirm.ariaDisabled = String(!move);
    this.confirm.onclick = move ? () => this.play(move) : null;
  }

  private fitting({ moves }: Box): Offer[] {
    const places = [...this.picked.keys()];
    return moves.filter(
      ({ picks }) => picks.length > 0 && places.every((at) => picks.includes(at)),
    );
  }
}

/** Without `picks`, it is only to be seen. Spots stay buttons on every turn, to keep the focus. */
function spots(box: Box, drawing: Drawing, picks?: Picks): HTMLElement[] {
  const open = new Set(box.moves.flatMap((move) => move.picks));
  return drawing.spots.map(({ look, text, label }, place) => {
    const style = drawing.last.includes(place) ? `${look} last` : look;
    if (!picks || !label) return make("span", { class: style }, text);
    const spot = button(text, () => open.has(place) && picks.toggle(box, place, spot), style);
    const own = box.moves.find((move) => move.picks.length === 1 && move.picks[0] === place);
    spot.ariaLabel = spot.title = own && !drawing.confirms ? own.text : label;
    spot.ariaDisabled = String(!open.has(place));
    return spot;
  });
}

export function moveList(moves: Move[], play?: Play): HTMLElement {
  const buttons = moves.map((move) => button(move.text, () => play?.(move)));
  for (const each of buttons) each.ariaDisabled = String(!play);
  return make("div", { class: "moves", role: "group", "aria-label": "Moves" }, ...buttons);
}

function label({ label, size, remark }: Box): HTMLElement {
  const name = label && size ? `${label}: ` : label;
  return make("div", { class: "label" }, name, make("b", {}, size), make("small", {}, remark));
}

/** Without `play`, no move can be made. Without `confirm` too, it is a picture. */
export function drawBoard(board: Board, play?: Play, confirm?: HTMLButtonElement): HTMLElement[] {
  const picks = confirm && new Picks(play ?? (() => undefined), confirm);
  const clicked = board.boxes.flatMap(({ moves, drawing }) =>
    drawing && moves.some((move) => move.picks.length > 0) ? [drawing] : [],
  );
  if (confirm) {
    confirm.hidden = !clicked.some((drawing) => drawing.confirms);
    confirm.ariaDisabled = "true";
    confirm.onclick = null;
  }
  const boxes = board.boxes.map((offered) => {
    const box = play ? offered : { ...offered, moves: [] };
    const { drawing } = box;
    const listed = offered.moves.filter((move) => confirm && move.picks.length === 0);
    return make(
      "div",
      { class: `heap of-${drawing?.kind ?? "moves"}`, role: "group", "aria-label": box.label },
      label(box),
      ...(drawing ? [layOut(drawing, spots(box, drawing, picks))] : []),
      ...(listed.length > 0 ? [moveList(listed, play)] : []),
    );
  });
  const help = confirm ? [...new Set(clicked.map((drawing) => drawing.help))].join(" ") : "";
  return [make("div", { class: "heaps" }, ...boxes), make("p", { class: "rules" }, help)];
}
