// The search for one set of rules, with all that it remembers. Code outside the search needs no
// more than this, whatever the board's family and the instruction set.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "claimeven/detail/network/network.hpp"
#include "claimeven/detail/rules/bitboard.hpp"
#include "claimeven/rules.hpp"

namespace claimeven::detail {

class Prover;
struct Kernels;

/// "Does the score reach the target?" The game is not over, and the side to move cannot win at once
/// but has a safe move.
struct Question {
  BoardStones stones;
  int target;
  std::optional<int>
      last_column;  ///< Of the move that led here, if known. It helps the move order.
  bool shallow;     ///< See is_shallow().
};

/// The answer.
struct ColumnProof {
  int bound;   ///< At least the target: a lower bound. Below it: an upper bound.
  int column;  ///< With a lower bound, a move that achieves it.
};

/// What a thread keeps to itself. Each family adds its late table and its history.
struct ThreadTables {
  virtual ~ThreadTables() = default;
  virtual void clear() = 0;

  std::thread::id last_user;
};

class Engine {
 public:
  /// Tables that are the holder's alone for as long as this lives.
  class BorrowedTables {
   public:
    explicit BorrowedTables(Engine& engine);
    ~BorrowedTables();
    BorrowedTables(const BorrowedTables&) = delete;
    BorrowedTables& operator=(const BorrowedTables&) = delete;

    [[nodiscard]] ThreadTables& tables() const { return *tables_; }

   private:
    Engine& engine_;
    std::unique_ptr<ThreadTables> tables_;
  };

  Engine(const Rules& rules, network::Layers layers) : rules_(rules), network_{layers} {}
  virtual ~Engine() = default;

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const network::Network& network() const { return network_; }

  /// The part of one member of the prover's team, which first checks in after `allowance` nodes.
  /// None if the prover stopped it.
  virtual std::optional<ColumnProof> search(const Question& question, Prover& prover, int member,
                                            ThreadTables& tables, std::uint64_t allowance) = 0;

  /// As in Table.
  virtual void begin_to_make_room(std::uint64_t nodes) = 0;
  virtual bool move_some_entries() = 0;
  [[nodiscard]] virtual std::size_t bytes_in_use() const = 0;
  void make_room(std::uint64_t nodes);

  /// Forgets everything. Not safe beside running searches.
  void clear();

 private:
  virtual std::unique_ptr<ThreadTables> make_thread_tables() = 0;
  virtual void clear_shared_table() = 0;

  Rules rules_;
  network::Network network_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<ThreadTables>> idle_;
  std::size_t tables_made_ = 0;  ///< As many as there have been threads at work at once.
};

const Kernels* portable_kernels();

/// Null where the build or the processor lacks the instructions.
const Kernels* avx2_kernels();
const Kernels* avx512_kernels();
const Kernels* neon_kernels();

/// The engine of the board's family. Throws std::bad_alloc.
std::unique_ptr<Engine> make_engine(const Rules& rules, std::size_t table_bytes,
                                    const Kernels& kernels);

inline Engine::BorrowedTables::BorrowedTables(Engine& engine) : engine_(engine) {
  const std::thread::id user = std::this_thread::get_id();
  const std::lock_guard lock(engine.mutex_);
  if (engine.idle_.empty()) {
    // With room for all tables, giving them back cannot fail.
    engine.idle_.reserve(++engine.tables_made_);
    tables_ = engine.make_thread_tables();
  } else {
    // The tables that this thread had before are still in its core's cache.
    const auto own = std::ranges::find(engine.idle_, user, &ThreadTables::last_user);
    if (own != engine.idle_.end()) own->swap(engine.idle_.back());
    tables_ = std::move(engine.idle_.back());
    engine.idle_.pop_back();
  }
  tables_->last_user = user;
}

inline Engine::BorrowedTables::~BorrowedTables() {
  const std::lock_guard lock(engine_.mutex_);
  engine_.idle_.push_back(std::move(tables_));
}

inline void Engine::make_room(std::uint64_t nodes) {
  begin_to_make_room(nodes);
  while (move_some_entries()) {
  }
}

inline void Engine::clear() {
  clear_shared_table();
  for (const std::unique_ptr<ThreadTables>& tables : idle_) tables->clear();
}

}  // namespace claimeven::detail
