#include <functional>
#include <nlohmann/json.hpp>

#include "reports.hpp"

namespace claimeven::cli {
namespace {

using Json = nlohmann::ordered_json;

const char* name(Outcome outcome) {
  if (outcome == Outcome::draw) return "draw";
  return outcome == Outcome::win ? "win" : "loss";
}

const char* name(GameResult result) {
  switch (result) {
    case GameResult::first_player_won:
      return "first_player_won";
    case GameResult::second_player_won:
      return "second_player_won";
    case GameResult::draw:
      return "draw";
    case GameResult::unfinished:
      break;
  }
  return "unfinished";
}

const char* name(Player player) { return player == Player::first ? "first" : "second"; }

/// Null for none.
template <class Value, class Convert = std::identity>
Json if_any(const std::optional<Value>& value, const Convert& convert = {}) {
  return value ? Json(std::invoke(convert, *value)) : Json();
}

template <class Enum>
Json name_if_any(std::optional<Enum> value) {
  return value ? Json(to_string(*value)) : Json();
}

Json exact(Bounds score) { return if_any(score.exact(), &Score::value); }

template <class Columns>
Json from_one(const Columns& columns) {
  Json list = Json::array();
  for (const int column : columns) list.push_back(column + 1);
  return list;
}

Json describe(const Rules& rules) {
  return {{"columns", rules.columns()}, {"rows", rules.rows()}, {"connect", rules.connect()}};
}

Json describe(Bounds score) {
  return {{"lower", score.lower.value()}, {"upper", score.upper.value()}};
}

Json describe(Bounds bounds, const Board& board) {
  const std::optional<Score> score = bounds.exact();
  return {{"score", exact(bounds)},
          {"outcome", if_any(bounds.outcome(), [](Outcome outcome) { return name(outcome); })},
          {"moves_to_end", score ? Json(score->moves_to_end(board)) : Json()},
          {"plies_to_end", score ? Json(score->plies_to_end(board)) : Json()},
          {"score_bounds", describe(bounds)}};
}

Json rows_of(const Board& board) {
  const std::vector<int> cells = board.to_cells();
  const int columns = board.rules().columns();
  Json rows = Json::array();
  for (auto row = cells.begin(); row != cells.end(); row += columns) {
    rows.push_back(std::vector(row, row + columns));
  }
  return rows;
}

Json describe(const std::vector<Cell>& cells) {
  Json list = Json::array();
  for (const Cell cell : cells) {
    list.push_back({{"column", cell.column + 1}, {"row", cell.row + 1}});
  }
  return list;
}

Json describe(const std::vector<Reason>& reasons) {
  Json list = Json::array();
  for (const Reason& reason : reasons) {
    list.push_back({{"kind", to_string(reason.kind)},
                    {"cells", describe(reason.cells)},
                    {"text", reason.text},
                    {"line", describe(reason.line)}});
  }
  return list;
}

Json describe(const BoardMoveReview& move) {
  return {{"number", move.board.ply() + 1},
          {"player", name(move.board.to_move())},
          {"column", move.column + 1},
          {"row", move.board.height(move.column) + 1},
          {"score", exact(move.score)},
          {"best_score", exact(move.best_score)},
          {"verdict", name_if_any(move.verdict)},
          {"reasons", describe(move.reasons)},
          {"better_moves", from_one(move.better_moves)},
          {"best_line", from_one(move.best_line.moves)},
          {"best_line_reasons", describe(move.best_line.reasons)},
          {"refutation", from_one(move.refutation.moves)},
          {"refutation_reasons", describe(move.refutation.reasons)},
          {"severity", name_if_any(move.severity)},
          {"at_stake", if_any(move.at_stake)},
          {"score_bounds", describe(move.score)},
          {"best_score_bounds", describe(move.best_score)}};
}

Json describe(const PlayerReview& player) {
  return {{"moves", player.moves},
          {"best", player.best},
          {"inaccuracies", player.inaccuracies},
          {"mistakes", player.mistakes},
          {"blunders", player.blunders},
          {"accuracy", if_any(player.accuracy())},
          {"unproven", player.unproven},
          {"at_stake", player.at_stake},
          {"accuracy_at_stake", if_any(player.accuracy_at_stake())}};
}

}  // namespace

std::string json_report(const BoardReview& review) {
  Json moves = Json::array();
  for (const BoardMoveReview& move : review.moves) moves.push_back(describe(move));
  const Json report = {
      {"result", name(review.final_board.result())},
      {"moves", moves},
      {"first", describe(review.first)},
      {"second", describe(review.second)},
      {"turning_point", if_any(review.turning_point, [](int index) { return index + 1; })},
      {"rules", describe(review.final_board.rules())},
      {"complete", review.complete}};
  return report.dump() + '\n';
}

std::string json_report(const std::string& moves, const Puzzle& puzzle) {
  const Json report = {{"position", moves},
                       {"to_move", name(puzzle.board.to_move())},
                       {"kind", to_string(puzzle.kind)},
                       {"column", puzzle.column + 1},
                       {"score", puzzle.score.value()},
                       {"wins_in", puzzle.wins_in},
                       {"line", from_one(puzzle.line)},
                       {"theme", to_string(puzzle.theme)},
                       {"difficulty", puzzle.difficulty},
                       {"reasons", describe(puzzle.reasons)},
                       {"rules", describe(puzzle.board.rules())}};
  return report.dump() + '\n';
}

std::string json_report(const Entry& entry, const ProvenAnalysis& analysis) {
  const Board& board = entry.board;
  const std::vector<Cell> line = board.winning_line();
  Json report = {{"position", entry.moves},
                 {"board", rows_of(board)},
                 {"to_move", name(board.to_move())},
                 {"result", name(board.result())},
                 {"winning_line", line.empty() ? Json() : describe(line)}};
  report.update(describe(analysis.score, board));

  Json scores = Json::array();
  Json columns = Json::array();
  for (const std::optional<Bounds>& score : analysis.moves) {
    scores.push_back(if_any(score, exact));
    if (!score) continue;
    columns.push_back({{"column", scores.size()}});
    columns.back().update(describe(*score, board));
  }
  report["scores"] = scores;
  report["columns"] = columns;
  report["best_moves"] = from_one(analysis.best_moves);
  report["result_keeping_moves"] = from_one(analysis.result_keeping_moves);
  report["best_line"] = from_one(analysis.best_line);
  report["rules"] = describe(board.rules());
  report["first"] = entry.first.empty() ? Json() : Json(entry.first);
  report["complete"] = analysis.complete;
  return report.dump() + '\n';
}

}  // namespace claimeven::cli
