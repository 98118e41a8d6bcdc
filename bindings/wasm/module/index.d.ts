/** Text such as "4453", which counts columns from 1, a diagram, or columns counted from 0. */
export type Moves = string | readonly number[];

/** A board as nested arrays, such as `Position.grid`. A flat array is one only with a `layout`. */
export type Cells = ArrayLike<number | boolean | Cells>;

/** docs/notation.md has the table. */
export type Layout =
  | "grid" | "signed" | "relative" | "pettingzoo" | "pgx" | "openspiel" | "openspiel_egocentric" | "kaggle" | "uci";

export type Player = 1 | 2;

/** 4 to 16 columns and 4 to 15 rows, where columns * (rows + 1) is at most 128. */
export interface Rules {
  columns: number;
  rows: number;
  /** The stones in a winning line, 3 to 6. The default is 4. */
  connect?: number;
}

/** How to read a position. Every call that takes one takes these. */
export interface ReadOptions {
  /** The default is 7 columns, 6 rows and four in a line. */
  rules?: Rules;
  /** Whether text counts columns from 0. By default it counts from 1, but "[4, 4, 5]" is in doubt. */
  zeroBased?: boolean;
  /** Whether a board's first row is the lowest. By default it is so only where the layout says. */
  bottomFirst?: boolean;
  /** The symbol that started, such as "O" or 2. By default the board and its captions decide. */
  first?: string | number;
  /** With one, the position must be cells and not moves. */
  layout?: Layout;
  /** Whose view a layout such as "pettingzoo" gives. By default the board decides. */
  observer?: Player;
}

/** When a search stops early. By default it does not. */
export interface Limits {
  milliseconds?: number;
  nodes?: number;
}

/** What is proven of a score: lower <= score <= upper. */
export interface Bounds {
  lower: number;
  upper: number;
}

/** Column 0 is the leftmost, and row 0 the bottom. */
export interface Cell {
  column: number;
  row: number;
}

export interface Position {
  rules: Required<Rules>;
  ply: number;
  toMove: Player;
  isOver: boolean;
  winner: Player | null;
  legalMoves: number[];
  heights: number[];
  /** Top row first. */
  grid: (Player | 0)[][];
  winningCells: Cell[];
  /** For a board, the symbol that was taken to have started. */
  first: string | null;
}

/** A proven fact about a move. Later releases may add kinds. */
export interface Reason {
  kind: string;
  cells: Cell[];
  text: string;
  /** If it looks ahead: the stones to drop in turn, the move's first, before `cells` hold. */
  line: Cell[];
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

export interface SearchOptions extends ReadOptions, Limits {
  /** Stop once the outcome is known. */
  weak?: boolean;
  /** Score each move as well as the position. */
  everyMove?: boolean;
  /** That, and keep a quarter of the limits for guesses at the moves that stay unproven. */
  estimate?: boolean;
}

export interface SearchResult {
  score: Bounds;
  /** With `everyMove`, for each column that can be played. */
  moves: (Bounds | null)[];
  /** For each move whose bounds meet, the N of "wins in N" and "loses in N". */
  movesToEnd: (number | null)[];
  /** With `everyMove`, those that have the top score however the bounds turn out. */
  bestMoves: number[];
  /** With `estimate`, a guess for each move whose outcome is not proven: from 0 for a loss to 1 for a win. */
  estimates: (number | null)[];
  /** With `estimate`, unless all is proven: the move that looks best. */
  suggestedMove: number | null;
  /** All that was asked for is proven. */
  complete: boolean;
  nodes: number;
}

/** Under other rules than the usual, a move without limits has a default budget. */
export interface MoveOptions extends ReadOptions, Limits {
  /** From 1, for a child, to 10, the default, which is perfect. */
  level?: number;
  /** Picks among equal moves. */
  seed?: number;
  resistance?: "traps" | "longest";
  /** At level 10, the seed picks among all moves that keep the result. */
  vary?: boolean;
}

export interface MoveChoice {
  column: number;
  /** No other move has a better outcome. */
  proven: boolean;
  score: Bounds;
  moveScore: Bounds;
}

export type Verdict = "best" | "inaccuracy" | "mistake" | "blunder";

/** How much a move matters to someone who is learning. docs/playing.md defines the terms. */
export type Severity = "none" | "minor" | "major" | "critical";

/** `Unproven` is null in a review with limits. */
export interface MoveReview<Unproven = never> {
  column: number;
  score: number | Unproven;
  bestScore: number | Unproven;
  scoreBounds: Bounds;
  bestScoreBounds: Bounds;
  verdict: Verdict | Unproven;
  severity: Severity | Unproven;
  /** Some legal move would have given the result away. */
  atStake: boolean | Unproven;
  reasons: Reason[];
  betterMoves: number[];
  /** In place of the move. Its reasons, like the refutation's, are about its first move. */
  bestLine: number[];
  bestLineReasons: Reason[];
  /** After the move. */
  refutation: number[];
  refutationReasons: Reason[];
  /** Guesses for a move without a verdict, as in a search: for this move, and for the suggested one. */
  estimate: number | null;
  bestEstimate: number | null;
  suggestedMove: number | null;
  /** By those guesses. */
  likelyMistake: boolean;
}

export interface PlayerReview {
  /** The moves that a limit left without a verdict. */
  unproven: number;
  /** Of those. */
  likelyMistakes: number;
  /** The moves with a verdict, made where the result was at stake. */
  atStake: number;
  /** The share of best moves, from 0 to 1. Like the next, null if a move is unproven. */
  accuracy: number | null;
  /** The share of the moves at stake that kept the result. */
  accuracyAtStake: number | null;
}

export interface Review<Unproven = never> {
  moves: MoveReview<Unproven>[];
  /** No limit was met. */
  complete: boolean;
  /** The index in `moves` of the last mistake or blunder. */
  turningPoint: number | null;
  /** The first and second player's number of moves with each verdict. */
  verdicts: Record<Verdict, number>[];
  /** The first and the second. */
  players: PlayerReview[];
}

export interface LessonOptions extends ReadOptions, Limits {
  /** What the text calls the first and the second player. The default is X and O. */
  names?: readonly [string, string];
}

/** One move, judged and explained for someone who is learning. */
export interface Lesson {
  /** Of the move. */
  score: Bounds;
  /** Null unless that score and the position's are exact. */
  verdict: Verdict | null;
  keepsResult: boolean;
  /** Otherwise `keepsResult` is a guess. */
  proven: boolean;
  /** One sentence. */
  text: string;
  /** The threats that the text names. */
  cells: Cell[];
  /** The move and then perfect play. For a move that holds a draw, it starts with the losing move that the text names. */
  line: number[];
}

/** The limits are for the whole list. */
export interface PuzzleOptions extends Limits {
  /** The default is 1. There are fewer if a limit is met, or if the board yields no more. */
  count?: number;
  /** Exactly one move wins, which is the default; or exactly one does not lose. */
  kind?: "win" | "save";
  winsIn?: number;
  seed?: number;
  rules?: Rules;
}

/** docs/playing.md defines the terms. */
export interface Puzzle {
  /** A game that leads to the position. */
  moves: number[];
  kind: "win" | "save";
  /** The answer. */
  column: number;
  score: number;
  winsIn: number;
  /** Perfect play to the end of the game, the answer first. */
  line: number[];
  /** Such as "double_threat". Later releases may add themes. */
  theme: string;
  /** From 1 to 5. */
  difficulty: number;
  reasons: Reason[];
}

export interface SolverOptions {
  /** The table's size. The default is 32. */
  memoryMib?: number;
  /** False leaves the opening book out. A book file's bytes take its place, such as those of small.book beside this module. */
  book?: boolean | Uint8Array | ArrayBuffer;
}

/** At a limit, `solve`, `analyze` and `bestLine` throw status 103, and the rest give what they have.
 * The forms without options are there for `games.map(solver.solve)`. */
export interface Solver {
  solve(moves: Moves | Cells, options?: ReadOptions & Limits): number;
  solve(moves: Moves): number;
  search(moves: Moves | Cells, options?: SearchOptions): SearchResult;
  analyze(moves: Moves | Cells, options?: ReadOptions & Limits): Analysis;
  analyze(moves: Moves): Analysis;
  /** Perfect play by both sides to the end of the game. */
  bestLine(moves: Moves | Cells, options?: ReadOptions & Limits): number[];
  chooseMove(moves: Moves | Cells, options?: MoveOptions): MoveChoice;
  review(moves: Moves, options: ReadOptions & Limits): Review<null>;
  review(moves: Moves): Review;
  lesson(moves: Moves | Cells, column: number, options?: LessonOptions): Lesson;
  puzzles(options?: PuzzleOptions): Puzzle[];
  free(): void;
}

/** The same in a Web Worker. Calls run one after another. */
export interface WorkerSolver {
  solve(moves: Moves | Cells, options?: ReadOptions & Limits): Promise<number>;
  solve(moves: Moves): Promise<number>;
  search(moves: Moves | Cells, options?: SearchOptions): Promise<SearchResult>;
  analyze(moves: Moves | Cells, options?: ReadOptions & Limits): Promise<Analysis>;
  analyze(moves: Moves): Promise<Analysis>;
  bestLine(moves: Moves | Cells, options?: ReadOptions & Limits): Promise<number[]>;
  chooseMove(moves: Moves | Cells, options?: MoveOptions): Promise<MoveChoice>;
  review(moves: Moves, options: ReadOptions & Limits): Promise<Review<null>>;
  review(moves: Moves): Promise<Review>;
  lesson(moves: Moves | Cells, column: number, options?: LessonOptions): Promise<Lesson>;
  puzzles(options?: PuzzleOptions): Promise<Puzzle[]>;
  /** Ends the worker at once. Calls that are under way are rejected. */
  free(): void;
}

export interface Claimeven {
  readonly version: string;
  /** From columns by rows, such as "9x7". */
  parseRules(size: string, connect?: number): Required<Rules>;
  /** For a diagram, some order of moves that reaches it. */
  parseMoves(text: string, options?: ReadOptions): number[];
  parseMoves(text: string): number[];
  /** Digits from 1 up to nine columns, and letters beyond. */
  formatMoves(moves: Moves, options?: ReadOptions): string;
  position(moves: Moves | Cells, options?: ReadOptions): Position;
  position(moves: Moves): Position;
  /** Rows of X, O and dots, then the names of the columns. */
  diagram(moves: Moves | Cells, options?: ReadOptions): string;
  explain(moves: Moves | Cells, column: number, options?: ReadOptions): Reason[];
  createSolver(options?: SolverOptions): Solver;
  startWorker(options?: SolverOptions): Promise<WorkerSolver>;
}

/** The option that would settle an error. */
export interface Remedy {
  /** What is wrong. It names no option. */
  cause: string;
  /** The words before the option, such as "for text that counts from 0, use". */
  advice: string;
  /** Null where the advice is all. */
  option: "zeroBased" | "bottomFirst" | "first" | "layout" | "rules" | null;
  /** Any one of them will do. Null leaves the choice to the user. */
  values: (boolean | string | Required<Rules> | null)[];
}

/** Names an option with one of its values. */
export type Spelling = (option: NonNullable<Remedy["option"]>, value: Remedy["values"][number]) => string;

/** Bad input. `status` is that of the C interface, and `move` the move at fault, from 1, or 0. */
export class ClaimevenError extends Error {
  constructor(message: string, status: number, move?: number, remedy?: Remedy | null);
  readonly status: number;
  readonly move: number;
  readonly remedy: Remedy | null;
  /** The message, with the remedy in your own terms, such as the names of a form's fields. */
  worded(spell: Spelling): string;
}

/** By default, compiles core.wasm from beside this module. */
export function load(compiled?: WebAssembly.Module): Promise<Claimeven>;
