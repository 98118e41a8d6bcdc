#include "examples.hpp"

#include <cmath>
#include <limits>
#include <random>
#include <span>
#include <stdexcept>

#include "claimeven/detail/search/kernel/portable.hpp"
#include "claimeven/detail/search/kernels.hpp"

namespace claimeven::train {
namespace {

using namespace detail;

constexpr std::size_t batch_size = 8192;

/// What a search that was given up is taken to cost, as a multiple of the best move's.
constexpr float given_up_factor = 6;

struct RowList {
  ExampleMove& move;
  int parity_offset;

  void add(std::size_t first_row, std::size_t offset) {
    move.rows.at(move.size++) = static_cast<std::uint16_t>(parity_offset + first_row + offset);
  }
};

/// Every second example is of its sample's mirror image.
template <class G>
void add_example(const G& g, const Sample& sample, std::uint16_t example,
                 std::vector<ExampleMove>& moves) {
  using Features = portable::Features<G>;
  const bool mirrored = example % 2 != 0;
  const Board board = Unchecked::board(sample.rules, sample.stones);
  const Node node = make_node(g, Unchecked::stones(mirrored ? board.mirrored() : board));
  const portable::Children children(g, node);
  const portable::ChildKeys keys(children);
  const Features features(children, keys);
  const int parity_offset = (g.cells - node.ply) % 2 * Features::rows_per_parity;

  float fewest = std::numeric_limits<float>::max();
  for (const std::int32_t nodes : sample.labels) {
    if (nodes > 0) fewest = std::min(fewest, static_cast<float>(nodes));
  }
  for (int child = 0; child < children.size(); ++child) {
    ExampleMove& move = moves.emplace_back();
    RowList rows{move, parity_offset};
    features.select_shared_rows(sample.target, rows);
    features.select_rows(child, rows);
    move.output_row = static_cast<std::uint16_t>(parity_offset + Features::first_output_row +
                                                 model::goal_of(sample.target));
    move.example = example;
    move.child = static_cast<std::uint16_t>(child);
    move.label = static_cast<float>(sample.labels[mirrored ? children.size() - 1 - child : child]);
    float cost = move.label > 0 ? move.label : fewest - move.label;
    if (move.label == 0) cost = given_up_factor * (fewest + 1);
    move.regret = std::log((cost + 1) / (fewest + 1));
    move.fewest_nodes = fewest;
  }
}

void send_batch(std::span<const Sample> samples, std::ostream& out) {
  std::vector<ExampleMove> moves;
  for (std::uint16_t example = 0; const Sample& sample : samples) {
    with_family(sample.rules,
                [&](const auto& g, auto /*kernel*/) { add_example(g, sample, example++, moves); });
  }
  const auto size = static_cast<std::uint32_t>(moves.size());
  out.write(reinterpret_cast<const char*>(&size), sizeof size);
  out.write(reinterpret_cast<const char*>(moves.data()),
            static_cast<std::streamsize>(size * sizeof(ExampleMove)));
}

/// The rows for each parity, and then the first row and the bits of each table of patterns.
void send_layout(bool standard, std::ostream& out) {
  const int rows = standard ? model::rows_per_player : general_model::rows_per_parity;
  out << rows;
  for (const int offset : {0, rows}) {
    for (int plane = 0; standard && plane < model::planes; ++plane) {
      const int bits = model::plane_bits(plane);
      for (int column = 0; column < Standard::columns; ++column) {
        out << ' ' << offset + model::first_row_of_plane(plane) + (column << bits) << ' ' << bits;
      }
    }
    for (int row = 0; !standard && row < general_model::columns.first_row;
         row += 1 << general_model::pattern_bits) {
      out << ' ' << offset + row << ' ' << general_model::pattern_bits;
    }
  }
  out << '\n';
}

void shuffle(std::span<Sample> samples, std::mt19937_64& random) {
  // std::shuffle differs between standard libraries.
  for (std::size_t size = samples.size(); size > 1; --size) {
    std::swap(samples[size - 1], samples[random() % size]);
  }
}

}  // namespace

void send_examples(std::vector<Sample> samples, int epochs, std::uint64_t seed, std::ostream& out) {
  std::mt19937_64 random(seed);
  shuffle(samples, random);
  const std::span<Sample> held_out =
      std::span(samples).first(std::min(samples.size() / 50, 4 * batch_size));
  const std::span<Sample> training = std::span(samples).subspan(held_out.size());
  const std::size_t batches = training.size() / batch_size;
  if (batches == 0) throw std::runtime_error("too few samples to fill one batch");
  const auto is_usual = [](const Sample& sample) { return sample.rules == Rules(); };
  if (std::ranges::any_of(samples, is_usual) && !std::ranges::all_of(samples, is_usual)) {
    throw std::runtime_error("7x6 has a model of its own, so its samples do not mix with others");
  }

  out << epochs << ' ' << batches << ' ';
  send_layout(is_usual(samples[0]), out);
  send_batch(held_out, out);
  for (int epoch = 0; epoch < epochs; ++epoch) {
    shuffle(training, random);
    for (std::size_t batch = 0; batch < batches; ++batch) {
      send_batch(training.subspan(batch * batch_size, batch_size), out);
    }
  }
  if (!out.flush()) throw std::runtime_error("cannot write the examples");
}

}  // namespace claimeven::train
