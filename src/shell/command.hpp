#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "shell/terminal.hpp"

namespace clew::shell {

constexpr int kSuccess = 0;
constexpr int kCheckFailed = 1;
constexpr int kBadInput = 2;

/// A flag when its name starts with "--", and otherwise an argument, which must be given unless it is Maybe.
struct Parameter {
  /// A flag that takes Files may be repeated, and also takes the words after its value that have the same
  /// extension, as a shell gives them for `*.txt`.
  enum class Takes : uint8_t { Nothing, One, Many, Maybe, Files };

  std::string name;
  std::string help;
  Takes takes = Takes::One;
  /// What stands for the value in --help, such as N or FILE.
  std::string placeholder = "N";
  /// The usual values, for shell completion.
  std::vector<std::string> choices = {};

  bool isFlag() const { return name.starts_with("--"); }
};

/// What the user gave for each parameter, by its name.
class Args {
 public:
  explicit Args(std::map<std::string, std::vector<std::string>> given) : given_(std::move(given)) {}

  bool has(const std::string& name) const { return given_.contains(name); }
  std::string text(const std::string& name, const std::string& fallback = {}) const;
  std::vector<std::string> list(const std::string& name) const;
  /// Throws unless it is a whole number in the range.
  int number(const std::string& name, int fallback, int least, int most) const;
  /// One number for each of `count` things, from a value that has one for all or a list with commas. Empty if
  /// the flag was not given.
  std::vector<int> numbers(const std::string& name, size_t count, int least, int most) const;
  /// The value of `--seed`, or a random seed.
  uint64_t seed() const;

 private:
  std::map<std::string, std::vector<std::string>> given_;
};

struct Command {
  std::string name;
  std::string summary;
  std::string example;
  std::vector<Parameter> parameters;
  /// Returns the exit code. A core::Error becomes one line on standard error, and kBadInput. If `run` is
  /// empty, the user must name one of the children.
  std::function<int(const Args&)> run;
  std::vector<Command> children = {};
};

/// `--json`, for the commands that print a report.
Parameter jsonFlag();

/// Reads the command line and runs the command that it names.
int dispatch(const Command& root, const std::string& version, int argc, char** argv);

}  // namespace clew::shell
