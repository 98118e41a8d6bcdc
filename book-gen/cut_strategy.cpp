// claimeven-book strategy

#include <algorithm>
#include <iostream>
#include <mutex>
#include <unordered_map>

#include "claimeven/detail/network/network.hpp"
#include "claimeven/detail/solver/driver.hpp"
#include "claimeven/detail/solver/engines.hpp"
#include "claimeven/version.hpp"
#include "commands.hpp"
#include "jobs/journal.hpp"
#include "jobs/parallel_loop.hpp"
#include "strategy.hpp"

namespace claimeven::book_gen {
namespace {

using Status = Finding::Status;

/// The findings so far, which outlive a kill. They hold for one search and one network only.
class Findings {
 public:
  Findings(const std::filesystem::path& path, const Claim& claim, std::uint64_t nodes)
      : header_(header_of(claim, nodes)), journal_(path, header_, [](std::string_view /*other*/) {
          return "it is from another job or release; remove it, or choose another --out";
        }) {
    detail::scan_records(detail::bytes_of(journal_.take_records()),
                         [&](detail::ByteView bytes) { return take(bytes); });
    if (!by_key_.empty()) std::cerr << "Resuming with " << by_key_.size() << " positions.\n";
  }

  [[nodiscard]] bool has(const Board& board) const {
    return by_key_.contains(detail::book::key_of(board));
  }
  [[nodiscard]] const Finding& of(const Board& board) const {
    return by_key_.at(detail::book::key_of(board));
  }
  [[nodiscard]] std::size_t size() const { return by_key_.size(); }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  void add(const Board& board, const Finding& finding) {
    detail::Bytes record;
    detail::append<Key>(record, detail::book::key_of(board));
    detail::append<std::uint64_t>(record, finding.nodes);
    detail::append<std::uint8_t>(record, static_cast<unsigned>(finding.status));
    detail::append<std::uint8_t>(record, finding.moves.size());
    for (const auto [column, percent] : finding.moves) {
      for (const int field : {column, percent}) detail::append<std::uint8_t>(record, field);
    }
    detail::append<std::uint32_t>(record, detail::record_checksum(record, header_));
    journal_.append(record);
    take(record);
  }

 private:
  static detail::Bytes header_of(const Claim& claim, std::uint64_t nodes) {
    namespace network = detail::network;
    detail::Bytes header;
    detail::append(header, detail::bytes_of("claimeven " + std::string(version()) +
                                            " strategy: " + claim.describe() + '\n'));
    detail::append<std::uint64_t>(header, nodes);
    detail::append<std::uint32_t>(
        header, detail::crc32(std::as_bytes(std::span(network::network_weights, network::bytes))));
    detail::seal(header);
    return header;
  }

  /// As scan_records() asks.
  std::size_t take(detail::ByteView bytes) {
    constexpr std::size_t fixed = 18;
    const auto byte = [&](std::size_t at) { return detail::load<std::uint8_t>(&bytes[at]); };
    if (bytes.size() < fixed) return 0;
    const std::size_t end = fixed + std::size_t{2} * byte(fixed - 1);
    if (bytes.size() < end + 4 || detail::load<std::uint32_t>(&bytes[end]) !=
                                      detail::record_checksum(bytes.first(end), header_)) {
      return 0;
    }
    Finding finding{static_cast<Status>(byte(16)), {}, detail::load<std::uint64_t>(&bytes[8])};
    for (std::size_t at = fixed; at < end; at += 2)
      finding.moves.push_back({byte(at), byte(at + 1)});
    nodes_ += finding.nodes;
    by_key_[detail::load<Key>(bytes.data())] = finding;
    return end + 4;
  }

  detail::Bytes header_;
  detail::Journal journal_;
  std::unordered_map<Key, Finding> by_key_;
  std::uint64_t nodes_ = 0;
};

/// Solves the board from the top, by level 10's guesses, down to where level 10 has a proof.
class Cutter {
 public:
  Cutter(const Claim& claim, std::uint64_t nodes, const SolverOptions& options, Findings& findings)
      : claim_(claim), nodes_(nodes), solver_(options), findings_(findings) {}

  /// None if the claim is false.
  std::optional<StrategyTree> cut() {
    const Board start(claim_.rules);
    if (!all_hold(claim_.player == Player::first ? std::vector{start} : successors(start)))
      return {};
    return StrategyTree(claim_, [&](const Board& board) {
      const auto found = moves_.find(board);
      return found == moves_.end() ? std::nullopt : found->second;
    });
  }

 private:
  /// The player is to move in each.
  bool all_hold(std::vector<Board> boards) {
    const auto is_lost = [&](const Board& board) {
      return board.is_over() && (board.result() != GameResult::draw || claim_.target > 0);
    };
    if (std::ranges::any_of(boards, is_lost)) return false;
    std::erase_if(boards, [](const Board& board) { return board.is_over(); });
    find_out(boards);
    // The likeliest to fail comes first.
    std::ranges::stable_sort(boards, {}, [&](const Board& board) {
      const Finding& finding = findings_.of(board);
      return finding.moves.empty() ? -1 : finding.moves.front().percent;
    });
    return std::ranges::all_of(boards, [&](const Board& board) { return holds(board); });
  }

  bool holds(const Board& board) {
    const Finding& finding = findings_.of(board);
    if (finding.status != Status::open) return finding.status == Status::reached;
    if (const auto known = moves_.find(board); known != moves_.end())
      return known->second.has_value();
    // To refute a move by guesses costs far more than one search with a large table does.
    const int doubtful = claim_.target > 0 ? 40 : 25;
    for (const auto [column, percent] : finding.moves) {
      const Board next = detail::canonical(board.after(column));
      if ((percent >= doubtful || is_proven(next)) && all_hold(successors(next))) {
        moves_[board] = column;
        return true;
      }
    }
    moves_[board] = std::nullopt;
    return false;
  }

  void find_out(std::vector<Board> boards) {
    std::erase_if(boards, [&](const Board& board) { return findings_.has(board); });
    std::mutex adding;
    detail::parallel_loop(boards.size(), solver_.options().threads, [&](std::size_t index) {
      const Finding finding = deliberate(boards[index], claim_.target, nodes_);
      const std::lock_guard lock(adding);
      findings_.add(boards[index], finding);
    });
    show_progress(0);
  }

  /// Whether the player reaches the target, with the opponent to move.
  bool is_proven(const Board& board) {
    if (!findings_.has(board)) {
      const Limits limits{
          .on_progress = [&](const SearchResult& now) { show_progress(now.nodes); }};
      detail::Prover prover = detail::prover_for(solver_, claim_.rules, limits);
      const int refuting = 1 - claim_.target;
      const detail::Range known = detail::range_without_search(board);
      const int bound = known.decides(refuting) ? known.bound_for(refuting)
                                                : prover.prove(board, refuting).value().bound;
      findings_.add(board,
                    {bound < refuting ? Status::reached : Status::missed, {}, prover.nodes()});
    }
    return findings_.of(board).status == Status::reached;
  }

  void show_progress(std::uint64_t more_nodes) {
    progress_.update(std::to_string(findings_.size()) + " positions",
                     findings_.nodes() + more_nodes);
  }

  Claim claim_;
  std::uint64_t nodes_;
  Solver solver_;
  Findings& findings_;
  std::unordered_map<Board, std::optional<int>> moves_;  ///< None where no move holds.
  io::ProgressBar progress_;
};

}  // namespace

void cut_strategy(const Claim& claim, std::uint64_t nodes, const SolverOptions& options,
                  const std::filesystem::path& out) {
  const std::filesystem::path path = detail::plain_file(out).string() + ".checkpoint";
  Findings findings(path, claim, nodes);
  const std::optional<StrategyTree> tree = Cutter(claim, nodes, options, findings).cut();
  std::cerr << "Searched " << findings.nodes() << " nodes in " << findings.size()
            << " positions.\n";
  if (tree) write_output(out, tree->encode(claim));
  std::filesystem::remove(path);
  if (!tree) throw std::runtime_error("it is false that " + claim.describe());
}

}  // namespace claimeven::book_gen
