// The three views, and the way between them.
import { element } from "./dom";
import { ExploreView } from "./explore";
import { neverLoseFocus } from "./focus";
import { offerHelp } from "./help";
import { readLink } from "./link";
import { PlayView } from "./play";
import { SolveView } from "./solve";
import type { View } from "./view";

const play = new PlayView();
const explore = new ExploreView();
const views = [play, new SolveView("solve"), explore];
const notice = element("notice", HTMLElement);
let current: View = play;

function turnTo(chosen: View): View {
  for (const view of views) {
    element(view.name, HTMLElement).hidden = view !== chosen;
    element(`${view.name}-tab`, HTMLElement).ariaCurrent = view === chosen ? "page" : null;
  }
  notice.textContent = "";
  return (current = chosen);
}

function followLink(): void {
  const link = readLink();
  turnTo(views.find(({ name }) => name === link?.view) ?? play).follow(link ?? {});
  if (link) return;
  notice.textContent = "This link is damaged, or from a newer nimber, so the page starts afresh.";
}

for (const view of views) {
  element(`${view.name}-tab`, HTMLElement).onclick = () => turnTo(view).resume();
}
offerHelp((position, game) => {
  if (current !== explore) current.choose({ text: position });
  else if (game) explore.choose({ text: game });
  else turnTo(play).choose({ text: position });
  scrollTo(0, 0);
});
neverLoseFocus(() => (current === play ? play.focusPoint() : null));
element("sharing", HTMLElement).hidden = window.top !== window;
addEventListener("hashchange", followLink);
followLink();
