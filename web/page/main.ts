// The three views, and the way between them.
import { element } from "./dom";
import { ExploreView } from "./explore";
import { readLink } from "./link";
import { PlayView } from "./play";
import { SolveView } from "./solve";
import type { View } from "./view";

const play = new PlayView();
const views = [play, new SolveView("solve"), new ExploreView("explore")];
const notice = element("notice", HTMLElement);

function show(chosen: View, fields?: URLSearchParams): void {
  for (const view of views) {
    element(view.name, HTMLElement).hidden = view !== chosen;
    element(`${view.name}-tab`, HTMLElement).ariaCurrent = view === chosen ? "page" : null;
  }
  notice.textContent = "";
  chosen.open(fields);
}

function followLink(): void {
  const { view, fields, fault } = readLink();
  show(views.find(({ name }) => name === view) ?? play, fields);
  notice.textContent = fault;
}

for (const view of views) element(`${view.name}-tab`, HTMLElement).onclick = () => show(view);
addEventListener("hashchange", followLink);
followLink();
