// The grammar of one position's text, for the readers of files and batches.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "claimeven/reader.hpp"
#include "io/text/evidence.hpp"
#include "notation/characters.hpp"

namespace claimeven::detail {

/// Reads by the conventions, and leaves it to Evidence to say whether they hold. `signs` is filled
/// even if it throws Error. `captions`, one a line, count only for a board.
Reading examine(std::string_view text, const ReadOptions& options, Signs& signs,
                std::string_view captions = {});
Board examine(std::span<const double> numbers, const ReadOptions& options, Signs& signs);

/// What examine() would show, found more quickly for bare digits.
Signs signs_of(std::string_view text, const ReadOptions& options, std::string_view captions);

/// Whether examine() takes it.
bool is_position(std::string_view text, const ReadOptions& options);

/// As read_position(), for text that must be a board.
Board read_picture(std::string_view text, const ReadOptions& options);

/// How many moves the text spells under either numbering, be they legal or not. A board counts as
/// many as it has cells. None if the text is not meant as a position.
std::optional<int> length_of(std::string_view text, const ReadOptions& options);

/// For a message: in quotes, short and harmless to a terminal.
std::string in_quotes(TextView text);

}  // namespace claimeven::detail
