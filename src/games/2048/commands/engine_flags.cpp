#include "games/2048/commands/engine_flags.hpp"

#include <ctime>

#include "games/2048/native/built_in.hpp"
#include "shell/files.hpp"
#include "shell/gzip.hpp"

namespace clew::twenty48 {
namespace {

void refuseBoth(const shell::Args& args, const std::string& one, const std::string& other) {
  if (args.has(one) && args.has(other)) throw core::Error("give {0} or {1}, not both", one, other);
}

}  // namespace

std::vector<shell::Parameter> withEngineFlags(std::vector<shell::Parameter> own) {
  using Takes = shell::Parameter::Takes;
  own.insert(own.end(),
             {{"--nodes", "Boards to evaluate, instead of --move-ms: the same moves on any machine"},
              {"--data", "Use this data from clew 2048 train, not the built-in data", Takes::One, "FILE"},
              {"--no-data", "Use the search that needs no data", Takes::Nothing},
              shell::jsonFlag()});
  return own;
}

Effort effortOf(const shell::Args& args, int usualMilliseconds) {
  refuseBoth(args, "--move-ms", "--nodes");
  if (args.has("--nodes")) return {.nodes = args.number("--nodes", 0, 1, 1'000'000'000)};
  return {.nodes = {},
          .time = std::chrono::milliseconds(args.number("--move-ms", usualMilliseconds, 1, 60'000))};
}

std::string dataOf(const shell::Args& args) {
  if (!args.has("--data")) return shell::gunzip(builtInData());
  return shell::parseFile(args.text("--data"), [](std::string_view bytes) {
    std::string data = shell::gunzip(bytes);
    splitNetworks(data);
    return data;
  });
}

std::shared_ptr<const Networks> networksOf(const shell::Args& args) {
  refuseBoth(args, "--data", "--no-data");
  if (!args.has("--data")) return args.has("--no-data") ? nullptr : builtInNetworks();
  return shell::parseFile(args.text("--data"), [](std::string_view bytes) {
    return std::make_shared<const Networks>(shell::gunzip(bytes));
  });
}

std::chrono::nanoseconds cpuTime() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

}  // namespace clew::twenty48
