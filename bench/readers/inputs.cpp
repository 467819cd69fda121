#include "inputs.hpp"

#include <fmt/format.h>

#include <cmath>

#include "games/2048/rules/import.hpp"
#include "games/catalog/catalog.hpp"
#include "games/cycles/rules/map.hpp"
#include "games/cycles/rules/rules.hpp"
#include "games/dive/caves/check.hpp"
#include "games/rope_lab/commands/trace.hpp"
#include "record/link.hpp"
#include "record/packing.hpp"
#include "shell/child.hpp"
#include "support/player.hpp"

namespace clew::bench {
namespace {

template <class Piece>
std::string joined(size_t count, Piece piece) {
  std::string text;
  for (size_t i = 0; i < count; ++i) text += (i == 0 ? "" : ",") + std::string(piece(i));
  return text;
}

record::Record fixture(const std::string& game) {
  return record::readRecord(shell::readFile(CLEW_FIXTURES "/records/v1/" + game + ".clew"));
}

/// As many steps of one input as asked, even past the limit.
record::Record repeated(const record::Record& start, record::Input input, size_t steps) {
  record::Playthrough game(games::catalog().of(start).rules(), start.options, 1, 0);
  while (game.steps() < steps && game.play(input)) continue;
  record::Record record = game.record();
  record.inputs.resize(steps, input);
  return record;
}

std::string emptyMap(size_t cells) {
  const auto side = static_cast<size_t>(std::lround(std::sqrt(cells)));
  std::string text = fmt::format("{0} {0}\n1{1}2\n", side, std::string(side - 2, ' '));
  for (size_t row = 1; row < side; ++row) text += std::string(side - 1, ' ') + "#\n";
  return text;
}

/// Both bikes ride up into the wall, so the match is all draws and never ends.
record::Record drawnMatch(size_t steps) {
  record::Record start;
  start.game = "cycles";
  start.options["map"] = emptyMap(size_t{cycles::kLargestMap} * cycles::kLargestMap);
  return repeated(start, 0, steps);
}

std::string paddedRecord(size_t bytes) {
  const std::string record = record::writeRecord(fixture("2048"), record::Spacing::OneLine);
  return "{\"more\":[" + joined((bytes - record.size() - 12) / 3, [](size_t) { return "{}"; }) + "]," +
         record.substr(1);
}

std::string link(size_t characters) {
  record::Record record = fixture("2048");
  record.options["note"] = std::string(characters * 3 / 4 - 200, 'x');
  record.inputs.resize(10);
  const auto none = [](const record::Record&) { return record::Options(); };
  return record::writeLink(record, none).value_or("game=" + std::string(4 * characters, 'A'));
}

std::string settings(size_t bytes) {
  return R"({"version":1,"settings":{)" +
         joined(bytes / 13 - 3, [](size_t i) { return fmt::format("\"{:07}\":\"\"", i); }) + "}}";
}

void loadSettings(const std::string& bytes) {
  test::MemoryDisk storage;
  storage.items["settings.json"] = bytes;
  for (const play::LoadError& error : test::Player(storage).profile.writes().takeLoadErrors())
    throw core::Error(error.cause);
}

std::string board(size_t bytes) { return "2 0 0\n0 4 0\n" + std::string(bytes - 18, '\n') + "0 0 8\n"; }

/// Squares in rows, clear of the origin.
std::pair<size_t, size_t> placeOfRock(size_t index, size_t corners) {
  const auto across = static_cast<size_t>(std::sqrt(corners / 4)) + 1;
  return {10 + 30 * (index % across), 30 + 30 * (index / across)};
}

std::string sceneOfRocks(size_t corners) {
  const auto square = [&](size_t i) {
    const auto [x, y] = placeOfRock(i, corners);
    return fmt::format("[[{0},{1}],[{2},{1}],[{2},{3}],[{0},{3}]]", x, y, x + 10, y + 10);
  };
  return R"({"base":[0,0],"radius":2,"path":[[0,0],[0,99]],"obstacles":[)" + joined(corners / 4, square) +
         "]}";
}

std::string sceneOfPath(size_t positions) {
  const auto point = [](size_t i) { return fmt::format("[{},{}]", 20 * i, i % 2 * 9); };
  return R"({"base":[0,0],"radius":2,"obstacles":[],"path":[)" + joined(positions, point) + "]}";
}

std::string cave(size_t corners) {
  const auto square = [&](size_t i) {
    const auto [x, y] = placeOfRock(i, corners);
    return fmt::format(R"({{"id":{},"x":{},"y":{},"width":10,"height":10,"rotation":{}}})", i + 3, x, y,
                       i * 7 % 30);
  };
  // In the water between the rocks, and as many as the limit allows at the limit of corners.
  const auto shell = [&](size_t i) {
    const auto [x, y] = placeOfRock(i * dive::kMostCorners / dive::kMostPoints / 4, corners);
    return fmt::format(R"({{"id":{},"type":"shell","point":true,"x":{},"y":{}}})", corners + i, x + 18,
                       y + 22);
  };
  return R"({"orientation":"orthogonal","tilewidth":10,"tileheight":10,"properties":[{"name":"hose","value":500}],)"
         R"("layers":[{"type":"objectgroup","objects":[{"id":1,"type":"base","point":true,"x":0,"y":0},)" +
         joined(corners * dive::kMostPoints / dive::kMostCorners - 1, shell) + ',' +
         joined(corners / 4, square) + "]}]}";
}

void readReply(const std::string& bytes) {
  if (shell::Child::Answer::parse(bytes)->kind == shell::Child::Answer::Kind::Flood)
    throw core::Error("a flood");
}

}  // namespace

std::vector<Growth> growths() {
  const auto replay = [](const std::string& bytes) { games::catalog().replay(bytes); };
  const auto trace = [](const std::string& bytes) { rope_lab::trace(rope_lab::parseScene(bytes), 32); };
  const auto none = [](const record::Record&) { return record::Options(); };
  return {
      {"a record's bytes", core::kMaxFileBytes, paddedRecord, replay},
      {"a match's steps", record::kMaxSteps, [](size_t n) { return writeRecord(drawnMatch(n)); }, replay},
      {"a dive's steps", record::kMaxSteps,
       [](size_t n) { return writeRecord(repeated(fixture("dive"), 0, n)); }, replay},
      {"a link's characters", record::kLongestLink, link,
       [=](const std::string& text) { record::readLink(text, none); }},
      {"the settings' bytes", core::kMaxFileBytes, settings, loadSettings},
      {"a board's bytes", twenty48::kMaxImportBytes, board, twenty48::importBoard},
      {"a map's cells", size_t{cycles::kLargestMap} * cycles::kLargestMap, emptyMap, cycles::parseMap},
      {"a scene's corners", rope_lab::kMostScenePoints, sceneOfRocks, trace},
      {"a scene's path", rope_lab::kMostScenePoints, sceneOfPath, trace},
      {"a cave's corners", dive::kMostCorners, cave,
       [](const std::string& text) { playableCave(dive::readTiledMap(text)); }},
      {"the same, checked", dive::kMostCorners, cave,
       [](const std::string& text) { inspect(dive::readTiledMap(text)); }},
      {"a reply's bytes", shell::Child::Answer::kLongest,
       [](size_t n) { return std::string(n - 2, ' ') + "1\n"; }, readReply},
  };
}

}  // namespace clew::bench
