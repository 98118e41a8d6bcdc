// claimeven bench: a node count that changes only when the search does.

#include <array>

#include "commands.hpp"
#include "shared_options.hpp"
#include "terminal.hpp"

namespace claimeven::cli {
namespace {

/// The first few of each set in data/, and the empty board.
constexpr auto positions = std::to_array<std::string_view>({
    // end-easy
    "42652221242773134636667117576",
    "171466615622434671316242137355372772355",
    "3615231273726465753327263117475151",
    "72426567275664667544753571212211",
    "7513231541212543347377426755711526236664",
    "576732236137332326755167551171651",
    "76547362134724372551717255112415644636",
    "4551114764115313345437753225422367772266",
    "4174333364727541371144267312265275626655",
    "42633627427124225675466341376753751",
    "23677543232636311551365717551227442471644",
    "51626663354447142432672274671",
    // middle-easy
    "77745121126765173421752234",
    "22271411141165362732776643",
    "34712777222626254445",
    "11235435751376243",
    "514212461361764455225",
    "62116541367176271517465372",
    "66347664734222213353",
    "6214531553267755754161742224",
    "51522733376622625",
    "75573165112331455625",
    "733145267547552763763274255",
    "57651311553477661612565364",
    // middle-medium
    "4322165371533623357165",
    "6611216631644377",
    "17616215242542611756377776",
    "2576372716735311766",
    "55521411232145757",
    "55125517575417727671661",
    "772453663762167616533",
    "5672261671431164467",
    "2621266376135231525",
    "1646211367343572543",
    "764546234611546161",
    "7211765646556257",
    "115566641672527115751",
    "236126663111634367",
    "5432657427224274426",
    "357641711567427",
    // begin-easy
    "27562771",
    "57257623174511",
    "71754376522",
    "373224417",
    "665764613354",
    "4277465122",
    "241451356616",
    "7621113655121",
    "42632531",
    "465163611277",
    "63154664533171",
    "67367132174",
    // begin-medium
    "2641274",
    "476225573",
    "6611363335",
    "76433222241",
    "6321663765",
    "4334237",
    "17632523526",
    "5427737661",
    "517724176",
    "76413335343",
    "61727511671",
    "4542477516141",
    "355476545",
    "446211475332",
    "476777773",
    "2714226",
    "4567321656132",
    "547355242654",
    "17132712374113",
    "17661623316257",
    // begin-hard
    "674615",
    "233717",
    "2227",
    "46",
    "23442",
    "127724125176",
    "3477644",
    // The longest proof, which alone fills a large table.
    "start",
});

/// Fixed, as the count depends on it.
constexpr std::size_t memory_mib = 128;

class BenchCommand final : public Command {
 public:
  void add_options(CLI::App& command) override { add_instruction_set(command, options_); }

  int run() override {
    Solver solver(options_);
    std::uint64_t nodes = 0;
    std::chrono::nanoseconds elapsed{};
    for (const std::string_view moves : positions) {
      solver.clear();
      const SearchResult result = solver.search(Position::from_moves(moves));
      nodes += result.nodes;
      elapsed += result.elapsed;
      print(std::string(moves) + ' ' + std::to_string(result.score.lower.value()) + ' ' +
            std::to_string(result.nodes) + '\n');
    }
    print("\nInstruction set: " + std::string(to_string(solver.options().instruction_set)) +
          "\nTime: " + std::to_string(elapsed / std::chrono::milliseconds(1)) +
          " ms\nNodes: " + std::to_string(nodes) + '\n');
    return 0;
  }

 private:
  SolverOptions options_{.memory_mib = memory_mib, .threads = 1, .book = {}};
};

}  // namespace

std::unique_ptr<Command> bench_command() { return std::make_unique<BenchCommand>(); }

}  // namespace claimeven::cli
