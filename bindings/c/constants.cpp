// The constants of claimeven.h that stand for C++ ones. The other files cast between the two.

#include <limits>

#include "boundary.hpp"
#include "claimeven/puzzles.hpp"

namespace claimeven::c {
namespace {

template <class Enum>
constexpr bool same(int constant, Enum enumerator) {
  return constant == static_cast<int>(enumerator);
}

static_assert(CLAIMEVEN_COLUMNS == Position::columns && CLAIMEVEN_ROWS == Position::rows);
static_assert(CLAIMEVEN_CELLS == Standard::cells);
static_assert(CLAIMEVEN_MAX_COLUMNS >= Rules::max_columns);
static_assert(CLAIMEVEN_MAX_CELLS >= Rules::max_cells);
static_assert(CLAIMEVEN_MAX_COLUMNS <= std::numeric_limits<std::uint32_t>::digits,
              "a set of columns is one word");
static_assert(CLAIMEVEN_NO_SCORE < -CLAIMEVEN_MAX_CELLS, "it must be no score on any board");
static_assert(sizeof claimeven_text::text > 3 * (CLAIMEVEN_MAX_CELLS + CLAIMEVEN_MAX_COLUMNS),
              "a diagram takes at most three bytes for each cell and label");

static_assert(same(CLAIMEVEN_MALFORMED_TEXT, ErrorCode::malformed_text));
static_assert(same(CLAIMEVEN_TEXT_TOO_LONG, ErrorCode::text_too_long));
static_assert(same(CLAIMEVEN_NO_SUCH_COLUMN, ErrorCode::no_such_column));
static_assert(same(CLAIMEVEN_COLUMN_FULL, ErrorCode::column_full));
static_assert(same(CLAIMEVEN_GAME_OVER, ErrorCode::game_over));
static_assert(same(CLAIMEVEN_WRONG_ROW, ErrorCode::wrong_row));
static_assert(same(CLAIMEVEN_BAD_CELL, ErrorCode::bad_cell));
static_assert(same(CLAIMEVEN_FLOATING_STONE, ErrorCode::floating_stone));
static_assert(same(CLAIMEVEN_WRONG_STONE_COUNT, ErrorCode::wrong_stone_count));
static_assert(same(CLAIMEVEN_BOTH_HAVE_FOUR, ErrorCode::both_have_four));
static_assert(same(CLAIMEVEN_PLAY_AFTER_FOUR, ErrorCode::play_after_four));
static_assert(same(CLAIMEVEN_UNREACHABLE_BOARD, ErrorCode::unreachable_board));
static_assert(same(CLAIMEVEN_BAD_OPTION, ErrorCode::bad_option));
static_assert(same(CLAIMEVEN_BOOK_UNREADABLE, ErrorCode::book_unreadable));
static_assert(same(CLAIMEVEN_NOT_A_BOOK, ErrorCode::not_a_book));
static_assert(same(CLAIMEVEN_BOOK_DAMAGED, ErrorCode::book_damaged));
static_assert(same(CLAIMEVEN_BOOK_TOO_NEW, ErrorCode::book_too_new));
static_assert(same(CLAIMEVEN_BAD_RULES, ErrorCode::bad_rules));
static_assert(same(CLAIMEVEN_BOARD_UNDECIDED, ErrorCode::board_undecided));

static_assert(same(1, Player::first) && same(2, Player::second));

static_assert(same(CLAIMEVEN_UNFINISHED, GameResult::unfinished));
static_assert(same(CLAIMEVEN_FIRST_PLAYER_WON, GameResult::first_player_won));
static_assert(same(CLAIMEVEN_SECOND_PLAYER_WON, GameResult::second_player_won));
static_assert(same(CLAIMEVEN_DRAW, GameResult::draw));

static_assert(same(CLAIMEVEN_RESISTANCE_TRAPS, Resistance::traps));
static_assert(same(CLAIMEVEN_RESISTANCE_LONGEST, Resistance::longest));

static_assert(same(CLAIMEVEN_WINS_AT_ONCE, ReasonKind::wins_at_once));
static_assert(same(CLAIMEVEN_MISSED_WIN, ReasonKind::missed_win));
static_assert(same(CLAIMEVEN_MUST_BLOCK, ReasonKind::must_block));
static_assert(same(CLAIMEVEN_MISSED_BLOCK, ReasonKind::missed_block));
static_assert(same(CLAIMEVEN_DOUBLE_THREAT, ReasonKind::double_threat));
static_assert(same(CLAIMEVEN_UNDER_THREAT, ReasonKind::under_threat));
static_assert(same(CLAIMEVEN_FORCING_SEQUENCE, ReasonKind::forcing_sequence));
static_assert(same(CLAIMEVEN_ODD_THREAT, ReasonKind::odd_threat));
static_assert(same(CLAIMEVEN_EVEN_THREAT, ReasonKind::even_threat));
static_assert(same(CLAIMEVEN_CANNOT_BLOCK, ReasonKind::cannot_block));
static_assert(same(CLAIMEVEN_NO_WAITING_MOVE, ReasonKind::no_waiting_move));
static_assert(same(CLAIMEVEN_LEADS_TO_DOUBLE_THREAT, ReasonKind::leads_to_double_threat));
static_assert(same(CLAIMEVEN_LEADS_TO_FORCING_SEQUENCE, ReasonKind::leads_to_forcing_sequence));
static_assert(same(CLAIMEVEN_LEADS_TO_ZUGZWANG, ReasonKind::leads_to_zugzwang));

static_assert(same(CLAIMEVEN_BEST, Verdict::best));
static_assert(same(CLAIMEVEN_INACCURACY, Verdict::inaccuracy));
static_assert(same(CLAIMEVEN_MISTAKE, Verdict::mistake));
static_assert(same(CLAIMEVEN_BLUNDER, Verdict::blunder));

static_assert(same(CLAIMEVEN_SEVERITY_NONE, Severity::none));
static_assert(same(CLAIMEVEN_SEVERITY_MINOR, Severity::minor));
static_assert(same(CLAIMEVEN_SEVERITY_MAJOR, Severity::major));
static_assert(same(CLAIMEVEN_SEVERITY_CRITICAL, Severity::critical));

static_assert(same(CLAIMEVEN_PUZZLE_WIN, PuzzleKind::win));
static_assert(same(CLAIMEVEN_PUZZLE_SAVE, PuzzleKind::save));

}  // namespace
}  // namespace claimeven::c
