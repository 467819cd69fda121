#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <vector>

#include "games/2048/engine/network/networks.hpp"
#include "shell/command.hpp"

namespace clew::twenty48 {

/// What a move may cost: nodes if they are given, and otherwise CPU time.
struct Effort {
  std::optional<int64_t> nodes;
  std::chrono::nanoseconds time{};
};

/// A command's `own` parameters, followed by --nodes, --data, --no-data and --json.
std::vector<shell::Parameter> withEngineFlags(std::vector<shell::Parameter> own);

/// Reads the effort from --nodes or --move-ms.
Effort effortOf(const shell::Args& args, int usualMilliseconds);

/// The unzipped data that --data names, or else the built-in data.
std::string dataOf(const shell::Args& args);
/// The networks in that data. Null with --no-data.
std::shared_ptr<const Networks> networksOf(const shell::Args& args);

/// The CPU time of this thread, so that a busy machine plays no worse.
std::chrono::nanoseconds cpuTime();

}  // namespace clew::twenty48
