#include "fuzz/targets.hpp"

#include <nlohmann/json.hpp>

#include "core/bytes.hpp"
#include "games/2048/engine/puzzles/board_puzzle.hpp"
#include "games/2048/engine/search/search.hpp"
#include "games/2048/rules/import.hpp"
#include "games/cycles/commands/referee/journal.hpp"
#include "games/cycles/engine/champion.hpp"
#include "games/cycles/engine/levels.hpp"
#include "games/cycles/engine/puzzles/variation.hpp"
#include "games/cycles/rules/map.hpp"
#include "games/dive/caves/check.hpp"
#include "games/dive/caves/packing.hpp"
#include "games/dive/rules/rules.hpp"
#include "games/list/routes.hpp"
#include "games/rope_lab/commands/svg.hpp"
#include "games/rope_lab/commands/trace.hpp"
#include "play/training/puzzle.hpp"
#include "record/link.hpp"
#include "shell/child.hpp"
#include "support/wander.hpp"
#include "ui/text/format.hpp"

namespace clew::fuzz {
namespace {

/// Past this, a game only takes longer.
constexpr size_t kMostSteps = 300;

void visitEveryGame(test::Arcade& arcade) {
  for (const char* route : {"cycles", "2048", "dive", "replays", "daily"}) {
    arcade.app.follow(route);
    arcade.run(0);
    arcade.key("ArrowLeft");
  }
}

/// No search finds a right checksum or hash, so the record is given them.
void useFields(const record::Record& record) {
  test::MemoryDisk storage;
  storage.items["games/a.clew"] = record::writeRecord(record);
  require(record::readRecord(storage.items["games/a.clew"]) == record, "a record changed in being written");
  record::Playthrough game(games::catalog().of(record).rules(), record.options, record.seed, record.started);
  for (size_t i = 0; i < std::min(record.inputs.size(), kMostSteps); ++i) {
    record.timings.empty() ? game.play(record.inputs[i]) : game.play(record.inputs[i], record.timings[i]);
  }
  const std::string played = record::writeRecord(game.record());
  storage.items["playing/" + record.game + "-extra.1.a.clew"] = played;
  test::Arcade arcade(storage);
  visitEveryGame(arcade);
  arcade.open("a.clew", played);
  arcade.key("ArrowRight");
}

void useRecord(std::string_view bytes) { useFields(record::readFields(core::parseJsonObject(bytes))); }

/// Text is read as it is. Other bytes are a link's body, and get the frame and the check that it needs.
void useLink(std::string_view bytes) {
  if (const auto route = games::routeIn(bytes))
    require(games::routeIn("clew:#" + std::string(*route)) == route, "a route is not found in its own link");
  std::string link(bytes);
  if (!record::holdsLink(bytes)) {
    core::ByteWriter writer;
    writer.number(1).text(bytes);
    link = core::toBase64(writer.number(writer.hash() % ((1U << 28) - 1) + 1).bytes());
    std::replace(link.begin(), link.end(), '+', '-');
    std::replace(link.begin(), link.end(), '/', '_');
    link.insert(0, record::kLinkStart);
  }
  const record::BuiltIn none = [](const record::Record&) { return record::Options(); };
  const record::Record record = record::readLink(link, none);
  if (const std::optional<std::string> again = record::writeLink(record, none))
    require(record::readLink(*again, none) == record, "a link changed in being written");
}

void useExport(std::string_view bytes) {
  test::MemoryDisk storage;
  test::Player player(storage);
  player.import(std::string(bytes));
  require(player.import(std::string(bytes)).added == 0, "an import doubled a game");
}

void useSettings(std::string_view bytes) {
  test::MemoryDisk storage;
  storage.items["settings.json"] = bytes;
  if (const auto errors = test::Player(storage).profile.writes().takeLoadErrors(); !errors.empty())
    throw core::Error(errors.front().cause);
  test::Arcade arcade(storage);
  visitEveryGame(arcade);
  arcade.app.showSettings();
  arcade.run(0);
}

void useBoard(std::string_view bytes) {
  const twenty48::Board board = twenty48::importBoard(bytes).board;
  require(twenty48::importBoard(formatBoard(board)).board == board, "a board changed in being written");
  twenty48::Search search;
  search.start(board);
  search.runTo(20);
}

void useMap(std::string_view bytes) {
  const cycles::Round round = cycles::parseMap(bytes);
  const std::string text = formatMap(round, cycles::kBlue);
  require(formatMap(cycles::parseMap(text), cycles::kBlue) == text, "a map changed in being written");
  core::Random random(1);
  chooseMove(cycles::Level::Expert, round, cycles::kBlue, random);
  cycles::Champion champion({}, 8);
  champion.choose(round, cycles::kBlue, {}, cycles::Budget(int64_t{50}));
}

void useScene(std::string_view bytes) {
  const rope_lab::Scene scene = rope_lab::parseScene(bytes);
  int32_t reach = 32;
  for (const auto& step : scene.steps)
    reach = std::max({reach, std::abs(step.point.x), std::abs(step.point.y)});
  drawSvg(scene, trace(scene, reach / 32));
}

void swim(dive::State state) {
  core::Random random(1);
  record::Input input = 0;
  for (size_t step = 0; step < kMostSteps && !isOver(state); ++step) {
    if (step % 30 == 0) input = static_cast<record::Input>(random.below(1 << 12));
    if (isLegal(state, input)) advance(state, input);
  }
}

void useCave(std::string_view bytes) {
  const dive::TiledMap drawing = dive::readTiledMap(bytes);
  require(dive::parseCave(formatCave(drawing.cave)) == drawing.cave, "a cave changed in being written");
  if (drawing.cave.things.size() <= 20) inspect(drawing);
  swim(dive::start(playableCave(drawing)));
}

void useCaveLink(std::string_view bytes) {
  // Any text but a link is taken for a link's body and given its frame, which a fuzzer could never guess.
  core::ByteWriter frame;
  frame.number(1).text(bytes);
  frame.number(core::ByteWriter().text(frame.bytes()).hash() % (1U << 28));
  const dive::SharedCave shared =
      dive::unpackCave(bytes.starts_with('A') ? std::string(bytes) : core::toBase64Url(frame.bytes()));
  require(dive::unpackCave(packCave(shared)).cave == shared.cave, "a cave changed in being packed");
  swim(dive::start(shared.cave));
}

void useCaveOption(std::string_view bytes) { swim(dive::start(dive::Setup{.cave = std::string(bytes)})); }

void useReply(std::string_view bytes) {
  const std::optional<shell::Child::Answer> answer = shell::Child::Answer::parse(bytes);
  if (!answer) throw core::Error("there is no answer yet");
  try {
    require(core::lines(core::decode(core::quote(answer->text))).size() == 1,
            "a reply is quoted on two lines");
  } catch (const core::Error&) {
    require(false, "a quoted reply is not text");
  }
}

void useNetwork(std::string_view bytes) {
  twenty48::Search search(std::make_shared<const twenty48::Networks>(std::string(bytes)));
  for (const char* board : {"2,4,0,0,0,0,0,0,0", "2,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0"})
    search.advise(twenty48::parseBoard(board), 20);
}

void usePuzzle(std::string_view bytes) {
  const auto puzzle = twenty48::BoardPuzzle::parse(play::Puzzle::parse(bytes).code);
  require(twenty48::BoardPuzzle::parse(puzzle.code()) == puzzle, "a puzzle changes when it is written again");
  require(!puzzle.explanation().english().empty(), "a puzzle has no explanation");
}

void useRidePuzzle(std::string_view bytes) {
  const auto puzzle = cycles::RidePuzzle::parse(play::Puzzle::parse(bytes).code);
  require(cycles::RidePuzzle::parse(puzzle.code()).code() == puzzle.code(),
          "a puzzle changes when it is written again");
  for (const core::Direction move : safeMoves(puzzle.round, cycles::kBlue)) {
    cycles::Round round = puzzle.round;
    for (const cycles::Moves& moves : variationAfter(puzzle, round, move, 20'000).ticks) {
      require(!round.over(), "a variation goes on after a crash");
      tick(round, moves);
    }
  }
}

void useContest(std::string_view bytes) {
  const std::string text = cycles::Journal::parse(bytes).bytes();
  require(cycles::Journal::parse(text).bytes() == text, "a contest's state changes when it is written again");
}

void useCatalogue(std::string_view bytes) {
  ui::setLanguage(ui::languageFor("ru"), std::string(bytes));
  ui::formatNumber(1'234'567);
  ui::tr(core::plural("Streak: {0} day", "Streak: {0} days", 5));
  ui::setLanguage(ui::languages().front(), {});
}

}  // namespace

std::span<const Target> targets() {
  static constexpr std::array<Target, 20> kAll{{{"record", useRecord},
                                                {"link", useLink},
                                                {"export", useExport},
                                                {"settings", useSettings},
                                                {"board", useBoard},
                                                {"map", useMap},
                                                {"scene", useScene},
                                                {"cave", useCave},
                                                {"cave-link", useCaveLink},
                                                {"cave-option", useCaveOption},
                                                {"reply", useReply},
                                                {"network", useNetwork},
                                                {"puzzle", usePuzzle},
                                                {"ride-puzzle", useRidePuzzle},
                                                {"contest", useContest},
                                                {"catalogue", useCatalogue},
                                                {"to-server", useClientMessages},
                                                {"to-client", useServerMessages},
                                                {"rope", useRope},
                                                {"saved-rope", useSavedRope}}};
  return kAll;
}

bool takes(std::string_view name, std::string_view bytes) {
  const auto target =
      std::find_if(targets().begin(), targets().end(), [&](const Target& one) { return one.name == name; });
  require(target != targets().end(), "no target has that name");
  try {
    target->use(bytes);
    return true;
  } catch (const core::Error&) {
    return false;
  }
}

}  // namespace clew::fuzz
