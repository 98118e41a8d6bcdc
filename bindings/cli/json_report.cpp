#include <nlohmann/json.hpp>

#include "analysis_report.hpp"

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

}  // namespace

std::string json_report(const Entry& entry, const Analysis& analysis) {
  const Position& position = entry.position;
  Json report = {{"position", entry.moves},
                 {"board", position.to_grid()},
                 {"to_move", position.to_move() == Player::first ? "first" : "second"},
                 {"result", name(position.result())},
                 {"winning_line", nullptr}};
  if (const auto line = position.winning_line()) {
    for (const Cell cell : *line) {
      report["winning_line"].push_back({{"column", cell.column + 1}, {"row", cell.row + 1}});
    }
  }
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
