// The engine of one family of boards.
#pragma once

#include "claimeven/detail/search/engine.hpp"
#include "claimeven/detail/search/worker.hpp"

namespace claimeven::detail {

/// It alone puts a geometry, a table and a kernel together, so none meets another board's.
template <class G>
class FamilyEngine : public Engine {
 public:
  FamilyEngine(const G& geometry, Kernel<G> kernel, network::Layers layers, std::size_t table_bytes)
      : Engine(geometry.rules, layers), g(geometry), kernel_(kernel), table_(table_bytes) {
    CLAIMEVEN_ASSERT(kernel != nullptr);
  }

  std::optional<ColumnProof> search(const Question& question, Prover& prover, int member,
                                    ThreadTables& tables, std::uint64_t allowance) override {
    Worker<G> worker(g, table_, tables, prover, member, allowance, question.shallow);
    const Proof<G> proof =
        kernel_(worker, make_node(g, question.stones, question.last_column), question.target);
    prover.check_out(worker.unreported_nodes());
    if (worker.unwinding()) return std::nullopt;
    return ColumnProof{proof.bound, column_of(g, proof.move)};
  }

  [[nodiscard]] Table<typename G::Word>& table() { return table_; }

  void begin_to_make_room(std::uint64_t nodes) override { table_.begin_to_make_room(nodes); }
  bool move_some_entries() override { return table_.move_some_entries(); }
  [[nodiscard]] std::size_t bytes_in_use() const override { return table_.bytes_in_use(); }

 private:
  std::unique_ptr<ThreadTables> make_thread_tables() override {
    return std::make_unique_for_overwrite<FamilyTables<G>>();
  }
  void clear_shared_table() override { table_.clear(); }

  G g;
  Kernel<G> kernel_;
  Table<typename G::Word> table_;
};

}  // namespace claimeven::detail
