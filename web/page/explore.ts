// Explore: a game's strip of wins and losses, its plot and its period.
import { element, make, wide } from "./dom";
import type { Plot } from "./protocol";
import { View } from "./view";

function strip(cells: Plot["strip"]): HTMLElement[] {
  if (cells.length === 0) return [];
  const items = cells.map(({ heap, won, value }) =>
    make(
      "li",
      { class: won ? "won" : "lost" },
      make("small", {}, heap),
      make("b", {}, won ? "W" : "L"),
      make("small", {}, value),
    ),
  );
  const values = cells[0]?.value === "" ? "" : ", and below it the Grundy value";
  return [
    make("h2", {}, "Wins and losses"),
    make("p", { class: "rules" }, `Each heap, W if the player to move wins or L if not${values}.`),
    make("ol", { class: "strip" }, ...items),
  ];
}

export class ExploreView extends View {
  private readonly result = element("explore-result", HTMLElement);

  protected async start(): Promise<void> {
    const subject = this.subject();
    this.result.replaceChildren();
    const plot = await this.solver.ask("plot", { ...subject, heaps: this.field("heaps") });
    const src = `data:image/svg+xml,${encodeURIComponent(plot.svg)}`;
    this.result.append(
      make("p", { class: "lines" }, plot.rules),
      ...strip(plot.strip),
      make("h2", {}, "Plot"),
      wide("Plot", make("img", { src, alt: "The wins and losses against the sizes of the heaps" })),
    );
    const period = await this.solver.ask("period", subject);
    if (period) this.result.append(make("h2", {}, "Period"), make("p", {}, period));
  }
}
