// Solve: the winner, the moves and the reason for each position.
import { CardView } from "./cards";
import { element, make, notes, paragraph, reveal, steps } from "./dom";
import type { Fields } from "./link";
import type { Item } from "./protocol";
import { Fault } from "./solver";

export class SolveView extends CardView {
  private readonly results = element("solve-result", HTMLElement);

  protected async start(fields: Fields, isNew: boolean, link?: Fields): Promise<void> {
    this.show(fields, isNew);
    this.results.replaceChildren();
    this.jobs.clear();
    const { result: items, notes: remarks } = await this.ask("batch", {});
    // In a link of version 1, all the lines were one position.
    if (link?.v === "1" && /\S\s*\n\s*\S/.test(fields.text ?? "") && items.length > 1) {
      const lines = (fields.text ?? "")
        .split(/[\r\n]+/)
        .map((line) => line.replace(/(^|\s)#.*/, ""));
      return this.follow({ ...fields, text: lines.join(" ").trim() });
    }
    this.results.append(...notes(remarks));
    const isAlone = items.length === 1;
    for (const [i, item] of items.entries()) {
      const card = make("div", { class: "card" });
      this.results.append(card);
      const fill = async () => {
        await this.answer(card, item, isAlone);
        if (isNew && i === 0) reveal(card.querySelector("h2") ?? card);
      };
      if (isAlone) return fill();
      this.plan(card, item.position || item.text || `Position ${String(i + 1)}`, fill);
    }
    await this.fillCards();
  }

  private async answer(card: HTMLElement, item: Item, isAlone: boolean): Promise<void> {
    if (item.fault) throw new Fault(item.fault.text, item.fault.place, 0);
    const reply = this.ask("solve", item);
    if (!isAlone) this.seconds = 0; // More time is granted to one position, and not to the rest.
    const { result, longer, notes: remarks } = await reply;
    const again = () =>
      isAlone ? this.run(() => this.answer(card, item, true)) : this.refill(card);
    const why = steps(result.steps);
    const heading = make(isAlone ? "h3" : "summary", {}, "Why");
    card.replaceChildren(
      paragraph(result.rules, "rules"),
      ...notes(remarks),
      make("h2", { class: "verdict" }, result.verdict),
      paragraph(result.moves.trim(), "lines"),
      ...this.moreTime(longer, again),
      ...(why.length > 0 ? [make(isAlone ? "div" : "details", {}, heading, ...why)] : []),
      make(
        "details",
        {},
        make("summary", {}, "As JSON"),
        make("pre", { class: "json" }, result.json),
      ),
    );
  }
}
