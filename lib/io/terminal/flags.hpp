// Errors in the terms of the command line.
#pragma once

#include <algorithm>
#include <string>

#include "claimeven/error.hpp"

namespace claimeven::io {

/// A Spelling: "--zero-based", "--first O", "--board 9x7 --connect 4".
inline std::string as_flag(Remedy::Option option, const Remedy::Value& value) {
  if (const auto* const rules = std::get_if<Rules>(&value)) {
    return "--board " + std::to_string(rules->columns()) + 'x' + std::to_string(rules->rows()) +
           " --connect " + std::to_string(rules->connect());
  }
  if (option == Remedy::Option::rules) return "--board";
  if (value == Remedy::Value(false)) {
    return option == Remedy::Option::zero_based ? "--one-based" : "--top-first";
  }
  std::string flag = "--" + std::string(to_string(option));
  std::ranges::replace(flag, '_', '-');
  const auto* const text = std::get_if<std::string>(&value);
  return text == nullptr ? flag : flag + ' ' + *text;
}

}  // namespace claimeven::io
