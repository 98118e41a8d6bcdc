/* Calls each function of the C interface that its header has, and reads the fields. */

#include <claimeven.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FENCE_BYTES = 1024, FENCE = 0x5a, MOST_STRUCTS = 64 };

static int failures;

static void check(int holds, const char* text, int line) {
  if (holds) return;
  printf("line %d: %s\n", line, text);
  ++failures;
}

#define CHECK(condition) check((condition), #condition, __LINE__)
#define OK(call) CHECK((call) == CLAIMEVEN_OK)

/* Each struct is followed by a fence. A library that reads it gets nonsense, and one that writes
 * to it is found out at the end. */
static unsigned char* blocks[MOST_STRUCTS];
static size_t sizes[MOST_STRUCTS];
static int block_count;

static void* fenced(size_t size) {
  unsigned char* block = calloc(1, size + FENCE_BYTES);
  memset(block + size, FENCE, FENCE_BYTES);
  sizes[block_count] = size;
  return blocks[block_count++] = block;
}

static void* sized(uint32_t size) { return memcpy(fenced(size), &size, sizeof size); }

#define NEW(type) ((type*)sized(sizeof(type)))

static void check_fences(void) {
  for (int index = 0; index < block_count; ++index) {
    const unsigned char* fence = blocks[index] + sizes[index];
    CHECK(fence[0] == FENCE && memcmp(fence, fence + 1, FENCE_BYTES - 1) == 0);
    free(blocks[index]);
  }
}

static claimeven_error* error;

static claimeven_position* read_position(const char* text) {
  claimeven_position* position = NULL;
  OK(claimeven_position_from_text(text, &position, error));
  return position;
}

static void positions(void) {
  const int32_t columns[] = {3, 2, 3, 2, 3, 2};
  claimeven_position_info* info = NEW(claimeven_position_info);
  claimeven_line* line = fenced(sizeof *line);
  claimeven_position* position = NULL;
  claimeven_position* copy = NULL;

  OK(claimeven_position_from_columns(columns, 6, &position, error));
  OK(claimeven_position_copy(position, &copy, error));
  OK(claimeven_position_play(copy, 3, error));
  OK(claimeven_position_get_info(copy, info, error));
  CHECK(info->ply == 7 && info->to_move == 2 && info->result == CLAIMEVEN_FIRST_PLAYER_WON);
  CHECK(info->legal_moves == 0 && info->heights[2] == 3 && info->heights[3] == 4);
  CHECK(info->grid[37] == 2 && info->grid[38] == 1 && !info->winning[37] && info->winning[38]);
  CHECK(claimeven_position_play(copy, 0, error) == CLAIMEVEN_GAME_OVER);
  claimeven_position_free(copy);

  OK(claimeven_position_get_info(position, info, error));
  OK(claimeven_position_from_grid(info->grid, &copy, error));
  OK(claimeven_position_get_info(copy, info, error));
  CHECK(info->ply == 6 && info->result == CLAIMEVEN_UNFINISHED && info->legal_moves == 0x7f);
  claimeven_position_free(copy);
  claimeven_position_free(position);

  OK(claimeven_parse_moves("4453", line, error));
  CHECK(line->length == 4 && line->columns[2] == 4 && line->columns[3] == 2);
}

static void errors(void) {
  int32_t cells[CLAIMEVEN_CELLS] = {1};
  claimeven_position* position = NULL;
  claimeven_solver* solver = NULL;
  claimeven_solver_options* options = NEW(claimeven_solver_options);

  CHECK(claimeven_position_from_text("4444444", &position, error) == CLAIMEVEN_COLUMN_FULL);
  CHECK(error->status == CLAIMEVEN_COLUMN_FULL && error->move == 7 && position == NULL);
  CHECK(strcmp(error->message, "move 7: column 4 is full") == 0);
  CHECK(claimeven_position_from_text("48", &position, NULL) == CLAIMEVEN_NO_SUCH_COLUMN);
  CHECK(claimeven_position_from_text(NULL, &position, error) == CLAIMEVEN_NULL_ARGUMENT);
  CHECK(claimeven_position_from_grid(cells, &position, error) == CLAIMEVEN_FLOATING_STONE);
  options->book = cells;
  options->book_size = sizeof cells;
  CHECK(claimeven_solver_new(options, &solver, error) == CLAIMEVEN_NOT_A_BOOK);
  options->size = 0;
  CHECK(claimeven_solver_new(options, &solver, error) == CLAIMEVEN_BAD_STRUCT_SIZE);
  CHECK(*claimeven_status_message(CLAIMEVEN_STOPPED) && *claimeven_version());
}

static void solving(claimeven_solver* solver) {
  const int32_t scores[] = {-1, 0, -1, 7, 6, -2, 0};
  claimeven_position* position = read_position("226744515337");
  claimeven_solution* solution = NEW(claimeven_solution);
  claimeven_analysis* analysis = NEW(claimeven_analysis);

  OK(claimeven_solve(solver, position, NULL, solution, error));
  CHECK(solution->complete && solution->lower == 7 && solution->upper == 7 && solution->nodes > 0);
  OK(claimeven_analyze(solver, position, NEW(claimeven_limits), analysis, error));
  CHECK(analysis->score == 7 && memcmp(analysis->scores, scores, sizeof scores) == 0);
  CHECK(analysis->moves_to_end[3] == 9 && analysis->best_line.length == 17);
  CHECK(analysis->best_moves == 0x08 && analysis->result_keeping_moves == 0x18);
  claimeven_position_free(position);

  position = read_position("4343434");
  OK(claimeven_analyze(solver, position, NULL, analysis, error));
  CHECK(analysis->scores[0] == CLAIMEVEN_NO_SCORE);
  claimeven_position_free(position);
}

static void limits(claimeven_solver* solver) {
  claimeven_position* position = read_position("");
  claimeven_limits* limit = NEW(claimeven_limits);
  claimeven_solution* solution = NEW(claimeven_solution);
  claimeven_cancel* cancel = NULL;

  OK(claimeven_solver_clear(solver, error));
  OK(claimeven_cancel_new(&cancel, error));
  claimeven_cancel_set(cancel);
  limit->cancel = cancel;
  CHECK(claimeven_analyze(solver, position, limit, NEW(claimeven_analysis), error) ==
        CLAIMEVEN_STOPPED);
  claimeven_cancel_reset(cancel);
  limit->nodes = 1000;
  limit->milliseconds = 600000;
  OK(claimeven_solve(solver, position, limit, solution, error));
  CHECK(!solution->complete && solution->lower <= 1 && solution->upper >= 1);
  CHECK(solution->nodes == 1000);
  claimeven_cancel_free(cancel);
  claimeven_position_free(position);
}

static void playing(claimeven_solver* solver) {
  claimeven_position* position = read_position("121212");
  claimeven_move_options* options = NEW(claimeven_move_options);
  claimeven_move* move = NEW(claimeven_move);
  claimeven_reason* reason = NEW(claimeven_reason);

  options->seed = 7;
  options->resistance = CLAIMEVEN_RESISTANCE_LONGEST;
  OK(claimeven_choose_move(solver, position, options, NULL, move, error));
  CHECK(move->column == 0 && move->proven && move->lower == 18 && move->upper == 18);
  CHECK(move->move_lower == 18 && move->move_upper == 18);
  options->level = 11;
  CHECK(claimeven_choose_move(solver, position, options, NULL, move, error) ==
        CLAIMEVEN_BAD_OPTION);

  OK(claimeven_explain(position, 0, 0, reason, error));
  CHECK(reason->kind == CLAIMEVEN_WINS_AT_ONCE && reason->cell_count == 4);
  CHECK(reason->columns[3] == 0 && reason->rows[3] == 3 && strstr(reason->text, "wins"));
  CHECK(claimeven_explain(position, 0, 99, reason, error) == CLAIMEVEN_NO_SUCH_INDEX);
  claimeven_position_free(position);
}

static void reviewing(void) {
  const int32_t game[] = {3, 3, 4, 4, 2, 1, 5};
  claimeven_review_summary* summary = NEW(claimeven_review_summary);
  claimeven_move_review* move = NEW(claimeven_move_review);
  claimeven_solver* solver = NULL;
  claimeven_review* review = NULL;

  OK(claimeven_solver_new(NULL, &solver, error));
  OK(claimeven_review_game(solver, game, 7, NULL, &review, error));
  OK(claimeven_review_get_summary(review, summary, error));
  CHECK(summary->moves == 7 && summary->turning_point == 3);
  CHECK(summary->verdicts[0][CLAIMEVEN_BEST] == 3 && summary->verdicts[1][CLAIMEVEN_BLUNDER] == 1);
  OK(claimeven_review_get_move(review, 3, move, error));
  CHECK(move->column == 4 && move->score == -18 && move->best_score == 2);
  CHECK(move->verdict == CLAIMEVEN_BLUNDER && move->better_moves == 0x24);
  CHECK(move->best_line.length == 37 && move->refutation.length == 3);
  claimeven_review_free(review);
  claimeven_solver_free(solver);
}

#ifdef CLAIMEVEN_MAX_COLUMNS /* From 0.2.0 on. */

static claimeven_rules* rules_of(const char* text, int32_t connect) {
  claimeven_rules* rules = NEW(claimeven_rules);
  OK(claimeven_rules_from_text(text, connect, rules, error));
  return rules;
}

static void boards(void) {
  const int32_t columns[] = {9, 0, 9};
  const claimeven_rules* rules = rules_of("10x7", 5);
  claimeven_read_options* options = NEW(claimeven_read_options);
  claimeven_board_info* info = NEW(claimeven_board_info);
  claimeven_board_line* line = fenced(sizeof *line);
  claimeven_text* text = NEW(claimeven_text);
  claimeven_position* position = NULL;

  OK(claimeven_board_from_columns(rules, columns, 3, &position, error));
  OK(claimeven_board_get_info(position, info, error));
  CHECK(info->columns == 10 && info->rows == 7 && info->connect == 5 && info->ply == 3);
  CHECK(info->to_move == 2 && info->legal_moves == 0x3ff && info->heights[9] == 2);
  CHECK(info->grid[60] == 2 && info->grid[69] == 1 && !info->winning[69]);
  CHECK(claimeven_position_get_info(position, NEW(claimeven_position_info), error) ==
        CLAIMEVEN_OTHER_BOARD);
  OK(claimeven_board_get_diagram(position, text, error));
  claimeven_position_free(position);

  options->first = "X";
  OK(claimeven_board_from_text(rules, text->text, options, &position, error));
  OK(claimeven_board_get_info(position, info, error));
  CHECK(info->ply == 3 && strcmp(info->first, "X") == 0);
  claimeven_position_free(position);

  options->first = NULL;
  options->layout = "grid";
  OK(claimeven_board_from_array(rules, info->grid, 70, options, &position, error));
  OK(claimeven_board_find_moves(position, line, error));
  CHECK(line->length == 3 && memcmp(line->columns, columns, sizeof columns) == 0);
  claimeven_position_free(position);

  options->layout = NULL;
  options->zero_based = 1;
  OK(claimeven_board_parse_moves(rules, "909", options, line, error));
  OK(claimeven_board_format_moves(rules, line->columns, (size_t)line->length, text, error));
  CHECK(strcmp(text->text, "jaj") == 0);
}

static void solving_boards(claimeven_solver* solver) {
  claimeven_limits* limit = NEW(claimeven_limits);
  claimeven_search_options* options = NEW(claimeven_search_options);
  claimeven_search_result* result = NEW(claimeven_search_result);
  claimeven_board_analysis* analysis = NEW(claimeven_board_analysis);
  claimeven_board_line* line = fenced(sizeof *line);
  claimeven_position* position = NULL;

  OK(claimeven_board_from_text(rules_of("9x7", 0), "5564", NULL, &position, error));
  limit->nodes = 1000;
  OK(claimeven_search(solver, position, NULL, limit, result, error));
  CHECK(!result->complete && result->lower < result->upper && result->nodes == 1000);
  claimeven_position_free(position);

  OK(claimeven_board_from_text(rules_of("5x4", 3), "3", NULL, &position, error));
  OK(claimeven_board_analyze(solver, position, NULL, analysis, error));
  CHECK(analysis->score == -6 && analysis->scores[5] == CLAIMEVEN_NO_SCORE);
  CHECK(analysis->result_keeping_moves == 0x1f && analysis->best_line.length == 8);
  options->every_move = 1;
  OK(claimeven_search(solver, position, options, NULL, result, error));
  CHECK(result->complete && result->move_lower[0] == analysis->scores[0]);
  CHECK(result->move_upper[4] == analysis->scores[4]);
  CHECK(result->moves_to_end[2] == analysis->moves_to_end[2]);
  OK(claimeven_best_line(solver, position, NULL, line, error));
  CHECK(line->length == 8 && (analysis->best_moves >> line->columns[0] & 1));
  claimeven_position_free(position);
}

static void coaching(void) {
  const int32_t game[] = {3, 3, 4, 4, 2, 1, 5};
  claimeven_position* position = read_position("4455");
  claimeven_board_reason* reason = NEW(claimeven_board_reason);
  claimeven_board_move_review* move = NEW(claimeven_board_move_review);
  claimeven_review_summary* summary = NEW(claimeven_review_summary);
  claimeven_puzzle_options* options = NEW(claimeven_puzzle_options);
  claimeven_puzzle* puzzle = NEW(claimeven_puzzle);
  claimeven_solver* solver = NULL;
  claimeven_review* review = NULL;
  claimeven_puzzles* puzzles = NULL;

  OK(claimeven_board_explain(position, 2, 0, reason, error));
  CHECK(reason->kind == CLAIMEVEN_DOUBLE_THREAT && reason->cells.count == 2);
  claimeven_position_free(position);

  OK(claimeven_solver_new(NULL, &solver, error));
  OK(claimeven_board_review_game(solver, NULL, game, 7, NULL, &review, error));
  OK(claimeven_review_get_summary(review, summary, error));
  CHECK(summary->complete && summary->at_stake[0] == 4 && summary->accuracy_at_stake[0] > 0.7);
  OK(claimeven_board_review_get_move(review, 3, move, error));
  CHECK(move->column == 4 && move->lower == -18 && move->best_upper == 2 && move->at_stake == 1);
  CHECK(move->severity == CLAIMEVEN_SEVERITY_CRITICAL && move->refutation.length == 3);
  OK(claimeven_review_get_reason(review, 3, CLAIMEVEN_ABOUT_REFUTATION, 0, reason, error));
  CHECK(strcmp(reason->name, "double_threat") == 0);
  claimeven_review_free(review);

  options->wins_in = 1;
  OK(claimeven_puzzles_make(solver, NULL, options, NULL, &puzzles, error));
  OK(claimeven_puzzles_get(puzzles, 0, puzzle, error));
  CHECK(puzzle->kind == CLAIMEVEN_PUZZLE_WIN && puzzle->wins_in == 1 && puzzle->difficulty == 1);
  CHECK(puzzle->line.columns[0] == puzzle->column && strcmp(puzzle->theme, "win_at_once") == 0);
  OK(claimeven_puzzles_get_reason(puzzles, 0, 0, reason, error));
  CHECK(reason->kind == CLAIMEVEN_WINS_AT_ONCE);
  CHECK(claimeven_puzzles_get(puzzles, 1, puzzle, error) == CLAIMEVEN_NO_SUCH_INDEX);
  claimeven_puzzles_free(puzzles);
  claimeven_solver_free(solver);
}

#endif

int main(void) {
  claimeven_solver_options* options = NEW(claimeven_solver_options);
  claimeven_solver* solver = NULL;
  error = fenced(sizeof *error);
  options->memory_mib = 8;
  options->threads = 1;
  options->no_book = 1;
  OK(claimeven_solver_new(options, &solver, error));

  positions();
  errors();
  solving(solver);
  limits(solver);
  playing(solver);
  reviewing();
#ifdef CLAIMEVEN_MAX_COLUMNS
  boards();
  solving_boards(solver);
  coaching();
#endif

  claimeven_solver_free(solver);
  check_fences();
  if (failures == 0) puts("all calls held");
  return failures;
}
