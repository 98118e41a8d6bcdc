#include "sample.hpp"

#include <cmath>
#include <fstream>
#include <random>
#include <stdexcept>

#include "claimeven/detail/rules/random_game.hpp"
#include "claimeven/detail/search/kernel/portable.hpp"
#include "claimeven/detail/solver/driver.hpp"
#include "claimeven/detail/solver/engines.hpp"
#include "jobs/parallel_loop.hpp"

namespace claimeven::train {
namespace {

using namespace detail;

class Sampler {
 public:
  Sampler(const SamplingOptions& options, std::uint64_t root) : options_(options) {
    std::seed_seq seeds{options.seed, options.seed >> 32, root};
    random_.seed(seeds);
  }

  std::vector<Sample> run() {
    std::vector<Sample> samples;
    for (const Cutoff& cutoff : sample_a_search()) {
      const std::optional<Sample> sample =
          with_geometry(options_.rules, [&](const auto& g) { return label(g, cutoff); });
      if (sample) samples.push_back(*sample);
    }
    return samples;
  }

 private:
  Board draw_root() {
    const std::vector<Board>& given = options_.given_roots;
    if (!given.empty()) return given[random_() % given.size()];
    const auto style = random_() % 2 == 0 ? Style::reckless : Style::careful;
    return Board::from_columns(
        random_game(random_, options_.first_ply, options_.last_ply, style, Board(options_.rules)),
        options_.rules);
  }

  std::vector<Cutoff> sample_a_search() {
    const Board root = draw_root();
    const AnyGeometry& g = geometry_of(options_.rules);
    std::vector<Cutoff> cutoffs;
    const CutoffObserver observer = [&](const Cutoff& cutoff) {
      const double draw = std::ldexp(static_cast<double>(random_() >> 11), -53);
      const Node node = make_node(g, cutoff.stones);
      // Nodes a little past the model's range are cheap to label, and teach the same patterns.
      if (!is_late(g.cells, node.ply - 4, cutoff.target) && count(node.moves) > 1 &&
          draw < options_.rate * std::pow(static_cast<double>(cutoff.nodes), options_.slope)) {
        cutoffs.push_back(cutoff);
      }
    };
    Prover prover(
        empty_table_for(std::numeric_limits<std::uint64_t>::max()),
        {.limits = {.nodes = options_.root_nodes}, .observer = &observer, .as_subtree = true});
    Driver(prover, root).solve();
    return cutoffs;
  }

  /// Once a move has reached the target, the others get only a few times its nodes.
  template <class G>
  std::optional<Sample> label(const G& g, const Cutoff& cutoff) {
    const Node node = make_node(g, cutoff.stones);
    const portable::Children children(g, node);
    const portable::ChildKeys keys(children);
    portable::MoveOrder<G, true> order(children);
    order.consult_model(keys, cutoff.target);
    static const History<G> no_history;
    MoveQueue queue = order.queue(children.all(), no_history);
    Sample sample{cutoff.stones, g.rules, static_cast<std::int8_t>(cutoff.target), {}};
    std::optional<std::uint64_t> fewest;
    while (!queue.empty()) {
      const int child = queue.pop();
      const std::uint64_t limit = fewest ? 4 * *fewest + 8 : 16 * cutoff.nodes + 100;
      Prover prover(empty_table_for(limit), {.limits = {.nodes = limit}, .as_subtree = true});
      const Node next = children.node(child);
      const std::optional<ColumnProof> proof =
          prover.prove(Unchecked::board(g.rules, {next.mover, next.other}), 1 - cutoff.target);
      if (!proof) continue;
      const bool reached = -proof->bound >= cutoff.target;
      sample.labels[child] = static_cast<std::int32_t>(prover.nodes()) * (reached ? 1 : -1);
      if (reached) fewest = std::min(prover.nodes(), fewest.value_or(limit));
    }
    return fewest ? std::optional(sample) : std::nullopt;
  }

  /// Emptying a table would take longer than most of these searches, unless it is as small.
  [[nodiscard]] Engine& empty_table_for(std::uint64_t nodes) const {
    constexpr std::array<std::size_t, 3> bytes{4 << 10, 64 << 10, 256 << 20};
    thread_local std::array<std::unique_ptr<Engine>, bytes.size()> tables;
    const std::size_t size = (nodes >= 200 ? 1 : 0) + (nodes >= 3000 ? 1 : 0);
    std::unique_ptr<Engine>& table = tables[size];
    if (!table || table->rules() != options_.rules) {
      table = make_engine(options_.rules, bytes[size]);
    }
    table->clear();
    return *table;
  }

  const SamplingOptions& options_;
  std::mt19937_64 random_;
};

/// Throws Error for rules outside the limits.
bool is_usable(const Sample& sample) {
  const AnyGeometry& g =
      geometry_of(Rules(sample.rules.columns(), sample.rules.rows(), sample.rules.connect()));
  const Node node = make_node(g, sample.stones);
  return std::abs(sample.target) < infinity && is_sound(g, node) && node.moves != 0 &&
         std::ranges::max(sample.labels) > 0;
}

}  // namespace

std::vector<Sample> draw_samples(const SamplingOptions& options) {
  std::vector<std::vector<Sample>> by_root(static_cast<std::size_t>(options.roots));
  detail::parallel_loop_with_bar(
      by_root.size(), [&](std::size_t root) { by_root[root] = Sampler(options, root).run(); });
  std::vector<Sample> samples;
  for (const std::vector<Sample>& some : by_root) {
    samples.insert(samples.end(), some.begin(), some.end());
  }
  return samples;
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
