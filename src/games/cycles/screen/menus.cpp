#include "games/cycles/screen/menus.hpp"

#include "games/common/side_games.hpp"
#include "games/cycles/play/arenas.hpp"
#include "games/cycles/rules/generated.hpp"
#include "games/cycles/screen/dialogs.hpp"
#include "games/cycles/screen/help.hpp"
#include "games/cycles/screen/training/dialogs.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::cycles {

using namespace ui;
using Mode = Lineup::Mode;

namespace {

constexpr size_t kLevelMenu = 1;
constexpr size_t kArenaMenu = 2;

}  // namespace

void Menus::askFirst(bool givesUp, const std::function<void()>& go) {
  if (!givesUp) return go();
  confirm(host_, tr("Start a new match?"),
          session_.isSideGame() || lineup().mode != Mode::Match
              ? tr("Your own match, which waits, will end and count as neither won nor lost.")
              : tr("This match will end here, and count as neither won nor lost."),
          {tr("New match"), go});
}

void Menus::restart() {
  askFirst(session_.restartGivesUp(), [this] { session_.restart(); });
}

void Menus::chooseArena(const Arena& arena) {
  askFirst(session_.arenaGivesUp(arena), [this, arena] { session_.chooseArena(arena); });
}

void Menus::chooseDrill() {
  host_.withAllCode([this] {
    showDrills(host_, lineup().setup.drill, [this](int number) { session_.beginDrill(number); });
  });
}

window::Menu Menus::gameMenu() {
  Settings& settings = host_.settings();
  const auto flip = [&settings](const Setting& setting) {
    return [&settings, &setting] { settings.turn(setting, !settings.isOn(setting)); };
  };
  const Button again = commands().front();
  return {tr("Game"),
          {{again.label, again.press, Action::New},
           {tr("Pause"), [this] { host_.showPause(); }, Action::Pause},
           {tr("Play online…"), [this] { host_.showOnline(""); }},
           {tr("Statistics…"),
            [this] { host_.withAllCode([this] { showStatistics(host_, lineup().setup.riders); }); }},
           {tr(kTerritory.label), flip(kTerritory), {}, settings.isOn(kTerritory), true},
           {tr(kRelativeSteering.label), flip(kRelativeSteering), {}, settings.isOn(kRelativeSteering)},
           {tr("Sound"), flip(kMuted), Action::Mute, !settings.isOn(kMuted)},
           {tr("Settings"), [this] { host_.showSettings(); }},
           {tr("All games"), [this] { host_.go(""); }, {}, false, true}}};
}

window::Menu Menus::levelMenu() {
  const Mode mode = lineup().mode;
  const bool ownMatch = mode == Mode::Match && !session_.isSideGame();
  window::Menu menu{tr("Level"), {}, true};
  for (const Setting::Option& rival : kRival.options) {
    const bool person = !findLevel(rival.value);
    if (person) menu.items.push_back({tr("Champion's strength…"), [this] { showStrengthDialog(host_); }});
    menu.items.push_back({tr(rival.label),
                          [this, &rival] { session_.chooseRival(rival.value); },
                          {},
                          ownMatch && lineup().setup.players[kRed] == rival.value,
                          person});
  }
  const auto watch = [this](Level blue, Level red) { session_.watch(blue, red); };
  menu.items.push_back(
      {tr("Watch two levels…"), [this, watch] { showWatchDialog(host_, watch); }, {}, mode == Mode::Watch});
  menu.items.push_back(
      {tr("Filling drill"), [this] { session_.openDrill(); }, {}, mode == Mode::Drill, true});
  if (session_.drill()) menu.items.push_back({tr("Choose a drill…"), [this] { chooseDrill(); }});
  menu.items.push_back({tr("Puzzles"), [this] { host_.showPuzzle(kRules.id, ""); }});
  return menu;
}

window::Menu Menus::arenaMenu() {
  const Arena& shown = lineup().setup.arena;
  window::Menu menu{tr("Arena"), {}, true};
  for (const Setting::Option& arena : kArena.options) {
    menu.items.push_back({tr(arena.label),
                          [this, &arena] { chooseArena(builtInArena(arena.value)); },
                          {},
                          choiceOf(shown) == arena.value});
  }
  for (const Setting::Option& riders : kRiders.options) {
    menu.items.push_back({tr(riders.label),
                          [this, &riders] { session_.chooseRiders(riders.value); },
                          {},
                          std::to_string(lineup().setup.riders) == riders.value,
                          &riders == &kRiders.options.front()});
  }
  const auto ask = [this] {
    host_.askForFile(
        tr("Open a map"),
        tr("A map is a text file in the form of the 2010 Google AI Challenge, up to 128 cells a side."));
  };
  menu.items.push_back({tr("Open a map…"), ask, {}, shown.isFile(), true});
  return menu;
}

std::vector<window::Menu> Menus::bar() {
  window::Menu help{tr("Help"), {}};
  for (const char* page : kHelpPages) {
    help.items.push_back({tr(page), [this, index = help.items.size()] { host_.showHelp(index); }});
  }
  return {gameMenu(), levelMenu(), arenaMenu(), help};
}

std::vector<Button> Menus::commands() {
  const bool isMatch = lineup().mode == Mode::Match || lineup().mode == Mode::Watch;
  Button first{isMatch ? tr("New match") : tr("Start again"), [this] { restart(); }, "icon-new"};
  if (session_.isSideGame()) first = {tr("Your match"), first.press, "icon-back"};
  const Button arena{tr("Arena"), [this] { window::dropDown(host_, bar(), kArenaMenu); }, "icon-grid"};
  return {first,
          {tr("Level"), [this] { window::dropDown(host_, bar(), kLevelMenu); }, "icon-trophy"},
          session_.drill() ? Button{tr("Choose a drill"), [this] { chooseDrill(); }, "icon-grid"} : arena,
          {tr("Play online"), [this] { host_.showOnline(""); }, "icon-online"}};
}

Button Menus::againButton(std::string label) {
  return {std::move(label), [this] {
            session_.restart();
            session_.match().proceed();
          }};
}

Button Menus::reviewButton() {
  return {tr("Review"), [this] { host_.review(session_.match().game()); }};
}

std::vector<Button> Menus::drillButtons() {
  std::vector<Button> buttons{againButton(tr("Try again"))};
  if (const std::optional<Advice>& fill = session_.drill()->fill(); fill && !fill->moves.empty())
    buttons.push_back({tr("Show best"), [this] { session_.showBestFill(); }});
  const int next = lineup().setup.drill % kLastDrill + 1;
  buttons.push_back({tr("Next drill"), [this, next] { session_.beginDrill(next); }});
  buttons.push_back({tr("All drills"), [this] { chooseDrill(); }});
  buttons.push_back(reviewButton());
  return buttons;
}

std::vector<Button> Menus::matchButtons() {
  const Button home{tr("All games"), [this] { host_.go(""); }};
  const Button own{tr("Your match"), [this] { session_.openOwnMatch(); }};
  if (session_.match().game().marks().origin == record::Origin::Daily)
    return {games::dailyButton(host_), reviewButton(), own};
  if (session_.isSideGame()) return {own, reviewButton(), home};
  if (lineup().mode == Mode::Drill) return drillButtons();
  if (lineup().mode != Mode::Match) {
    const auto back = [this] { session_.drill() ? session_.openDrill() : session_.openOwnMatch(); };
    return {againButton(tr("Watch again")), {tr("Play"), back}, reviewButton()};
  }
  const std::optional<Level> level = lineup().level(kRed);
  if (!level || level == kLevels.back() || session_.match().state().wins[kBlue] < kWinsInMatch)
    return {againButton(tr("Play again")), reviewButton(), home};
  const Level next = kLevels[static_cast<size_t>(*level) + 1];
  return {againButton(tr("Play again")), reviewButton(), {tr("Try {0}", levelName(next)), [this, next] {
                                                            session_.chooseRival(std::string(name(next)));
                                                          }}};
}

Result Menus::result() {
  const State& state = session_.match().state();
  const Wording wording{lineup()};
  if (lineup().mode == Mode::Drill)
    return {wording.score(state), wording.matchResult(state),
            verdictOf(*session_.drill(), state.round.filled()), matchButtons()};
  const std::string origin = games::originLabel(session_.match().game().marks(), host_.profile().now());
  const std::string title = lineup().mode == Mode::Replay ? tr("Replay over") : tr("Match over");
  return {origin.empty() ? title : tr("{0} · {1}", origin, title), wording.matchResult(state),
          wording.score(state), matchButtons()};
}

}  // namespace clew::cycles
