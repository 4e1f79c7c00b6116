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

export function button(
  label: string | Node,
  action: (click: MouseEvent) => unknown,
  style = "",
): HTMLButtonElement {
  const made = make("button", { type: "button", class: style }, label);
  made.onclick = action;
  return made;
}

/** The second click of a double click would land on the next turn's board, so it does nothing. */
export function unlessDouble(action: () => unknown): (click: MouseEvent) => unknown {
  return (click) => click.detail < 2 && action();
}

/** Acts on the form's button, and so on Enter too. A course page may forbid forms to submit. */
export function onSend(form: HTMLFormElement, action: () => void): void {
  form.querySelector("button:not([type])")?.addEventListener("click", (click) => {
    click.preventDefault();
    action();
  });
}

/** Text in which a position such as 1 4 5, (3, 5) or r1c1-r1c2 stays on one line if it fits. */
export function prose(text: string): HTMLElement {
  const wordOrPosition = /((?:\(\d+,(?: \d+,)* |\S*[\d)}+] (?=[\d({+]))*\S+)/;
  const whole = make("span");
  for (const part of text.split(wordOrPosition)) {
    const mayBreak = /\S \S|[^a-z]-|-[^a-z]|\//.test(part);
    whole.append(mayBreak ? make("span", { class: "position" }, part) : part);
  }
  whole.normalize();
  return whole;
}

export function paragraph(text: string, style = ""): HTMLElement {
  return make("p", { class: style }, prose(text));
}

export function notes(list: string[]): HTMLElement[] {
  return list.map((text) => paragraph(`Note: ${text}`, "slip"));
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

/** A phone hides its scroll bars, and then what is cut off looks whole. So a caption says so. */
const widthWatcher = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    const box = target.closest<HTMLElement>(".wide");
    if (!target.isConnected) widthWatcher.unobserve(target);
    if (!box) continue;
    const scrolls = box.scrollWidth > box.clientWidth + 1;
    if (!box.querySelector("button")) box.tabIndex = scrolls ? 0 : -1;
    box.parentElement?.classList.toggle("scrolls", scrolls);
  }
});

/** A box that scrolls sideways where the screen is narrow, by keyboard too. */
export function wide(label: string, content: Element): HTMLElement {
  const box = make("div", { class: "wide", role: "group", "aria-label": label }, content);
  for (const part of [box, content]) widthWatcher.observe(part);
  return make("div", { class: "frame" }, box);
}

/** Browsers let a page copy only from disk or over HTTPS. Elsewhere the text is selected. */
export async function copy(text: string, report: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    report.replaceChildren(paragraph("Copied.", "hint"));
  } catch {
    const field = make("textarea", { readonly: "", "aria-label": "Text to copy" }, text);
    report.replaceChildren(paragraph("The text is selected: copy it with Ctrl+C.", "hint"), field);
    field.focus();
    field.select();
  }
}

function table(rows: string[][]): HTMLElement {
  const marks = rows.at(-1) ?? [];
  const line = (cells: string[], row: number) =>
    make(
      "tr",
      {},
      ...cells.map((text, column) =>
        make(
          row === 0 && text ? "th" : "td",
          marks[column] === "^" ? { class: "marked" } : {},
          text === "^" ? "▲" : prose(text),
        ),
      ),
    );
  const style = rows.some((cells) => cells.some((text) => text.length > 12)) ? "wordy" : "";
  return wide("Table", make("table", { class: style }, ...rows.map(line)));
}

export function steps(list: Step[]): HTMLElement[] {
  return list.flatMap((step) => [
    paragraph(step.text),
    ...(step.rows.length > 0 ? [table(step.rows)] : []),
  ]);
}
