#include "shell/command.hpp"

#include <CLI/CLI.hpp>

#include <csignal>
#include <iostream>
#include <random>

#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::shell {
namespace {

void declare(CLI::App& app, const Parameter& parameter) {
  if (parameter.takes == Parameter::Takes::Nothing) {
    app.add_flag(parameter.name, parameter.help);
    return;
  }
  const bool isFlag = parameter.isFlag();
  CLI::Option* option = app.add_option(parameter.name)->description(parameter.help);
  option->type_name(isFlag ? parameter.placeholder : "")
      ->required(!isFlag && parameter.takes != Parameter::Takes::Maybe);
  if (parameter.takes == Parameter::Takes::Many) {
    option->take_all();
    if (!isFlag) option->expected(1, -1)->allow_extra_args();
  }
}

void declare(CLI::App& app, const Command& command) {
  app.footer("Example:\n  " + command.example);
  app.require_subcommand(command.run ? 0 : 1, 1);
  for (const Parameter& parameter : command.parameters) declare(app, parameter);
  for (const Command& child : command.children)
    declare(*app.add_subcommand(child.name, child.summary), child);
}

/// A flag that is given before a subcommand is passed on to it.
int run(const CLI::App& app, const Command& command, std::map<std::string, std::vector<std::string>> given) {
  for (const Parameter& parameter : command.parameters) {
    const CLI::Option* option = app.get_option(parameter.name);
    if (option->count() > 0) given[parameter.name] = option->results();
  }
  for (const Command& child : command.children) {
    if (app.got_subcommand(child.name)) return run(*app.get_subcommand(child.name), child, std::move(given));
  }
  return command.run(Args(std::move(given)));
}

}  // namespace

std::string Args::text(const std::string& name, const std::string& fallback) const {
  return has(name) ? given_.at(name).back() : fallback;
}

std::vector<std::string> Args::list(const std::string& name) const {
  return has(name) ? given_.at(name) : std::vector<std::string>{};
}

int Args::number(const std::string& name, int fallback, int least, int most) const {
  if (!has(name)) return fallback;
  const std::optional<int> value = core::parseInteger<int>(text(name));
  if (!value || *value < least || *value > most) {
    throw core::Error("{0} must be a whole number from {1} to {2}, not {3}", name, least, most,
                      core::quote(text(name)));
  }
  return *value;
}

uint64_t Args::seed() const {
  if (!has("--seed")) return std::random_device()();
  const std::optional<uint64_t> value = core::parseInteger<uint64_t>(text("--seed"));
  if (!value) {
    throw core::Error("--seed must be a whole number from 0 to {0}, not {1}", UINT64_MAX,
                      core::quote(text("--seed")));
  }
  return *value;
}

Parameter jsonFlag() {
  return {"--json", "Print one JSON object instead of a table", Parameter::Takes::Nothing};
}

int dispatch(const Command& root, const std::string& version, int argc, char** argv) {
  // Exceeding the file size limit is then an error like a full disk, and does not kill the program.
  std::signal(SIGXFSZ, SIG_IGN);
  CLI::App app(root.summary, root.name);
  app.set_version_flag("--version", root.name + " " + version);
  declare(app, root);
  try {
    app.parse(argc, argv);
    const int code = run(app, root, {});
    if (!std::cout.flush()) throw core::Error("standard output cannot be written");
    return code;
  } catch (const CLI::Success& helpOrVersion) {
    return app.exit(helpOrVersion);
  } catch (const CLI::ParseError& error) {
    printError(std::string(error.what()) + " (see --help)");
  } catch (const core::Error& error) {
    printError(error.what());
  }
  return kBadInput;
}

}  // namespace clew::shell
