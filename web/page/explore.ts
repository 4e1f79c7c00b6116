// Explore: a game's formula, its wins and losses, its plot and its pattern, as a handout.
import { CardView } from "./cards";
import { button, copy, download, element, make, notes, onSend, paragraph, reveal } from "./dom";
import { found, light, losing, picture, strip } from "./handout";
import { type Fields, fillForm, readForm } from "./link";
import type { Plot } from "./protocol";

export class ExploreView extends CardView {
  private readonly result = element("explore-result", HTMLElement);
  private readonly heading = element("explore-rules", HTMLElement);
  private readonly pattern = element("pattern", HTMLElement);
  private readonly found = element("found", HTMLElement);
  private readonly claim = element("formula-form", HTMLFormElement);
  private readonly verdict = element("formula-result", HTMLElement);
  private readonly exported = make("div", { role: "status", class: "on-screen" });

  constructor() {
    super("explore");
    onSend(this.claim, () => {
      const fields = Object.entries(readForm(this.form));
      if (fields.some(([name, value]) => this.shown?.[name] !== value)) return this.restart();
      this.show({ ...this.shown, ...this.claimFields() }, true);
      this.refill(this.verdict);
    });
  }

  /** A formula for the last game says nothing of an example. */
  override choose(example: Fields): void {
    this.claim.reset();
    super.choose(example);
  }

  protected async start(fields: Fields, isNew: boolean, link?: Fields): Promise<void> {
    if (link) fillForm(this.claim, link);
    const seeksValue = (link ?? this.shown)?.of === "value" && !fields.misere;
    this.show({ ...fields, ...this.claimFields(), of: seeksValue ? "value" : "" }, isNew);
    this.jobs.clear();
    for (const box of [this.heading, this.result, this.pattern, this.found, this.verdict]) {
      box.replaceChildren();
    }
    await this.plot();
    this.plan(this.verdict, "Your formula", () => this.judgeClaim());
    this.plan(this.pattern, "The pattern", () => this.findPattern());
    this.plan(this.found, "The formula", () => this.findFormula());
    if (isNew && !this.claim.contains(document.activeElement)) reveal(this.heading);
    await this.fillCards();
  }

  protected override rest(): void {
    super.rest();
    this.claim.hidden = !this.result.hasChildNodes();
  }

  private claimFields(): Fields {
    const fields = readForm(this.claim);
    return fields.formula?.trim() ? fields : { claim: "", formula: "" };
  }

  /** Such work cuts short the other cards, which are taken up again afterwards. */
  private aside(work: () => Promise<void>, alert?: HTMLElement): void {
    this.run(async () => {
      await work();
      await this.fillCards();
    }, alert);
  }

  /** Explains the words that are not yet explained on the screen. */
  private define(definitions: string[]): void {
    const given = this.heading.textContent;
    const fresh = definitions.filter((text) => !given.includes(text));
    this.heading.append(...fresh.map((text) => paragraph(text, "rules")));
  }

  private async plot(): Promise<void> {
    const { result: plot, longer, notes: remarks } = await this.ask("plot", {});
    this.claim.hidden = false;
    element("formula-names", HTMLElement).textContent = plot.names;
    element("length-field", HTMLElement).hidden = !plot.isOnLists;
    this.heading.replaceChildren(paragraph(plot.rules, "lines"), ...notes(remarks));
    this.define(plot.definitions);
    this.exported.replaceChildren();
    this.result.replaceChildren(
      ...this.moreTime(longer, () => this.aside(() => this.plot())),
      ...strip(plot),
      ...losing(plot),
      ...picture(plot),
      this.tools(plot),
      this.exported,
    );
  }

  private tools(plot: Plot): HTMLElement {
    const table = async (format: "csv" | "values") => (await this.ask("table", { format })).result;
    const tool = (label: string, work: () => Promise<void>) =>
      button(label, () => this.aside(work, this.exported));
    const save = button("Save the picture", () => download("nimber.svg", light(plot.svg)));
    const values = tool("Copy the values", async () =>
      copy((await table("values")).trim(), this.exported),
    );
    const lost = button(`Copy the losing ${plot.noun}s`, () => copy(plot.losing, this.exported));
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
    if (result.lines.length === 0) return this.pattern.replaceChildren();
    this.define(result.definitions);
    this.pattern.replaceChildren(
      make("h2", {}, "The pattern, for every size"),
      ...result.lines.map((line) => paragraph(line)),
      ...this.moreTime(longer, () => this.refill(this.pattern)),
    );
  }

  private async findFormula(): Promise<void> {
    const { result, longer } = await this.ask("formula", {});
    const isOfValue = this.shown?.of === "value";
    const other = button(`Find one for ${isOfValue ? "who loses" : "the Grundy value"}`, () => {
      this.show({ ...this.shown, of: isOfValue ? "" : "value" }, true);
      this.refill(this.found);
    });
    this.define(result.definitions);
    this.found.replaceChildren(
      make("h2", {}, `The formula for ${isOfValue ? "the Grundy value" : "who loses"}`),
      ...found(result),
      ...this.moreTime(longer, () => this.refill(this.found)),
      ...(result.mayHaveValues ? [make("p", { class: "tools" }, other)] : []),
    );
  }

  private async judgeClaim(): Promise<void> {
    if (!this.shown?.formula) return this.verdict.replaceChildren();
    const { result, longer } = await this.ask("verdict", {});
    this.verdict.replaceChildren(
      paragraph(result, "hint"),
      ...this.moreTime(longer, () => this.refill(this.verdict)),
    );
    if (this.claim.contains(document.activeElement)) reveal(this.verdict);
  }
}
