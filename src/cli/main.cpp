#include "cli/verify.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "games/2048/commands/commands.hpp"
#include "games/cycles/commands/commands.hpp"
#include "games/dive/commands/commands.hpp"
#include "games/rope_lab/commands/commands.hpp"
#include "platform/desktop/arcade.hpp"
#include "shell/files.hpp"

namespace {

using namespace clew;
using Takes = shell::Parameter::Takes;

/// The file that a game's command may name.
struct Opens {
  shell::Parameter parameter;
  /// Throws if the game would refuse these bytes, so that no window opens for a bad file.
  void (*vet)(std::string_view bytes);
};

ui::File readVetted(const std::string& name, const Opens& opens) {
  return shell::parseFile(name, [&](std::string bytes) {
    opens.vet(bytes);
    return ui::File{std::filesystem::path(name).filename(), std::move(bytes)};
  });
}

int open(const std::string& route, const std::optional<Opens>& opens, const shell::Args& args) {
  const std::string size = args.text("--window", "1280x720");
  const std::vector<std::string_view> sides = core::split(size, 'x');
  const int width = core::parseInteger<int>(sides.front()).value_or(0);
  const int height = core::parseInteger<int>(sides.back()).value_or(0);
  if (sides.size() != 2 || std::min(width, height) < 360 || std::max(width, height) > 16384) {
    throw core::Error("--window must be like 1280x720, from 360 to 16384 a side, not {0}", core::quote(size));
  }
  desktop::ArcadeOptions options{route, width, height, args.has("--probe")};
  if (opens && args.has(opens->parameter.name))
    options.file = readVetted(args.text(opens->parameter.name), *opens);
  desktop::runArcade(options);
  return shell::kSuccess;
}

/// A command that opens the window at `route`, unless one of its children is named.
shell::Command opener(const std::string& route, std::string summary, std::vector<shell::Command> children,
                      const std::optional<Opens>& opens = {}) {
  shell::Command command{
      .name = route.empty() ? "clew" : route,
      .summary = std::move(summary),
      .example = "clew " + (route.empty() ? "2048" : route) + " --window 1920x1080",
      .parameters = {{"--window", "The window's size (1280x720)", Takes::One, "WxH"},
                     {"--probe", "Answer a test's requests on standard input and output", Takes::Nothing}},
      .run = [route, opens](const shell::Args& args) { return open(route, opens, args); },
      .children = std::move(children)};
  if (opens) command.parameters.push_back(opens->parameter);
  return command;
}

}  // namespace

int main(int argc, char** argv) {
  const Opens field{{"FILE", "A map to play on or a record to watch, or -", Takes::Maybe}, cycles::vetFile};
  const Opens cave{{"CAVE", "A Tiled map to dive in, or -", Takes::Maybe}, dive::vetCave};
  const shell::Command root = opener("", "An arcade of three games about the line you leave behind",
                                     {
                                         opener("cycles", "Play Light Cycles", cycles::commands(), field),
                                         opener("2048", "Play 2048", twenty48::commands()),
                                         opener("dive", "Play Crab Dive", dive::commands(), cave),
                                         opener("rope", "Open the rope lab", rope_lab::commands()),
                                         cli::verifyCommand(),
                                     });
  return shell::dispatch(root, CLEW_VERSION, argc, argv);
}
