// claimeven-check: checks a proof of a Connect Four score. docs/proofs.md defines the format, and
// its names are used here. This file is all that must be trusted, so it includes nothing of
// claimeven. It builds alone: c++ -std=c++20 -O3 check.cpp
#include <algorithm>
#include <array>
#include <bitset>
#include <cerrno>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace {

constexpr std::size_t most_in_play_out = 1'000'000;
constexpr std::size_t most_remembered = 100'000'000;

void require(bool holds, const char* otherwise) {
  if (!holds) throw std::runtime_error(otherwise);
}

struct Input {
  std::istream& stream;
  std::uint64_t bytes_read = 0;
  std::uint32_t crc = 0xFFFFFFFF;

  int byte() {
    const int value = stream.get();
    require(value >= 0, stream.bad() ? "the file cannot be read" : "the proof ends too soon");
    ++bytes_read;
    crc ^= static_cast<std::uint32_t>(value);
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1) * 0xEDB88320);
    return value;
  }

  void finish() {
    const std::uint32_t sum = ~crc;
    for (int shift = 0; shift < 32; shift += 8)
      require(byte() == static_cast<int>((sum >> shift) & 255), "the checksum is wrong");
    require(stream.get() < 0 && !stream.bad(), "something follows the checksum");
  }
};

struct Rules {
  int columns, rows, line;
};

/// What a proof shows: after these moves, lower <= score <= upper for the side to move.
struct Statement {
  Rules rules;
  std::string moves;
  int lower, upper;
};

// A set of cells is a Word: Narrow if the board fits, or else Wide. Column c and row r is bit
// c * (rows + 1) + r. The spare bit above each column holds no stone, so no line runs over an edge.
using Narrow = std::uint64_t;
using Wide = std::bitset<128>;

bool any(Narrow cells) { return cells != 0; }
bool any(const Wide& cells) { return cells.any(); }
Narrow leftmost(Narrow cells) { return cells & (~cells + 1); }
Wide leftmost(const Wide& cells) {
  const Narrow low = (cells << 64 >> 64).to_ullong();
  return any(low) ? leftmost(low) : Wide(leftmost((cells >> 64).to_ullong())) << 64;
}
std::uint64_t hash(Narrow key) { return (key ^ (key >> 29)) * 0x9E3779B97F4A7C15; }
std::uint64_t hash(const Wide& key) { return hash(std::hash<Wide>()(key)); }

/// Holds whole keys, none of which is 0. std::unordered_set takes several times the memory.
template <class Word>
class KeySet {
 public:
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool contains(Word key) const { return any(slots_[slot_of(key)]); }

  /// False if it was there already.
  bool insert(Word key) {
    Word& slot = slots_[slot_of(key)];
    if (any(slot)) return false;
    slot = key;
    if (++size_ <= slots_.size() / 8 * 5) return true;
    for (const Word& old : std::exchange(slots_, std::vector<Word>(2 * slots_.size())))
      if (any(old)) slots_[slot_of(old)] = old;
    return true;
  }

 private:
  [[nodiscard]] std::size_t slot_of(Word key) const {
    auto slot = static_cast<std::size_t>(((hash(key) >> 32) * slots_.size()) >> 32);
    while (any(slots_[slot]) && slots_[slot] != key) slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }

  std::vector<Word> slots_ = std::vector<Word>(128);
  std::size_t size_ = 0;
};

template <class Word>
class Checker {
 public:
  Checker(Input& input, Rules rules) : input_(input), rules_(rules) {
    for (int number = 0; number < cells(); ++number) {
      columns_[number / rules.rows] |= cell(number);
      board_ |= cell(number);
      if (number % rules.rows == 0) bottom_ |= cell(number);
    }
  }

  /// Reads all between the rules and the checksum, and throws unless it proves the statement.
  Statement check() {
    Position start{};  // Its hero is the side to move.
    bool over = false;
    for (int count = input_.byte(); count > 0; --count) {
      const Word move = move_in(start, input_.byte());
      require(!over, "a move follows the end of the game");
      over = any(move & threats(start.hero));
      start = after_hero(start, move);
      std::swap(start.hero, start.rival);
    }
    const int lower = (input_.byte() ^ 128) - 128;
    const int upper = (input_.byte() ^ 128) - 128;
    require(-64 <= lower && lower <= upper && upper <= 64, "the bounds are out of range or order");

    if (over) {
      const int score = -win(start.stones - 1);
      require(lower <= score && score <= upper, "the game is over, with another score");
    } else {
      begin_claim("lower", lower);
      if (!is_done(start, threats(start.hero))) hero_moves(start);
      begin_claim("upper", -upper);
      const int step = read_step();
      require(step % 16 == 0, "the upper bound's first step names a column");
      follow(step / 16, {start.rival, start.hero, start.stones});
    }
    return {rules_, moves_to(start), lower, upper};
  }

 private:
  enum Kind { branch, known, again, forget, new_strategy };

  struct Position {
    Word hero, rival;
    int stones;
  };

  [[nodiscard]] int cells() const { return rules_.columns * rules_.rows; }
  [[nodiscard]] int win(int stones) const { return std::max(0, (cells() + 1 - stones) / 2); }
  [[nodiscard]] Word cell(int number) const { return Word{1} << (number + number / rules_.rows); }

  /// The bit above each column's stones.
  [[nodiscard]] Word tops(const Position& position) const {
    const Word taken = position.hero | position.rival;
    return ((taken << 1) | bottom_) & ~taken;
  }

  [[nodiscard]] Word playable(const Position& position) const { return tops(position) & board_; }

  /// Of the empty cells, it holds just those that make a line with these stones.
  [[nodiscard]] Word threats(Word stones) const {  // The constant lets the loops unroll.
    return rules_.line == 4 ? threats(stones, 4) : threats(stones, rules_.line);
  }

  [[nodiscard]] Word threats(Word stones, int line) const {
    Word found = board_;
    for (int k = 1; k < line; ++k) found &= stones << k;  // Upright, only from beneath.
    for (int step = rules_.rows; step <= rules_.rows + 2; ++step) {
      std::array<Word, 6> ahead{board_};  // The cells with k stones in a row ahead of them.
      for (int k = 1; k < line; ++k) ahead[k] = (ahead[k - 1] & stones) >> step;
      Word behind = board_;
      for (int k = line - 1; k >= 0; --k, behind = (behind & stones) << step)
        found |= ahead[k] & behind;
    }
    return found & board_;
  }

  [[nodiscard]] Word move_in(const Position& position, int column) const {
    require_at(position, column < rules_.columns, "a move is off the board");
    const Word move = playable(position) & columns_[column];
    require_at(position, any(move), "a move is in a full column");
    return move;
  }

  Position after_hero(const Position& position, Word move) {
    path_[position.stones] = move;
    return {position.hero | move, position.rival, position.stones + 1};
  }

  /// No two positions share one: it shows each column's height, and the hero's stones beneath.
  [[nodiscard]] Word key(const Position& position) const { return position.hero | tops(position); }

  [[nodiscard]] Position mirrored(const Position& position) const {
    Position image{{}, {}, position.stones};
    const int stride = rules_.rows + 1;
    for (int shift = 0; shift < rules_.columns * stride; shift += stride) {
      image.hero = (image.hero << stride) | ((position.hero >> shift) & columns_[0]);
      image.rival = (image.rival << stride) | ((position.rival >> shift) & columns_[0]);
    }
    return image;
  }

  /// From here on, the hero must score at least the target.
  void begin_claim(const char* bound, int target) {
    claim_ = std::string("the ") + bound + " bound fails ";
    target_ = target;
    has_strategy_ = false;
    forget_from(0);
  }

  /// The hero is to move. If it is not done, none of its moves ends the game with a line.
  [[nodiscard]] bool is_done(const Position& position, Word hero_threats) const {
    if (-win(position.stones + 1) >= target_) return true;
    if (!any(hero_threats & playable(position))) return false;
    require_at(position, win(position.stones) >= target_, "the hero wins too late");
    return true;
  }

  /// The rival is to move.
  template <class Visit>
  void for_each_reply(const Position& position, const Visit& visit) {
    if (-win(position.stones) >= target_) return;
    Word moves = playable(position);
    require_at(position, any(moves), "the game is drawn");
    require_at(position, !any(moves & threats(position.rival)), "the rival wins at once");
    const Word hero_threats = threats(position.hero);
    for (; any(moves); moves ^= leftmost(moves)) {
      const Word move = leftmost(moves);
      path_[position.stones] = move;
      const Position next{position.hero, position.rival | move, position.stones + 1};
      if (!is_done(next, hero_threats)) visit(next, move);
    }
  }

  void hero_moves(const Position& position) {
    const int step = read_step();
    follow(step / 16, after_hero(position, move_in(position, step % 16)));
  }

  void follow(int kind, const Position& position) {
    KeySet<Word>& proven = remembered_[position.stones];
    if (kind == known) {
      const bool found = proven.contains(key(position)) || proven.contains(key(mirrored(position)));
      require_at(position, found, "the position is not remembered");
      return;
    }
    if (kind == branch) {
      for_each_reply(position, [this](const Position& next, Word) { hero_moves(next); });
    } else {
      if (kind != again) read_strategy(position, kind - new_strategy);
      require_at(position, has_strategy_, "there is no strategy to use again");
      KeySet<Word> seen;
      play_out(position, seen);
    }
    if (proven.insert(key(position))) ++remembered_count_;
    require_at(position, remembered_count_ <= most_remembered, "too many positions are remembered");
  }

  /// A position that was seen has passed: it has as many stones as this one, so it is no ancestor.
  void play_out(const Position& position, KeySet<Word>& seen) {
    if (!seen.insert(key(position))) return;
    require_at(position, seen.size() <= most_in_play_out, "the play-out is too long");
    for_each_reply(position, [&](const Position& next, Word last) {
      const Word move = leftmost(playable(next) & answers(next, last));
      require_at(next, any(move), "the strategy has no answer");
      play_out(after_hero(next, move), seen);
    });
  }

  /// The strategy plays the leftmost. A fault here could only refuse a good proof.
  [[nodiscard]] Word answers(const Position& position, Word last) const {
    const Word moves = playable(position);
    const Word dangers = threats(position.rival);
    Word choice = moves & dangers;
    Word marks = marks_;
    for (const Word& pair : pairs_) {
      if (!any(choice) && any(pair & last)) choice = pair & moves;
      if (any(pair & position.hero)) marks &= ~pair;
    }
    const Word free = moves & ~((dangers | marks) >> 1);
    if (!any(choice)) choice = free & (last << 1);
    if (!any(choice)) choice = free;
    return any(choice) ? choice : moves & (threats(position.hero) >> 1);
  }

  int read_step() {
    int step = input_.byte();
    if (step == 16 * forget) {
      forget_from(input_.byte());
      step = input_.byte();
    }
    require(step / 16 != forget, "a forget names a column, or follows another");
    return step;
  }

  void forget_from(std::size_t stones) {
    for (; stones < remembered_.size(); ++stones)
      remembered_count_ -= std::exchange(remembered_[stones], {}).size();
  }

  void read_strategy(const Position& position, int pairs) {
    has_strategy_ = true;
    marks_ = Word{};
    for (int number = 0, index = 0, bits = 0; number < cells(); ++number) {
      if (any(cell(number) & (position.hero | position.rival))) continue;
      bits = index++ % 8 == 0 ? input_.byte() : bits / 2;
      if (bits % 2 != 0) marks_ |= cell(number);
    }
    for (pairs_.clear(); pairs > 0; --pairs) {
      const auto [one, other] = std::array{input_.byte(), input_.byte()};
      require_at(position, one < cells() && other < cells(), "a pair is off the board");
      pairs_.push_back(cell(one) | cell(other));
    }
  }

  [[nodiscard]] std::string moves_to(const Position& position) const {
    const char first = rules_.columns <= 9 ? '1' : 'a';
    std::string text;
    for (int ply = 0; ply < position.stones; ++ply) {
      for (int c = 0; c < rules_.columns; ++c)
        if (any(path_[ply] & columns_[c])) text += static_cast<char>(first + c);
    }
    return text.empty() ? "start" : text;
  }

  void require_at(const Position& position, bool holds, const char* otherwise) const {
    if (!holds) refuse(position, otherwise);
  }

  [[noreturn]] void refuse(const Position& position, const char* cause) const {
    throw std::runtime_error(claim_ + "at " + moves_to(position) + ": " + cause);
  }

  Input& input_;
  Rules rules_;
  Word board_{}, bottom_{};
  std::array<Word, 16> columns_{};
  std::array<Word, 128> path_{};  ///< The moves to the position in hand.
  std::string claim_;
  int target_ = 0;
  bool has_strategy_ = false;
  Word marks_{};
  std::vector<Word> pairs_;
  std::array<KeySet<Word>, 128> remembered_;  ///< By the number of stones.
  std::size_t remembered_count_ = 0;
};

Statement check_claims(Input& input) {
  for (const char letter : std::string("C4PROOF")) require(input.byte() == letter, "not a proof");
  require(input.byte() == 1, "this checker reads only version 1 of the format");
  const Rules rules{input.byte(), input.byte(), input.byte()};
  const int bits = rules.columns * (rules.rows + 1);
  require(4 <= rules.columns && rules.columns <= 16 && 4 <= rules.rows && rules.rows <= 15 &&
              bits <= 128 && 3 <= rules.line && rules.line <= 6,
          "the board or the line is out of range");
  return bits <= 64 ? Checker<Narrow>(input, rules).check() : Checker<Wide>(input, rules).check();
}

}  // namespace

int main(int count, char** arguments) {
  const std::string name = count == 2 ? arguments[1] : "";
  const bool asked = name == "--help" || name == "-h";
  if (name.empty() || (name[0] == '-' && name != "-")) {
    (asked ? std::cout : std::cerr)
        << "Usage: claimeven-check FILE\n"
           "Checks a proof from `claimeven prove`; - is standard input. If all of it holds, it\n"
           "prints the rules and then MOVES LOWER UPPER, the bounds on the score, and exits 0.\n";
    return asked ? 0 : 1;
  }
#ifdef _WIN32
  _setmode(0, _O_BINARY);
#endif
  std::ifstream file;
  if (name != "-") file.open(name, std::ios::binary);
  Input input{name == "-" ? std::cin : file};
  try {
    if (file.fail()) throw std::system_error(errno, std::generic_category());
    const auto [rules, moves, lower, upper] = check_claims(input);
    input.finish();
    std::cout << rules.columns << 'x' << rules.rows << ", " << rules.line << " in a line\n"
              << moves << ' ' << lower << ' ' << upper << std::endl;
    require(std::cout.good(), "the result cannot be written");
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "claimeven-check: " << (name == "-" ? "standard input" : name) << ": ";
    if (input.bytes_read > 0) std::cerr << "byte " << input.bytes_read << ": ";
    std::cerr << error.what() << '\n';
    return 1;
  }
}
