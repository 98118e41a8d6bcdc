#include "jobs/checkpoint.hpp"

#include <optional>

#include "claimeven/detail/solver/quick_range.hpp"
#include "claimeven/detail/system/bytes.hpp"

namespace claimeven::detail {
namespace {

constexpr std::string_view magic = "CLMVTREE";
constexpr std::uint32_t version = 1;

[[noreturn]] void refuse(const std::string& cause) { throw Error(ErrorCode::bad_option, cause); }

std::string as_string(const Bytes& bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

void append_key(Bytes& bytes, const Board& board) {
  for (const std::uint64_t word : board.key()) append<std::uint64_t>(bytes, word);
}

/// The inverse of Board::key(). None unless the sides have taken turns and the mover has no line.
std::optional<Board> load_board(const std::byte* from, const Rules& rules) {
  const AnyGeometry& g = geometry_of(rules);
  const WideBitboard key{load<std::uint64_t>(from), load<std::uint64_t>(from + 8)};
  const WideBitboard stones = (with_cells_beneath(g, key) >> 1) & g.board;
  const WideBitboard first = key & stones;
  const int ply = count(stones);
  const WideBitboard mover = ply % 2 == 0 ? first : stones ^ first;
  if ((first | (stones + g.bottom_row)) != key || (stones & (stones + g.bottom_row)) != 0 ||
      count(mover) != ply / 2 || any_line(g, mover) != 0) {
    return std::nullopt;
  }
  return Unchecked::board(rules, {mover, stones ^ mover});
}

std::optional<Record> load_record(ByteView bytes, const Rules& rules, std::string_view header) {
  const auto kind = static_cast<Record::Kind>(bytes[16]);
  const auto value = static_cast<std::int8_t>(bytes[17]);
  if (kind < Record::Kind::at_least || kind > Record::Kind::lemma || std::abs(value) >= infinity ||
      load<std::uint32_t>(&bytes[22]) != record_checksum(bytes.first(22), bytes_of(header))) {
    return std::nullopt;
  }
  const std::optional<Board> board = load_board(bytes.data(), rules);
  if (!board || range_without_search(*board).is_exact()) return std::nullopt;
  return Record{*board, kind, value, load<std::uint32_t>(&bytes[18])};
}

}  // namespace

CheckpointFormat::CheckpointFormat(const Board& root) : root_(root) {
  const Rules& rules = root.rules();
  Bytes bytes;
  append(bytes, detail::bytes_of(magic));
  append<std::uint32_t>(bytes, version);
  for (const int field : {rules.columns(), rules.rows(), rules.connect(), 0}) {
    append<std::uint8_t>(bytes, field);
  }
  append_key(bytes, root);
  seal(bytes);
  header_ = as_string(bytes);
}

CheckpointFormat CheckpointFormat::from_header(std::string_view bytes) {
  if (!bytes.starts_with(magic)) refuse("it is not the checkpoint of a solve");
  if (bytes.size() < header_bytes) refuse("it is damaged: its header is truncated");
  const ByteView header = detail::bytes_of(bytes).first(header_bytes);
  if (const auto given = load<std::uint32_t>(&header[8]); given > version) {
    refuse("it has format version " + std::to_string(given) + ", and needs a newer claimeven");
  }
  if (is_sealed(header)) {
    const auto field = [&](std::size_t offset) { return std::to_integer<int>(header[offset]); };
    if (const auto root = load_board(&header[16], Rules(field(12), field(13), field(14)))) {
      CheckpointFormat format(*root);
      if (bytes.starts_with(format.header())) return format;
    }
  }
  refuse("it is damaged: its header does not check");
}

std::string CheckpointFormat::bytes_of(const Record& record) const {
  Bytes bytes;
  bytes.reserve(record_bytes);
  append_key(bytes, record.board);
  append<std::uint8_t>(bytes, static_cast<std::uint8_t>(record.kind));
  append<std::uint8_t>(bytes, static_cast<std::uint8_t>(record.value));
  append<std::uint32_t>(bytes, record.nodes);
  append<std::uint32_t>(bytes, record_checksum(bytes, detail::bytes_of(header_)));
  return as_string(bytes);
}

std::size_t CheckpointFormat::read(std::string_view records,
                                   const std::function<void(const Record&)>& visit) const {
  return scan_records(detail::bytes_of(records), [&](ByteView rest) -> std::size_t {
    if (rest.size() < record_bytes) return 0;
    const std::optional<Record> record = load_record(rest, root_.rules(), header_);
    if (record) visit(*record);
    return record ? record_bytes : 0;
  });
}

Checkpoint read_checkpoint(const std::filesystem::path& path) {
  File file(plain_file(path), File::Mode::read);
  try {
    return {CheckpointFormat::from_header(file.read(CheckpointFormat::header_bytes)), file.read()};
  } catch (const Error& error) {
    refuse(path.string() + ": " + error.what());
  }
}

Journal open_checkpoint(const std::filesystem::path& path, const Board& root) {
  const auto objection = [&](std::string_view header) -> std::string {
    try {
      return "it is the checkpoint of " + describe(CheckpointFormat::from_header(header).root()) +
             ", and not of " + describe(root);
    } catch (const Error& error) {
      return error.what();
    }
  };
  return {path, bytes_of(CheckpointFormat(root).header()), objection};
}

std::string describe(const Board& board) {
  std::string moves = "start";
  try {
    if (board.ply() > 0) moves = to_string(board.find_moves(), board.rules());
  } catch (const IllegalBoardError&) {
    moves = "a position of " + std::to_string(board.ply()) + " stones";
  }
  return moves + " on " + to_string(board.rules());
}

void refuse_contradiction(const Board& board) {
  refuse("the checkpoint is wrong: it gives contradictory bounds for " + describe(board));
}

}  // namespace claimeven::detail
