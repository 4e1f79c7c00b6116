// Turns clicks on spots into a move. The library offers each move with the places to pick for it.
import { unlessDouble, prose } from "./dom";
import type { Box, Move, Offer } from "./protocol";

/** A box on the screen. */
export interface DrawnBox {
  box: Box;
  /** There is one for each spot of its drawing. */
  spots: HTMLElement[];
  /** The buttons of the moves that are listed, by their codes. */
  listed: Map<string, HTMLElement>;
}

/** What the player sees and does, beside the board. */
export interface Controls {
  play: (move: Move) => void;
  confirm: HTMLButtonElement;
  /** It says which move is picked, or why a click picked none. */
  remark: HTMLElement;
}

/** Whether each place stands in `all` at least as often as in `some`. */
function includesAll(all: number[], some: number[]): boolean {
  const count = (places: number[], place: number) => places.filter((at) => at === place).length;
  return some.every((place) => count(all, place) >= count(some, place));
}

/** A spot for each place that the move acts on. */
export function spotsOf({ box, spots }: DrawnBox, { picks, covers = picks }: Offer): HTMLElement[] {
  const chosen = new Set<number>();
  for (const place of covers) {
    chosen.add(
      box.drawing?.spots.findIndex((spot, i) => spot.place === place && !chosen.has(i)) ?? -1,
    );
  }
  return spots.filter((_, i) => chosen.has(i));
}

/** The spots that are picked so far, all in one box. */
export class Picks {
  private drawn: DrawnBox | undefined;
  /** These are indices of spots, in the order of the clicks. */
  private picked: number[] = [];

  constructor(private readonly controls: Controls) {
    this.offer(undefined, "");
  }

  toggle(drawn: DrawnBox, spot: number): void {
    const before = drawn === this.drawn ? this.picked : [];
    let next = before.includes(spot) ? before.filter((at) => at !== spot) : [...before, spot];
    if (!mayPick(drawn, next)) next = [spot];
    if (!mayPick(drawn, next)) return this.say("No move is made there.");
    const startsAnew = this.picked.length > 0 && next.length === 1 && !before.includes(spot);
    const warning = startsAnew ? "No move has all those picks, so only the last one is kept. " : "";
    if (this.drawn) paint(this.drawn, []);
    [this.drawn, this.picked] = [drawn, next];

    const { move, isSettled } = moveOf(drawn, next);
    if (move && isSettled && !startsAnew) return this.controls.play(withTwin(move, drawn, spot));
    paint(drawn, next, move);
    this.offer(move, warning);
  }

  private say(text: string): void {
    this.controls.remark.replaceChildren(...(text ? [prose(text)] : []));
  }

  private offer(move: Move | undefined, warning: string): void {
    const { confirm, play } = this.controls;
    const help = this.drawn?.box.drawing?.help ?? "Pick a move on the board first.";
    confirm.hidden &&= !move;
    confirm.ariaDisabled = String(!move);
    confirm.onclick = unlessDouble(() =>
      move ? play(move) : this.say(`That is no move yet. ${help}`),
    );
    this.say(warning + (move ? `Picked: ${move.text}.` : ""));
  }
}

function placesOf({ box }: DrawnBox, picked: number[]): number[] {
  return picked.map((spot) => box.drawing?.spots[spot]?.place ?? -1);
}

/** A rule may act on a tile and yet leave it as it was, so any tiles may be picked. */
function mayPick(drawn: DrawnBox, picked: number[]): boolean {
  return drawn.box.drawing?.kind === "tiles" || fitting(drawn, picked).length > 0;
}

/** The moves that the picks may be meant for, with or without further clicks. */
function fitting(drawn: DrawnBox, picked: number[]): Offer[] {
  const places = placesOf(drawn, picked);
  const kind = drawn.box.drawing?.kind;
  return drawn.box.moves.filter(({ picks, covers = picks }) => {
    // A token is clicked before the vertex that it goes to.
    if (kind === "graph" && places.length > 0 && picks[0] !== places[0]) return false;
    return includesAll(covers, places) || (kind === "tiles" && includesAll(places, picks));
  });
}

/** The one move that the picks make, if any. It is settled if it needs no further click. */
function moveOf(drawn: DrawnBox, picked: number[]): { move?: Offer; isSettled: boolean } {
  const places = placesOf(drawn, picked);
  const possible = fitting(drawn, picked);
  const complete = possible.filter(({ picks }) => picks.length > 0 && includesAll(places, picks));
  const exact = complete.filter(({ picks }) => picks.length === places.length);
  const [move, ...others] = exact.length > 0 ? exact : complete;
  const isAmbiguous = others.some(({ code }) => code !== move?.code);
  return {
    move: isAmbiguous ? undefined : move,
    isSettled: complete.length === possible.length && !drawn.box.drawing?.confirms,
  };
}

function withTwin(move: Move, { box }: DrawnBox, spot: number): Move {
  const twin = box.drawing?.spots[spot]?.twin;
  return twin ? { ...move, code: `${move.code}~${String(twin)}` } : move;
}

/** Lights up the picks with all that their move covers, and lists only the moves that fit them. */
function paint(drawn: DrawnBox, picked: number[], move?: Offer): void {
  const covered = move?.covers ? spotsOf(drawn, move) : [];
  drawn.spots.forEach((spot, i) => {
    if (picked.includes(i) || spot.ariaPressed) spot.ariaPressed = String(picked.includes(i));
    spot.classList.toggle("lit", picked.includes(i) || covered.includes(spot));
  });
  const codes = new Set(fitting(drawn, picked).map(({ code }) => code));
  for (const [code, listed] of drawn.listed) listed.classList.toggle("unfit", !codes.has(code));
}
