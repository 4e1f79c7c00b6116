// The parts of Explore's handout: a game's wins and losses, its plot, and its formula.
import { button, copy, make, paragraph, prose, wide } from "./dom";
import type { Formula, Plot } from "./protocol";

const count = (number: number) => number.toLocaleString("en");

export function strip({ strip, rows, hasValues }: Plot): HTMLElement[] {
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

export function losing({ noun, extent, rows, lost, listed, losing }: Plot): HTMLElement[] {
  const cut = listed < lost ? ` These are the first ${count(listed)}; the CSV has all.` : "";
  return [
    make("h2", {}, `Losing ${noun}s`),
    make(
      "p",
      { class: "rules" },
      `The player to move loses ${count(lost)} of ${count(rows)}. ${extent}${cut}`.trim(),
    ),
    make("p", { id: "losing", tabindex: "0" }, losing.length < 100_000 ? prose(losing) : losing),
  ];
}

/** The plot's one style sheet is for a dark screen. */
export function light(svg: string): string {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
  picture.querySelector("style")?.remove();
  return new XMLSerializer().serializeToString(picture);
}

export function picture({ svg }: Plot): HTMLElement[] {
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

const standings = {
  proved: "Proved, for every size.",
  apparent: "Not proved. This formula has passed its tests, but may still be wrong.",
  unknown: "Unknown.",
};

/** The formula, whether it is proved, and the same in Python. */
export function found({ status, formula, statement, reason, python }: Formula): HTMLElement[] {
  const standing = paragraph(standings[status], status === "proved" ? "proved" : "slip");
  if (!formula) return [standing, paragraph(reason, "rules")];
  const [headline = "", ...scope] = statement.split("\n");
  const at = headline.lastIndexOf(formula);
  const [before, after] = [headline.slice(0, at), headline.slice(at + formula.length)];
  const report = make("div", { role: "status", class: "on-screen" });
  return [
    make(
      "p",
      { class: "headline" },
      ...(at < 0 ? [headline] : [before, make("code", {}, formula), after]),
    ),
    standing,
    paragraph([...scope, reason].join("\n"), "rules"),
    make("details", {}, make("summary", {}, "As Python"), make("pre", { class: "python" }, python)),
    make(
      "p",
      { class: "tools" },
      button("Copy as Python", () => copy(python, report)),
    ),
    report,
  ];
}
