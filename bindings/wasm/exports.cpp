// What module/convert.js calls. Numbers and text come in, and reports go out as JSON.

#include <cmath>
#include <new>
#include <string>
#include <vector>

#include "claimeven.h"
#include "claimeven/reader.hpp"
#include "claimeven/version.hpp"
#include "io/reports/json.hpp"

using namespace claimeven;

struct SolverWithBook {
  std::vector<std::byte> book;  ///< Outlives the solver's view of it.
  Solver solver;
};

namespace {

constexpr Numbering from_0 = Numbering::zero_based;

// Each is of the latest call. JavaScript reads them before it makes another.
std::string answer;
std::string failure;

void fail(int status, const char* cause) {
  failure = reports::to_json(Error(static_cast<ErrorCode>(status), cause));
}

template <class Body>
auto guarded(const Body& body) -> decltype(body()) {
  failure.clear();
  try {
    return body();
  } catch (const Error& error) {
    failure = reports::to_json(error);
  } catch (const std::bad_alloc&) {
    fail(CLAIMEVEN_OUT_OF_MEMORY, "out of memory");
  } catch (const std::exception& error) {
    fail(CLAIMEVEN_INTERNAL_ERROR, error.what());
  }
  return {};
}

template <class Body>
const char* text(const Body& body) {
  return guarded([&] { return (answer = body()).c_str(); });
}

/// 0 is no limit.
Limits limits_of(double milliseconds, double nodes) {
  Limits limits;
  if (milliseconds > 0) {
    limits.deadline =
        std::chrono::steady_clock::now() + std::chrono::milliseconds(std::llround(milliseconds));
  }
  if (nodes > 0) limits.nodes = static_cast<std::uint64_t>(nodes);
  return limits;
}

[[noreturn]] void stopped() {
  throw Error(static_cast<ErrorCode>(CLAIMEVEN_STOPPED), "a limit stopped the work");
}

std::vector<int> moves_of(const Reading* position) {
  return position->moves ? *position->moves : position->board.find_moves();
}

}  // namespace

extern "C" {

/// Null if the latest call succeeded.
const char* js_failure() { return failure.empty() ? nullptr : failure.c_str(); }

const char* js_version() { return version().data(); }

const char* js_parse_rules(const char* size, int connect) {
  return text([&] { return reports::to_json(Rules::parse(size, connect)); });
}

/// `first`, `layout` and `observer` may be 0. A flag is -1 where it is not stated.
Reading* js_read(int columns, int rows, int connect, const char* given, int zero_based,
                 const char* first, const char* layout, int observer, int bottom_first) {
  return guarded([&] {
    ReadOptions options{.rules = {columns, rows, connect}};
    if (zero_based >= 0) options.numbering = zero_based != 0 ? from_0 : Numbering::one_based;
    if (bottom_first >= 0) options.bottom_first = bottom_first != 0;
    if (first != nullptr) options.first = first;
    if (layout != nullptr) options.layout = parse_layout(layout);
    if (observer != 0) options.observer = static_cast<Player>(observer);
    return new Reading(read_position(given, options));
  });
}

Reading* js_play(int columns, int rows, int connect, const int* moves, int count) {
  return guarded([&] {
    std::vector<int> game(moves, moves + count);
    const Board board = Board::from_columns(game, {columns, rows, connect});
    return new Reading{board, std::move(game)};
  });
}

void js_free_position(Reading* position) { delete position; }

const char* js_position(const Reading* position) {
  return text([&] { return reports::to_json({position->board, "", position->first}, from_0); });
}

const char* js_moves(const Reading* position) {
  return text([&] { return reports::to_json(moves_of(position), from_0); });
}

const char* js_format_moves(const Reading* position) {
  return text([&] { return to_string(moves_of(position), position->board.rules()); });
}

const char* js_diagram(const Reading* position) {
  return text([&] { return position->board.to_diagram(); });
}

const char* js_explain(const Reading* position, int column) {
  return text([&] { return reports::to_json(explain(position->board, column), from_0); });
}

/// `book` may be null.
SolverWithBook* js_new_solver(std::size_t memory_mib, bool embedded, const std::byte* book,
                              std::size_t book_size) {
  return guarded([&] {
    SolverOptions options{.memory_mib = memory_mib, .threads = 1};
    std::vector<std::byte> bytes(book, book + book_size);
    if (!embedded) options.book = book == nullptr ? Book() : Book::from_bytes(bytes);
    return new SolverWithBook{std::move(bytes), Solver(options)};
  });
}

void js_free_solver(SolverWithBook* self) { delete self; }

int js_solve(SolverWithBook* self, const Reading* position, double milliseconds, double nodes) {
  return guarded([&] {
    const auto found =
        self->solver.search(position->board, {.limits = limits_of(milliseconds, nodes)});
    if (!found.complete) stopped();
    return found.score.lower.value();
  });
}

const char* js_search(SolverWithBook* self, const Reading* position, double milliseconds,
                      double nodes, bool weak, bool every_move, bool estimate) {
  return text([&] {
    const Board& board = position->board;
    const SearchOptions options{weak, every_move, limits_of(milliseconds, nodes), estimate};
    return reports::to_json({board}, self->solver.search(board, options), from_0);
  });
}

const char* js_analyze(SolverWithBook* self, const Reading* position, double milliseconds,
                       double nodes) {
  return text([&] {
    const Board& board = position->board;
    const auto analysis =
        reports::analyze(self->solver, board, limits_of(milliseconds, nodes), /*estimate=*/false);
    if (!analysis.complete) stopped();
    return reports::to_json({board}, analysis, from_0);
  });
}

const char* js_best_line(SolverWithBook* self, const Reading* position, double milliseconds,
                         double nodes) {
  return text([&] {
    const auto line = self->solver.best_line(position->board, limits_of(milliseconds, nodes));
    if (!line) stopped();
    return reports::to_json(*line, from_0);
  });
}

const char* js_choose_move(SolverWithBook* self, const Reading* position, double milliseconds,
                           double nodes, int level, double seed, Resistance resistance, bool vary) {
  return text([&] {
    const Board& board = position->board;
    const MoveOptions options{level, static_cast<std::uint64_t>(seed), resistance,
                              limits_of(milliseconds, nodes), vary};
    return reports::to_json({board}, choose_move(self->solver, board, options), from_0);
  });
}

const char* js_review(SolverWithBook* self, const Reading* position, double milliseconds,
                      double nodes) {
  return text([&] {
    const BoardReview game = review(self->solver, position->board.rules(), moves_of(position),
                                    limits_of(milliseconds, nodes));
    return reports::to_json(game, from_0);
  });
}

const char* js_lesson(SolverWithBook* self, const Reading* position, double milliseconds,
                      double nodes, int column, const char* first, const char* second) {
  return text([&] {
    return reports::to_json(detail::lesson_of(self->solver, position->board, column,
                                              {first, second}, limits_of(milliseconds, nodes)),
                            from_0);
  });
}

/// `wins_in` may be 0.
const char* js_puzzles(SolverWithBook* self, int columns, int rows, int connect,
                       double milliseconds, double nodes, int count, PuzzleKind kind, int wins_in,
                       double seed) {
  return text([&] {
    PuzzleOptions options{.count = count,
                          .kind = kind,
                          .seed = static_cast<std::uint64_t>(seed),
                          .rules = {columns, rows, connect},
                          .limits = limits_of(milliseconds, nodes)};
    if (wins_in != 0) options.wins_in = wins_in;
    return reports::to_json(make_puzzles(self->solver, options), from_0);
  });
}

}  // extern "C"
