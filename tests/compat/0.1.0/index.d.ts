/** Text such as "4453", which counts columns from 1, a diagram, or columns counted from 0. */
export type Moves = string | readonly number[];

export type Player = 1 | 2;

/** Column 0 is the leftmost, and row 0 the bottom. */
export interface Cell {
  column: number;
  row: number;
}

export interface Position {
  ply: number;
  toMove: Player;
  isOver: boolean;
  winner: Player | null;
  legalMoves: number[];
  heights: number[];
  /** Six rows of seven, top row first. */
  grid: (Player | 0)[][];
  winningCells: Cell[];
}

/** A proven fact about a move. Later releases may add kinds. */
export interface Reason {
  kind: string;
  cells: Cell[];
  text: string;
}

export interface Analysis {
  /** For the side to move: positive wins, 0 draws, and larger is quicker. */
  score: number;
  scores: (number | null)[];
  /** For each move, the N of "wins in N" and "loses in N". */
  movesToEnd: (number | null)[];
  bestMoves: number[];
  resultKeepingMoves: number[];
  bestLine: number[];
}

export interface MoveOptions {
  /** From 1, for a child, to 10, the default, which is perfect. */
  level?: number;
  /** Picks among equal moves. */
  seed?: number;
  milliseconds?: number;
  resistance?: "traps" | "longest";
}

export interface MoveChoice {
  column: number;
  /** No other move has a better outcome. */
  proven: boolean;
  score: { lower: number; upper: number };
  moveScore: { lower: number; upper: number };
}

export type Verdict = "best" | "inaccuracy" | "mistake" | "blunder";

export interface MoveReview {
  column: number;
  score: number;
  bestScore: number;
  verdict: Verdict;
  betterMoves: number[];
  bestLine: number[];
  refutation: number[];
}

export interface Review {
  moves: MoveReview[];
  /** The index in `moves` of the last mistake or blunder. */
  turningPoint: number | null;
  /** The first and second player's number of moves with each verdict. */
  verdicts: Record<Verdict, number>[];
}

export interface SolverOptions {
  /** The table's size. The default is 32. */
  memoryMib?: number;
  /** False leaves the opening book out. */
  book?: boolean;
}

export interface Solver {
  solve(moves: Moves): number;
  analyze(moves: Moves): Analysis;
  chooseMove(moves: Moves, options?: MoveOptions): MoveChoice;
  review(moves: Moves): Review;
  free(): void;
}

/** The same in a Web Worker. Calls run one after another. */
export interface WorkerSolver {
  solve(moves: Moves): Promise<number>;
  analyze(moves: Moves): Promise<Analysis>;
  chooseMove(moves: Moves, options?: MoveOptions): Promise<MoveChoice>;
  review(moves: Moves): Promise<Review>;
  /** Ends the worker at once. Calls that are under way are rejected. */
  free(): void;
}

export interface Claimeven {
  readonly version: string;
  /** For a diagram, some order of moves that reaches it. */
  parseMoves(text: string): number[];
  position(moves: Moves): Position;
  explain(moves: Moves, column: number): Reason[];
  createSolver(options?: SolverOptions): Solver;
  startWorker(options?: SolverOptions): Promise<WorkerSolver>;
}

/** Bad input. `status` is that of the C interface, and `move` the move at fault, from 1, or 0. */
export class ClaimevenError extends Error {
  constructor(message: string, status: number, move?: number);
  readonly status: number;
  readonly move: number;
}

/** By default, compiles core.wasm from beside this module. */
export function load(compiled?: WebAssembly.Module): Promise<Claimeven>;
