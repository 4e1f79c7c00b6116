// Building the page's elements. Text goes in as text, never as markup.
import type { Step } from "./protocol";

export function element<T extends Element>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page lacks #${id}.`);
  return found;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function button(label: string, action: () => unknown, style = ""): HTMLButtonElement {
  const made = make("button", { type: "button", class: style }, label);
  made.onclick = action;
  return made;
}

export function notes(list: string[]): HTMLElement[] {
  return list.map((text) => make("p", { class: "slip" }, `Note: ${text}`));
}

/** Scrolls no further than is needed to show it. */
export function reveal(part: Element): void {
  const isTall = part.getBoundingClientRect().height > innerHeight;
  part.scrollIntoView({ block: isTall ? "start" : "nearest" });
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A box that scrolls sideways where the screen is narrow, by keyboard too. */
export function wide(label: string, content: Node): HTMLElement {
  return make("div", { class: "wide", role: "group", "aria-label": label, tabindex: "0" }, content);
}

function table(rows: string[][]): HTMLElement {
  const marks = rows.at(-1) ?? [];
  const line = (cells: string[], row: number) =>
    make(
      "tr",
      {},
      ...cells.map((text, column) =>
        make(
          row === 0 ? "th" : "td",
          marks[column] === "^" ? { class: "marked" } : {},
          text === "^" ? "▲" : text,
        ),
      ),
    );
  return wide("Table", make("table", {}, ...rows.map(line)));
}

export function steps(list: Step[]): HTMLElement[] {
  return list.flatMap((step) => [
    make("p", {}, step.text),
    ...(step.rows.length > 0 ? [table(step.rows)] : []),
  ]);
}
