#include "cli/opening.hpp"

#include "cli/serve.hpp"
#include "core/text.hpp"
#include "games/list/games.hpp"
#include "games/list/routes.hpp"
#include "platform/desktop/arcade.hpp"
#include "record/export.hpp"
#include "record/link.hpp"
#include "shell/files.hpp"

namespace clew::cli {
namespace {

using Takes = shell::Parameter::Takes;

bool isFile(const std::string& given) {
  std::error_code failure;
  return std::filesystem::exists(given, failure);
}

bool isLink(const std::string& given) { return record::holdsLink(given) && !isFile(given); }

/// Throws unless it is a record, a link or a file for that game, so that no window opens for a bad one.
games::File readVetted(const std::string& given, const games::Entry* game) {
  if ((games::routeIn(given) || games::holdsRoomLink(given)) && !isFile(given)) return {"", given};
  return core::within(placeOfGame(given), [&] {
    if (core::lowercase(given).ends_with(record::kExportExtension))
      throw core::Error("this is an export: import it in Settings, under Your data");
    games::File file = readGiven(given);
    if (game == nullptr || play::holdsGame(file.name, file.bytes)) {
      games::catalog().replay(file.bytes);
    } else {
      game->view().vet(file);
    }
    return file;
  });
}

desktop::ArcadeOptions optionsOf(const std::string& route, const shell::Args& args) {
  const std::string size = args.text("--window", "1280x720");
  const std::vector<std::string_view> sides = core::split(size, 'x');
  const int width = core::parseInteger<int>(sides.front()).value_or(0);
  const int height = core::parseInteger<int>(sides.back()).value_or(0);
  if (sides.size() != 2 || std::min(width, height) < 360 || std::max(width, height) > 16384) {
    throw core::Error("--window must be like 1280x720, from 360 to 16384 a side, not {0}", core::quote(size));
  }
  return {route, width, height, args.has("--probe")};
}

}  // namespace

games::File readGiven(const std::string& given) {
  if (isLink(given)) return {"", given};
  return {std::filesystem::path(given).filename(), shell::readFile(given), shell::filesBeside(given)};
}

core::Message placeOfGame(const std::string& given) {
  return isLink(given) ? core::Message("the link") : shell::placeOf(given);
}

shell::Command opener(const std::string& route, std::string summary, std::vector<shell::Command> children,
                      const std::optional<shell::Parameter>& file, EngineData data) {
  const auto run = [route, file, data](const shell::Args& args) {
    desktop::ArcadeOptions options = optionsOf(route, args);
    options.engineData = data;
    options.transports = transports();
    if (file && args.has(file->name)) options.file = readVetted(args.text(file->name), games::find(route));
    desktop::runArcade(options);
    return shell::kSuccess;
  };
  shell::Command command{
      .name = route.empty() ? "clew" : route,
      .summary = std::move(summary),
      .example = "clew " + (route.empty() ? "2048" : route) + " --window 1920x1080",
      .parameters = {{"--window", "The window's size (1280x720)", Takes::One, "WxH"},
                     {"--probe", "Answer a test's requests on standard input and output", Takes::Nothing}},
      .run = run,
      .children = std::move(children)};
  if (file) command.parameters.push_back(*file);
  return command;
}

}  // namespace clew::cli
