/* A game loop in C. Level 10 plays level 3. */

#include <claimeven.h>
#include <stdio.h>

static claimeven_status play_game(claimeven_solver* solver, claimeven_position* position,
                                  claimeven_error* error) {
  claimeven_position_info info = CLAIMEVEN_INIT(claimeven_position_info);
  claimeven_move_options options = CLAIMEVEN_INIT(claimeven_move_options);
  claimeven_limits limits = CLAIMEVEN_INIT(claimeven_limits);
  claimeven_move move = CLAIMEVEN_INIT(claimeven_move);
  options.seed = 2026;
  limits.milliseconds = 2000;

  for (;;) {
    if (claimeven_position_get_info(position, &info, error)) return error->status;
    if (info.result != CLAIMEVEN_UNFINISHED) break;
    options.level = info.to_move == 1 ? 10 : 3;
    if (claimeven_choose_move(solver, position, &options, &limits, &move, error) ||
        claimeven_position_play(position, move.column, error)) {
      return error->status;
    }
    printf("level %d plays %d\n", (int)options.level, (int)move.column + 1);
  }
  puts(info.result == CLAIMEVEN_FIRST_PLAYER_WON ? "level 10 wins" : "level 3 holds");
  return CLAIMEVEN_OK;
}

int main(void) {
  claimeven_solver* solver = NULL;
  claimeven_position* position = NULL;
  claimeven_error error;
  const int failed = claimeven_solver_new(NULL, &solver, &error) ||
                     claimeven_position_from_text("", &position, &error) ||
                     play_game(solver, position, &error);
  if (failed) fprintf(stderr, "%s\n", error.message);
  claimeven_position_free(position);
  claimeven_solver_free(solver);
  return failed;
}
