// What the page asks of the library, and what it gets. The other side is bridge.cpp.

export interface Step {
  text: string;
  rows: string[][];
}

export interface Move {
  text: string;
  /** As a link holds it. */
  code: string;
}

export interface Offer extends Move {
  /** The places to click. With none, the move is listed. */
  picks: number[];
  /** All the places that it acts on, if those are more. They may be clicked too. */
  covers?: number[];
}

export interface Spot {
  x: number;
  y: number;
  /** Its CSS classes. */
  look: string;
  text: string;
  /** Empty for a spot that is only to be seen. */
  label: string;
  /** The place that a click on it picks. Spots that can stand for each other have the same. */
  place?: number;
  /** Which of several parallel edges it is. A move's code says so. */
  twin?: number;
  /** How many cells a piece on a board spans. */
  across?: number;
  down?: number;
  /** It stands for the text while values are shown. */
  value?: string;
  /** Whether the last move was made here. */
  isLast?: boolean;
}

export interface Drawing {
  kind: "stones" | "pins" | "board" | "graph" | "tiles";
  help: string;
  /** Picking the spots is not yet making the move. */
  confirms: boolean;
  spots: Spot[];
  lines: { path: string; arrow: boolean; gone: boolean; spot?: number }[];
}

export interface Box {
  label: string;
  size: string;
  remark: string;
  drawing?: Drawing;
  moves: Offer[];
  /** How to type a move; empty if all are offered. */
  typing: string;
  /** Whether the last move left this part. */
  isLast?: boolean;
}

/** A board by itself. Its rows have a letter for each cell, as in src/model/sketch.hpp. */
export interface Picture {
  game: string;
  rows: string[];
}

export interface Board {
  rules: string;
  status: string;
  latest: string[];
  boxes: Box[];
  /** It is null unless the game has just begun, on one board. */
  picture: Picture | null;
  over: boolean;
  /** A person is to move. */
  yours: boolean;
  canUndo: boolean;
}

/** It is about the position after so many moves. */
export interface Finding {
  text: string;
  moves: number;
  isJudged: boolean;
  wasLost: boolean;
}

export interface Reason {
  steps: Step[];
  /** The position after the winning move, if its picture has values. */
  after: Box[];
}

export interface FaultText {
  text: string;
  /** A line of the input: before, at and after the fault. */
  place: string[];
}

/** One position of a batch. */
export interface Item {
  /** Its command, which may be empty. */
  text: string;
  /** The position, if it was read from the lines below that command. */
  position: string;
  fault?: FaultText;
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
  /** They explain the words that it uses. */
  definitions: string[];
  /** Which rows, bags or words the table has. */
  extent: string;
  isOnLists: boolean;
  /** What a row is: a heap, a pair, a word and so on. */
  noun: string;
  rows: number;
  strip: { heap: string; outcome: string; value: string }[];
  lost: number;
  /** How many of the lost rows `losing` holds. */
  listed: number;
  losing: string;
  svg: string;
  hasValues: boolean;
  /** What a formula calls the state. */
  names: string;
}

export interface Formula {
  status: "proved" | "apparent" | "unknown";
  formula: string;
  statement: string;
  /** Why it is not proved, or not found. */
  reason: string;
  python: string;
  definitions: string[];
  mayHaveValues: boolean;
}

export interface Game {
  usage: string;
  rule: string;
  example: string;
  table: string;
}

/** Each command also gets the fields of its view's link. */
export interface Commands {
  batch: (request: object) => Item[];
  solve: (request: Item) => Answer;
  games: (request: object) => Game[];
  plot: (request: object) => Plot;
  table: (request: { format: "csv" | "values" }) => string;
  pattern: (request: object) => { lines: string[]; definitions: string[] };
  /** The formula that nimber finds. */
  formula: (request: object) => Formula;
  /** What becomes of the user's own formula. */
  verdict: (request: object) => string;
  board: (request: object) => Board;
  why: (request: object) => Reason;
  hint: (request: object) => Move;
  review: (request: object) => Finding | null;
  /** How many moves stay. */
  undo: (request: object) => number;
  typed: (request: { move: string }) => { moves: Move[]; more: boolean };
  /** The code of its move. The apology is empty unless it could not find its best one. */
  computer: (request: { seed: string }) => { code: string; apology: string };
}

export type Asked<Name extends keyof Commands> = Parameters<Commands[Name]>[0];
export type Result<Name extends keyof Commands> = ReturnType<Commands[Name]>;

export interface Reply<Found> {
  result: Found;
  /** It stands for the result. */
  fault?: FaultText;
  notes: string[];
  /** If time ran out, the seconds to offer; otherwise 0. */
  longer: number;
}
