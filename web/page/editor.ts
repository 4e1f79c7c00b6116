// Setting up a board by clicking. The editor only writes the position's text, as a person could.
import { button, element } from "./dom";
import { layOut } from "./drawing";
import { keepingFocus, useArrowKeys } from "./focus";
import type { Picture, Spot } from "./protocol";

/** A cell is on if it is free, or chocolate, or a head. */
type Cells = boolean[][];

interface Kind {
  help: string;
  /** The look and the name of a cell that is off, and of one that is on. */
  looks: [string, string];
  names: [string, string];
  startsOn: boolean;
  write: (cells: Cells) => string;
}

const size = (cells: Cells) => [cells.length, cells[0]?.length].join("x");
const isFull = (cells: Cells) => cells.flat().every(Boolean);
const letters = (cells: Cells, off: string, on: string) =>
  cells.map((row) => row.map((cell) => (cell ? on : off)).join("")).join("/");
const rowLengths = (cells: Cells) => cells.map((row) => row.filter(Boolean).length).filter(Boolean);

const board: Kind = {
  help: "Click a cell to take it out, or to put it back.",
  looks: ["blocked", "free"],
  names: ["taken", "free"],
  startsOn: true,
  write: (cells) => (isFull(cells) ? size(cells) : letters(cells, "x", ".")),
};
const bar: Kind = {
  help: "Click a cell to eat it with all below and to its right, or to put it back.",
  looks: ["free", "chocolate"],
  names: ["eaten", "chocolate"],
  startsOn: true,
  write: (cells) => (isFull(cells) ? size(cells) : rowLengths(cells).join(" ")),
};
const coins: Kind = {
  help: "Click a coin to turn it. Tails beyond the last head take no part in the game.",
  looks: ["tail", "head"],
  names: ["tail", "head"],
  startsOn: false,
  write: (cells) => letters(cells, "T", "H"),
};

export class Editor {
  private readonly game = element("editor-game", HTMLSelectElement);
  private readonly rows = element("editor-rows", HTMLInputElement);
  private readonly columns = element("editor-columns", HTMLInputElement);
  private readonly area = element("editor-board", HTMLElement);
  private cells: Cells = [];

  constructor(
    private readonly position: HTMLTextAreaElement,
    play: () => void,
  ) {
    useArrowKeys(this.area);
    this.game.onchange = () => {
      this.cells = [];
      this.resize();
      this.write();
    };
    this.rows.oninput = this.columns.oninput = () => {
      this.resize();
      this.write();
    };
    element("editor-play", HTMLElement).onclick = () => {
      this.write();
      play();
    };
    this.resize();
  }

  /** Takes over the board of a game that was begun in some other way. */
  load({ game, rows }: Picture): void {
    const isKnown = [...this.game.options].some(({ value }) => value === game);
    if (!isKnown || this.position.value === this.text()) return;
    this.game.value = game;
    this.cells = rows.map((row) => [...row].map((cell) => ".oPH".includes(cell)));
    if (!this.isOneRow()) this.rows.valueAsNumber = rows.length;
    this.columns.valueAsNumber = rows[0]?.length ?? 1;
    this.resize();
  }

  private kind(): Kind {
    const name = this.game.selectedOptions[0]?.dataset.kind;
    return name === "board" ? board : name === "bar" ? bar : coins;
  }

  private isOneRow(): boolean {
    return this.game.selectedOptions[0]?.dataset.kind === "row";
  }

  private text(): string {
    return `${this.game.value} ${this.kind().write(this.cells)}`;
  }

  private write(): void {
    this.position.value = this.text();
  }

  /** The cells that there are keep their state. While a size is half typed, nothing changes. */
  private resize(): void {
    this.rows.disabled = this.isOneRow();
    if (!this.rows.checkValidity() || !this.columns.checkValidity()) {
      element("editor-help", HTMLElement).textContent = "Give each side a size from 1 to 30.";
      return;
    }
    const old = this.cells;
    // A bar grows as its last row and column are, or else it would get holes.
    const nearest = (y: number, x: number) =>
      (old[y] ?? old.at(-1))?.[x] ?? (old[y] ?? old.at(-1))?.at(-1);
    const cell = (y: number, x: number) =>
      (this.kind() === bar ? nearest(y, x) : old[y]?.[x]) ?? this.kind().startsOn;
    this.cells = Array.from({ length: this.isOneRow() ? 1 : this.rows.valueAsNumber }, (_, y) =>
      Array.from({ length: this.columns.valueAsNumber }, (_, x) => cell(y, x)),
    );
    this.draw();
  }

  private click(row: number, column: number): void {
    const on = !this.cells[row]?.[column];
    const changes = (y: number, x: number) => {
      if (this.kind() !== bar) return y === row && x === column;
      return on ? y <= row && x <= column : y >= row && x >= column && x + y > 0;
    };
    this.cells = this.cells.map((cells, y) => cells.map((cell, x) => (changes(y, x) ? on : cell)));
    this.draw();
    this.write();
  }

  private draw(): void {
    const kind = this.kind();
    const spots: Spot[] = this.cells.flatMap((cells, y) =>
      cells.map((on, x) => {
        const isPoison = kind === bar && x + y === 0;
        const look = isPoison ? "poison" : kind.looks[on ? 1 : 0];
        const text = isPoison ? "☠" : kind === coins ? (on ? "H" : "T") : "";
        const label = `Set row ${String(y + 1)}, column ${String(x + 1)}, now ${kind.names[on ? 1 : 0]}`;
        return { x: x + 1, y, look: `cell ${look}`, text, label };
      }),
    );
    const buttons = spots.map(({ x, y, look, text, label }) =>
      Object.assign(
        button(text, () => this.click(y, x - 1), look),
        { ariaLabel: label },
      ),
    );
    element("editor-help", HTMLElement).textContent = kind.help;
    keepingFocus(this.area, this.game, () => {
      this.area.replaceChildren(layOut({ kind: "board", spots, lines: [] }, buttons));
    });
  }
}
