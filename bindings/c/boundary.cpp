#include "boundary.hpp"

#include <cstdio>

namespace claimeven::c {
namespace {

claimeven_status report(claimeven_error* error, claimeven_status status, const char* message,
                        int move = 0) {
  if (error != nullptr) {
    *error = {status, move, {}};
    copy_text(error->message, message);
  }
  return status;
}

/// A Spelling, by the fields of claimeven_read_options.
std::string as_field(Remedy::Option option, const Remedy::Value& value) {
  if (const auto* const rules = std::get_if<Rules>(&value)) {
    return "claimeven_rules with columns = " + std::to_string(rules->columns()) +
           ", rows = " + std::to_string(rules->rows()) +
           ", connect = " + std::to_string(rules->connect());
  }
  if (option == Remedy::Option::rules) return "claimeven_rules";
  if (option == Remedy::Option::zero_based && value == Remedy::Value(false)) {
    return "claimeven_read_options.one_based = 1";
  }
  std::string field = "claimeven_read_options." + std::string(to_string(option));
  if (const auto* const flag = std::get_if<bool>(&value)) return field + (*flag ? " = 1" : " = 0");
  const auto* const text = std::get_if<std::string>(&value);
  return text == nullptr ? field : field + " = \"" + *text + '"';
}

claimeven_status report_out_of_memory(claimeven_error* error) {
  return report(error, CLAIMEVEN_OUT_OF_MEMORY, claimeven_status_message(CLAIMEVEN_OUT_OF_MEMORY));
}

claimeven_status report_fault(claimeven_error* error, const Error& fault) {
  try {
    return report(error, static_cast<claimeven_status>(fault.code()),
                  fault.message(as_field).c_str(), fault.move());
  } catch (const std::bad_alloc&) {
    return report_out_of_memory(error);
  }
}

}  // namespace

void copy_text(std::span<char> to, std::string_view text) {
  std::size_t size = std::min(text.size(), to.size() - 1);
  while (size > 0 && size < text.size() && (text[size] & 0xc0) == 0x80) --size;
  to[text.copy(to.data(), size)] = '\0';
}

claimeven_status report_exception(claimeven_error* error) noexcept {
  try {
    throw;
  } catch (const Refusal& refusal) {
    const char* const cause = claimeven_status_message(refusal.status);
    if (refusal.subject == nullptr) return report(error, refusal.status, cause);
    std::array<char, sizeof error->message> text{};
    std::snprintf(text.data(), text.size(), "%s: %s", refusal.subject, cause);
    return report(error, refusal.status, text.data());
  } catch (const Error& fault) {
    return report_fault(error, fault);
  } catch (const std::bad_alloc&) {
    return report_out_of_memory(error);
  } catch (const std::exception& fault) {
    return report(error, CLAIMEVEN_INTERNAL_ERROR, fault.what());
  } catch (...) {
    return report(error, CLAIMEVEN_INTERNAL_ERROR,
                  claimeven_status_message(CLAIMEVEN_INTERNAL_ERROR));
  }
}

void require_usual_size(const Rules& rules, const char* twin) {
  if (rules.columns() != CLAIMEVEN_COLUMNS || rules.rows() != CLAIMEVEN_ROWS) {
    throw Refusal{CLAIMEVEN_OTHER_BOARD, twin};
  }
}

Rules read_rules(const claimeven_rules* rules) {
  const claimeven_rules given = read_options(rules, "rules");
  const Rules usual;
  return {given.columns == 0 ? usual.columns() : given.columns,
          given.rows == 0 ? usual.rows() : given.rows,
          given.connect == 0 ? usual.connect() : given.connect};
}

std::vector<int> read_columns(const std::int32_t* columns, std::size_t count) {
  if (count == 0) return {};
  const std::span list(&need(columns, "columns"),
                       std::min<std::size_t>(count, CLAIMEVEN_MAX_CELLS + 1));
  return {list.begin(), list.end()};
}

Limits read_limits(const claimeven_limits* limits) {
  const claimeven_limits given = read_options(limits, "limits");
  Limits read;
  if (given.milliseconds != 0) {
    read.deadline =
        std::chrono::steady_clock::now() + std::chrono::milliseconds(given.milliseconds);
  }
  if (given.nodes != 0) read.nodes = given.nodes;
  if (given.cancel != nullptr) read.cancel = &given.cancel->flag;
  return read;
}

}  // namespace claimeven::c

const char* claimeven_version() { return claimeven::version().data(); }

const char* claimeven_status_message(claimeven_status status) {
  switch (status) {
    case CLAIMEVEN_OK:
      return "no error";
    case CLAIMEVEN_MALFORMED_TEXT:
      return "the text is neither moves nor a diagram";
    case CLAIMEVEN_TEXT_TOO_LONG:
      return "the text is too long";
    case CLAIMEVEN_NO_SUCH_COLUMN:
      return "there is no such column";
    case CLAIMEVEN_COLUMN_FULL:
      return "the column is full";
    case CLAIMEVEN_GAME_OVER:
      return "the game is over";
    case CLAIMEVEN_WRONG_ROW:
      return "the stone lands in another row";
    case CLAIMEVEN_BAD_CELL:
      return "a cell holds something that is no stone";
    case CLAIMEVEN_FLOATING_STONE:
      return "a stone lies above an empty cell";
    case CLAIMEVEN_WRONG_STONE_COUNT:
      return "the sides have not taken turns";
    case CLAIMEVEN_BOTH_HAVE_FOUR:
      return "both sides have four in a line";
    case CLAIMEVEN_PLAY_AFTER_FOUR:
      return "the side to move already has four in a line";
    case CLAIMEVEN_UNREACHABLE_BOARD:
      return "no order of moves gives this board";
    case CLAIMEVEN_BAD_OPTION:
      return "an option is out of range";
    case CLAIMEVEN_BOOK_UNREADABLE:
      return "the book cannot be read";
    case CLAIMEVEN_NOT_A_BOOK:
      return "this is not a claimeven book";
    case CLAIMEVEN_BOOK_DAMAGED:
      return "the book is damaged";
    case CLAIMEVEN_BOOK_TOO_NEW:
      return "the book needs a newer claimeven";
    case CLAIMEVEN_BAD_RULES:
      return "the board's size or line length is out of range";
    case CLAIMEVEN_BOARD_UNDECIDED:
      return "no order of moves for this board was found in time";
    case CLAIMEVEN_NULL_ARGUMENT:
      return "the pointer is null";
    case CLAIMEVEN_BAD_STRUCT_SIZE:
      return "the struct's size is unset or unknown; start from CLAIMEVEN_INIT";
    case CLAIMEVEN_OUT_OF_MEMORY:
      return "out of memory";
    case CLAIMEVEN_STOPPED:
      return "a limit stopped the work";
    case CLAIMEVEN_NO_SUCH_INDEX:
      return "the index is out of range";
    case CLAIMEVEN_INTERNAL_ERROR:
      return "an unexpected failure";
    case CLAIMEVEN_OTHER_BOARD:
      return "this call has room only for a board of 7 columns and 6 rows";
    default:
      return "an unknown status";
  }
}
