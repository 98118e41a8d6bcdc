#include "io/reports/json.hpp"

#include <algorithm>
#include <span>

#include "io/reports/json_value.hpp"

namespace claimeven::reports {
namespace {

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

template <class Value>
Json if_any(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

template <class Enum>
Json name_if_any(std::optional<Enum> value) {
  return value ? Json(to_string(*value)) : Json();
}

Json text_if_any(std::string_view text) { return text.empty() ? Json() : Json(text); }

Json exact(Bounds score) { return score.exact() ? Json(score.lower.value()) : Json(); }

Json moves_to_end(Bounds score, const Board& board) {
  return score.exact() ? Json(score.lower.moves_to_end(board)) : Json();
}

int number(int index, Numbering from) { return from == Numbering::zero_based ? index : index + 1; }

Json number_if_any(std::optional<int> index, Numbering from) {
  return index ? Json(number(*index, from)) : Json();
}

template <class Columns>
Json numbers(const Columns& columns, Numbering from) {
  Json list = Json::array();
  for (const int column : columns) list.push_back(number(column, from));
  return list;
}

Json describe(const Rules& rules) {
  return {{"columns", rules.columns()}, {"rows", rules.rows()}, {"connect", rules.connect()}};
}

Json describe(Bounds score) {
  return {{"lower", score.lower.value()}, {"upper", score.upper.value()}};
}

Json describe(Bounds score, const Board& board) {
  const std::optional<Outcome> outcome = score.outcome();
  return {{"score", exact(score)},
          {"outcome", outcome ? Json(name(*outcome)) : Json()},
          {"moves_to_end", moves_to_end(score, board)},
          {"plies_to_end", score.exact() ? Json(score.lower.plies_to_end(board)) : Json()},
          {"score_bounds", describe(score)}};
}

Json rows_of(const Board& board) {
  const std::vector<int> cells = board.to_cells();
  const int columns = board.rules().columns();
  Json rows = Json::array();
  for (auto row = cells.begin(); row != cells.end(); row += columns) {
    rows.push_back(numbers(std::span(row, row + columns), Numbering::zero_based));
  }
  return rows;
}

Json describe(const std::vector<Cell>& cells, Numbering from) {
  Json list = Json::array();
  for (const Cell cell : cells) {
    list.push_back({{"column", number(cell.column, from)}, {"row", number(cell.row, from)}});
  }
  return list;
}

Json describe(const std::vector<Reason>& reasons, Numbering from) {
  Json list = Json::array();
  for (const Reason& reason : reasons) {
    list.push_back({{"kind", to_string(reason.kind)},
                    {"cells", describe(reason.cells, from)},
                    {"text", reason.text},
                    {"line", describe(reason.line, from)}});
  }
  return list;
}

Json describe(const BoardMoveReview& move, Numbering from) {
  const std::optional<MoveGuess>& guess = move.guess;
  return {{"number", number(move.board.ply(), from)},
          {"player", name(move.board.to_move())},
          {"column", number(move.column, from)},
          {"row", number(move.board.height(move.column), from)},
          {"score", exact(move.score)},
          {"best_score", exact(move.best_score)},
          {"verdict", name_if_any(move.verdict)},
          {"reasons", describe(move.reasons, from)},
          {"better_moves", numbers(move.better_moves, from)},
          {"best_line", numbers(move.best_line.moves, from)},
          {"best_line_reasons", describe(move.best_line.reasons, from)},
          {"refutation", numbers(move.refutation.moves, from)},
          {"refutation_reasons", describe(move.refutation.reasons, from)},
          {"severity", name_if_any(move.severity)},
          {"at_stake", if_any(move.at_stake)},
          {"score_bounds", describe(move.score)},
          {"best_score_bounds", describe(move.best_score)},
          {"estimate", guess ? Json(guess->estimate) : Json()},
          {"best_estimate", guess ? Json(guess->best_estimate) : Json()},
          {"suggested_move", guess ? Json(number(guess->suggested_move, from)) : Json()},
          {"likely_mistake", guess && guess->likely_mistake()}};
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
          {"accuracy_at_stake", if_any(player.accuracy_at_stake())},
          {"likely_mistakes", player.likely_mistakes}};
}

Json describe(const Puzzle& puzzle, std::string_view moves, Numbering from) {
  return {{"position", moves},
          {"to_move", name(puzzle.board.to_move())},
          {"kind", to_string(puzzle.kind)},
          {"column", number(puzzle.column, from)},
          {"score", puzzle.score.value()},
          {"wins_in", puzzle.wins_in},
          {"line", numbers(puzzle.line, from)},
          {"theme", to_string(puzzle.theme)},
          {"difficulty", puzzle.difficulty},
          {"reasons", describe(puzzle.reasons, from)},
          {"rules", describe(puzzle.board.rules())}};
}

Json describe(const Remedy& remedy) {
  Json values = Json::array();
  for (const Remedy::Value& value : remedy.values) {
    Json written;
    if (const auto* flag = std::get_if<bool>(&value)) written = *flag;
    if (const auto* word = std::get_if<std::string>(&value)) written = *word;
    if (const auto* rules = std::get_if<Rules>(&value)) written = describe(*rules);
    values.push_back(written);
  }
  const bool has_option = remedy.option != Remedy::Option::none;
  return {{"advice", remedy.advice},
          {"option", has_option ? Json(to_string(remedy.option)) : Json()},
          {"values", values}};
}

}  // namespace

std::string to_json(const Subject& subject, Numbering from) {
  const Board& board = subject.board;
  Json heights = Json::array();
  for (int column = 0; column < board.rules().columns(); ++column) {
    heights.push_back(board.height(column));
  }
  std::vector<Cell> winning = board.winning_cells();
  std::ranges::sort(winning, {}, [](Cell cell) { return std::pair(-cell.row, cell.column); });
  const Json report = {
      {"rules", describe(board.rules())},
      {"ply", board.ply()},
      {"to_move", static_cast<int>(board.to_move())},
      {"is_over", board.is_over()},
      {"winner", winning.empty() ? Json() : Json(static_cast<int>(opponent(board.to_move())))},
      {"legal_moves", numbers(board.legal_moves(), from)},
      {"heights", heights},
      {"grid", rows_of(board)},
      {"winning_cells", describe(winning, from)},
      {"first", text_if_any(subject.first)}};
  return report.dump();
}

std::string to_json(const Subject& subject, const BoardSearchResult& result, Numbering from) {
  ProvenAnalysis analysis = analysis_of(result);
  analysis.moves.resize(subject.board.rules().columns());
  Json moves = Json::array();
  Json to_end = Json::array();
  Json estimates = Json::array();
  for (int column = 0; const std::optional<Bounds>& move : analysis.moves) {
    moves.push_back(move ? describe(*move) : Json());
    to_end.push_back(move ? moves_to_end(*move, subject.board) : Json());
    estimates.push_back(if_any(analysis.estimate(column++)));
  }
  const Json report = {{"score", describe(result.score)},
                       {"moves", moves},
                       {"moves_to_end", to_end},
                       {"best_moves", numbers(analysis.best_moves, from)},
                       {"estimates", estimates},
                       {"suggested_move", number_if_any(analysis.suggested_move, from)},
                       {"complete", result.complete},
                       {"nodes", result.nodes}};
  return report.dump();
}

std::string to_json(const Subject& subject, const ProvenAnalysis& analysis, Numbering from) {
  const Board& board = subject.board;
  const std::vector<Cell> line = board.winning_line();
  Json report = {{"position", subject.moves},
                 {"board", rows_of(board)},
                 {"to_move", name(board.to_move())},
                 {"result", name(board.result())},
                 {"winning_line", line.empty() ? Json() : describe(line, from)}};
  report.append(describe(analysis.score, board));

  Json scores = Json::array();
  Json columns = Json::array();
  for (int column = 0; const std::optional<Bounds>& score : analysis.moves) {
    scores.push_back(score ? exact(*score) : Json());
    if (score) {
      columns.push_back(Json{{"column", number(column, from)}}
                            .append(describe(*score, board))
                            .append({{"estimate", if_any(analysis.estimate(column))}}));
    }
    ++column;
  }
  report.append({{"scores", scores},
                 {"columns", columns},
                 {"best_moves", numbers(analysis.best_moves, from)},
                 {"result_keeping_moves", numbers(analysis.result_keeping_moves, from)},
                 {"best_line", numbers(analysis.best_line, from)},
                 {"rules", describe(board.rules())},
                 {"first", text_if_any(subject.first)},
                 {"complete", analysis.complete},
                 {"suggested_move", number_if_any(analysis.suggested_move, from)}});
  return report.dump();
}

std::string to_json(const Subject& subject, const MoveChoice& choice, Numbering from) {
  const Json report = {{"position", subject.moves},
                       {"rules", describe(subject.board.rules())},
                       {"column", number(choice.column, from)},
                       {"proven", choice.proven},
                       {"score", describe(choice.score)},
                       {"move_score", describe(choice.move_score)}};
  return report.dump();
}

std::string to_json(const BoardReview& review, Numbering from) {
  Json moves = Json::array();
  for (const BoardMoveReview& move : review.moves) moves.push_back(describe(move, from));
  const Json report = {{"result", name(review.final_board.result())},
                       {"moves", moves},
                       {"first", describe(review.first)},
                       {"second", describe(review.second)},
                       {"turning_point", number_if_any(review.turning_point, from)},
                       {"rules", describe(review.final_board.rules())},
                       {"complete", review.complete}};
  return report.dump();
}

std::string to_json(const detail::Lesson& lesson, Numbering from) {
  const Json report = {{"score", describe(lesson.score)},
                       {"verdict", name_if_any(lesson.verdict)},
                       {"keeps_result", lesson.keeps_result},
                       {"proven", lesson.proven},
                       {"text", lesson.text},
                       {"cells", describe(lesson.cells, from)},
                       {"line", numbers(lesson.line, from)}};
  return report.dump();
}

std::string to_json(const std::vector<Reason>& reasons, Numbering from) {
  return describe(reasons, from).dump();
}

std::string to_json(const std::vector<int>& columns, Numbering from) {
  return numbers(columns, from).dump();
}

std::string to_json(const Rules& rules) { return describe(rules).dump(); }

std::string to_json(const Error& error) {
  const Json report = {{"status", static_cast<int>(error.code())},
                       {"move", error.move()},
                       {"cause", error.cause()},
                       {"remedy", error.remedy() ? describe(*error.remedy()) : Json()}};
  return report.dump();
}

std::string to_json(const Puzzle& puzzle, std::string_view moves, Numbering from) {
  return describe(puzzle, moves, from).dump();
}

std::string to_json(const std::vector<Puzzle>& puzzles, Numbering from) {
  Json list = Json::array();
  for (const Puzzle& puzzle : puzzles) {
    list.push_back(describe(puzzle, to_string(puzzle.moves, puzzle.board.rules()), from)
                       .append({{"moves", numbers(puzzle.moves, from)}}));
  }
  return list.dump();
}

}  // namespace claimeven::reports
