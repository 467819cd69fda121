#include "core/text.hpp"
#include "games/cycles/play/arenas.hpp"
#include "games/dive/caves/abyss/abyss.hpp"
#include "games/dive/caves/campaign.hpp"
#include "play/challenges.hpp"
#include "play/games.hpp"
#include "play/toy/pile_game.hpp"

namespace clew::play {
namespace {

/// A window of one release, with the toy game open.
struct ToyWindow {
  ToyWindow(test::MemoryDisk& disk, const toy::Release& release)
      : catalog({&release}), player(disk, 1, test::kNoon, catalog), runner(player.profile, release) {
    runner.seat({&person});
    if (!runner.openLatest()) runner.begin(release.newGame());
  }

  int64_t take(std::initializer_list<record::Input> counts) {
    for (const record::Input count : counts) {
      person.push(count);
      EXPECT_TRUE(runner.step());
    }
    return runner.game().game().score();
  }

  Catalog catalog;
  test::Player player;
  InputQueue person;
  GameRunner runner;
};

TEST(ToyGame, GetsSavesUndoReplaysAndLinks) {
  test::MemoryDisk disk;
  ToyWindow(disk, toy::kNewRelease).take({3, 1});
  ToyWindow window(disk, toy::kNewRelease);
  EXPECT_TRUE(window.runner.undo());
  EXPECT_EQ(window.take({3, 3, 3}), 24);

  record::Record ended = window.player.load(window.player.profile.played().at(0));
  EXPECT_EQ(window.catalog.replay(ended).seek(1)->score(), 6);
  EXPECT_TRUE(marksOf(ended).help.has(record::Help::Undo));
  ended.timings.clear();
  EXPECT_EQ(window.catalog.replay(window.catalog.linkTo(ended).value()).record(), ended);
}

TEST(ToyGame, AnOldRecordReplaysResumesAndIsRetriedUnderItsOwnRulesAndPile) {
  test::MemoryDisk disk;
  ToyWindow old(disk, toy::kOldRelease);
  EXPECT_EQ(old.take({3}), 3);
  const std::string link = old.catalog.linkTo(old.runner.game().record()).value();

  ToyWindow updated(disk, toy::kNewRelease);
  EXPECT_EQ(updated.catalog.replay(link).game().score(), 3);
  EXPECT_EQ(updated.take({3, 3}), 9);
  EXPECT_TRUE(updated.runner.game().game().over());
  updated.runner.begin(startRetry(updated.player.profile, updated.runner.game(), 1));
  EXPECT_EQ(updated.take({3}), 6);

  updated.runner.begin(toy::kNewRelease.newGame());
  EXPECT_EQ(updated.take({3, 3, 3, 3}), 24);
  EXPECT_THROW(old.catalog.replay(updated.runner.game().record()), core::NewerVersion);
  EXPECT_THROW(old.catalog.replay(updated.catalog.linkTo(updated.runner.game().record()).value()),
               core::NewerVersion);
}

std::string hashOfText(const std::string& text) { return core::toHex(core::ByteWriter().text(text).hash()); }

/// Everything that a link can name, by its name and edition, with a hash of what that gives.
std::map<std::string, std::string> builtInContent() {
  std::map<std::string, std::string> content;
  for (const core::Asset& arena : cycles::arenaMaps()) {
    for (int edition = 1; edition <= core::newestEdition(cycles::arenaMaps(), arena.name); ++edition) {
      const cycles::Setup setup{.arena = {.name = std::string(arena.name), .edition = edition}};
      content["arena:" + setup.arena.name + '@' + std::to_string(edition)] = hashOfText(builtInMap(setup));
    }
  }
  for (size_t chapter = 0; chapter < dive::kDives.size(); ++chapter) {
    for (int edition = 1; edition <= dive::campaignDive(chapter).edition; ++edition)
      content["cave:" + std::string(dive::kDives[chapter]) + '@' + std::to_string(edition)] =
          hashOfText(formatCave(dive::campaignCave(chapter, edition)));
  }
  std::string drills;
  std::string scattered;
  for (int number = 1; number <= 40; ++number) {
    drills += cycles::builtInMap({.drill = number});
    scattered += cycles::builtInMap({.arena = {.scatter = number}});
  }
  content["drills@1"] = hashOfText(drills);
  content["scattered@1"] = hashOfText(scattered);
  for (int edition = 1; edition <= dive::kNewestGenerator; ++edition) {
    std::string caves;
    for (const int level : {1, 2, 3, 5, 8})
      caves += formatCave(dive::generateCave({uint64_t{7} * level, level}, edition));
    content["abyss@" + std::to_string(edition)] = hashOfText(caves);
  }
  return content;
}

TEST(BuiltInContent, NeverChangesOnceItIsReleased) {
  std::map<std::string, std::string> content = builtInContent();
  const std::string frozen = test::fixture("frozen-content.txt");
  for (const std::string_view line : core::lines(frozen)) {
    const std::string name(core::words(line).at(0));
    EXPECT_EQ(content[name], core::words(line).at(1))
        << name
        << " has changed, and players' links name it. Put it back as it was, and make the change a new "
           "edition: "
        << "a file NAME@2 beside the old one, or another function in the list of generators. The Abyss also "
           "depends "
        << "on the dive's rules and on the automatic diver. See \"Versions\" in docs/architecture.md.";
    content.erase(name);
  }
  for (const auto& [name, hash] : content)
    ADD_FAILURE() << "To freeze it, add this line to tests/fixtures/frozen-content.txt:\n"
                  << name << ' ' << hash;
}

}  // namespace
}  // namespace clew::play
