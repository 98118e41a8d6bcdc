// claimeven help: what --help prints.

#include "commands.hpp"
#include "option_words.hpp"
#include "terminal.hpp"

namespace claimeven::cli {
namespace {

class HelpCommand final : public Command {
 public:
  explicit HelpCommand(const CLI::App& program) : program_(program) {}

  void add_options(CLI::App& command) override {
    limit_to(*command.add_option("COMMAND", topic_, "The command to describe"),
             command_names(program_));
  }

  int run() override {
    // The program's own help() would describe the command that was chosen, which is this one.
    const std::string name = program_.get_name();
    print(topic_.empty()
              ? program_.get_formatter()->make_help(&program_, name, CLI::AppFormatMode::Normal)
              : program_.get_subcommand(topic_)->help(name));
    return 0;
  }

 private:
  const CLI::App& program_;
  std::string topic_;
};

}  // namespace

std::unique_ptr<Command> help_command(const CLI::App& program) {
  return std::make_unique<HelpCommand>(program);
}

}  // namespace claimeven::cli
