#include "phrases.hpp"

namespace claimeven::cli {
namespace {

std::string signed_value(Score score) {
  return std::string(score.value() > 0 ? "+" : "").append(std::to_string(score.value()));
}

}  // namespace

std::string in_words(Bounds score, const Board& board) {
  const std::optional<Outcome> outcome = score.outcome();
  if (outcome == Outcome::draw) return "draws";
  if (!outcome) {
    if (score.lower.outcome() == Outcome::draw) return "draws or wins";
    return score.upper.outcome() == Outcome::draw ? "draws or loses" : "may win or lose";
  }
  const bool wins = outcome == Outcome::win;
  return std::string(wins ? "wins in " : "loses in ") + (score.exact() ? "" : "at most ") +
         std::to_string((wins ? score.lower : score.upper).moves_to_end(board));
}

std::string with_sign(Bounds score) {
  return signed_value(score.lower) + (score.exact() ? "" : " to " + signed_value(score.upper));
}

std::string in_words(const std::vector<Reason>& reasons) {
  std::string text;
  for (const Reason& reason : reasons) (text += text.empty() ? "" : "; ") += reason.text;
  return text;
}

std::string counted(int number, const char* one, const char* several) {
  return std::to_string(number) + ' ' + (number == 1 ? one : several);
}

}  // namespace claimeven::cli
