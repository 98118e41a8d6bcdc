// claimeven verify: a second opinion on a checkpoint.

#include "checkpoints.hpp"
#include "commands.hpp"
#include "io/terminal/progress.hpp"
#include "jobs/verify.hpp"
#include "shared_options.hpp"
#include "terminal.hpp"

namespace claimeven::cli {
namespace {

using detail::Findings;

std::string tally_line(const std::string& name, const detail::SampleTally& tally) {
  return name + ": " + std::to_string(tally.sampled) + " of " + std::to_string(tally.population) +
         " sampled; " + std::to_string(tally.confirmed) + " confirmed, " +
         std::to_string(tally.repeated) + " repeated, " + std::to_string(tally.unfinished) +
         " unfinished\n";
}

std::string status_of(const Findings& findings) {
  const auto done = [](const detail::SampleTally& tally) {
    return std::to_string(tally.confirmed + tally.repeated + tally.unfinished);
  };
  return done(findings.leaves) + " leaves and " + done(findings.lemmas) + " lemmas tried";
}

class VerifyCommand final : public Command {
 public:
  void add_options(CLI::App& command) override {
    command.add_option("FILE", path_, "The checkpoint of a solve")->required();
    const auto add = [&](const char* name, std::uint64_t least, std::uint64_t& value,
                         const std::string& help) {
      command.add_option(name, value, help + "; the default is " + std::to_string(value))
          ->type_name("N")
          ->transform(whole_number(least, any_number));
    };
    add("--sample", 1, options_.sample, "How many leaves, and how many lemmas, to solve again");
    add("--seed", 0, options_.seed, "Picks the sample");
    add("--nodes", 1, options_.nodes, "The most nodes for each search");
    io::add_resource_options(command, resources_);
  }

  int run() override {
    const detail::Checkpoint checkpoint = detail::read_checkpoint(path_);
    io::ProgressBar progress;
    Solver solver(resources_);
    options_.on_progress = [&](const Findings& findings) {
      progress.update(status_of(findings), findings.nodes);
    };
    const Findings findings = detail::verify(solver, checkpoint, options_);
    progress.erase();
    report_damage(path_, findings.damaged_bytes);
    print(detail::describe(checkpoint.format.root()) + ": " + score_text(findings.score) +
          " by minimax\n" + tally_line("leaves", findings.leaves) +
          tally_line("lemmas", findings.lemmas));
    if (findings.leaves.sampled > 0 && findings.leaves.confirmed + findings.lemmas.confirmed == 0) {
      throw std::runtime_error("nothing was confirmed; raise --nodes");
    }
    return 0;
  }

 private:
  std::string path_;
  detail::VerifyOptions options_;
  SolverOptions resources_;
};

}  // namespace

std::unique_ptr<Command> verify_command() { return std::make_unique<VerifyCommand>(); }

}  // namespace claimeven::cli
