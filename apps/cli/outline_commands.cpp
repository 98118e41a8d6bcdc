// claimeven completion and claimeven manual: the program describes itself.

#include "commands.hpp"
#include "terminal.hpp"

namespace claimeven::cli {
namespace {

class CompletionCommand final : public Command {
 public:
  void add_options(OptionList& options) override {
    options.add_named_choice(
        "SHELL", {"bash", "zsh", "fish"}, [this](const std::string& shell) { shell_ = shell; },
        "The shell to print it for");
    options.require("SHELL");
    options.add_note("Try: source <(claimeven completion bash)");
  }

  int run() override {
    const Outline outline = outline_of(all_commands());
    if (shell_ == "bash") print(bash_completion(outline));
    if (shell_ == "zsh") print(zsh_completion(outline));
    if (shell_ == "fish") print(fish_completion(outline));
    return 0;
  }

 private:
  std::string shell_;
};

class ManualCommand final : public Command {
 public:
  void add_options(OptionList& options) override {
    options.add_note("Try: claimeven manual > claimeven.1 && man ./claimeven.1");
  }

  int run() override {
    print(man_page(outline_of(all_commands())));
    return 0;
  }
};

}  // namespace

std::unique_ptr<Command> completion_command() { return std::make_unique<CompletionCommand>(); }
std::unique_ptr<Command> manual_command() { return std::make_unique<ManualCommand>(); }

}  // namespace claimeven::cli
