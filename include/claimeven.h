/* The C interface of claimeven, a perfect-play Connect Four solver. docs/embedding.md is its guide.
 *
 * Columns count from 0 at the left, and rows from 0 at the bottom. A set of columns has bit c set
 * for column c. A score is for the side to move: positive wins, 0 draws, and larger is quicker.
 *
 * Errors. A function that can fail returns a status, and fills `error` in unless that is NULL. On
 * failure it sets a new handle to NULL, and changes nothing else. No exception leaves the library.
 *
 * Structs. Errors, lines and lists of cells never change. Every other struct starts with its size,
 * so that later releases can add fields, and still take it as it is here. Start from
 * CLAIMEVEN_INIT: zero is the default of every field. NULL rules, options or limits mean defaults.
 *
 * Boards. A position carries its rules. A call whose struct has room for just 7 columns and 6 rows
 * gives CLAIMEVEN_OTHER_BOARD for any other size. Its twin, claimeven_board_..., takes every size.
 *
 * Threads. The library has no changing global state. Any number of threads may use a handle at
 * once, except for claimeven_position_play, claimeven_solver_clear and the functions that free it.
 */
#ifndef CLAIMEVEN_H
#define CLAIMEVEN_H

#include <stddef.h>
#include <stdint.h>

#include "claimeven/export.h"

#ifdef __cplusplus
extern "C" {
#endif

#define CLAIMEVEN_COLUMNS 7
#define CLAIMEVEN_ROWS 6
#define CLAIMEVEN_CELLS 42

/* Room enough for any board. */
#define CLAIMEVEN_MAX_COLUMNS 16
#define CLAIMEVEN_MAX_CELLS 128

/* The score of a column that cannot be played. */
#define CLAIMEVEN_NO_SCORE (-1000)

/* claimeven_move move = CLAIMEVEN_INIT(claimeven_move); */
#ifdef __cplusplus
#define CLAIMEVEN_INIT(type) \
  [] {                       \
    type made{};             \
    made.size = sizeof made; \
    return made;             \
  }()
#else
#define CLAIMEVEN_INIT(type) \
  { .size = sizeof(type) }
#endif

/* Errors */

typedef int32_t claimeven_status;
enum {
  CLAIMEVEN_OK = 0,
  CLAIMEVEN_MALFORMED_TEXT = 1,
  CLAIMEVEN_TEXT_TOO_LONG = 2,
  CLAIMEVEN_NO_SUCH_COLUMN = 3,
  CLAIMEVEN_COLUMN_FULL = 4,
  CLAIMEVEN_GAME_OVER = 5,
  CLAIMEVEN_WRONG_ROW = 6,
  CLAIMEVEN_BAD_CELL = 7,
  CLAIMEVEN_FLOATING_STONE = 8,
  CLAIMEVEN_WRONG_STONE_COUNT = 9,
  CLAIMEVEN_BOTH_HAVE_FOUR = 10,
  CLAIMEVEN_PLAY_AFTER_FOUR = 11,
  CLAIMEVEN_UNREACHABLE_BOARD = 12,
  CLAIMEVEN_BAD_OPTION = 13,
  CLAIMEVEN_BOOK_UNREADABLE = 14,
  CLAIMEVEN_NOT_A_BOOK = 15,
  CLAIMEVEN_BOOK_DAMAGED = 16,
  CLAIMEVEN_BOOK_TOO_NEW = 17,
  CLAIMEVEN_BAD_RULES = 18,
  CLAIMEVEN_BOARD_UNDECIDED = 19,
  CLAIMEVEN_NULL_ARGUMENT = 100,
  CLAIMEVEN_BAD_STRUCT_SIZE = 101,
  CLAIMEVEN_OUT_OF_MEMORY = 102,
  CLAIMEVEN_STOPPED = 103,
  CLAIMEVEN_NO_SUCH_INDEX = 104,
  CLAIMEVEN_INTERNAL_ERROR = 105,
  CLAIMEVEN_OTHER_BOARD = 106
};

typedef struct claimeven_error {
  claimeven_status status;
  int32_t move;      /* The move at fault, counted from 1; 0 if the fault is not in one move. */
  char message[504]; /* The cause and the place, in UTF-8. Its columns count from 1. */
} claimeven_error;

/* Both give text that lives as long as the library, and never NULL. */
CLAIMEVEN_EXPORT const char* claimeven_status_message(claimeven_status status);
CLAIMEVEN_EXPORT const char* claimeven_version(void);

/* Positions */

typedef struct claimeven_position claimeven_position;

enum {
  CLAIMEVEN_UNFINISHED = 0,
  CLAIMEVEN_FIRST_PLAYER_WON = 1,
  CLAIMEVEN_SECOND_PLAYER_WON = 2,
  CLAIMEVEN_DRAW = 3
};

typedef struct claimeven_line {
  int32_t length;
  int32_t columns[CLAIMEVEN_CELLS];
} claimeven_line;

typedef struct claimeven_position_info {
  uint32_t size;
  int32_t ply;     /* The number of stones. */
  int32_t to_move; /* 1 or 2. */
  int32_t result;  /* CLAIMEVEN_UNFINISHED and so on. */
  uint32_t legal_moves;
  int32_t heights[CLAIMEVEN_COLUMNS];
  int32_t grid[CLAIMEVEN_CELLS];    /* Row by row from the top: 0, 1 or 2. */
  int32_t winning[CLAIMEVEN_CELLS]; /* In the same order: 1 in each cell of a winning line. */
} claimeven_position_info;

/* From moves such as "4453", which count from 1, or from a diagram. "" is the empty board. */
CLAIMEVEN_EXPORT claimeven_status claimeven_position_from_text(const char* text,
                                                               claimeven_position** position,
                                                               claimeven_error* error);

/* `columns` may be NULL if `count` is 0. */
CLAIMEVEN_EXPORT claimeven_status claimeven_position_from_columns(const int32_t* columns,
                                                                  size_t count,
                                                                  claimeven_position** position,
                                                                  claimeven_error* error);

/* From 42 cells, row by row from the top: 0 is empty, 1 the first player, 2 or -1 the second. */
CLAIMEVEN_EXPORT claimeven_status claimeven_position_from_grid(const int32_t* cells,
                                                               claimeven_position** position,
                                                               claimeven_error* error);

CLAIMEVEN_EXPORT claimeven_status claimeven_position_copy(const claimeven_position* position,
                                                          claimeven_position** copy,
                                                          claimeven_error* error);

/* Like each function that frees a handle, this takes NULL. */
CLAIMEVEN_EXPORT void claimeven_position_free(claimeven_position* position);

CLAIMEVEN_EXPORT claimeven_status claimeven_position_play(claimeven_position* position,
                                                          int32_t column, claimeven_error* error);

CLAIMEVEN_EXPORT claimeven_status claimeven_position_get_info(const claimeven_position* position,
                                                              claimeven_position_info* info,
                                                              claimeven_error* error);

/* The moves that a text gives. For a diagram, some order that reaches it. */
CLAIMEVEN_EXPORT claimeven_status claimeven_parse_moves(const char* text, claimeven_line* moves,
                                                        claimeven_error* error);

/* Positions under any rules */

/* 4 to 16 columns and 4 to 15 rows, where columns x (rows + 1) is at most 128. */
typedef struct claimeven_rules {
  uint32_t size;
  int32_t columns; /* 0 is 7. */
  int32_t rows;    /* 0 is 6. */
  int32_t connect; /* The stones in a winning line, 3 to 6. 0 is 4. */
} claimeven_rules;

/* From columns by rows, such as "9x7", and a `connect` as above. */
CLAIMEVEN_EXPORT claimeven_status claimeven_rules_from_text(const char* text, int32_t connect,
                                                            claimeven_rules* rules,
                                                            claimeven_error* error);

/* docs/notation.md lists the forms of a position, and the layouts. */
typedef struct claimeven_read_options {
  uint32_t size;
  int32_t zero_based; /* Not 0: text counts columns from 0. */
  int32_t observer;   /* 1 or 2: whose view the layout gives. 0 leaves it to the board. */
  int32_t reserved;   /* 0 */
  const char* first; /* The symbol that started, such as "O" or "2". NULL leaves it to the board. */
  const char* layout;   /* Such as "kaggle" or "pettingzoo". With one, text must hold cells. */
  int32_t one_based;    /* Not 0: text counts from 1, also in a list such as [4, 4, 5]. */
  int32_t bottom_first; /* Not 0: a board's first row is the lowest. */
} claimeven_read_options;

typedef struct claimeven_board_line {
  int32_t length;
  int32_t columns[CLAIMEVEN_MAX_CELLS];
} claimeven_board_line;

typedef struct claimeven_board_info {
  uint32_t size;
  int32_t columns;
  int32_t rows;
  int32_t connect;
  int32_t ply;
  int32_t to_move;
  int32_t result;
  uint32_t legal_moves;
  int32_t heights[CLAIMEVEN_MAX_COLUMNS];
  int32_t grid[CLAIMEVEN_MAX_CELLS]; /* Row by row from the top, with no gap between rows. */
  int32_t winning[CLAIMEVEN_MAX_CELLS];
  char first[16]; /* If read from a board as text, the symbol that was taken to have started. */
} claimeven_board_info;

typedef struct claimeven_text {
  uint32_t size;
  char text[1020];
} claimeven_text;

/* From moves, a link, or a board as people and programs print it. */
CLAIMEVEN_EXPORT claimeven_status claimeven_board_from_text(const claimeven_rules* rules,
                                                            const char* text,
                                                            const claimeven_read_options* options,
                                                            claimeven_position** position,
                                                            claimeven_error* error);

CLAIMEVEN_EXPORT claimeven_status claimeven_board_from_columns(const claimeven_rules* rules,
                                                               const int32_t* columns, size_t count,
                                                               claimeven_position** position,
                                                               claimeven_error* error);

/* From all the numbers of an array, in their order in memory. Without a layout, it is a grid. */
CLAIMEVEN_EXPORT claimeven_status claimeven_board_from_array(const claimeven_rules* rules,
                                                             const int32_t* numbers, size_t count,
                                                             const claimeven_read_options* options,
                                                             claimeven_position** position,
                                                             claimeven_error* error);

CLAIMEVEN_EXPORT claimeven_status claimeven_board_get_info(const claimeven_position* position,
                                                           claimeven_board_info* info,
                                                           claimeven_error* error);

/* Rows of X, O and dots, then the names of the columns. */
CLAIMEVEN_EXPORT claimeven_status claimeven_board_get_diagram(const claimeven_position* position,
                                                              claimeven_text* diagram,
                                                              claimeven_error* error);

/* Some order of moves that reaches a position, or CLAIMEVEN_BOARD_UNDECIDED if that is too hard. */
CLAIMEVEN_EXPORT claimeven_status claimeven_board_find_moves(const claimeven_position* position,
                                                             claimeven_board_line* moves,
                                                             claimeven_error* error);

CLAIMEVEN_EXPORT claimeven_status claimeven_board_parse_moves(const claimeven_rules* rules,
                                                              const char* text,
                                                              const claimeven_read_options* options,
                                                              claimeven_board_line* moves,
                                                              claimeven_error* error);

/* A game as text: digits from 1 up to nine columns, and letters beyond. */
CLAIMEVEN_EXPORT claimeven_status claimeven_board_format_moves(const claimeven_rules* rules,
                                                               const int32_t* columns, size_t count,
                                                               claimeven_text* text,
                                                               claimeven_error* error);

/* Limits */

/* Stops the calls whose limits name it, until it is reset. */
typedef struct claimeven_cancel claimeven_cancel;

CLAIMEVEN_EXPORT claimeven_status claimeven_cancel_new(claimeven_cancel** cancel,
                                                       claimeven_error* error);
CLAIMEVEN_EXPORT void claimeven_cancel_set(
    claimeven_cancel* cancel); /* Safe in a signal handler too. */
CLAIMEVEN_EXPORT void claimeven_cancel_reset(claimeven_cancel* cancel);
CLAIMEVEN_EXPORT void claimeven_cancel_free(claimeven_cancel* cancel);

/* In each field, 0 sets no limit. */
typedef struct claimeven_limits {
  uint32_t size;
  uint32_t milliseconds; /* From the start of the call. */
  uint64_t nodes;
  const claimeven_cancel* cancel;
} claimeven_limits;

/* Solving */

typedef struct claimeven_solver claimeven_solver;

typedef struct claimeven_solver_options {
  uint32_t size;
  uint32_t memory_mib; /* The most that the table may take. 0 is 128. */
  int32_t threads;     /* 0 is all cores. */
  int32_t no_book;     /* Not 0: leave the embedded book out. */
  const void* book;    /* A book file's bytes, in place of the embedded book. They are copied. */
  size_t book_size;
} claimeven_solver_options;

CLAIMEVEN_EXPORT claimeven_status claimeven_solver_new(const claimeven_solver_options* options,
                                                       claimeven_solver** solver,
                                                       claimeven_error* error);
CLAIMEVEN_EXPORT void claimeven_solver_free(claimeven_solver* solver);

/* Forgets all that was proven, and gives the table's memory back. */
CLAIMEVEN_EXPORT claimeven_status claimeven_solver_clear(claimeven_solver* solver,
                                                         claimeven_error* error);

typedef struct claimeven_solution {
  uint32_t size;
  int32_t complete; /* 1 if the score is known, and both bounds are the score. */
  int32_t lower;
  int32_t upper;
  uint64_t nodes;
} claimeven_solution;

/* A limit is no error here: the solution holds the bounds proven by then. */
CLAIMEVEN_EXPORT claimeven_status claimeven_solve(claimeven_solver* solver,
                                                  const claimeven_position* position,
                                                  const claimeven_limits* limits,
                                                  claimeven_solution* solution,
                                                  claimeven_error* error);

typedef struct claimeven_analysis {
  uint32_t size;
  int32_t score;
  int32_t scores[CLAIMEVEN_COLUMNS];       /* Each move's, or CLAIMEVEN_NO_SCORE. */
  int32_t moves_to_end[CLAIMEVEN_COLUMNS]; /* The N of "wins in N" and "loses in N". */
  uint32_t best_moves;                     /* The moves with the top score. */
  uint32_t result_keeping_moves;           /* The moves with the best outcome. */
  claimeven_line best_line;
} claimeven_analysis;

/* CLAIMEVEN_STOPPED if a limit is met. A finished game has a score, and no moves. */
CLAIMEVEN_EXPORT claimeven_status claimeven_analyze(claimeven_solver* solver,
                                                    const claimeven_position* position,
                                                    const claimeven_limits* limits,
                                                    claimeven_analysis* analysis,
                                                    claimeven_error* error);

typedef struct claimeven_board_analysis {
  uint32_t size;
  int32_t score;
  int32_t scores[CLAIMEVEN_MAX_COLUMNS]; /* CLAIMEVEN_NO_SCORE past the last column too. */
  int32_t moves_to_end[CLAIMEVEN_MAX_COLUMNS];
  uint32_t best_moves;
  uint32_t result_keeping_moves;
  claimeven_board_line best_line;
} claimeven_board_analysis;

CLAIMEVEN_EXPORT claimeven_status claimeven_board_analyze(claimeven_solver* solver,
                                                          const claimeven_position* position,
                                                          const claimeven_limits* limits,
                                                          claimeven_board_analysis* analysis,
                                                          claimeven_error* error);

/* Perfect play by both sides to the end of the game. CLAIMEVEN_STOPPED if a limit is met. */
CLAIMEVEN_EXPORT claimeven_status claimeven_best_line(claimeven_solver* solver,
                                                      const claimeven_position* position,
                                                      const claimeven_limits* limits,
                                                      claimeven_board_line* line,
                                                      claimeven_error* error);

typedef struct claimeven_search_options {
  uint32_t size;
  int32_t weak;       /* Not 0: stop once the outcome is known. */
  int32_t every_move; /* Not 0: score each move as well as the position. */
  int32_t estimate;   /* Not 0: that, and keep a quarter of the limits for guesses. */
} claimeven_search_options;

typedef struct claimeven_search_result {
  uint32_t size;
  int32_t complete; /* 1 if all that was asked for is proven. */
  int32_t lower;
  int32_t upper;
  uint64_t nodes;
  int32_t move_lower[CLAIMEVEN_MAX_COLUMNS]; /* With every_move; else CLAIMEVEN_NO_SCORE. */
  int32_t move_upper[CLAIMEVEN_MAX_COLUMNS];
  int32_t moves_to_end[CLAIMEVEN_MAX_COLUMNS]; /* 0 unless the move's bounds meet. */

  /* Guesses, with `estimate`; else -1. For each move whose outcome is not proven, its expected
   * result from 0 for a loss to 1 for a win. Unless all is proven, the move that looks best. */
  double estimates[CLAIMEVEN_MAX_COLUMNS];
  int32_t suggested_move;
  int32_t reserved;
} claimeven_search_result;

/* The general form of claimeven_solve. At a limit, it gives the bounds proven by then. */
CLAIMEVEN_EXPORT claimeven_status claimeven_search(claimeven_solver* solver,
                                                   const claimeven_position* position,
                                                   const claimeven_search_options* options,
                                                   const claimeven_limits* limits,
                                                   claimeven_search_result* result,
                                                   claimeven_error* error);

/* Playing */

enum { CLAIMEVEN_RESISTANCE_TRAPS = 0, CLAIMEVEN_RESISTANCE_LONGEST = 1 };

typedef struct claimeven_move_options {
  uint32_t size;
  int32_t level; /* 1 to 10. 0 is 10, which is perfect. */
  uint64_t seed; /* Picks among equal moves. */
  int32_t resistance;
  int32_t reserved; /* 0 */
  int32_t vary;     /* Not 0: at level 10, the seed picks among the moves that keep the result. */
  int32_t unused;   /* 0 */
} claimeven_move_options;

typedef struct claimeven_move {
  uint32_t size;
  int32_t column;
  int32_t proven; /* 1 if no other move has a better outcome, by proof. */
  int32_t lower;  /* Bounds on the position's score. */
  int32_t upper;
  int32_t move_lower; /* Bounds on this move's. */
  int32_t move_upper;
  int32_t reserved;
  uint64_t nodes;
} claimeven_move;

/* A legal move, whatever the limits. CLAIMEVEN_GAME_OVER if there is none. Under other rules than
 * the usual, a call without a limit on time or nodes has the default budget of docs/playing.md. */
CLAIMEVEN_EXPORT claimeven_status claimeven_choose_move(claimeven_solver* solver,
                                                        const claimeven_position* position,
                                                        const claimeven_move_options* options,
                                                        const claimeven_limits* limits,
                                                        claimeven_move* move,
                                                        claimeven_error* error);

/* Reasons and reviews. docs/playing.md defines the terms. */

enum {
  CLAIMEVEN_WINS_AT_ONCE = 1,
  CLAIMEVEN_MISSED_WIN = 2,
  CLAIMEVEN_MUST_BLOCK = 3,
  CLAIMEVEN_MISSED_BLOCK = 4,
  CLAIMEVEN_DOUBLE_THREAT = 5,
  CLAIMEVEN_UNDER_THREAT = 6,
  CLAIMEVEN_FORCING_SEQUENCE = 7,
  CLAIMEVEN_ODD_THREAT = 8,
  CLAIMEVEN_EVEN_THREAT = 9,
  CLAIMEVEN_CANNOT_BLOCK = 10,
  CLAIMEVEN_NO_WAITING_MOVE = 11,
  CLAIMEVEN_LEADS_TO_DOUBLE_THREAT = 12,
  CLAIMEVEN_LEADS_TO_FORCING_SEQUENCE = 13,
  CLAIMEVEN_LEADS_TO_ZUGZWANG = 14
};

typedef struct claimeven_reason {
  uint32_t size;
  int32_t kind; /* CLAIMEVEN_WINS_AT_ONCE and so on. Later releases may add kinds. */
  int32_t cell_count;
  int32_t columns[CLAIMEVEN_CELLS];
  int32_t rows[CLAIMEVEN_CELLS];
  char text[256]; /* "makes two threats at once, at c1 and g1" */
} claimeven_reason;

/* One of the reasons that are true of a move, counted from 0; CLAIMEVEN_NO_SUCH_INDEX past the
 * last. It needs no search. */
CLAIMEVEN_EXPORT claimeven_status claimeven_explain(const claimeven_position* position,
                                                    int32_t column, int32_t index,
                                                    claimeven_reason* reason,
                                                    claimeven_error* error);

typedef struct claimeven_cells {
  int32_t count;
  int32_t columns[CLAIMEVEN_MAX_CELLS];
  int32_t rows[CLAIMEVEN_MAX_CELLS];
} claimeven_cells;

typedef struct claimeven_board_reason {
  uint32_t size;
  int32_t kind;
  claimeven_cells cells;
  claimeven_cells line; /* If it looks ahead: the stones to drop in turn before `cells` hold. */
  char name[32];        /* Of the kind: "double_threat" */
  char text[1024];
} claimeven_board_reason;

CLAIMEVEN_EXPORT claimeven_status claimeven_board_explain(const claimeven_position* position,
                                                          int32_t column, int32_t index,
                                                          claimeven_board_reason* reason,
                                                          claimeven_error* error);

typedef struct claimeven_review claimeven_review;

enum { CLAIMEVEN_BEST = 0, CLAIMEVEN_INACCURACY = 1, CLAIMEVEN_MISTAKE = 2, CLAIMEVEN_BLUNDER = 3 };

typedef struct claimeven_review_summary {
  uint32_t size;
  int32_t moves;
  int32_t turning_point;       /* The index of the last mistake or blunder, or -1. */
  int32_t verdicts[2][4];      /* For the first and second player, the moves with each verdict. */
  int32_t complete;            /* 1 if no limit was met. */
  int32_t unproven[2];         /* The moves without a verdict. */
  int32_t at_stake[2];         /* The moves with a verdict, made where the result was at stake. */
  double accuracy[2];          /* The share of best moves; -1 without one, or with one unproven. */
  double accuracy_at_stake[2]; /* The share of the moves at stake that kept the result, or -1. */
  int32_t likely_mistakes[2];  /* Of the moves without a verdict. */
} claimeven_review_summary;

typedef struct claimeven_move_review {
  uint32_t size;
  int32_t column;
  int32_t score; /* Like best_score, for the player who moves. */
  int32_t best_score;
  int32_t verdict;           /* CLAIMEVEN_BEST and so on. The rest is empty for a best move. */
  uint32_t better_moves;     /* All moves with a higher score. */
  claimeven_line best_line;  /* In place of the move. */
  claimeven_line refutation; /* After the move. */
} claimeven_move_review;

/* Grades a game from the empty board, finished or not. CLAIMEVEN_STOPPED if a limit is met. */
CLAIMEVEN_EXPORT claimeven_status claimeven_review_game(claimeven_solver* solver,
                                                        const int32_t* columns, size_t count,
                                                        const claimeven_limits* limits,
                                                        claimeven_review** review,
                                                        claimeven_error* error);
CLAIMEVEN_EXPORT claimeven_status claimeven_review_get_summary(const claimeven_review* review,
                                                               claimeven_review_summary* summary,
                                                               claimeven_error* error);
CLAIMEVEN_EXPORT claimeven_status claimeven_review_get_move(const claimeven_review* review,
                                                            int32_t index,
                                                            claimeven_move_review* move,
                                                            claimeven_error* error);
CLAIMEVEN_EXPORT void claimeven_review_free(claimeven_review* review);

enum {
  CLAIMEVEN_SEVERITY_NONE = 0,
  CLAIMEVEN_SEVERITY_MINOR = 1,
  CLAIMEVEN_SEVERITY_MAJOR = 2,
  CLAIMEVEN_SEVERITY_CRITICAL = 3
};

#define CLAIMEVEN_UNPROVEN (-1)

typedef struct claimeven_board_move_review {
  uint32_t size;
  int32_t column;
  int32_t lower; /* Bounds on the move's score. */
  int32_t upper;
  int32_t best_lower; /* Bounds on the best move's. */
  int32_t best_upper;
  int32_t verdict; /* Like the next two, CLAIMEVEN_UNPROVEN if a limit left it open. */
  int32_t severity;
  int32_t at_stake; /* 1 if some legal move would have given the result away. */
  uint32_t better_moves;
  claimeven_board_line best_line;
  claimeven_board_line refutation;

  /* Guesses, as in claimeven_search_result, for a move without a verdict; else -1. */
  double estimate;
  double best_estimate; /* Of the suggested move. */
  int32_t suggested_move;
  int32_t likely_mistake; /* 1 or 0 */
} claimeven_board_move_review;

/* A limit is no error here: the review holds what is proven by then, and only
 * claimeven_review_get_move gives CLAIMEVEN_STOPPED. On a large board, set one. */
CLAIMEVEN_EXPORT claimeven_status claimeven_board_review_game(
    claimeven_solver* solver, const claimeven_rules* rules, const int32_t* columns, size_t count,
    const claimeven_limits* limits, claimeven_review** review, claimeven_error* error);
CLAIMEVEN_EXPORT claimeven_status claimeven_board_review_get_move(const claimeven_review* review,
                                                                  int32_t index,
                                                                  claimeven_board_move_review* move,
                                                                  claimeven_error* error);

/* What a reason is about: the move played, or the first move of one of its two lines. */
enum { CLAIMEVEN_ABOUT_MOVE = 0, CLAIMEVEN_ABOUT_BEST_LINE = 1, CLAIMEVEN_ABOUT_REFUTATION = 2 };

/* `move` and `index` count from 0. CLAIMEVEN_NO_SUCH_INDEX past the last of either. */
CLAIMEVEN_EXPORT claimeven_status claimeven_review_get_reason(const claimeven_review* review,
                                                              int32_t move, int32_t about,
                                                              int32_t index,
                                                              claimeven_board_reason* reason,
                                                              claimeven_error* error);

/* Puzzles: positions with exactly one right move. docs/playing.md defines the terms. */

typedef struct claimeven_puzzles claimeven_puzzles;

enum { CLAIMEVEN_PUZZLE_WIN = 0, CLAIMEVEN_PUZZLE_SAVE = 1 };

typedef struct claimeven_puzzle_options {
  uint32_t size;
  int32_t count; /* 0 is 1. */
  int32_t kind;
  int32_t wins_in; /* The N of "wins in N". 0 takes a range. */
  uint64_t seed;
} claimeven_puzzle_options;

typedef struct claimeven_puzzle {
  uint32_t size;
  int32_t kind;
  int32_t column; /* The answer. */
  int32_t score;
  int32_t wins_in;
  int32_t difficulty;         /* 1 to 5. */
  claimeven_board_line moves; /* A game that leads to the position. */
  claimeven_board_line line;  /* Perfect play to the end of the game, the answer first. */
  char theme[32];             /* Such as "double_threat". Later releases may add themes. */
} claimeven_puzzle;

/* There are fewer than `count` if a limit is met, or if the board yields no more. */
CLAIMEVEN_EXPORT claimeven_status claimeven_puzzles_make(
    claimeven_solver* solver, const claimeven_rules* rules, const claimeven_puzzle_options* options,
    const claimeven_limits* limits, claimeven_puzzles** puzzles, claimeven_error* error);

/* Both count from 0, and give CLAIMEVEN_NO_SUCH_INDEX past the last. Reasons are the answer's. */
CLAIMEVEN_EXPORT claimeven_status claimeven_puzzles_get(const claimeven_puzzles* puzzles,
                                                        int32_t index, claimeven_puzzle* puzzle,
                                                        claimeven_error* error);
CLAIMEVEN_EXPORT claimeven_status claimeven_puzzles_get_reason(const claimeven_puzzles* puzzles,
                                                               int32_t puzzle, int32_t index,
                                                               claimeven_board_reason* reason,
                                                               claimeven_error* error);
CLAIMEVEN_EXPORT void claimeven_puzzles_free(claimeven_puzzles* puzzles);

#ifdef __cplusplus
}
#endif

#endif
