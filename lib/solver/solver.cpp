#include "claimeven/solver.hpp"

#include <algorithm>
#include <limits>
#include <string>

#include "claimeven/detail/solver/calls.hpp"
#include "claimeven/detail/system/threads.hpp"

namespace claimeven {
namespace {

SolverOptions checked_and_filled_in(SolverOptions options) {
  constexpr std::size_t most_mib =
      std::min(SolverOptions::max_memory_mib, std::numeric_limits<std::size_t>::max() >> 20);
  if (options.memory_mib < 1 || options.memory_mib > most_mib) {
    throw Error(ErrorCode::bad_option, "memory must be 1 to " + std::to_string(most_mib) +
                                           " MiB, not " + std::to_string(options.memory_mib));
  }
  if (options.threads < 0 || options.threads > SolverOptions::max_threads) {
    throw Error(ErrorCode::bad_option, "threads must be 0 (all cores) to " +
                                           std::to_string(SolverOptions::max_threads) + ", not " +
                                           std::to_string(options.threads));
  }
  if (!is_supported(options.instruction_set)) {
    throw Error(ErrorCode::bad_option, "the instruction set " +
                                           std::string(to_string(options.instruction_set)) +
                                           " is not available on this processor");
  }
  if (options.threads == 0) {
    options.threads = std::min(detail::available_cores(), SolverOptions::max_threads);
  }
  if (options.instruction_set == InstructionSet::automatic) {
    options.instruction_set = detail::fastest_instruction_set();
  }
  return options;
}

}  // namespace

struct Solver::State {
  explicit State(const SolverOptions& given)
      : options(checked_and_filled_in(given)),
        engines(options.memory_mib << 20, options.instruction_set) {}

  SolverOptions options;
  detail::Engines engines;
};

Solver::Solver(const SolverOptions& options) : state_(std::make_unique<State>(options)) {}
Solver::~Solver() = default;
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;

const SolverOptions& Solver::options() const { return state_->options; }

std::shared_ptr<detail::Engine> detail::engine_for(Solver& solver, const Rules& rules) {
  return solver.state_->engines.for_rules(rules);
}

void Solver::clear() { state_->engines.clear(); }

template CLAIMEVEN_EXPORT BasicSearchResult<Position> Solver::search(const Position&,
                                                                     const SearchOptions&);
template CLAIMEVEN_EXPORT std::optional<int> Solver::find_best_move(const Position&, const Limits&);
template CLAIMEVEN_EXPORT Position::Columns Solver::best_moves(const Position&);
template CLAIMEVEN_EXPORT std::optional<Position::Moves> Solver::best_line(const Position&,
                                                                           const Limits&);
template CLAIMEVEN_EXPORT std::optional<BasicAnalysis<Position>> Solver::analyze(const Position&,
                                                                                 const Limits&);
template CLAIMEVEN_EXPORT void Solver::search_each(std::span<const Position>, const SearchOptions&,
                                                   const OnResult<Position>&);

template CLAIMEVEN_EXPORT BasicSearchResult<Board> Solver::search(const Board&,
                                                                  const SearchOptions&);
template CLAIMEVEN_EXPORT std::optional<int> Solver::find_best_move(const Board&, const Limits&);
template CLAIMEVEN_EXPORT Board::Columns Solver::best_moves(const Board&);
template CLAIMEVEN_EXPORT std::optional<Board::Moves> Solver::best_line(const Board&,
                                                                        const Limits&);
template CLAIMEVEN_EXPORT std::optional<BasicAnalysis<Board>> Solver::analyze(const Board&,
                                                                              const Limits&);
template CLAIMEVEN_EXPORT void Solver::search_each(std::span<const Board>, const SearchOptions&,
                                                   const OnResult<Board>&);

}  // namespace claimeven
