// All that runs beside the drawing thread. `make sanitize` runs these under ThreadSanitizer.
#include <atomic>
#include <thread>

#include "games/2048/commands/commands.hpp"
#include "games/cycles/commands/commands.hpp"
#include "platform/desktop/files/file_storage.hpp"
#include "platform/desktop/sdl_speaker.hpp"
#include "platform/desktop/work_thread.hpp"
#include "support/checks.hpp"
#include "support/folder.hpp"
#include "support/wander.hpp"

namespace clew::desktop {
namespace {

using testing::HasSubstr;

class Threads : public testing::Test {
 protected:
  template <class Done>
  void waitFor(test::Arcade& arcade, Done done) {
    for (int tries = 0; tries < 100'000 && !done(); ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
      arcade.run(0.02F);
    }
    ASSERT_TRUE(done());
  }

  /// What a command prints.
  static std::string run(const shell::Command& root, std::vector<const char*> words) {
    testing::internal::CaptureStdout();
    words.insert(words.begin(), "clew");
    EXPECT_EQ(shell::dispatch(root, "", static_cast<int>(words.size()), const_cast<char**>(words.data())), 0);
    return testing::internal::GetCapturedStdout();
  }

  test::Folder folder;
  std::atomic<int> faults = 0;
  std::atomic<int> replies = 0;
  FileStorage storage{folder.path, [] {}, [this](const std::string& /*fault*/) { ++faults; }};
  WorkThread work{[this] { ++replies; }, [](std::string_view /*game*/) { return std::string(); }};
};

TEST_F(Threads, SearchesAndSavesGoOnBesideRandomPlay) {
  test::Arcade arcade(storage, work);
  for (const char* label : {"2048", "Autoplay"}) arcade.press(label);
  waitFor(arcade, [&] { return arcade.fact("moves") >= 5; });
  arcade.app.go("");
  arcade.run(0);
  for (const char* label : {"Light Cycles", "Level", "Champion"}) arcade.press(label);
  arcade.key("Space");
  waitFor(arcade, [&] { return arcade.fact("ticks") >= 10; });
  test::wander(arcade, 3, 600, [] { std::this_thread::yield(); });
  EXPECT_GT(replies, 5);
  EXPECT_EQ(faults, 0);
}

TEST_F(Threads, EachGameIsReviewedWhileItsViewerPlays) {
  test::Arcade arcade(storage, work);
  for (const std::string game : {"cycles", "2048", "dive"}) {
    arcade.open(game + ".clew", test::storedRecord(game));
    arcade.choose("Review this game");
    waitFor(arcade, [&] { return arcade.fact("reviewed") == 1; });
  }
}

TEST_F(Threads, AFaultCrossesFromTheWritingThread) {
  shell::writeFile(folder.path / "playing", "a file where the folder should be");
  test::Arcade arcade(storage, work);
  arcade.press("2048");
  for (const char* code : {"ArrowLeft", "ArrowDown", "ArrowRight"}) arcade.key(code);
  waitFor(arcade, [&] { return arcade.app.status().find("cannot save") != std::string::npos; });
}

// ThreadSanitizer is the judge. The pause gives the audio thread its turns.
TEST_F(Threads, SoundsStartWhileOthersAreMixed) {
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
  {
    SdlSpeaker speaker;
    ASSERT_TRUE(speaker.works());
    for (const games::Entry& game : games::all()) {
      speaker.setAmbience(&game.view().ambience, 1);
      speaker.play(game.view().ambience, 1, 2);
      std::this_thread::sleep_for(std::chrono::milliseconds(30));
    }
  }
  SDL_Quit();
}

TEST_F(Threads, CommandsGiveTheSameResultsOnSeveralJobs) {
  const shell::Command cycles{.name = "clew", .children = cycles::commands()};
  const shell::Command twenty48{.name = "clew", .children = twenty48::commands()};
  const auto match = [&](const char* jobs) {
    return run(cycles,
               {"match", "hard", "expert", "--rounds", "12", "--seed", "1", "--json", "--jobs", jobs});
  };
  const auto selfplay = [&](const char* jobs) {
    const std::string report = run(twenty48, {"selfplay", "--size", "3", "--games", "6", "--nodes", "50",
                                              "--seed", "1", "--json", "--jobs", jobs});
    return report.substr(0, report.find("cpu_ms_per_move"));
  };
  EXPECT_EQ(match("3"), match("1"));
  EXPECT_EQ(selfplay("3"), selfplay("1"));
  EXPECT_THAT(run(cycles, {"match", "champion", "champion", "--rounds", "2", "--move-ms", "1", "--jobs", "2",
                           "--json"}),
              HasSubstr("wins"));
}

}  // namespace
}  // namespace clew::desktop
