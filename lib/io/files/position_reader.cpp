#include "io/files/position_reader.hpp"

#include <utility>

#include "io/text/entry.hpp"

namespace claimeven::cli {

PositionReader::PositionReader(std::streambuf& input, FileOptions options, std::ostream& messages)
    : options_(std::move(options)), lines_(input), complaints_(messages), survey_(options_) {
  evidence_.exact_numbers = options_.exact_numbers;
  read_position("", {.first = options_.read.first});  // A bad option is not the fault of each line.
}

std::optional<Entry> PositionReader::next(bool wait) {
  while (!stopped_) {
    if (!in_part_) {
      if (wait) complaints_.pause();
      if (!lines_.begin_part(wait)) break;
      settle_part();
    } else if (Piece* const piece = next_piece()) {
      if (std::optional<Entry> entry = answer(*piece)) return entry;
    } else {
      in_part_ = false;
    }
  }
  if (wait) complaints_.finish();
  return std::nullopt;
}

PositionReader::Cutter PositionReader::choose_cutter() {
  const std::optional<FileKind> kind = options_.kind;
  if (auto json = !kind || kind == FileKind::json ? JsonRows::find(lines_, options_) : std::nullopt)
    return *json;
  if (kind == FileKind::json && lines_.peek(0) != nullptr)
    refuse_text("the input does not begin with a JSON object or array");
  if (auto table =
          !kind || kind == FileKind::table ? TableRows::find(lines_, options_) : std::nullopt)
    return *table;
  return Blocks(options_, habit_);
}

Piece* PositionReader::next_piece() {
  auto* const blocks = std::get_if<Blocks>(&*cutter_);
  if (blocks != nullptr && blocks->take_plain(lines_, plain_)) return &plain_;
  piece_ = std::visit([&](auto& cutter) { return cutter.next(lines_); }, *cutter_);
  return piece_ ? &*piece_ : nullptr;
}

void PositionReader::settle_part() {
  if (!cutter_) cutter_ = choose_cutter();
  const Cutter at_start = *cutter_;
  const auto start_again = [&] {
    cutter_ = at_start;
    lines_.rewind();
  };
  if (!survey_.is_complete()) {
    for (const Piece* piece = nullptr; !survey_.is_complete() && (piece = next_piece()) != nullptr;)
      survey_.add(*piece);
    const auto* const table = std::get_if<TableRows>(&*cutter_);
    const auto* const json = std::get_if<JsonRows>(&*cutter_);
    form_ = survey_.settle(table != nullptr  ? table->names()
                           : json != nullptr ? json->names()
                                             : Fields());
    start_again();
  }
  while (Piece* const piece = next_piece()) {
    if (piece->fault || piece->kind == Piece::Kind::title) continue;
    // Where lines and rows are in doubt, boards are still answered.
    if (form_.doubt && piece->kind != Piece::Kind::position) continue;
    try {
      form_.extract(*piece, options_);
    } catch (const Error&) {
      // It is reported in its turn, but what it shows counts.
      if (form_.column < piece->fields.size()) piece->text = piece->fields[form_.column];
    }
    evidence_.add(detail::signs_of(piece->text, options_.read, piece->captions), piece->line);
  }
  start_again();
  in_part_ = true;
  try {
    evidence_.check(assumed_);
    for (const auto& witness : witnesses_) {
      auto [piece, text] = witness.second;
      form_.extract(piece, options_);
      if (piece.text != text)
        refuse_text("these lines show that the positions are in another column",
                    Remedy{"name it with", Remedy::Option::column});
    }
  } catch (const Error& error) {
    stop(lines_.peek(0)->number, error);
  }
}

std::optional<Entry> PositionReader::answer(Piece& piece) {
  const bool amends = piece.kind == Piece::Kind::amendment;
  if (piece.kind == Piece::Kind::title) {
    complaints_.note(piece.line, "skipped as a title or a total");
    return std::nullopt;
  }
  if (amends && latest_line_ != piece.line) return std::nullopt;
  try {
    if (piece.fault) throw Error(*piece.fault);
    std::optional<Piece> witness;
    const Shape shape =
        lines_.is_last_part() ? Shape::lone : shape_of(piece.text, options_.read.rules);
    if (!lines_.is_last_part() && !witnesses_.contains(shape)) witness = piece;
    form_.extract(piece, options_);
    detail::Signs signs;
    Reading reading = detail::examine(piece.text, options_.read, signs, piece.captions);
    if (amends && reading.board != latest_)
      refuse_text(
          "a caption came after this board was answered, and gives the turn to the other side",
          Remedy{"put it first, or use", Remedy::Option::first});
    if (amends) return std::nullopt;
    evidence_.check(signs.assumed);
    if (witness) witnesses_.try_emplace(shape, *std::move(witness), piece.text);
    assumed_ |= signs.assumed;
    latest_ = reading.board;
    latest_line_ = piece.line;
    complaints_.good_line();
    return to_entry(std::move(reading), options_.read);
  } catch (const Error& error) {
    if (amends) {
      stop(piece.line, error);
    } else if (error.code() == ErrorCode::no_such_column && !error.remedy()) {
      complaints_.bad_line(piece.line,
                           Error(error.code(), error.cause(),
                                 Remedy{"for a wider board, use", Remedy::Option::rules}));
    } else {
      complaints_.bad_line(piece.line, error);
    }
    return std::nullopt;
  }
}

void PositionReader::stop(std::size_t line, const Error& error) {
  stopped_ = true;
  complaints_.bad_line(
      line,
      Error(error.code(),
            "reading stops here, and the earlier answers are in doubt: " + error.cause(),
            error.remedy()),
      /*at_once=*/true);
}

}  // namespace claimeven::cli
