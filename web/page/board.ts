// Draws a position, with a way to make each move that the library offers.
import { button, make, unlessDouble, paragraph, prose } from "./dom";
import { layOut } from "./drawing";
import { type Controls, type DrawnBox, Picks, spotsOf } from "./picks";
import type { Box, Move, Spot } from "./protocol";

function face({ text, value }: Spot): HTMLElement {
  const worth = value === undefined ? [] : [make("span", { class: "worth" }, value)];
  return make(
    "span",
    {},
    make("span", { class: value === undefined ? "" : "unvalued" }, text),
    ...worth,
  );
}

function moveButton(move: Move, play?: (move: Move) => void): HTMLElement {
  const made = button(
    prose(move.text),
    unlessDouble(() => play?.(move)),
  );
  made.ariaDisabled = String(!play);
  return made;
}

function moveGroup(buttons: HTMLElement[]): HTMLElement {
  return make("div", { class: "moves", role: "group", "aria-label": "Moves" }, ...buttons);
}

export function moveList(moves: Move[], play: (move: Move) => void): HTMLElement {
  return moveGroup(moves.map((move) => moveButton(move, play)));
}

function boxElement({ box, spots, listed }: DrawnBox): HTMLElement {
  const { label, size, remark, drawing, isLast } = box;
  const name = label && size ? `${label}: ` : label;
  const style = `heap of-${drawing?.kind ?? "moves"}${isLast ? " just-played" : ""}`;
  return make(
    "div",
    { class: style, role: "group", "aria-label": label || "Board" },
    make("div", { class: "label" }, name, make("b", {}, size), make("small", {}, remark)),
    ...(drawing ? [layOut(drawing, spots)] : []),
    ...(listed.size > 0 ? [moveGroup([...listed.values()])] : []),
  );
}

const lookOf = ({ look, isLast }: Spot) => (isLast ? `${look} last` : look);
const picture = (spot: Spot) => make("span", { class: lookOf(spot) }, face(spot));

/** A position that is only to be seen, with any values on it. */
export function drawPicture(boxes: Box[]): HTMLElement {
  const drawn = boxes.map((box) =>
    boxElement({ box, spots: box.drawing?.spots.map(picture) ?? [], listed: new Map() }),
  );
  return make("div", { class: "heaps shows-values" }, ...drawn);
}

/** The position of the game in play. Spots stay buttons on every turn, to keep the focus. */
export class Playfield {
  readonly elements: HTMLElement[];
  private readonly drawn: DrawnBox[];
  private readonly picks: Picks;

  constructor(
    boxes: Box[],
    private readonly mayMove: boolean,
    private readonly controls: Controls,
  ) {
    const clicked = boxes.flatMap(({ moves, drawing }) =>
      drawing && moves.some((move) => move.picks.length > 0) ? [drawing] : [],
    );
    controls.confirm.hidden = !clicked.some((drawing) => drawing.confirms);
    this.picks = new Picks(controls);
    this.drawn = boxes.map((box) => this.draw(box));
    const help = [...new Set(clicked.map((drawing) => drawing.help))].join(" ");
    this.elements = [
      make("div", { class: "heaps" }, ...this.drawn.map(boxElement)),
      paragraph(help, "rules"),
    ];
  }

  /** Marks where the move with this code is made. */
  markHint(code: string): void {
    for (const drawn of this.drawn) {
      const offer = drawn.box.moves.find((move) => move.code === code);
      const marks = offer ? [...spotsOf(drawn, offer), drawn.listed.get(code)] : [];
      for (const mark of marks) mark?.classList.add("hinted");
    }
  }

  private draw(box: Box): DrawnBox {
    const drawn: DrawnBox = { box, spots: [], listed: new Map() };
    const { drawing, moves } = box;
    for (const move of moves) {
      if (move.picks.length > 0 && drawing?.kind !== "tiles") continue;
      drawn.listed.set(move.code, moveButton(move, this.mayMove ? this.controls.play : undefined));
    }
    const open = new Set(this.mayMove ? moves.flatMap(({ picks, covers = picks }) => covers) : []);
    const playsAtOnce = this.mayMove && !drawing?.confirms;
    drawing?.spots.forEach((spot, i) => {
      if (!spot.label) return drawn.spots.push(picture(spot));
      const click = unlessDouble(() => this.mayMove && this.picks.toggle(drawn, i));
      const made = button(face(spot), click, lookOf(spot));
      const own = moves.find(({ picks }) => picks.length === 1 && picks[0] === spot.place);
      made.ariaLabel = made.title = own && playsAtOnce ? own.text : spot.label;
      const isFreeTile = drawing.kind === "tiles" && open.size > 0;
      made.ariaDisabled = String(!isFreeTile && !open.has(spot.place ?? -1));
      drawn.spots.push(made);
    });
    return drawn;
  }
}
