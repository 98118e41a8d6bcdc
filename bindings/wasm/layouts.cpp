// Tells JavaScript where the compiler has put the fields of the structs in claimeven.h.

#include <cstddef>
#include <initializer_list>
#include <string>

#include "claimeven.h"

namespace {

std::string object(std::initializer_list<std::string> members) {
  std::string json;
  for (const std::string& member : members) json += (json.empty() ? "{" : ",") + member;
  return json + "}";
}

std::string field(const std::string& name, std::size_t offset, std::size_t size) {
  return '"' + name + "\":[" + std::to_string(offset) + "," + std::to_string(size) + "]";
}

std::string layout(const std::string& name, std::size_t size, const std::string& fields) {
  return '"' + name + R"(":{"size":)" + std::to_string(size) + R"(,"fields":)" + fields + "}";
}

}  // namespace

#define FIELD(name) field(#name, offsetof(Struct, name), sizeof Struct::name)
#define STRUCT(name, ...)                                        \
  [] {                                                           \
    using Struct = claimeven_##name;                             \
    return layout(#name, sizeof(Struct), object({__VA_ARGS__})); \
  }()

/// As JSON, in the form that module/boundary.js describes.
extern "C" const char* claimeven_layouts() {
  static const std::string json = object({
      STRUCT(error, FIELD(status), FIELD(move), FIELD(message)),
      STRUCT(rules, FIELD(size), FIELD(columns), FIELD(rows), FIELD(connect)),
      STRUCT(read_options, FIELD(size), FIELD(zero_based), FIELD(observer), FIELD(first),
             FIELD(layout)),
      STRUCT(board_line, FIELD(length), FIELD(columns)),
      STRUCT(cells, FIELD(count), FIELD(columns), FIELD(rows)),
      STRUCT(text, FIELD(size), FIELD(text)),
      STRUCT(board_info, FIELD(size), FIELD(columns), FIELD(rows), FIELD(connect), FIELD(ply),
             FIELD(to_move), FIELD(result), FIELD(legal_moves), FIELD(heights), FIELD(grid),
             FIELD(winning), FIELD(first)),
      STRUCT(limits, FIELD(size), FIELD(milliseconds), FIELD(nodes)),
      STRUCT(solver_options, FIELD(size), FIELD(memory_mib), FIELD(threads), FIELD(no_book),
             FIELD(book), FIELD(book_size)),
      STRUCT(solution, FIELD(size), FIELD(complete), FIELD(lower)),
      STRUCT(search_options, FIELD(size), FIELD(weak), FIELD(every_move)),
      STRUCT(search_result, FIELD(size), FIELD(complete), FIELD(lower), FIELD(upper), FIELD(nodes),
             FIELD(move_lower), FIELD(move_upper), FIELD(moves_to_end)),
      STRUCT(board_analysis, FIELD(size), FIELD(score), FIELD(scores), FIELD(moves_to_end),
             FIELD(best_moves), FIELD(result_keeping_moves), FIELD(best_line)),
      STRUCT(move_options, FIELD(size), FIELD(level), FIELD(seed), FIELD(resistance), FIELD(vary)),
      STRUCT(move, FIELD(size), FIELD(column), FIELD(proven), FIELD(lower), FIELD(upper),
             FIELD(move_lower), FIELD(move_upper)),
      STRUCT(board_reason, FIELD(size), FIELD(cells), FIELD(line), FIELD(name), FIELD(text)),
      STRUCT(review_summary, FIELD(size), FIELD(moves), FIELD(turning_point), FIELD(verdicts),
             FIELD(complete), FIELD(unproven), FIELD(at_stake), FIELD(accuracy),
             FIELD(accuracy_at_stake)),
      STRUCT(board_move_review, FIELD(size), FIELD(column), FIELD(lower), FIELD(upper),
             FIELD(best_lower), FIELD(best_upper), FIELD(verdict), FIELD(severity), FIELD(at_stake),
             FIELD(better_moves), FIELD(best_line), FIELD(refutation)),
      STRUCT(puzzle_options, FIELD(size), FIELD(count), FIELD(kind), FIELD(wins_in), FIELD(seed)),
      STRUCT(puzzle, FIELD(size), FIELD(kind), FIELD(column), FIELD(score), FIELD(wins_in),
             FIELD(difficulty), FIELD(moves), FIELD(line), FIELD(theme)),
  });
  return json.c_str();
}
