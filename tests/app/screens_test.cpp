// Walks every screen in each language, size and theme, and looks at the real pixels. With CLEW_SHOTS naming a
// folder, it saves each picture there.

#include <SDL_image.h>

#include "core/date.hpp"
#include "core/text.hpp"
#include "games/cycles/play/match.hpp"
#include "platform/desktop/files/file_picker.hpp"
#include "shell/files.hpp"
#include "support/arcade.hpp"
#include "support/folder.hpp"
#include "support/inspector.hpp"
#include "support/layout.hpp"
#include "support/simulated_rider.hpp"

namespace clew::app {
namespace {

using ui::Vec;

struct Viewing {
  const char* language;
  Vec size;
  const char* theme = "dark";
  bool highContrast = false;

  std::string name() const {
    return std::string(language) + '_' + std::to_string(std::lround(size.x)) + '_' + theme +
           (highContrast ? "_contrast" : "");
  }
};

void PrintTo(const Viewing& viewing, std::ostream* out) { *out << viewing.name(); }

std::vector<Viewing> viewings() {
  std::vector<Viewing> all{{"en", {360, 640}, "light"},
                           {"uk", {1280, 720}, "light"},
                           {"en", {640, 360}, "dark", true},
                           {"ru", {360, 640}, "light", true},
                           {"ru", {3840, 2160}}};
  for (const ui::Language& language : ui::languages()) {
    for (const Vec size : {Vec{320, 568}, {360, 640}, {640, 360}, {1280, 720}})
      all.push_back({language.code, size});
  }
  return all;
}

class EveryScreen : public testing::TestWithParam<Viewing> {
 protected:
  EveryScreen() {
    arcade.app.settings().set(ui::kTheme, GetParam().theme);
    arcade.run(0.1F);
  }

  /// Checks the screen, and all of it that scrolls.
  void look(const std::string& name) {
    for (int i = 0; i < 2; ++i) arcade.run(0.2F);  // a page fades in from when it is first drawn
    std::vector<ui::Node> before;
    for (int page = 0; page < 12; ++page) {
      inspector.beginFrame();
      arcade.app.draw(inspector, {size, 1});
      const std::vector<ui::Node>& nodes = arcade.app.tree().nodes();
      if (page > 0 && (nodes.empty() || nodes.back().rect == before.back().rect)) return;
      before = nodes;
      SCOPED_TRACE(name);
      save(name + (page == 0 ? "" : '-' + std::to_string(page)));
      EXPECT_GT(inspector.countTexts(), 0);
      EXPECT_THAT(inspector.faults(), testing::IsEmpty());
      test::expectSoundLayout(arcade.app, size);
      if (std::none_of(nodes.begin(), nodes.end(), [](const ui::Node& node) { return node.scrolls; })) return;
      arcade.app.post({.kind = ui::Event::Kind::Wheel, .device = device, .scroll = size.y * 0.6F / zoom});
      arcade.app.update(0);
    }
  }

  void save(const std::string& name) {
    const char* folder = std::getenv("CLEW_SHOTS");
    if (folder == nullptr) return;
    const desktop::PixelView sheet = inspector.screen().sheet();
    const desktop::Surface surface(SDL_CreateRGBSurfaceWithFormatFrom(
        sheet.pixels, sheet.width, sheet.height, 32, 4 * sheet.width, SDL_PIXELFORMAT_RGB888));
    IMG_SavePNG(surface.get(), (std::string(folder) + '/' + GetParam().name() + '-' + name + ".png").c_str());
  }

  void choose(std::initializer_list<const char*> labels) {
    for (const char* label : labels) arcade.choose(label);
  }

  /// Opens a dialog, looks at each of its tabs, and closes it.
  void visit(const std::string& name, std::initializer_list<const char*> way) {
    choose(way);
    look(name);
    std::vector<std::string> tabs;
    for (const ui::Node& node : arcade.app.tree().nodes()) {
      if (node.role == ui::Role::Option && !node.scrolls) tabs.push_back(node.id);
    }
    for (size_t tab = 1; tab < tabs.size(); ++tab) {
      arcade.app.activate(tabs[tab], 0);
      look(name + '-' + static_cast<char>('a' + tab));
    }
    arcade.app.close();
    arcade.run(0);
  }

  /// As keys would, while the screen keeps the prompts of this size's device.
  void keys(std::initializer_list<const char*> codes) {
    for (const char* code : codes) arcade.app.post({.device = device, .key = ui::findKey(code).value()});
    for (const char* code : codes)
      arcade.app.post({.kind = ui::Event::Kind::KeyUp, .device = device, .key = ui::findKey(code).value()});
    arcade.run(0.4F);
  }

  void review(const std::string& game) {
    choose({"Review"});
    look(game + "-reviewing");
    arcade.think();
    arcade.run(9);
    look(game + "-review");
    choose({"Watch"});
    arcade.run(0.5F);
    choose({"Previous moment", "Next moment"});
    look(game + "-moment");
    choose({"Back"});
  }

  void walkHome() {
    look("home");
    visit("settings", {"Settings"});
    visit("remap", {"Settings", "Controls", "Hook"});
    arcade.app.close();
    arcade.run(0);
    visit("delete-all", {"Settings", "Your data", "Delete everything"});
    arcade.app.close();
    arcade.run(0);
    visit("about", {"About"});
    visit("daily", {"Daily"});
    visit("replays", {"Replays"});
    visit("open", {"Replays", "Open a file or a link"});
    arcade.app.close();
    const test::Folder folder;
    const std::filesystem::path deep = folder.path / std::string(90, 'w');
    for (const std::string& name : {std::string("a.clew"), std::string(120, 'M') + ".clew"})
      shell::writeFile(deep / name, "");
    desktop::showFilePicker(arcade.app, deep, {});
    visit("picker", {});
    arcade.open("a.clew", "{");
    visit("refusal", {});
    arcade.open("", std::string(core::lines(test::fixture("links/v1.txt")).front()));
    visit("invitation", {});
    look("viewer");
    choose({"Back", "Rope lab"});
    for (const char* scene : {"lab-door", "lab-ninja", "lab-leash", "lab-two", "lab-pulley"}) {
      look(scene);
      arcade.choose("Next scene");
    }
    look("lab");
    arcade.app.showPause();
    arcade.run(0.2F);
    visit("lab-switches", {"Switches"});
    arcade.app.showHelp(0);
    visit("lab-help", {});
    choose({"All games"});
  }

  void walkLesson() {
    const std::vector<std::vector<const char*>> chapters{
        {"ArrowDown", "ArrowRight"},
        {"ArrowDown", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowLeft"},
        {"ArrowDown", "ArrowUp", "ArrowDown"},
        {"ArrowDown", "ArrowLeft"},
        {"ArrowUp", "ArrowLeft"}};
    int step = 10;
    for (const auto& moves : chapters) {
      for (const char* move : moves) {
        if (move == moves.front() || moves.size() < 4) look("lesson-" + std::to_string(++step));
        keys({move});
      }
      arcade.run(1);
      look("lesson-" + std::to_string(++step));
      keys({"Enter"});
    }
  }

  void walkTraining() {
    visit("2048-train", {"Menu", "Train"});
    choose({"Menu", "Train", "Puzzles"});
    look("puzzle");
    keys({"ArrowUp", "ArrowLeft", "ArrowDown"});
    look("puzzle-tried");
    choose({"Try again", "Show the answer"});
    look("puzzle-answer");
    arcade.app.settings().setText("2048.tail", "0,0,0,2, 0,2,4,8, 16,32,64,128, 2048,1024,512,256");
    choose({"Back", "Menu", "Train", "Snake trainer"});
    keys({"ArrowLeft"});
    arcade.think();
    choose({"Hint"});
    look("trainer");
    choose({"Set up", "Clear", "2"});
    visit("trainer-editor", {});
    while (arcade.fact("over") == 0) keys({"ArrowLeft", "ArrowDown", "ArrowRight"});
    arcade.think();
    arcade.run(4);
    look("trainer-over");
    choose({"Back"});
  }

  void walk2048() {
    choose({"2048"});
    look("2048");
    visit("2048-menu", {"Menu"});
    visit("2048-size", {"Menu", "Board size"});
    visit("2048-records", {"Menu", "Records"});
    visit("2048-ask", {"New game"});
    arcade.app.showHelp(0);
    visit("2048-help", {});
    visit("2048-editor", {"Menu", "Bring a board"});
    visit("2048-coach", {"Coach", "Plot disorder", "Warn of the trap", "Show how to mend"});
    choose({"Coach", "Take the lesson"});
    walkLesson();
    walkTraining();
    arcade.open("", "2 4 0 0 / 8 64 4 0 / 2 16 32 0 / 0 2 0 0");
    look("2048-corner");
    arcade.open("", "0 0 0 0 / 2 0 0 0 / 8 4 256 4 / 1024 512 2 128");
    arcade.think();
    look("2048-mend");
    arcade.open("", "0 0 0 0 / 2 0 0 0 / 0 4 8 0 / 131072 65536 32768 16384");
    look("2048-warning");
    arcade.background.online = true;
    choose({"Hint"});
    arcade.think();
    look("2048-hint");
    choose({"Autoplay"});
    look("2048-autoplay");
    arcade.open("", "0 0 0 / 0 2 0 / 1024 1024 4");
    keys({"ArrowLeft"});
    arcade.run(4);
    look("2048-won");
    while (arcade.fact("over") == 0) keys({"ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"});
    arcade.run(4);
    look("2048-over");
    review("2048");
    visit("2048-accuracy", {"Menu", "Records"});
    choose({"All games"});
  }

  void walkCycles() {
    choose({"Light Cycles"});
    look("cycles");
    for (const char* menu : {"Game", "Level", "Arena", "Help"}) {
      choose({menu});
      look(std::string("cycles-") + menu);
      keys({"Escape"});
    }
    visit("cycles-strength", {"Level", "Champion's strength…"});
    visit("cycles-watch", {"Level", "Watch two levels…"});
    arcade.app.showHelp(0);
    visit("cycles-help", {});
    choose({"Game", "Show territory"});
    keys({"Space"});
    arcade.run(0.8F);
    look("cycles-race");
    visit("cycles-pause", {"Pause"});
    while (arcade.fact("phase") != static_cast<int>(cycles::Match::Phase::Crashed)) arcade.run(0.1F);
    arcade.run(1);
    look("cycles-crash");
    arcade.run(60);
    look("cycles-over");
    review("cycles");
    choose({"Level", "Filling drill"});
    look("cycles-drill");
    keys({"Space"});
    arcade.run(8);
    look("cycles-drill-over");
    visit("cycles-drills", {"All drills"});
    visit("cycles-statistics", {"Game", "Statistics…"});
    choose({"Level", "Puzzles"});
    look("cycles-puzzle");
    choose({"Show the answer"});
    for (int i = 0; i < 30; ++i) {
      arcade.think();
      arcade.run(0.5F);
    }
    look("cycles-puzzle-answer");
    choose({"Back", "Level", "Champion", "Arena", "Pinwheel"});
    look("cycles-arena");
    choose({"Level", "Easy", "Arena", "Classic"});
    choose({"Arena", "Four riders"});
    look("cycles-four");
    choose({"All games"});
  }

  void walkOnline() {
    const auto runUntil = [this](const char* fact, auto value) {
      while (arcade.fact(fact) != static_cast<int>(value)) arcade.run(0.1F);
    };
    test::SimulatedOnline& online = arcade.system.online();
    visit("online", {"Online"});
    choose({"Online", "Open a room"});
    look("room");
    visit("room-seat", {"Open seat"});
    test::SimulatedRider rival(online.server, {150, 0, 0}, arcade.app.navigator().route().substr(5),
                               {.name = "Александрина"});
    arcade.run(1);
    choose({"Two riders", "Four riders", "Open seat", "Easy"});
    look("room-of-four");
    choose({"Open seat", "Easy", "Ready"});
    runUntil("phase", net::Client::Phase::Countdown);
    look("room-countdown");
    runUntil("phase", net::Client::Phase::Racing);
    arcade.run(0.5F);
    look("room-race");
    rival.asleep = true;
    runUntil("phase", net::Client::Phase::BetweenRounds);
    look("room-round");
    arcade.run(4);
    look("room-wait");
    runUntil("result", 1);
    look("room-over");
    choose({"Leave"});
    arcade.app.follow("room=WWWWMMMM");
    look("room-unknown");
    online.device.hasServer = false;
    choose({"Open a room"});
    look("room-no-server");
    choose({"Back"});
  }

  void walkDive() {
    choose({"Crab Dive"});
    look("dive-trench");
    keys({"KeyR"});
    arcade.run(4);
    look("dive-over");
    review("dive");
    choose({"Light the lamp"});
    arcade.run(9);
    look("dive-ending");
    choose({"Chart"});
    look("dive-chart");
    visit("dive-own-cave", {"Your own cave"});
    choose({"Trench"});
    look("dive-region");
    choose({"The chart", "Two divers", "Cat's cradle"});
    look("dive-two");
    choose({"Pause", "Chart", "Quarry", "Balance"});
    look("dive");
    arcade.app.showHelp(0);
    visit("dive-help", {});
    visit("dive-pause", {"Pause"});
    walkEditor();
  }

  void walkEditor() {
    choose({"Pause", "Edit a copy"});
    arcade.think();
    look("editor");
    choose({"Fill"});
    look("editor-fill");
    visit("editor-add", {"Add"});
    choose({"Add", "Sluice"});
    arcade.tap({size.x / 2, size.y / 2});
    look("editor-selected");
    visit("editor-adjust", {"Adjust"});
    visit("editor-cave", {"Cave"});
    visit("editor-share", {"Share"});
    visit("editor-list", {"Your caves"});
  }

  void walkWaits() {
    arcade.app.go("");
    arcade.patient = false;
    arcade.system.others = System::Code::Loading;
    choose({"Daily"});
    look("loading");
    arcade.system.others = System::Code::Missing;
    look("loading-failed");
    arcade.system.others = System::Code::Ready;
    // The saves have a daily result of 2026-03-06, and this is an hour after that day.
    arcade.now = test::kNoon - 59 * core::kHour;
    choose({"Try again"});
    EXPECT_NO_THROW(arcade.find(ui::tr("Share yesterday's results")));
    look("daily-yesterday");
    choose({"Close"});
    arcade.now = test::kNoon;
    arcade.patient = true;
  }

  void walkChallenges() {
    for (const std::string game : {"cycles", "2048", "dive"}) {
      arcade.open("a.clew", test::storedRecord(game));
      choose({"Beat it"});
      look(game + "-challenge");
    }
  }

  const Vec size = GetParam().size;
  const float zoom = std::max(1.F, size.x / 1280);
  const ui::Device device = size.x < 1000 ? ui::Device::Touch : ui::Device::Keyboard;
  test::MemoryDisk storage = test::savedFolder("v1");
  test::Arcade arcade{
      storage,
      size,
      {.device = device, .highContrast = GetParam().highContrast, .locales = GetParam().language}};
  test::Inspector inspector{size, zoom};
};

TEST_P(EveryScreen, HasNoOverlapCutTextMissingGlyphSmallTargetOrLowContrast) {
  walkWaits();
  walkHome();
  walk2048();
  walkCycles();
  walkOnline();
  walkDive();
  walkChallenges();
}

INSTANTIATE_TEST_SUITE_P(In, EveryScreen, testing::ValuesIn(viewings()),
                         [](const auto& viewing) { return viewing.param.name(); });

TEST(Inspector, SeesEachKindOfFault) {
  test::Inspector inspector({200, 200}, 1);
  inspector.beginFrame();
  const ui::Painter paint(inspector, {0, 0, 200, 200}, 1);
  paint.rect({0, 0, 200, 200}, ui::kWhite);
  paint.text("faint", {100, 20}, {}, ui::rgb(0x808080));
  paint.text("edge", {195, 50}, {}, ui::kBlack);
  paint.text("tiny", {100, 80}, {8}, ui::kBlack);
  paint.text("漢", {100, 110}, {}, ui::kBlack);
  paint.text("one", {100, 140}, {}, ui::kBlack);
  paint.text("two", {110, 144}, {}, ui::kBlack);
  using testing::StartsWith;
  EXPECT_THAT(inspector.faults(), testing::ElementsAre(StartsWith("faint: contrast"), "edge: cut off",
                                                       StartsWith("tiny: squeezed"), "漢: a glyph is missing",
                                                       "one: under two", StartsWith("two: contrast")));
}

TEST(Catalogues, UseOnlyWhatTheFontHas) {
  for (const ui::Language& language : ui::languages().subspan(1)) {
    const std::string source = test::fixture("../../assets/languages/" + std::string(language.code) + ".po");
    for (const std::string_view line : core::lines(source)) EXPECT_TRUE(test::isInFont(line)) << line;
  }
}

}  // namespace
}  // namespace clew::app
