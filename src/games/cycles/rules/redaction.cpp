#include "games/cycles/rules/redaction.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace clew::cycles {
namespace {

using Words = std::vector<std::string>;

constexpr const char* kUnnamed = "bot";
/// The longest name that fits in a score panel.
constexpr int kLongestName = 24;

bool isAmong(std::string_view word, std::string_view list) {
  const std::vector<std::string_view> all = core::words(list);
  return std::find(all.begin(), all.end(), word) != all.end();
}

/// Whether it is the name that records give to a person or a level.
bool isBuiltIn(std::string_view name) {
  constexpr std::string_view kStrength = "champion:";
  if (name.starts_with(kStrength))
    return core::parseInteger<uint8_t>(name.substr(kStrength.size())).has_value();
  return isAmong(name, "human easy hard expert champion");
}

/// Keeps `closers` as a stack of the characters that would close the open quotes and substitutions. Returns
/// true if `c` opens or closes one.
bool trackNesting(std::string& closers, char before, char c) {
  const char awaited = closers.empty() ? '\0' : closers.back();
  if (!closers.empty() && c == awaited) {
    closers.pop_back();
    return true;
  }
  if (awaited == '\'') return false;
  const size_t depth = closers.size();
  if (c == '"' || c == '`' || (c == '\'' && awaited != '"')) closers += c;
  if (c == '(' && (before == '$' || before == '=' || awaited == ')') && (awaited != '"' || before == '$'))
    closers += ')';
  if (c == '{' && before == '$') closers += '}';
  return closers.size() > depth;
}

/// The words of each command in a shell's command line, without their quotes.
std::vector<Words> commandsOf(std::string_view line) {
  std::vector<Words> commands(1, Words(1));
  std::string closers;
  for (size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    if (c == '\\' && !closers.ends_with('\'') && i + 1 < line.size()) {
      if (line[++i] != '\n') commands.back().back() += line[i];
    } else if (trackNesting(closers, i > 0 ? line[i - 1] : ' ', c)) {
      if (c != '"' && c != '\'') commands.back().back() += c;
    } else if (closers.empty() && std::string_view(";&|()\n").find(c) != std::string_view::npos) {
      commands.emplace_back(1);
    } else if (closers.empty() && (c == ' ' || c == '\t')) {
      commands.back().emplace_back();
    } else {
      commands.back().back() += c;
    }
  }
  for (Words& words : commands) std::erase(words, "");
  return commands;
}

std::string_view fileName(std::string_view path) { return path.substr(path.find_last_of('/') + 1); }

/// Whether a word is a variable assignment, or a wrapper that only runs the word after it.
bool precedesProgram(const std::string& word) {
  return word.find('=') < word.find('/') || isAmong(word, "exec env /usr/bin/env nice nohup time {");
}

/// An interpreter's first operand if that is a script, and otherwise the program.
std::string_view programOf(const Words& words) {
  const std::string_view program = fileName(words.front());
  const std::string_view unversioned = program.substr(0, program.find_first_of("0123456789"));
  if (!isAmong(unversioned, "python pypy node deno bun java ruby perl php lua luajit sh bash"))
    return words.front();
  const auto operand =
      std::find_if(words.begin() + 1, words.end(), [](auto& word) { return !word.starts_with('-'); });
  const bool isScript = operand != words.end() && operand->find_first_of(" =") == std::string::npos &&
                        isAmong(operand->substr(std::min(operand->size(), operand->rfind('.'))),
                                ".py .js .mjs .ts .jar .java .rb .pl .php .lua .sh");
  return isScript ? *operand : words.front();
}

std::string nameOfProgram(std::string_view path) {
  const std::string name = core::printable(fileName(path), kLongestName);
  const bool isPlain = !name.empty() && !precedesProgram(name) && !name.starts_with('-') &&
                       path.find_first_of("<>") == std::string_view::npos &&
                       name.find_first_of(" !\"#$%&'()*,:;=?@[\\]^`{|}~") == std::string::npos;
  if (!isPlain) return kUnnamed;
  return isBuiltIn(core::lowercase(name)) ? name + ' ' + kUnnamed : name;
}

}  // namespace

std::string botName(std::string_view command) {
  for (Words& words : commandsOf(command)) {
    words.erase(words.begin(), std::find_if_not(words.begin(), words.end(), precedesProgram));
    if (words.empty() || isAmong(fileName(words.front()), "cd export source . set unset ulimit umask"))
      continue;
    return nameOfProgram(programOf(words));
  }
  return kUnnamed;
}

std::string forfeitCause(std::string_view reason) {
  if (reason.starts_with("answered \"")) return "answered something other than 1, 2, 3 or 4";
  return std::string(reason.substr(0, reason.find_first_of(":\"")));
}

Setup redacted(Setup setup) {
  for (std::string& player : setup.players) {
    if (!player.empty() && !isBuiltIn(player)) player = botName(player);
  }
  for (std::string& reason : setup.forfeits) reason = forfeitCause(reason);
  return setup;
}

}  // namespace clew::cycles
