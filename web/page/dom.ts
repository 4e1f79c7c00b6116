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

export function button(label: string, action: () => void, style = ""): HTMLButtonElement {
  const made = make("button", { type: "button", class: style }, label);
  made.onclick = action;
  return made;
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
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

/** Makes the buttons in a group one stop for Tab, with the arrow keys to move among them. */
export function withArrowKeys(group: HTMLElement): HTMLElement {
  const buttons = [...group.querySelectorAll("button")];
  const stopAt = (chosen: HTMLElement | undefined) => {
    for (const each of buttons) each.tabIndex = each === chosen ? 0 : -1;
    return chosen;
  };
  stopAt(buttons.at(-1));
  group.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const place = buttons.findIndex((each) => each === document.activeElement);
    stopAt(buttons.at((place + step) % buttons.length))?.focus();
  };
  return group;
}
