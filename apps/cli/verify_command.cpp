// claimeven verify: proves the result in a checkpoint, and has claimeven-check confirm that.

#include "checker_process.hpp"
#include "checkpoints.hpp"
#include "commands.hpp"
#include "io/terminal/progress.hpp"
#include "shared_options.hpp"
#include "terminal.hpp"

namespace claimeven::cli {
namespace {

using detail::Findings;

constexpr std::uint64_t nodes_in_sample = 10'000'000;

std::string tally_line(const std::string& name, const detail::Tally& tally) {
  return name + ": " + std::to_string(tally.confirmed + tally.unfinished) + " of " +
         std::to_string(tally.population) + " sampled; " + std::to_string(tally.confirmed) +
         " proved and checked, " + std::to_string(tally.unfinished) + " unfinished\n";
}

class VerifyCommand final : public Command {
 public:
  void add_options(CLI::App& command) override {
    command.add_option("FILE", path_, "The checkpoint of a solve")->required();
    const auto add = [&](const char* name, std::uint64_t least, auto& value,
                         const std::string& help) {
      command.add_option(name, value, help)
          ->type_name("N")
          ->transform(whole_number(least, any_number));
    };
    add("--sample", 1, options_.sample, "Only a quick look, at so many leaves and so many lemmas");
    add("--seed", 0, options_.seed, "Picks the sample; the default is 0");
    add("--nodes", 1, options_.limits.nodes,
        "The most nodes for a proof; in a sample the default is " +
            std::to_string(nodes_in_sample));
    io::add_resource_options(command, resources_);
  }

  int run() override {
    const detail::Checkpoint checkpoint = detail::read_checkpoint(path_);
    io::ProgressBar progress;
    Solver solver(resources_);
    if (options_.sample && !options_.limits.nodes) options_.limits.nodes = nodes_in_sample;
    options_.start_checker = start_checker;
    options_.on_progress = [&](const Findings& now) {
      progress.update(proof_status(now.score, now.proof_bytes), now.nodes);
    };
    const Findings findings = detail::verify(solver, checkpoint, options_);
    progress.erase();
    report_damage(path_, findings.damaged_bytes);
    const std::string result =
        detail::describe(checkpoint.format.root()) + ": " + score_text(findings.score);
    if (options_.sample) {
      report_sample(result, findings);
    } else if (findings.verified) {
      print(result + ", proved and checked\n");
    } else {
      throw std::runtime_error("not verified: the proof needs more nodes; raise --nodes");
    }
    return 0;
  }

 private:
  static void report_sample(const std::string& result, const Findings& findings) {
    print(result + " by minimax\n" + tally_line("leaves", findings.leaves) +
          tally_line("lemmas", findings.lemmas) +
          "This was a quick look. Only verify without --sample proves the result.\n");
    if (findings.leaves.confirmed == 0 && findings.leaves.unfinished > 0)
      throw std::runtime_error("no leaf was confirmed; raise --nodes");
  }

  std::string path_;
  detail::VerifyOptions options_;
  SolverOptions resources_;
};

}  // namespace

std::unique_ptr<Command> verify_command() { return std::make_unique<VerifyCommand>(); }

}  // namespace claimeven::cli
