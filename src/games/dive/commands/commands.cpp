#include "games/dive/commands/commands.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <iostream>

#include "core/text.hpp"
#include "games/dive/caves/abyss/abyss.hpp"
#include "games/dive/caves/auto_diver.hpp"
#include "games/dive/caves/check.hpp"
#include "games/dive/caves/packing.hpp"
#include "games/dive/caves/tiled/writer.hpp"
#include "record/playthrough.hpp"
#include "shell/files.hpp"
#include "shell/progress.hpp"
#include "shell/report.hpp"
#include "shell/terminal.hpp"

namespace clew::dive {
namespace {

using shell::Report;
using Takes = shell::Parameter::Takes;

double inMetres(int32_t units) { return static_cast<double>(tenthsUp(units)) / 10; }

Report describe(const Label& object) {
  if (object.isLayer) return {{"layer", object.name}};
  return {{"id", object.id}, {"name", object.name}, {"x", object.x}, {"y", object.y}};
}

bool saveRecord(const std::string& path, const Cave& cave, const Swimmer& swimmer) {
  record::Playthrough dive(kRules, writeSetup({.cave = formatCave(cave)}), 0, 0);
  dive.markHelp({record::Help::Autoplay});
  for (const record::Input input : swimmer.inputs()) dive.play(input);
  return shell::writeOrComplain(path, record::writeRecord(dive.record()));
}

/// Adds the automatic diver's results to the report. Returns false if its record was asked
/// for and could not be saved.
bool addAutoDive(Report& report, const Cave& cave, const shell::Args& args) {
  const Swimmer swimmer = shell::finishShowing(*beginAutoDive(start(cave)), "percent dived");
  report["hose"] = inMetres(cave.hose);
  report["auto_diver_finishes"] = isComplete(swimmer.state());
  report["auto_diver_hose"] = inMetres(swimmer.state().mostHose);
  return !args.has("--record") || saveRecord(args.text("--record"), cave, swimmer);
}

/// Prints every refusal, and gives nothing, if the map cannot be read whole.
std::optional<TiledMap> readMap(const std::string& name) {
  TiledMap drawing = shell::parseFile(
      name, [&](std::string_view bytes) { return surveyTiledMap(bytes, shell::filesBeside(name)); });
  for (const Problem& refusal : drawing.refusals)
    shell::printError(refusal.words().at(shell::placeOf(name)).what());
  return drawing.refusals.empty() ? std::optional(std::move(drawing)) : std::nullopt;
}

/// As a list in the report, or else as lines.
void addProblems(Report& report, const char* field, const std::vector<Problem>& problems,
                 const shell::Args& args) {
  if (args.has("--json")) report[field] = Report::array();
  for (const Problem& problem : problems) {
    Report entry = problem.object ? describe(*problem.object) : Report::object();
    entry["cause"] = problem.cause.what();
    if (args.has("--json")) report[field].push_back(entry);
    if (!args.has("--json")) shell::printLine(problem.words().at(shell::placeOf(args.text("CAVE"))).what());
  }
}

int runCheck(const shell::Args& args) {
  if (args.text("--record") == "-")
    throw core::Error("--record needs a file: the result takes standard output");
  const std::optional<TiledMap> drawing = readMap(args.text("CAVE"));
  if (!drawing) return shell::kBadInput;
  const Inspection found = shell::finishShowing(*beginInspection(*drawing), "percent checked");
  const bool asJson = args.has("--json");
  Report report{{"ok", found.problems.empty()}};
  const bool unsaved = found.problems.empty() && !addAutoDive(report, drawing->cave, args);
  addProblems(report, "problems", found.problems, args);
  addProblems(report, "notes", drawing->notes, args);
  if (asJson) report["finds"] = Report::array();
  for (const Reach& reach : found.reaches) {
    Report& entry = report["finds"].emplace_back(describe(reach.object));
    entry["class"] = speciesOf(reach.kind).name;
    entry["hose_needed"] = inMetres(reach.hose);
  }
  if (asJson || found.problems.empty()) shell::print(report, asJson);
  if (unsaved) return shell::kBadInput;
  return found.problems.empty() ? shell::kSuccess : shell::kCheckFailed;
}

int runGenerate(const shell::Args& args) {
  const CaveSeed descent{args.seed(), args.number("--level", 1, 1, kDeepestLevel)};
  const std::string name =
      args.has("--edition") ? args.text("--edition") : std::string(kGeneratorNames.front());
  const auto edition =
      std::find(kGeneratorNames.begin(), kGeneratorNames.end(), name) - kGeneratorNames.begin() + 1;
  if (edition > kNewestGenerator)
    throw core::Error("--edition must be shaft or warren, not {0}", core::quote(name));
  std::cout << writeTiledMap(
      shell::finishShowing(*beginCave(descent, static_cast<int>(edition)), "percent made"));
  return shell::kSuccess;
}

int runConvert(const shell::Args& args) {
  const std::string given = args.text("CAVE");
  const size_t mark = given.find('#' + std::string(kCaveRoute));
  const std::optional<TiledMap> drawing =
      mark == std::string::npos ? readMap(given)
                                : drawingOf(unpackCave(given.substr(mark + 1 + kCaveRoute.size())).cave);
  if (!drawing) return shell::kBadInput;
  std::cout << writeTiledMap(playableCave(*drawing));
  return shell::kSuccess;
}

}  // namespace

std::vector<shell::Command> commands() {
  return {{.name = "check",
           .summary = "Say what is wrong with a cave, or else how much hose each find needs",
           .example = "clew dive check my-cave.tmj",
           .parameters = {{"CAVE", "A Tiled map (.tmx or .tmj), or -", Takes::One, "FILE"},
                          {"--record", "Save the automatic diver's dive in this file", Takes::One, "FILE"},
                          shell::jsonFlag()},
           .run = runCheck},
          {.name = "convert",
           .summary = "Print a cave as a Tiled map of plain polygons, from any map or a cave's link",
           .example = "clew dive convert my-cave.tmx > my-cave.tmj",
           .parameters = {{"CAVE", "A Tiled map, a link to a cave, or -", Takes::One, "FILE"},
                          {"--json", "Changes nothing: the map is always JSON", Takes::Nothing}},
           .run = runConvert},
          {.name = "generate",
           .summary = "Print a cave of the Abyss as a Tiled map",
           .example = "clew dive generate --edition warren --seed 7 --level 4 > cave.tmj",
           .parameters = {{"--seed", "The same seed and level give the same cave"},
                          {"--level", "From 1 to 200; each is deeper than the last (1)"},
                          {"--edition", "warren, which the game plays today, or shaft, the first (shaft)",
                           Takes::One, "NAME"},
                          {"--json", "Changes nothing: the map is always JSON", Takes::Nothing}},
           .run = runGenerate}};
}

}  // namespace clew::dive
