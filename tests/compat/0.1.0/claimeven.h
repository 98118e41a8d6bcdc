/* The C interface of claimeven, a perfect-play Connect Four solver. docs/embedding.md is its guide.
 *
 * Columns count from 0 at the left, and rows from 0 at the bottom. A set of columns has bit c set
 * for column c. A score is for the side to move: positive wins, 0 draws, and larger is quicker.
 *
 * Errors. A function that can fail returns a status, and fills `error` in unless that is NULL. On
 * failure it sets a new handle to NULL, and changes nothing else. No exception leaves the library.
 *
 * Structs. Each starts with its size, so that later releases can add fields. Start from
 * CLAIMEVEN_INIT: zero is the default of every field. NULL options or limits mean all defaults.
 *
 * Threads. The library has no changing global state. Any number of threads may use a handle at
 * once, except for claimeven_position_play, claimeven_solver_clear and the functions that free it.
 */
#ifndef CLAIMEVEN_H
#define CLAIMEVEN_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CLAIMEVEN_COLUMNS 7
#define CLAIMEVEN_ROWS 6
#define CLAIMEVEN_CELLS 42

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
  CLAIMEVEN_NULL_ARGUMENT = 100,
  CLAIMEVEN_BAD_STRUCT_SIZE = 101,
  CLAIMEVEN_OUT_OF_MEMORY = 102,
  CLAIMEVEN_STOPPED = 103,
  CLAIMEVEN_NO_SUCH_INDEX = 104,
  CLAIMEVEN_INTERNAL_ERROR = 105
};

/* The one struct without a size: it never changes. */
typedef struct claimeven_error {
  claimeven_status status;
  int32_t move;      /* The move at fault, counted from 1; 0 if the fault is not in one move. */
  char message[504]; /* The cause and the place, in UTF-8. Its columns count from 1. */
} claimeven_error;

/* Both give text that lives as long as the library, and never NULL. */
const char* claimeven_status_message(claimeven_status status);
const char* claimeven_version(void);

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
claimeven_status claimeven_position_from_text(const char* text, claimeven_position** position,
                                              claimeven_error* error);

/* `columns` may be NULL if `count` is 0. */
claimeven_status claimeven_position_from_columns(const int32_t* columns, size_t count,
                                                 claimeven_position** position,
                                                 claimeven_error* error);

/* From 42 cells, row by row from the top: 0 is empty, 1 the first player, 2 or -1 the second. */
claimeven_status claimeven_position_from_grid(const int32_t* cells, claimeven_position** position,
                                              claimeven_error* error);

claimeven_status claimeven_position_copy(const claimeven_position* position,
                                         claimeven_position** copy, claimeven_error* error);

/* Like each function that frees a handle, this takes NULL. */
void claimeven_position_free(claimeven_position* position);

claimeven_status claimeven_position_play(claimeven_position* position, int32_t column,
                                         claimeven_error* error);

claimeven_status claimeven_position_get_info(const claimeven_position* position,
                                             claimeven_position_info* info, claimeven_error* error);

/* The moves that a text gives. For a diagram, some order that reaches it. */
claimeven_status claimeven_parse_moves(const char* text, claimeven_line* moves,
                                       claimeven_error* error);

/* Limits */

/* Stops the calls whose limits name it, until it is reset. */
typedef struct claimeven_cancel claimeven_cancel;

claimeven_status claimeven_cancel_new(claimeven_cancel** cancel, claimeven_error* error);
void claimeven_cancel_set(claimeven_cancel* cancel); /* Safe in a signal handler too. */
void claimeven_cancel_reset(claimeven_cancel* cancel);
void claimeven_cancel_free(claimeven_cancel* cancel);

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

claimeven_status claimeven_solver_new(const claimeven_solver_options* options,
                                      claimeven_solver** solver, claimeven_error* error);
void claimeven_solver_free(claimeven_solver* solver);

/* Forgets all that was proven, and gives the table's memory back. */
claimeven_status claimeven_solver_clear(claimeven_solver* solver, claimeven_error* error);

typedef struct claimeven_solution {
  uint32_t size;
  int32_t complete; /* 1 if the score is known, and both bounds are the score. */
  int32_t lower;
  int32_t upper;
  uint64_t nodes;
} claimeven_solution;

/* A limit is no error here: the solution holds the bounds proven by then. */
claimeven_status claimeven_solve(claimeven_solver* solver, const claimeven_position* position,
                                 const claimeven_limits* limits, claimeven_solution* solution,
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
claimeven_status claimeven_analyze(claimeven_solver* solver, const claimeven_position* position,
                                   const claimeven_limits* limits, claimeven_analysis* analysis,
                                   claimeven_error* error);

/* Playing */

enum { CLAIMEVEN_RESISTANCE_TRAPS = 0, CLAIMEVEN_RESISTANCE_LONGEST = 1 };

typedef struct claimeven_move_options {
  uint32_t size;
  int32_t level; /* 1 to 10. 0 is 10, which is perfect. */
  uint64_t seed; /* Picks among equal moves. */
  int32_t resistance;
  int32_t reserved; /* 0 */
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

/* A legal move, whatever the limits. CLAIMEVEN_GAME_OVER if there is none. */
claimeven_status claimeven_choose_move(claimeven_solver* solver, const claimeven_position* position,
                                       const claimeven_move_options* options,
                                       const claimeven_limits* limits, claimeven_move* move,
                                       claimeven_error* error);

/* Reasons and reviews. docs/review.md defines the terms. */

enum {
  CLAIMEVEN_WINS_AT_ONCE = 1,
  CLAIMEVEN_MISSED_WIN = 2,
  CLAIMEVEN_MUST_BLOCK = 3,
  CLAIMEVEN_MISSED_BLOCK = 4,
  CLAIMEVEN_DOUBLE_THREAT = 5,
  CLAIMEVEN_UNDER_THREAT = 6,
  CLAIMEVEN_FORCING_SEQUENCE = 7,
  CLAIMEVEN_ODD_THREAT = 8,
  CLAIMEVEN_EVEN_THREAT = 9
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
claimeven_status claimeven_explain(const claimeven_position* position, int32_t column,
                                   int32_t index, claimeven_reason* reason, claimeven_error* error);

typedef struct claimeven_review claimeven_review;

enum { CLAIMEVEN_BEST = 0, CLAIMEVEN_INACCURACY = 1, CLAIMEVEN_MISTAKE = 2, CLAIMEVEN_BLUNDER = 3 };

typedef struct claimeven_review_summary {
  uint32_t size;
  int32_t moves;
  int32_t turning_point;  /* The index of the last mistake or blunder, or -1. */
  int32_t verdicts[2][4]; /* For the first and second player, the moves with each verdict. */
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
claimeven_status claimeven_review_game(claimeven_solver* solver, const int32_t* columns,
                                       size_t count, const claimeven_limits* limits,
                                       claimeven_review** review, claimeven_error* error);
claimeven_status claimeven_review_get_summary(const claimeven_review* review,
                                              claimeven_review_summary* summary,
                                              claimeven_error* error);
claimeven_status claimeven_review_get_move(const claimeven_review* review, int32_t index,
                                           claimeven_move_review* move, claimeven_error* error);
void claimeven_review_free(claimeven_review* review);

#ifdef __cplusplus
}
#endif

#endif
