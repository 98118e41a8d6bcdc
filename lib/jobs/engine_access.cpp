#include "jobs/engine_access.hpp"

#include "claimeven/detail/search/family_engine.hpp"
#include "claimeven/detail/search/kernel/portable.hpp"
#include "claimeven/detail/search/kernels.hpp"
#include "claimeven/detail/solver/engines.hpp"

namespace claimeven::detail {
namespace {

template <bool Early, class G>
MoveQueue ordered_columns(const G& g, const Node<G>& node, int target, const Prover* prover) {
  static const History<G> no_history;
  const History<G>& history = prover == nullptr
                                  ? no_history
                                  : static_cast<const FamilyTables<G>&>(prover->tables()).history;
  const portable::Children children(g, node);
  portable::MoveOrder<G, Early> order(children);
  if constexpr (Early) {
    order.consult_model(portable::ChildKeys(children), target);
    const auto* const table =
        prover == nullptr ? nullptr : &static_cast<FamilyEngine<G>&>(prover->engine()).table();
    if (children.size() > 1 && children.unstoppable() == 0) {
      const unsigned open =
          table == nullptr ? children.all() : portable::Glance(g, *table, node, target).open;
      order.think_again(own_network(), table, history, open, target, tuning::outcome_work);
    }
  }
  MoveQueue columns;
  for (MoveQueue queue = order.queue(children.all(), history); !queue.empty();) {
    columns.push(column_of(g, children.move(queue.pop())));
  }
  return columns;
}

/// Calls `body(table, key)`, unless the position is nobody's child and so has no key.
template <class Body>
void with_entry(Engine& engine, const Board& board, const Body& body) {
  with_family(board.rules(), [&]<class G>(const G& g, auto /*family*/) {
    const Node node = make_node(g, Unchecked::stones(board));
    const auto last_moves = node.other & ~((node.mover | node.other) >> 1);
    if (last_moves == 0) return;
    // A key depends on the child alone, so any parent will do.
    Node parent = make_node(g, node.other ^ first_of(last_moves), node.mover);
    parent.moves = first_of(last_moves);
    const portable::Children children(g, parent);
    body(static_cast<FamilyEngine<G>&>(engine).table(), portable::ChildKeys(children).key(0));
  });
}

}  // namespace

network::Network own_network() { return {kernels_for(InstructionSet::automatic)->layers}; }

MoveQueue search_order(const Board& board, int target, std::optional<int> last_column,
                       const Prover* prover) {
  return with_family(board.rules(), [&](const auto& g, auto /*family*/) {
    const Node node = make_node(g, Unchecked::stones(board), last_column);
    return is_late(g.cells, node.ply, target) ? ordered_columns<false>(g, node, target, prover)
                                              : ordered_columns<true>(g, node, target, prover);
  });
}

void remember(Engine& engine, const Board& board, Range range, std::uint64_t nodes) {
  with_entry(engine, board,
             [&](auto& table, const auto& key) { table.store(key, key.hash(), range, nodes); });
}

Range recall(Engine& engine, const Board& board) {
  Range known;
  with_entry(engine, board,
             [&](const auto& table, const auto& key) { known = table.find(key, key.hash()); });
  return known;
}

}  // namespace claimeven::detail
