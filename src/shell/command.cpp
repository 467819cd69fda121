#include "shell/command.hpp"

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

#include <csignal>
#include <filesystem>
#include <iostream>
#include <random>
#include <span>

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
  if (parameter.takes == Parameter::Takes::Many || parameter.takes == Parameter::Takes::Files) {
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

bool takesFiles(const Command& command, const std::string& flag) {
  const auto isIt = [&](const Parameter& one) {
    return one.name == flag && one.takes == Parameter::Takes::Files;
  };
  return std::ranges::any_of(command.parameters, isIt) ||
         std::ranges::any_of(command.children, [&](const Command& child) { return takesFiles(child, flag); });
}

/// Puts a flag that takes Files before each of them.
std::vector<std::string> withFlagsRepeated(const Command& root, std::span<char*> given) {
  const auto extensionOf = [](const std::string& word) { return std::filesystem::path(word).extension(); };
  std::vector<std::string> words;
  for (const std::string word : given) {
    const std::string flag = words.size() < 2 ? "" : words[words.size() - 2];
    if (takesFiles(root, flag) && !word.starts_with('-') && !extensionOf(word).empty() &&
        extensionOf(word) == extensionOf(words.back()))
      words.push_back(flag);
    words.push_back(word);
  }
  return words;
}

int parseNumber(const std::string& name, std::string_view text, int least, int most) {
  const std::optional<int> value = core::parseInteger<int>(text);
  if (value && *value >= least && *value <= most) return *value;
  throw core::Error("{0} must be a whole number from {1} to {2}, not {3}", name, least, most,
                    core::quote(text));
}

}  // namespace

std::string Args::text(const std::string& name, const std::string& fallback) const {
  return has(name) ? given_.at(name).back() : fallback;
}

std::vector<std::string> Args::list(const std::string& name) const {
  return has(name) ? given_.at(name) : std::vector<std::string>{};
}

int Args::number(const std::string& name, int fallback, int least, int most) const {
  return has(name) ? parseNumber(name, text(name), least, most) : fallback;
}

std::vector<int> Args::numbers(const std::string& name, size_t count, int least, int most) const {
  std::vector<int> values;
  if (!has(name)) return values;
  const std::string list = text(name);
  for (const std::string_view value : core::split(list, ','))
    values.push_back(parseNumber(name, core::trim(value), least, most));
  if (values.size() == 1) values.resize(count, values.front());
  if (values.size() != count)
    throw core::Error("{0} must have 1 number or {1}, not {2}", name, count, values.size());
  return values;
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
    const std::vector<std::string> words = withFlagsRepeated(root, {argv + 1, argv + argc});
    // CLI11 takes them from the back.
    app.parse(std::vector(words.rbegin(), words.rend()));
    const int code = run(app, root, {});
    if (!std::cout.flush()) throw core::Error("standard output cannot be written");
    return code;
  } catch (const CLI::Success& helpOrVersion) {
    return app.exit(helpOrVersion);
  } catch (const CLI::ExtrasError&) {
    // CLI11's own message has the words backwards.
    printError(fmt::format("not expected: {}; an argument with spaces needs quotes (see --help)",
                           fmt::join(app.remaining(true), " ")));
  } catch (const CLI::ParseError& error) {
    printError(std::string(error.what()) + " (see --help)");
  } catch (const core::Error& error) {
    printError(error.what());
  }
  return kBadInput;
}

}  // namespace clew::shell
