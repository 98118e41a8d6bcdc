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

template <class Columns>
Json from_one(const Columns& columns) {
  Json list = Json::array();
  for (const int column : columns) list.push_back(column + 1);
  return list;
}

Json describe(Score score, const Position& position) {
  return {{"score", score.value()},
          {"outcome", name(score.outcome())},
          {"moves_to_end", score.moves_to_end(position)},
          {"plies_to_end", score.plies_to_end(position)}};
}

const char* name(Player player) { return player == Player::first ? "first" : "second"; }

template <class Cells>
Json describe_cells(const Cells& cells) {
  Json list = Json::array();
  for (const Cell cell : cells)
    list.push_back({{"column", cell.column + 1}, {"row", cell.row + 1}});
  return list;
}

Json describe(const std::vector<Reason>& reasons) {
  Json list = Json::array();
  for (const Reason& reason : reasons) {
    list.push_back({{"kind", to_string(reason.kind)},
                    {"cells", describe_cells(reason.cells)},
                    {"text", reason.text}});
  }
  return list;
}

Json describe(const MoveReview& move) {
  return {{"number", move.position.ply() + 1},
          {"player", name(move.position.to_move())},
          {"column", move.column + 1},
          {"row", move.position.height(move.column) + 1},
          {"score", move.score.value()},
          {"best_score", move.best_score.value()},
          {"verdict", to_string(move.verdict)},
          {"reasons", describe(move.reasons)},
          {"better_moves", from_one(move.better_moves)},
          {"best_line", from_one(move.best_line.moves)},
          {"best_line_reasons", describe(move.best_line.reasons)},
          {"refutation", from_one(move.refutation.moves)},
          {"refutation_reasons", describe(move.refutation.reasons)}};
}

Json describe(const PlayerReview& player) {
  const std::optional<double> accuracy = player.accuracy();
  return {{"moves", player.moves},
          {"best", player.best},
          {"inaccuracies", player.inaccuracies},
          {"mistakes", player.mistakes},
          {"blunders", player.blunders},
          {"accuracy", accuracy ? Json(*accuracy) : Json()}};
}

}  // namespace

std::string json_report(const Review& review) {
  Json moves = Json::array();
  for (const MoveReview& move : review.moves) moves.push_back(describe(move));
  const Json report = {
      {"result", name(review.final_position.result())},
      {"moves", moves},
      {"first", describe(review.first)},
      {"second", describe(review.second)},
      {"turning_point", review.turning_point ? Json(*review.turning_point + 1) : Json()}};
  return report.dump() + '\n';
}

std::string json_report(const Entry& entry, const Analysis& analysis) {
  const Position& position = entry.board.to_position();
  Json report = {{"position", entry.moves},
                 {"board", position.to_grid()},
                 {"to_move", name(position.to_move())},
                 {"result", name(position.result())},
                 {"winning_line", nullptr}};
  if (const auto line = position.winning_line()) report["winning_line"] = describe_cells(*line);
  report.update(describe(analysis.score, position));

  Json scores = Json::array();
  Json columns = Json::array();
  for (const std::optional<Score>& score : analysis.scores) {
    scores.push_back(score ? Json(score->value()) : Json());
    if (!score) continue;
    columns.push_back({{"column", scores.size()}});
    columns.back().update(describe(*score, position));
  }
  report["scores"] = scores;
  report["columns"] = columns;
  report["best_moves"] = from_one(analysis.best_moves);
  report["result_keeping_moves"] = from_one(analysis.result_keeping_moves);
  report["best_line"] = from_one(analysis.best_line);
  return report.dump() + '\n';
}

}  // namespace claimeven::cli
