// The scores of single positions from past a book's depth.
#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>

#include "claimeven/detail/book/format.hpp"

namespace claimeven::detail::book {

/// A view of the section `deep_tag`: the greatest ply, whole keys in rising order, and their
/// scores. Of two mirror images, the smaller key stands for both.
class DeepScores {
 public:
  DeepScores() = default;

  /// None if no number of positions takes so many bytes.
  static std::optional<DeepScores> read(ByteView section) {
    if (section.size() % entry_bytes != 1) return std::nullopt;
    DeepScores scores;
    scores.last_ply_ = load<std::uint8_t>(section.data());
    scores.keys_ = section.subspan(1, section.size() / entry_bytes * sizeof(Key));
    scores.scores_ = section.last(section.size() / entry_bytes);
    return scores;
  }

  static Bytes write(const std::map<Key, int>& scores, const Rules& rules) {
    int last_ply = 0;
    for (const auto& [key, score] : scores)
      last_ply = std::max(last_ply, board_of(key, rules).ply());
    Bytes section;
    append<std::uint8_t>(section, last_ply);
    for (const auto& [key, score] : scores) append<Key>(section, key);
    for (const auto& [key, score] : scores) section.push_back(static_cast<std::byte>(score));
    return section;
  }

  [[nodiscard]] std::size_t size() const { return scores_.size(); }
  [[nodiscard]] Key key(std::size_t index) const { return load<Key>(&keys_[index * sizeof(Key)]); }
  [[nodiscard]] int score(std::size_t index) const {
    return static_cast<std::int8_t>(scores_[index]);
  }

  [[nodiscard]] std::optional<int> find(const Board& position) const {
    if (size() == 0 || position.ply() > last_ply_) return std::nullopt;
    const Key wanted = key_of(canonical(position));
    std::size_t first = 0;
    for (std::size_t rest = size(); rest > 1; rest -= rest / 2) {
      if (key(first + rest / 2) <= wanted) first += rest / 2;
    }
    return key(first) == wanted ? std::optional(score(first)) : std::nullopt;
  }

 private:
  static constexpr std::size_t entry_bytes = sizeof(Key) + 1;

  int last_ply_ = 0;
  ByteView keys_;
  ByteView scores_;
};

}  // namespace claimeven::detail::book
