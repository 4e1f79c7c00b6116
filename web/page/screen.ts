// Keeps what matters in a game in sight, above all on a phone.
import { element } from "./dom";

const isPhone = () => matchMedia("(max-width: 34rem), (max-height: 30rem)").matches;

/** Only a phone is too small for both the form and the game. */
export function foldSetUp(folds: boolean): void {
  element("set-up", HTMLDetailsElement).open = !folds || !isPhone();
}

/**
 * Scrolls the board into view above the bar. If it is too large for that, the spots that match the
 * selectors are shown, and the later selector counts for more.
 */
export function showBoard(...selectors: string[]): void {
  const board = element("board", HTMLElement);
  const barHeight = element("bar", HTMLElement).offsetHeight;
  board.style.setProperty("--bar", `${String(barHeight)}px`);
  const fits = board.offsetHeight + barHeight <= innerHeight;
  const isMarked = board.querySelector(selectors.join()) !== null;
  if (fits || !isMarked) board.scrollIntoView({ block: fits ? "nearest" : "start" });
  for (const selector of selectors) {
    const marks = [...board.querySelectorAll(selector)];
    for (const mark of [marks.at(-1), marks[0]]) {
      mark?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }
}
