// What the page asks of the library, and what it gets. The other side is bridge.cpp.

export interface Step {
  text: string;
  rows: string[][];
}

export interface Move {
  text: string;
  /** The whole position that it leaves. */
  position: string;
  to: string[];
  /** The run of stones to remove, for a move that can be made by clicking. */
  stones?: { first: number; count: number };
}

export interface Part {
  game: string;
  title: string;
  label: string;
  heaps: string[];
  limit: string;
  /** It is one heap, small enough to draw. */
  drawn: boolean;
  splits: boolean;
  moves: Move[];
  more: boolean;
}

export interface Board {
  position: string;
  misere: boolean;
  rules: string;
  parts: Part[];
  over: boolean;
  /** For the player to move. */
  won: boolean;
}

export interface Answer {
  rules: string;
  verdict: string;
  moves: string;
  steps: Step[];
  json: string;
}

export interface Plot {
  rules: string;
  strip: { heap: string; won: boolean; value: string }[];
  svg: string;
  periodic: boolean;
}

/** `text` is a position or a game, as on the command line. */
export interface Subject {
  text: string;
  misere: boolean;
}

export interface Commands {
  solve: (request: Subject) => Answer;
  why: (request: Subject) => Step[];
  hint: (request: Subject) => string;
  plot: (request: Subject & { heaps: string }) => Plot;
  period: (request: Subject) => string;
  board: (request: Subject) => Board;
  take: (request: Subject & { move: string }) => Move[];
  review: (request: Subject) => Move | null;
  computer: (request: Subject & { level: string; seed: number }) => Move;
}

export type Reply = { result: unknown } | { error: string };
