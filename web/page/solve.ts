// Solve: the winner, the moves and the reason for the position on each line.
import { element, make, notes, reveal, steps } from "./dom";
import type { Fields } from "./link";
import { Fault } from "./solver";
import { faultText, View } from "./view";

export class SolveView extends View {
  private readonly results = element("solve-result", HTMLElement);

  protected async start(fields: Fields, isNew: boolean, link?: Fields): Promise<void> {
    this.show(fields, isNew);
    this.results.replaceChildren();
    const lines = (await this.ask("lines", {})).result;
    // In a link of version 1, all the lines were one position.
    if (link?.v === "1" && lines.length > 1)
      return this.follow({ ...fields, text: lines.join(" ") });
    for (const text of lines) {
      const card = make("div", { class: "card" });
      this.results.append(card);
      await this.answer(card, text, lines.length === 1);
      if (isNew && card === this.results.firstChild) reveal(card.querySelector("h2") ?? card);
    }
  }

  private async answer(card: HTMLElement, text: string, isAlone: boolean): Promise<void> {
    const again = () => this.run(() => this.answer(card, text, isAlone));
    try {
      const { result, longer, notes: remarks } = await this.ask("solve", { text });
      const why = steps(result.steps);
      const heading = make(isAlone ? "h3" : "summary", {}, "Why");
      card.replaceChildren(
        make("p", { class: "rules" }, result.rules),
        ...notes(remarks),
        make("h2", { class: "verdict" }, result.verdict),
        make("p", { class: "lines" }, result.moves.trim()),
        ...this.moreTime(longer, again),
        ...(why.length > 0 ? [make(isAlone ? "div" : "details", {}, heading, ...why)] : []),
        make(
          "details",
          {},
          make("summary", {}, "As JSON"),
          make("pre", { class: "json" }, result.json),
        ),
      );
    } catch (fault) {
      if (isAlone || !(fault instanceof Fault)) throw fault;
      const offer = this.moreTime(fault.longer, again);
      card.replaceChildren(make("p", { class: "rules" }, text), faultText(fault), ...offer);
    }
  }
}
