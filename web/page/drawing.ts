// Puts a drawing's spots in their places.
import { make, unlessDouble, wide } from "./dom";
import type { Drawing } from "./protocol";

function shape(tag: string, attributes: Record<string, string>): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

type Figure = Pick<Drawing, "kind" | "spots" | "lines">;

function graph({ spots, lines }: Figure, parts: HTMLElement[], frame: HTMLElement): void {
  const span = (values: number[]): [number, number] => [
    Math.min(...values) - 0.7,
    Math.max(...values) - Math.min(...values) + 1.4,
  ];
  const [left, width] = span(spots.map(({ x }) => x));
  const [top, height] = span(spots.map(({ y }) => y));
  frame.style.setProperty("--width", String(width));
  frame.style.aspectRatio = String(width / height);
  spots.forEach(({ x, y }, i) => {
    parts[i]?.style.setProperty("left", `${String(((x - left) / width) * 100)}%`);
    parts[i]?.style.setProperty("top", `${String(((y - top) / height) * 100)}%`);
  });
  const canvas = shape("svg", {
    viewBox: [left, top, width, height].join(" "),
    "aria-hidden": "true",
  });
  for (const { path, arrow, gone, spot } of lines) {
    const line = shape("path", { d: path, class: gone ? "gone" : arrow ? "arrow" : "" });
    const reach = shape("path", { d: path, class: "reach" });
    reach.onclick = unlessDouble(() => parts[spot ?? -1]?.click());
    canvas.append(line, ...(spot === undefined || gone ? [] : [reach]));
  }
  frame.prepend(canvas);
}

/** `parts` has an element for each spot. */
export function layOut(drawing: Figure, parts: HTMLElement[]): HTMLElement {
  const frame = make("div", { class: drawing.kind }, ...parts);
  if (drawing.kind === "graph") graph(drawing, parts, frame);
  if (drawing.kind === "board") {
    frame.style.setProperty("--width", String(Math.max(...drawing.spots.map(({ x }) => x))));
    drawing.spots.forEach(({ x, y, down = 1, across = 1 }, i) => {
      parts[i]?.style.setProperty(
        "grid-area",
        [y + 1, x + 1, y + 1 + down, x + 1 + across].join(" / "),
      );
      if (across + down === 2) return;
      parts[i]?.style.setProperty("--across", String(across));
      parts[i]?.style.setProperty("--down", String(down));
    });
  }
  return drawing.kind === "stones" ? frame : wide("Drawing", frame);
}
