// The lists of games and of rules, each with an example to click.
import { button, element, make } from "./dom";
import { Solver } from "./solver";
import { faultText } from "./view";

/** `game` is the position's game alone, or empty if that has no table. */
type Choose = (position: string, game: string) => void;

async function listGames(list: HTMLElement, choose: Choose): Promise<void> {
  const { result } = await new Solver().ask("games", {});
  list.replaceChildren(
    ...result.flatMap(({ usage, rule, example, table }) => [
      make(
        "dt",
        {},
        button(example, () => choose(example, table)),
      ),
      make("dd", {}, make("b", {}, usage), ` ${rule}`),
    ]),
  );
}

export function offerHelp(choose: Choose): void {
  const games = element("games", HTMLDetailsElement);
  const list = element("game-list", HTMLElement);
  games.ontoggle = () => {
    games.ontoggle = null;
    listGames(list, choose).catch((fault: unknown) => {
      if (fault instanceof Error) list.replaceWith(faultText(fault));
    });
  };
  for (const example of document.querySelectorAll<HTMLElement>("[data-position]")) {
    example.onclick = () => choose(example.textContent.trim(), "");
  }
  for (const example of document.querySelectorAll<HTMLElement>("[data-heaps]")) {
    const rule = example.textContent.trim();
    example.onclick = () => choose(`'${rule}' ${example.dataset.heaps ?? ""}`, rule);
  }
}
