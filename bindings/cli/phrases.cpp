#include "phrases.hpp"

namespace claimeven::cli {

std::string in_words(Score score, const Position& position) {
  if (score.outcome() == Outcome::draw) return "draws";
  return (score.outcome() == Outcome::win ? "wins in " : "loses in ") +
         std::to_string(score.moves_to_end(position));
}

std::string with_sign(Score score) {
  return std::string(score.value() > 0 ? "+" : "").append(std::to_string(score.value()));
}

std::string in_words(const std::vector<Reason>& reasons) {
  std::string text;
  for (const Reason& reason : reasons) (text += text.empty() ? "" : "; ") += reason.text;
  return text;
}

}  // namespace claimeven::cli
