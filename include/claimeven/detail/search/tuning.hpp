// The search's tuned constants. None can change a score. They were tuned on positions from
// `claimeven-sets --seed 100`.
#pragma once

#include <cstddef>
#include <cstdint>

namespace claimeven::detail::tuning {

/// What a build can leave out, with -DCLAIMEVEN_WITHOUT=NAME, so that scripts/ablate can measure
/// it.
enum class Technique {
  nothing,
  follow_up,
  flips,
  aftereven,
  trade,
  claims,
  before,
  links,
  forgetting,
  mirroring,
  model,
  judge,
  network,
  foresight,
  history,
  late_table,
  deepening,
  guess,
  horizon,
  shallow,
};

#ifndef CLAIMEVEN_WITHOUT
#define CLAIMEVEN_WITHOUT nothing
#endif
constexpr bool uses(Technique technique) { return technique != Technique::CLAIMEVEN_WITHOUT; }

/// Targets move in from the extremes by this much, until the score is known to lie near zero or the
/// win asked for has this many stones. Deeper than that, a search costs as much as one from zero.
/// With few cells empty, they start at zero.
inline constexpr int deepening_step = 3;
inline constexpr int near_zero = 3;
inline constexpr int deepening_stones = 6;
inline constexpr int deepening_empties = 17;

/// With this many cells empty, the next targets are those around the network's guess of the score.
/// The square of a score is about this many quarters of the network's log-odds.
inline constexpr int guess_empties = 26;
inline constexpr int guess_quarters = 9;

/// A search is shallow if it allows so few stones for the win. It plays out the opponent's last
/// few, and one more of the mover's.
inline constexpr int shallow_stones = 7;
inline constexpr int shallow_horizon = 3;

/// The search for claims takes on so many lines of the attacker, and gives up after so many
/// choices.
inline constexpr int most_claimed_lines = 80;
inline constexpr int claim_steps = 20;

/// The score of a win by following up rests on so many of the follower's lines, beside its threats.
inline constexpr int shunned_lines = 4;

/// Later on, a position and its mirror image seldom meet in one search.
inline constexpr int mirror_below_ply = 16;

/// With so few empty cells, or so few stones in which to win, a subtree costs less than a trip to
/// main memory and a rating by the model.
inline constexpr int late_empties = 18;
inline constexpr int late_stones = 4;

/// The late table has up to 2^14 entries, 256 KiB, and so stays in the core's cache. It starts with
/// 2^9, and grows after two stores for each entry.
inline constexpr int late_table_bits = 14;
inline constexpr int first_late_table_bits = 9;
inline constexpr std::size_t stores_per_late_entry = 2;

/// The shared table starts small, and grows when the search has this many nodes for each bucket.
/// Past the size of a large cache, growing costs more than it saves unless there are far more.
inline constexpr std::size_t first_table_bytes = std::size_t{512} << 10;
inline constexpr std::size_t table_growth = 4;
inline constexpr std::uint64_t nodes_per_bucket = 12;
inline constexpr std::uint64_t cached_buckets = std::uint64_t{1} << 17;
inline constexpr std::uint64_t nodes_per_uncached_bucket = 64;

/// A move's rating is a sum of these. The model knows of threats, so beside it they count less.
inline constexpr int model_weight = 9;  ///< In sixteenths.
inline constexpr int threat_weight = 1000;
inline constexpr int threat_weight_with_model = 400;
inline constexpr int killer_weight = 300;
inline constexpr int reply_weight = 300;
inline constexpr int merit_weight = 3;
inline constexpr int centre_weight = 50;
inline constexpr int row_weight = 50;

/// The judge joins the model where the side that must win has this many stones to do it in. That is
/// under 1% of the nodes.
inline constexpr int judge_stones = 13;

/// The network's odds between moves count from this many stones, and from this RecentWork, which is
/// some 16 nodes. A factor of e in them adds this much to a rating.
inline constexpr int network_stones = 16;
inline constexpr int network_work = 45;
inline constexpr int network_weight = 500;

/// From some 64 nodes, the moves within a margin of the top rating are compared by their replies.
/// This is what a move would gain if none of those needed a search.
inline constexpr int foresight_work = 65;
inline constexpr int foresight_margin = 1000;
inline constexpr int foresight_weight = 3500;

/// From some 512 nodes, where the outcome is in question, the network judges each of those moves.
inline constexpr int outcome_work = 100;
inline constexpr int outcome_margin = 1500;
inline constexpr int outcome_weight = 400;

/// From judge_stones, on boards other than 7x6, an answer on top of the last move gains this much.
/// It leads to the same positions whichever column comes first.
inline constexpr int on_top_weight = 600;

/// A move's merit averages over about 2^4 cut-offs.
inline constexpr int merit_shift = 4;

/// Limits are checked about every 0.2 ms.
inline constexpr std::uint64_t check_in_nodes = 1024;

/// A search is alone for this many nodes a thread: several times what starting the threads costs.
inline constexpr std::uint64_t solo_nodes_per_thread = 2048;

/// Threads keep apart only in nodes with this many empty cells. Below, the bookkeeping costs more
/// than the work that is done twice.
inline constexpr int share_empties = 22;

}  // namespace claimeven::detail::tuning
