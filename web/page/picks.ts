// Turns clicks on spots into a move. The library offers each move with the places to pick for it.
import { once, prose } from "./dom";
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
function holds(all: number[], some: number[]): boolean {
  const count = (places: number[], place: number) => places.filter((at) => at === place).length;
  return some.every((place) => count(all, place) >= count(some, place));
}

/** A spot for each place that the move acts on. */
export function spotsOf({ box, spots }: DrawnBox, { picks, covers = picks }: Offer): HTMLElement[] {
  const wanted = [...covers];
  return spots.filter((_, i) => {
    const at = wanted.indexOf(box.drawing?.spots[i]?.place ?? -1);
    return at >= 0 && wanted.splice(at, 1);
  });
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
    if (fitting(drawn, next).length === 0) next = [spot];
    if (fitting(drawn, next).length === 0) return this.say("No move is made there.");
    const startsAnew = this.picked.length > 0 && next.length === 1 && !before.includes(spot);
    const warning = startsAnew ? "No move has all those picks, so only the last one is kept. " : "";
    if (this.drawn) paint(this.drawn, []);
    [this.drawn, this.picked] = [drawn, next];

    const { move, isSettled } = meant(drawn, next);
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
    confirm.onclick = once(() => (move ? play(move) : this.say(`That is no move yet. ${help}`)));
    this.say(warning + (move ? `Picked: ${move.text}.` : ""));
  }
}

function placesOf({ box }: DrawnBox, picked: number[]): number[] {
  return picked.map((spot) => box.drawing?.spots[spot]?.place ?? -1);
}

/** The moves that act on all the picked spots, and perhaps on more. */
function fitting(drawn: DrawnBox, picked: number[]): Offer[] {
  const places = placesOf(drawn, picked);
  return drawn.box.moves.filter(({ picks, covers = picks }) => holds(covers, places));
}

/** The move that the picks make, if any. It is settled if no further click could change it. */
function meant(drawn: DrawnBox, picked: number[]): { move?: Offer; isSettled: boolean } {
  const { drawing, typing } = drawn.box;
  const places = placesOf(drawn, picked);
  const all = fitting(drawn, picked);
  const whole = all.filter(({ picks }) => picks.length > 0 && holds(places, picks));
  // A token may go either way between two vertices, and then the order of the clicks decides.
  const move = whole.find(({ picks }) => picks[0] === places[0]) ?? whole[0];
  if (drawing?.kind !== "tiles") {
    return { move, isSettled: whole.length === all.length && !drawing?.confirms };
  }
  // Several moves may change the same tiles, and then the player chooses from the list.
  const isAlone = (offers: Offer[]) => offers.every(({ code }) => code === move?.code);
  return { move: isAlone(whole) ? move : undefined, isSettled: isAlone(all) && !typing };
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
