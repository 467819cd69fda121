#include "cli/verify.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "games/2048/commands/commands.hpp"
#include "games/cycles/commands/commands.hpp"
#include "games/rope_lab/commands/commands.hpp"
#include "platform/desktop/arcade.hpp"

namespace {

using namespace clew;
using Takes = shell::Parameter::Takes;

int open(const std::string& route, const shell::Args& args) {
  const std::string size = args.text("--window", "1280x720");
  const std::vector<std::string_view> sides = core::split(size, 'x');
  const int width = core::parseInteger<int>(sides.front()).value_or(0);
  const int height = core::parseInteger<int>(sides.back()).value_or(0);
  if (sides.size() != 2 || std::min(width, height) < 360 || std::max(width, height) > 16384) {
    throw core::Error("--window must be like 1280x720, from 360 to 16384 a side, not {0}", core::quote(size));
  }
  desktop::runArcade({route, width, height, args.has("--probe")});
  return shell::kSuccess;
}

/// A command that opens the window at `route`, unless one of its children is named.
shell::Command opener(const std::string& route, std::string summary, std::vector<shell::Command> children) {
  return {
      .name = route.empty() ? "clew" : route,
      .summary = std::move(summary),
      .example = "clew " + (route.empty() ? "2048" : route) + " --window 1920x1080",
      .parameters = {{"--window", "The window's size (1280x720)", Takes::One, "WxH"},
                     {"--probe", "Answer a test's requests on standard input and output", Takes::Nothing}},
      .run = [route](const shell::Args& args) { return open(route, args); },
      .children = std::move(children)};
}

}  // namespace

int main(int argc, char** argv) {
  const shell::Command root = opener("", "An arcade of three games about the line you leave behind",
                                     {
                                         opener("cycles", "Play Light Cycles", cycles::commands()),
                                         opener("2048", "Play 2048", twenty48::commands()),
                                         opener("dive", "Play Crab Dive", {}),
                                         opener("rope", "Open the rope lab", rope_lab::commands()),
                                         cli::verifyCommand(),
                                     });
  return shell::dispatch(root, CLEW_VERSION, argc, argv);
}
