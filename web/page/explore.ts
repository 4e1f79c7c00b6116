// Explore: a game's wins and losses, its plot and its pattern, as a handout.
import { button, download, element, make, notes, reveal, wide } from "./dom";
import { type Fields, fillForm, readForm } from "./link";
import type { Plot } from "./protocol";
import { View } from "./view";

const count = (number: number) => number.toLocaleString("en");

function strip({ strip, rows, hasValues }: Plot): HTMLElement[] {
  if (strip.length === 0) return [];
  const items = strip.map(({ heap, outcome, value }) =>
    make(
      "li",
      { class: outcome },
      make("small", {}, heap),
      make("b", {}, outcome),
      make("small", {}, value),
    ),
  );
  const key = [
    strip.length < rows ? `The first ${count(strip.length)} of ${count(rows)} heaps` : "Each heap",
    ": W if the player to move wins, L if that player loses",
    strip.some(({ outcome }) => outcome === "D") ? ", D for a draw" : "",
    hasValues ? ", and below it the Grundy value." : ".",
  ];
  return [
    make("h2", {}, "Wins and losses"),
    make("p", { class: "rules" }, ...key),
    make("ol", { class: "strip" }, ...items),
  ];
}

function losing({ noun, rows, lost, listed, losing }: Plot): HTMLElement[] {
  const cut = listed < lost ? ` These are the first ${count(listed)}; the CSV has all.` : "";
  return [
    make("h2", {}, `Losing ${noun}s`),
    make(
      "p",
      { class: "rules" },
      `The player to move loses ${count(lost)} of ${count(rows)}.${cut}`,
    ),
    make("p", { id: "losing", tabindex: "0" }, losing),
  ];
}

/** The plot's one style sheet is for a dark screen. */
function light(svg: string): string {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
  picture.querySelector("style")?.remove();
  return new XMLSerializer().serializeToString(picture);
}

function picture({ svg }: Plot): HTMLElement[] {
  if (!svg) return [];
  const alt = "The wins and losses against the sizes of the heaps";
  const image = (source: string, style: string) =>
    make("img", { src: `data:image/svg+xml,${encodeURIComponent(source)}`, alt, class: style });
  return [
    make("h2", {}, "Plot"),
    wide("Plot", image(svg, "on-screen")),
    image(light(svg), "on-paper"),
  ];
}

export class ExploreView extends View {
  private readonly result = element("explore-result", HTMLElement);
  private readonly pattern = element("pattern", HTMLElement);
  private readonly formula = element("formula-form", HTMLFormElement);
  private readonly verdict = element("formula-result", HTMLElement);
  private readonly exported = make("div", { role: "status", class: "on-screen" });

  constructor() {
    super("explore");
    this.formula.onsubmit = (event) => {
      event.preventDefault();
      this.show({ ...this.shown, ...readForm(this.formula) }, true);
      this.aside(() => this.tryFormula(), this.verdict);
    };
  }

  protected async start(fields: Fields, isNew: boolean, link: Fields = {}): Promise<void> {
    fillForm(this.formula, link);
    this.show(link.formula ? { ...fields, ...readForm(this.formula) } : fields, isNew);
    for (const box of [this.result, this.pattern, this.verdict]) box.replaceChildren();
    this.formula.hidden = true;
    await this.plot();
    if (isNew && this.result.firstElementChild) reveal(this.result.firstElementChild);
    this.aside(() => this.tryFormula(), this.verdict);
  }

  /** Such work cuts short the search for a pattern, which is taken up again afterwards. */
  private aside(work: () => Promise<void>, alert: HTMLElement): void {
    this.run(async () => {
      await work();
      if (!this.pattern.hasChildNodes()) await this.findPattern();
    }, alert);
  }

  private async plot(): Promise<void> {
    const { result: plot, longer, notes: remarks } = await this.ask("plot", {});
    this.formula.hidden = !plot.canProve;
    this.exported.replaceChildren();
    this.result.replaceChildren(
      make("p", { class: "lines" }, plot.rules),
      ...notes(remarks),
      ...this.moreTime(longer, () => this.run(() => this.plot())),
      this.tools(plot),
      this.exported,
      ...strip(plot),
      ...losing(plot),
      ...picture(plot),
    );
  }

  private tools(plot: Plot): HTMLElement {
    const table = async (format: "csv" | "values") => (await this.ask("table", { format })).result;
    const tool = (label: string, work: () => Promise<void>) =>
      button(label, () => this.aside(work, this.exported));
    const copy = async (text: string) => {
      await navigator.clipboard.writeText(text);
      this.exported.replaceChildren(make("p", { class: "hint" }, "Copied."));
    };
    const save = button("Save the picture", () => download("nimber.svg", light(plot.svg)));
    const values = tool("Copy the values", async () => copy((await table("values")).trim()));
    const lost = tool(`Copy the losing ${plot.noun}s`, () => copy(plot.losing));
    save.hidden = !plot.svg;
    values.hidden = !plot.hasValues;
    lost.hidden = plot.listed < plot.lost;
    const csv = tool("Download CSV", async () => download("nimber.csv", await table("csv")));
    return make(
      "p",
      { class: "tools" },
      save,
      values,
      lost,
      csv,
      button("Print", () => print()),
    );
  }

  private async findPattern(): Promise<void> {
    const { result, longer } = await this.ask("pattern", {});
    if (result.length === 0) return;
    this.pattern.replaceChildren(
      make("h2", {}, "The pattern, for every size"),
      ...result.map((line) => make("p", {}, line)),
      ...this.moreTime(longer, () => this.run(() => this.findPattern())),
    );
  }

  private async tryFormula(): Promise<void> {
    const { claim = "", formula } = this.shown ?? {};
    if (!formula) return;
    const { result, longer } = await this.ask("formula", { claim, formula });
    const again = () => this.run(() => this.tryFormula(), this.verdict);
    this.verdict.replaceChildren(
      make("p", { class: "hint" }, result),
      ...this.moreTime(longer, again),
    );
    if (this.formula.contains(document.activeElement)) reveal(this.verdict);
  }
}
