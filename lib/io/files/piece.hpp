// What a file is cut into, and the options that say how.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "claimeven/reader.hpp"
#include "io/files/lines.hpp"
#include "io/text/columns.hpp"
#include "io/text/strings.hpp"
#include "notation/characters.hpp"

namespace claimeven::cli {

using detail::refuse_text;
using io::caption_for, io::Meaning, io::meaning_of, io::plain_field, io::plain_name;
using io::contains, io::is_digit, io::is_digits, io::is_letter, io::leading_digits, io::npos,
    io::one_of, io::trim;

enum class FileKind { lines, diagrams, table, json };

inline std::string_view to_string(FileKind kind) {
  return std::array{"lines", "diagrams", "table", "json"}.at(static_cast<std::size_t>(kind));
}

/// What these leave open, the file has to show.
struct FileOptions {
  ReadOptions read{};
  std::optional<FileKind> kind{};
  std::string column{};  ///< Of a table: a name in its header, or a number from 1.
  bool exact_numbers = false;
};

using Fields = std::vector<std::string>;

struct Piece {
  enum class Kind {
    line,       ///< A position, or else the row of a table without a header.
    row,        ///< Its fields are in the order of the names.
    position,   ///< A board, or an item of a JSON array.
    amendment,  ///< A board that has been answered, with a caption that came late.
    title,
    bad,
  };
  Kind kind = Kind::line;
  std::size_t line = 0;
  std::string text{};
  std::string captions{};
  Fields fields{};
  std::vector<bool> is_number{};  ///< For JSON, where a number has lost its leading zeros.
  std::optional<Error> fault{};
};

inline Piece bad_piece(std::size_t line, const std::string& cause,
                       std::optional<Remedy> remedy = {},
                       ErrorCode code = ErrorCode::malformed_text) {
  return {.kind = Piece::Kind::bad, .line = line, .fault = Error(code, cause, std::move(remedy))};
}

inline Piece overlong(std::size_t line) {
  return bad_piece(line, "the line is longer than " + std::to_string(max_line_bytes) + " bytes", {},
                   ErrorCode::text_too_long);
}

}  // namespace claimeven::cli
