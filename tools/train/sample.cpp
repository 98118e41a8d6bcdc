#include "sample.hpp"

#include <cmath>
#include <fstream>
#include <random>
#include <stdexcept>

#include "claimeven/detail/rules/random_game.hpp"
#include "claimeven/detail/search/kernel/portable.hpp"
#include "claimeven/detail/solver/driver.hpp"
#include "solver/engines.hpp"
#include "system/threads.hpp"

namespace claimeven::train {
namespace {

using namespace detail;

struct Cutoff {
  Node<StandardGeometry> node;
  int target;
  std::uint64_t nodes;
};

class Sampler {
 public:
  Sampler(const SamplingOptions& options, std::uint64_t root) : options_(options) {
    std::seed_seq seeds{options.seed, options.seed >> 32, root};
    random_.seed(seeds);
  }

  std::vector<Sample> run() {
    std::vector<Sample> samples;
    for (const Cutoff& cutoff : sample_a_search()) {
      if (const std::optional<Sample> sample = label(cutoff)) samples.push_back(*sample);
    }
    return samples;
  }

 private:
  std::vector<Cutoff> sample_a_search() {
    const auto style = random_() % 2 == 0 ? detail::Style::reckless : detail::Style::careful;
    const MoveList moves =
        detail::random_game(random_, options_.first_ply, options_.last_ply, style);
    std::vector<Cutoff> cutoffs;
    const CutoffObserver observer = [&](const BoardStones& stones, int target,
                                        std::uint64_t nodes) {
      const Node node = make_node(standard_geometry, stones);
      const double draw = std::ldexp(static_cast<double>(random_() >> 11), -53);
      // Nodes a little past the model's range are cheap to label, and teach the same patterns.
      if (count(node.moves) > 1 && !is_late(Standard::cells, node.ply - 4, target) &&
          draw < options_.rate * std::pow(static_cast<double>(nodes), options_.slope)) {
        cutoffs.push_back({node, target, nodes});
      }
    };
    Prover prover(empty_table_for(std::numeric_limits<std::uint64_t>::max()),
                  {.observer = &observer});
    Driver(prover, Position::from_columns(moves)).solve();
    return cutoffs;
  }

  /// Once a move has reached the target, the others get only a few times its nodes.
  std::optional<Sample> label(const Cutoff& cutoff) {
    const portable::Children children(standard_geometry, cutoff.node);
    const portable::ChildKeys keys(children);
    portable::MoveOrder<StandardGeometry, true> order(children);
    order.consult_model(keys, cutoff.target);
    MoveQueue queue = order.queue(children.all(), {});
    Sample sample{cutoff.node.mover, cutoff.node.other, cutoff.target, {}};
    std::optional<std::uint64_t> fewest;
    while (!queue.empty()) {
      const int child = queue.pop();
      const std::uint64_t limit = fewest ? 4 * *fewest + 8 : 16 * cutoff.nodes + 100;
      Prover prover(empty_table_for(limit), {.node_limit = limit});
      const Node next = children.node(child);
      const std::optional<ColumnProof> proof =
          prover.prove(Unchecked::position(next.mover, next.other), 1 - cutoff.target);
      if (!proof) continue;
      const bool reached = -proof->bound >= cutoff.target;
      sample.labels[child] = static_cast<std::int32_t>(prover.nodes()) * (reached ? 1 : -1);
      if (reached) fewest = std::min(prover.nodes(), fewest.value_or(limit));
    }
    return fewest ? std::optional(sample) : std::nullopt;
  }

  /// Emptying a table would take longer than most of these searches, unless it is as small.
  static Engine& empty_table_for(std::uint64_t nodes) {
    thread_local const std::array tables{make_engine({}, 4 << 10), make_engine({}, 64 << 10),
                                         make_engine({}, 256 << 20)};
    Engine& table = *tables[(nodes >= 200 ? 1 : 0) + (nodes >= 3000 ? 1 : 0)];
    table.clear();
    return table;
  }

  const SamplingOptions& options_;
  std::mt19937_64 random_;
};

bool is_usable(const Sample& sample) {
  if (((sample.mover | sample.other) & ~Standard::board) != 0 ||
      std::abs(std::int64_t{sample.target}) > infinity)
    return false;
  const Bitboard stones = sample.mover | sample.other;
  return (stones & (stones + Standard::bottom_row)) == 0 &&
         make_node(standard_geometry, sample.mover, sample.other).moves != 0 &&
         std::ranges::max(sample.labels) > 0;
}

}  // namespace

std::vector<Sample> draw_samples(const SamplingOptions& options) {
  std::vector<std::vector<Sample>> by_root(static_cast<std::size_t>(options.roots));
  parallel_for(by_root.size(), available_cores(),
               [&](std::size_t root) { by_root[root] = Sampler(options, root).run(); });
  std::vector<Sample> samples;
  for (const std::vector<Sample>& some : by_root) {
    samples.insert(samples.end(), some.begin(), some.end());
  }
  return samples;
}

void save_samples(const std::filesystem::path& path, const std::vector<Sample>& samples) {
  std::ofstream file(path, std::ios::binary);
  file.write(reinterpret_cast<const char*>(samples.data()),
             static_cast<std::streamsize>(samples.size() * sizeof(Sample)));
  if (!file.flush()) throw std::runtime_error("cannot write " + path.string());
}

std::vector<Sample> load_samples(const std::filesystem::path& path) {
  std::vector<Sample> samples(std::filesystem::file_size(path) / sizeof(Sample));
  std::ifstream file(path, std::ios::binary);
  file.read(reinterpret_cast<char*>(samples.data()),
            static_cast<std::streamsize>(samples.size() * sizeof(Sample)));
  if (!file || file.peek() != std::ifstream::traits_type::eof() ||
      !std::ranges::all_of(samples, is_usable)) {
    throw std::runtime_error(path.string() + " is not a whole file of samples");
  }
  return samples;
}

}  // namespace claimeven::train
