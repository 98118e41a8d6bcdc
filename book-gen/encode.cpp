#include "encode.hpp"

#include <algorithm>
#include <numeric>
#include <random>
#include <stdexcept>

#include "claimeven/detail/book/prefix_code.hpp"
#include "claimeven/detail/book/reader.hpp"
#include "claimeven/detail/rules/scores.hpp"
#include "jobs/journal.hpp"
#include "openings.hpp"
#include "ribbon.hpp"

namespace claimeven::book_gen {
namespace {

namespace book = detail::book;
using detail::append;
using detail::Bytes;

using ScoresOfPly = std::vector<std::int8_t>;

struct Entry {
  Key key;
  int score;
};

std::vector<ScoresOfPly> score_plies(const Plan& plan, const std::vector<KeysOfPly>& plies,
                                     std::span<const std::int8_t> work_scores) {
  std::vector<ScoresOfPly> scores(plies.size());
  for (std::size_t ply = plies.size(); ply-- > 0;) {
    const bool deepest = ply + 1 == plies.size();
    for (const Key key : plies[ply]) {
      const Board position = board_of(key, plan.rules());
      int score = book::settled_score(position).value_or(-detail::infinity);
      for (const int column : deepest ? BoardColumnSet() : position.legal_moves()) {
        score = std::max(score, -scores[ply + 1][index_in(plies[ply + 1], position.after(column))]);
      }
      scores[ply].push_back(static_cast<std::int8_t>(score));
    }
    if (!deepest) continue;
    const std::vector<Key> work = list_work(plies[ply], plan.rules());
    if (work.size() != work_scores.size() || fingerprint_of(work) != plan.fingerprint) {
      throw std::runtime_error("the scores are for other positions than this version lists");
    }
    for (std::size_t i = 0; i < work.size(); ++i)
      scores[ply][index_in(plies[ply], board_of(work[i], plan.rules()))] = work_scores[i];
  }
  return scores;
}

/// Least squares by stochastic gradient descent, in fixed point.
Bytes fit_weights(const std::vector<Entry>& entries, const Rules& rules) {
  constexpr std::int64_t one = 1 << 20;
  std::vector<std::int64_t> weights(book::weight_count(rules));
  std::mt19937_64 random;
  for (const int slowness : {64, 512}) {
    for (std::size_t step = 0; step < entries.size(); ++step) {
      const Entry& entry = entries[random() % entries.size()];
      const book::Patterns patterns(board_of(entry.key, rules));
      std::int64_t error = entry.score * one;
      for (const int pattern : patterns) error -= weights[pattern];
      for (const int pattern : patterns) {
        weights[pattern] =
            std::clamp(weights[pattern] + error / slowness, -127 * one / book::weight_unit,
                       127 * one / book::weight_unit);
      }
    }
  }
  Bytes bytes;
  for (const std::int64_t weight : weights) {
    bytes.push_back(static_cast<std::byte>((weight * book::weight_unit + one / 2) >> 20));
  }
  return bytes;
}

using Counts = std::vector<std::uint64_t>;

/// Huffman's algorithm. A lone symbol gets one bit.
Bytes code_lengths(const Counts& counts) {
  std::vector<std::pair<std::uint64_t, std::vector<int>>> trees;
  for (int symbol = 0; symbol < std::ssize(counts); ++symbol) {
    if (counts[symbol] > 0) trees.push_back({counts[symbol], {symbol}});
  }
  std::vector<std::uint8_t> lengths(counts.size());
  if (trees.size() == 1) lengths[trees[0].second[0]] = 1;
  while (trees.size() > 1) {
    std::sort(trees.rbegin(), trees.rend());
    const auto lightest = std::move(trees.back());
    trees.pop_back();
    auto& [count, leaves] = trees.back();
    count += lightest.first;
    leaves.insert(leaves.end(), lightest.second.begin(), lightest.second.end());
    for (const int symbol : leaves) ++lengths[symbol];
  }
  const detail::ByteView bytes = std::as_bytes(std::span(lengths));
  return {bytes.begin(), bytes.end()};
}

void append_section(Bytes& to, std::string_view tag, detail::ByteView content) {
  append(to, detail::bytes_of(tag));
  append<std::uint32_t>(to, content.size());
  append(to, content);
}

Bytes encode_sections(const std::vector<Entry>& entries, const Rules& rules) {
  const Bytes weights = fit_weights(entries, rules);
  std::vector<std::uint8_t> contexts;
  std::vector<Counts> counts(book::contexts, Counts(book::symbols(rules)));
  for (const Entry& entry : entries) {
    contexts.push_back(
        static_cast<std::uint8_t>(book::context_of(board_of(entry.key, rules), weights)));
    ++counts[contexts.back()].at(entry.score + book::top_score(rules));
  }

  Bytes lengths;
  std::vector<std::array<book::PrefixCode::Codeword, book::most_symbols>> codewords;
  for (const Counts& of_context : counts) {
    const Bytes code = code_lengths(of_context);
    append(lengths, code);
    codewords.push_back(book::PrefixCode(code).codewords());
  }

  // Smaller blocks need more offsets, and larger ones more spare bits to have a solution.
  constexpr std::size_t entries_per_block = 512;
  std::vector<std::vector<KeyedCodeword>> blocks(entries.size() / entries_per_block + 1);
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const Key key = entries[i].key;
    blocks[book::block_of(key, blocks.size())].push_back(
        {key, codewords[contexts[i]][entries[i].score + book::top_score(rules)]});
  }
  Bytes offsets;
  Bytes bits;
  append<std::uint32_t>(offsets, 0);
  for (const std::vector<KeyedCodeword>& block : blocks) {
    append(bits, solve_ribbon(block));
    append<std::uint32_t>(offsets, bits.size());
  }

  Bytes sections;
  append_section(sections, book::weights_tag, weights);
  append_section(sections, book::codes_tag, lengths);
  append_section(sections, book::offsets_tag, offsets);
  append_section(sections, book::bits_tag, bits);
  return sections;
}

Bytes sealed_book(const Scope& scope, detail::ByteView sections) {
  Bytes bytes;
  append(bytes, detail::bytes_of(book::magic));
  scope.append_to(bytes);
  append<std::uint64_t>(bytes, book::header_bytes + sections.size() + 4);
  append(bytes, sections);
  detail::seal(bytes);
  return bytes;
}

void expect_to_read(const Book& written, const Board& position, int score) {
  if (written.find(position) != Score(score)) {
    throw std::logic_error("the score of " + name_of(position) + " does not read back");
  }
}

}  // namespace

Bytes encode_book(const Plan& plan, std::span<const std::int8_t> scores) {
  const std::vector<KeysOfPly> plies = list_plies(plan.scope);
  const std::vector<ScoresOfPly> all_scores = score_plies(plan, plies, scores);
  const auto for_each_score = [&](const auto& visit) {
    for (std::size_t ply = 0; ply < plies.size(); ++ply) {
      for (std::size_t i = 0; i < plies[ply].size(); ++i)
        visit(board_of(plies[ply][i], plan.rules()), all_scores[ply][i]);
    }
  };
  std::vector<Entry> stored;
  for_each_score([&](const Board& position, int score) {
    if (book::is_stored_ply(position.ply(), plan.scope.depth) && !book::quick_score(position))
      stored.push_back({book::key_of(position), score});
  });
  Bytes bytes = sealed_book(plan.scope, encode_sections(stored, plan.rules()));

  const Book written = Book::from_bytes(bytes);
  for_each_score(
      [&](const Board& position, int score) { expect_to_read(written, position, score); });
  return bytes;
}

Bytes with_deep_scores(const Book& book, std::map<Key, int> scores) {
  const detail::BookReader& reader = detail::BookReader::of(book);
  for (const Key key : deep_keys(book)) {
    scores.emplace(key, book.find(board_of(key, book.rules())).value().value());
  }

  Bytes sections;
  for (const std::string_view tag :
       {book::weights_tag, book::codes_tag, book::offsets_tag, book::bits_tag}) {
    append_section(sections, tag, reader.find_section(tag).value());
  }
  if (!scores.empty()) {
    append_section(sections, book::deep_tag, book::DeepScores::write(scores, book.rules()));
  }
  Bytes bytes = sealed_book(reader.scope(), sections);

  const Book written = Book::from_bytes(bytes);
  for (const auto& [key, score] : scores)
    expect_to_read(written, board_of(key, book.rules()), score);
  return bytes;
}

}  // namespace claimeven::book_gen
