// What the page asks of the library, and what it gets. The other side is bridge.cpp.

export interface Step {
  text: string;
  rows: string[][];
}

export interface Move {
  text: string;
  to: string[];
  /** The run of stones to remove, for a move that can be made by clicking. */
  stones?: { first: number; count: number };
}

export interface Part {
  game: string;
  title: string;
  label: string;
  heaps: string[];
  remark: string;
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
  yours: boolean;
  /** Once it is over. */
  youWin: boolean;
  canUndo: boolean;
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
}

/** `text` is a position or a game, as on the command line. */
export interface Subject {
  text: string;
  misere: boolean;
}

/** A game in play: its start, who began, and the moves since, as the library gave them. */
export interface Match extends Subject {
  first: string;
  moves: Move[];
}

export interface Commands {
  solve: (request: Subject) => Answer;
  plot: (request: Subject & { heaps: string }) => Plot;
  period: (request: Subject) => string;
  board: (request: Match) => Board;
  why: (request: Match) => Step[];
  hint: (request: Match) => string;
  review: (request: Match) => string[];
  /** How many moves stay. */
  undo: (request: Match) => number;
  take: (request: Match & { move: string }) => Move[];
  computer: (request: Match & { level: string; seed: number }) => Move;
}

export type Reply = { result: unknown } | { error: string };
