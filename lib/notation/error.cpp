#include "claimeven/error.hpp"

#include <array>
#include <utility>

namespace claimeven {
namespace {

std::string as_cpp(Remedy::Option option, const Remedy::Value& value) {
  using Option = Remedy::Option;
  const auto* const flag = std::get_if<bool>(&value);
  if (option == Option::zero_based) {
    return flag == nullptr || *flag ? "Numbering::zero_based" : "Numbering::one_based";
  }
  if (const auto* const rules = std::get_if<Rules>(&value)) {
    return "Rules(" + std::to_string(rules->columns()) + ", " + std::to_string(rules->rows()) +
           ", " + std::to_string(rules->connect()) + ')';
  }
  if (option == Option::rules) return "Rules(columns, rows)";
  std::string field = "ReadOptions::" + std::string(to_string(option));
  if (flag != nullptr) return field + (*flag ? " = true" : " = false");
  const auto* const text = std::get_if<std::string>(&value);
  if (text == nullptr) return field;
  return field + " = " + (option == Option::layout ? "Layout::" + *text : '"' + *text + '"');
}

std::string at_move(int move, const std::string& cause) {
  return move > 0 ? "move " + std::to_string(move) + ": " + cause : cause;
}

std::string with_remedy(std::string message, const std::optional<Remedy>& remedy, Spelling spell) {
  if (!remedy) return message;
  message += "; " + remedy->advice;
  if (remedy->option == Remedy::Option::none) return message;
  for (const char* gap = " "; const Remedy::Value& value : remedy->values) {
    message += std::exchange(gap, " or ") + spell(remedy->option, value);
  }
  return message;
}

}  // namespace

std::string_view to_string(Remedy::Option option) {
  static constexpr std::array names{"",       "zero_based",   "first", "layout",       "rules",
                                    "column", "bottom_first", "form",  "exact_numbers"};
  return names.at(static_cast<std::size_t>(option));
}

Error::Error(ErrorCode code, const std::string& cause, int move)
    : Error(code, cause, std::nullopt, move) {}

Error::Error(ErrorCode code, const std::string& cause, std::optional<Remedy> remedy, int move)
    : std::invalid_argument(with_remedy(at_move(move, cause), remedy, as_cpp)),
      code_(code),
      move_(move),
      cause_(at_move(move, cause)),
      remedy_(std::move(remedy)) {}

std::string Error::message(Spelling spell) const { return with_remedy(cause_, remedy_, spell); }

}  // namespace claimeven
