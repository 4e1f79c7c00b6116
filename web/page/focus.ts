// The keyboard's focus. A board is one stop for Tab, and the arrow keys go by what is on the screen.

const steps: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A closed <details> keeps the sizes of what it hides. */
function isShown(part: Element): boolean {
  const isFolded = !part.matches("summary") && part.parentElement?.closest("details:not([open])");
  return part.getBoundingClientRect().height > 0 && !isFolded;
}

/** Its middle, from the corner of the area. */
function placeIn(area: HTMLElement, part: Element): [number, number] {
  const { x, y, width, height } = part.getBoundingClientRect();
  const corner = area.getBoundingClientRect();
  return [x + width / 2 - corner.x, y + height / 2 - corner.y];
}

/** Makes the button of the least cost the stop for Tab, if any cost is finite. */
function stopAt(
  area: HTMLElement,
  cost: (x: number, y: number) => number,
): HTMLElement | undefined {
  const buttons = [...area.querySelectorAll("button")];
  const costs = buttons.map((each) => (isShown(each) ? cost(...placeIn(area, each)) : Infinity));
  const least = costs.reduce((a, b) => Math.min(a, b), Infinity);
  if (least === Infinity && area.contains(document.activeElement)) return undefined;
  const chosen = buttons[costs.indexOf(least)];
  for (const each of buttons) each.tabIndex = each === chosen ? 0 : -1;
  return chosen;
}

export function useArrowKeys(area: HTMLElement): void {
  area.onkeydown = (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault(); // It would play on and on.
    const step = steps[event.key];
    if (!step || event.altKey || !(event.target instanceof Element)) return;
    event.preventDefault();
    const [fromX, fromY] = placeIn(area, event.target);
    stopAt(area, (x, y) => {
      const along = (x - fromX) * step[0] + (y - fromY) * step[1];
      const across = Math.abs((x - fromX) * step[1] + (y - fromY) * step[0]);
      const inLine = step[0] === 0 || across < 3 * along;
      return along > 4 && inLine ? along + 2 * across : Infinity;
    })?.focus();
  };
}

/** After `redraw`, rows are scrolled as they were, and the focus is as near as it can be. */
export function keepingFocus(area: HTMLElement, otherwise: HTMLElement, redraw: () => void): void {
  const focused = area.contains(document.activeElement) ? document.activeElement : null;
  const [wasX, wasY] = focused ? placeIn(area, focused) : [0, 0];
  const scrolls = [...area.querySelectorAll(".wide")].map((row) => row.scrollLeft);
  redraw();
  area.querySelectorAll(".wide").forEach((row, i) => (row.scrollLeft = scrolls[i] ?? 0));
  const nearest = stopAt(area, (x, y) => Math.abs(x - wasX) + 4 * Math.abs(y - wasY));
  if (focused) (nearest ?? otherwise).focus({ preventScroll: true });
}

/**
 * When the control with the focus disappears, the focus goes to the place that `preferred` gives,
 * or else to the nearest thing around that control which is still there.
 */
export function neverLoseFocus(preferred: () => HTMLElement | null): void {
  let path: HTMLElement[] = [];
  addEventListener("focusin", (event) => {
    path = event.composedPath().filter((part) => part instanceof HTMLElement);
  });
  addEventListener("pointerdown", ({ target }) => {
    if (!(target instanceof Node && path[0]?.contains(target))) path = [];
  });
  new MutationObserver(() => {
    const [control, ...around] = path;
    const isOrphaned = [document.body, control].some((part) => part === document.activeElement);
    if (!control || isShown(control) || !isOrphaned) return;
    const heir = [preferred(), ...around].find((part) => part && isShown(part));
    if (heir && heir.tabIndex < 0) heir.tabIndex = -1;
    heir?.focus({ preventScroll: true });
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "open", "class"],
  });
}
