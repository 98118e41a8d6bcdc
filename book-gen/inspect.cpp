// claimeven-book verify, and claimeven-book info

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <random>

#include "claimeven/detail/book/format.hpp"
#include "claimeven/play.hpp"
#include "commands.hpp"
#include "jobs/parallel_loop.hpp"
#include "solve.hpp"

namespace claimeven::book_gen {
namespace {

std::vector<KeysOfPly> plies_of(const Book& book) {
  const Board root = book.root_board();
  if (book.depth() > greatest_depth(root)) {
    throw std::runtime_error("the book spans more than " +
                             std::to_string(greatest_depth(root) - root.ply()) +
                             " plies, too many to list");
  }
  return list_plies({root, book.depth()});
}

void expect_score(const Book& book, const Board& position, Score expected, const char* source) {
  const Score score = score_in(book, position);
  if (score == expected) return;
  throw std::runtime_error("the book scores " + name_of(position) + " as " +
                           std::to_string(score.value()) + ", but " + source + " " +
                           std::to_string(expected.value()));
}

template <class Item>
void keep_sample(std::vector<Item>& items, std::size_t samples, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  samples = std::min(samples, items.size());
  for (std::size_t i = 0; i < samples; ++i)
    std::swap(items[i], items[i + random() % (items.size() - i)]);
  items.erase(items.begin() + static_cast<std::ptrdiff_t>(samples), items.end());
}

/// Solves a random sample of the positions, and gives its size.
std::size_t solve_again(const Book& book, std::vector<Key> keys, std::size_t samples,
                        std::uint64_t seed, const SolverOptions& options) {
  keep_sample(keys, samples, seed);
  solve_each(keys, 0, book.rules(), options, [&](std::size_t index, Score score) {
    expect_score(book, board_of(keys[index], book.rules()), score, "a search gives");
  });
  return keys.size();
}

Claim claim_of(const detail::StoredStrategy& strategy) {
  return {strategy.rules(), strategy.player(), strategy.target()};
}

StrategyTree tree_of(const detail::StoredStrategy& strategy) {
  return {claim_of(strategy), [&](const Board& board) { return strategy.move_in(board); }};
}

void verify_strategy(const detail::StoredStrategy& strategy, std::size_t samples,
                     std::uint64_t seed, int threads) {
  const StrategyTree tree = tree_of(strategy);
  if (tree.moves.size() != strategy.size()) {
    throw std::runtime_error("the strategy holds moves that no game comes to");
  }
  std::vector<Board> leaves = tree.leaves;
  keep_sample(leaves, samples, seed);
  std::vector<std::uint64_t> nodes(leaves.size() + 1);
  io::ProgressBar progress(0, leaves.size());
  detail::parallel_loop(leaves.size(), threads, [&](std::size_t index) {
    const Finding finding =
        deliberate(leaves[index], strategy.target(), MoveOptions::default_nodes);
    if (finding.status != Finding::Status::reached) {
      const bool open = finding.status == Finding::Status::open;
      throw std::runtime_error(
          (open ? "the default budget proves nothing in " : "the strategy falls short in ") +
          name_of(leaves[index]));
    }
    nodes[index] = finding.nodes;
    progress.step();
  });
  progress.erase();
  std::cout << claim_of(strategy).describe() << ": ok in " << leaves.size() << " of "
            << tree.leaves.size() << " leaves, each within " << std::ranges::max(nodes) << " nodes"
            << std::endl;
}

}  // namespace

void verify(const std::filesystem::path& path, std::size_t samples, std::uint64_t seed,
            const SolverOptions& options) {
  const Book book = Book::from_file(path);
  std::cout << "checksum: ok" << std::endl;
  for (const detail::StoredStrategy& strategy : detail::Strategies::of(book)) {
    verify_strategy(strategy, samples, seed, options.threads);
  }
  if (book.empty()) return;

  const std::vector<KeysOfPly> plies = plies_of(book);
  std::size_t parents = 0;
  for (const KeysOfPly& keys : std::span(plies).first(plies.size() - 1)) {
    detail::parallel_loop(keys.size(), options.threads, [&](std::size_t index) {
      const Board position = board_of(keys[index], book.rules());
      std::optional<Score> best;
      for (const int column : position.legal_moves()) {
        best = std::max(best, std::optional(-score_in(book, position.after(column))));
      }
      if (best) expect_score(book, position, *best, "its moves give");
    });
    parents += keys.size();
  }
  std::cout << "minimax: ok in " << parents << " positions" << std::endl;

  // The other plies follow from the deepest, so the sample is from there.
  const std::size_t solved =
      solve_again(book, list_work(plies.back(), book.rules()), samples, seed, options);
  std::cout << "search: ok in " << solved << " positions" << std::endl;

  const std::vector<Key> deep = deep_keys(book);
  if (deep.empty()) return;
  const std::size_t solved_deep = solve_again(book, deep, samples, seed, options);
  std::cout << "deeper positions: ok in " << solved_deep << " of " << deep.size() << std::endl;
}

void info(const std::filesystem::path& path) {
  const Book book = Book::from_file(path);
  for (const detail::StoredStrategy& strategy : detail::Strategies::of(book)) {
    std::cout << claim_of(strategy).describe() << ": " << strategy.size() << " moves, "
              << tree_of(strategy).leaves.size() << " leaves, " << strategy.bytes().size()
              << " bytes\n";
  }
  if (book.empty()) return;
  const detail::ByteView bytes = book.bytes();
  std::cout << "format version: " << detail::load<std::uint32_t>(&bytes[8])
            << "\nboard: " << to_string(book.rules()) << "\ndepth: " << book.depth()
            << "\nroot: " << name_of(book.root_board()) << "\nbytes: " << bytes.size()
            << "\nchecksum: " << std::hex << std::setfill('0') << std::setw(8)
            << detail::load<std::uint32_t>(&bytes[bytes.size() - 4]) << std::dec
            << std::setfill(' ');
  if (const std::size_t deep = deep_keys(book).size(); deep > 0) {
    std::cout << "\ndeeper positions: " << deep;
  }
  std::cout << "\n\nResults are the first player's. Mirror images and finished games count.\n";

  const auto print_row = [](const auto& ply, const auto&... cells) {
    ((std::cout << std::setw(3) << ply) << ... << cells) << std::endl;
  };
  const auto wide = std::setw(10);
  print_row("ply", wide, "won", wide, "drawn", wide, "lost", wide, "total", wide, "finished");
  int ply = book.root_board().ply();
  for (const KeysOfPly& keys : plies_of(book)) {
    std::array<std::size_t, 3> results{};
    std::size_t finished = 0;
    for (const Key key : keys) {
      const Board position = board_of(key, book.rules());
      const Board mirrored = position.mirrored();
      const std::size_t images =
          (detail::book::can_follow(book.root_board(), position) ? 1 : 0) +
          (mirrored != position && detail::book::can_follow(book.root_board(), mirrored) ? 1 : 0);
      const auto outcome = static_cast<int>(score_in(book, position).outcome());
      results[1 - (position.to_move() == Player::first ? outcome : -outcome)] += images;
      finished += position.is_over() ? images : 0;
    }
    const auto [won, drawn, lost] = results;
    print_row(ply++, wide, won, wide, drawn, wide, lost, wide, won + drawn + lost, wide, finished);
  }
}

}  // namespace claimeven::book_gen
