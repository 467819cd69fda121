#include "games/cycles/screen/play_screen.hpp"

#include "games/cycles/rules/generated.hpp"
#include "games/cycles/screen/dialogs.hpp"
#include "games/cycles/screen/help.hpp"
#include "games/cycles/screen/territory_view.hpp"
#include "ui/translate.hpp"

namespace clew::cycles {

using namespace ui;
using Phase = Duel::Phase;
using Mode = Lineup::Mode;

namespace {

constexpr size_t kLevelMenu = 1;
constexpr size_t kArenaMenu = 2;

}  // namespace

PlayScreen::PlayScreen(Host& host) : host_(host), arena_(Arena::builtIn(host.settings().get(kArena))) {
  chooseRival(host.settings().get(kRival));
  countMatches();
}

void PlayScreen::enter(Lineup lineup) {
  duel_.emplace(host_, std::move(lineup));
  if (duel_->lineup().mode == Mode::Drill) drill_.emplace(host_, duel_->lineup());
  if (duel_->lineup().drillNumber() == 0) drill_.reset();
}

void PlayScreen::restart(Lineup lineup) {
  duel_->restart(std::move(lineup));
  if (duel_->lineup().mode == Mode::Drill) drill_.emplace(host_, duel_->lineup());
}

void PlayScreen::askRestart(Lineup lineup) {
  if (!duel_->underWay() || lineup.mode == Mode::Drill) return restart(std::move(lineup));
  confirm(host_, tr("Start a new match?"), tr("This match will end here, and count as neither won nor lost."),
          {tr("New match"), [this, lineup] { restart(lineup); }});
}

void PlayScreen::chooseRival(const std::string& rival) {
  host_.settings().set(kRival, rival);
  enter(Lineup::match(rival, arena_));
}

void PlayScreen::chooseArena(const Arena& arena) {
  arena_ = arena;
  if (!arena.isFile()) host_.settings().set(kArena, arena.id);
  const Lineup& now = duel_->lineup();
  if (now.mode == Mode::Watch) return enter(Lineup::watch(*now.level(kBlue), *now.level(kRed), arena));
  const std::string rival = host_.settings().get(kRival);
  if (now.mode != Mode::Match || !now.sideSlot.empty()) chooseRival(rival);
  if (Arena::of(duel_->lineup().options).map != arena.map) askRestart(Lineup::match(rival, arena));
}

void PlayScreen::openDrill() {
  const core::Playthrough* last = host_.saves().current(kDrillSlot);
  enter(Lineup::drill(last == nullptr ? 1 : std::max(1, Lineup{Mode::Drill, last->options()}.drillNumber())));
}

void PlayScreen::open(const File& file) {
  const Arena arena = Arena::fromFile(file.name, file.bytes);
  duel_->suspend();
  chooseArena(arena);
}

void PlayScreen::resume(const std::string& slot) {
  enter(Lineup::aside(slot, host_.saves().current(slot)->options()));
}

void PlayScreen::countMatches() {
  for (size_t i = 0; i < kLevels.size(); ++i) statistics_[i] = statisticsOf(host_.saves(), kLevels[i]);
}

Controls::Setup PlayScreen::setup() const {
  const bool twoPlayers = duel_->lineup().steered(kRed);
  const bool turned = screen_.h > screen_.w;
  return {twoPlayers, host_.settings().isOn(kRelativeSteering), turned,
          twoPlayers ? Controls::halves(duel_->round(), screen_, turned) : std::array{screen_, screen_}};
}

bool PlayScreen::intercept(const Event& event) {
  // The prompt names a gamepad's A, so here it must start the match even if it was given another meaning.
  const bool diverted = event.key.means(Action::New) || event.key.means(Action::Help);
  if (event.device != Device::Gamepad || !event.pressed(Action::Confirm) || !diverted ||
      duel_->phase() != Phase::Waiting)
    return false;
  duel_->proceed();
  return true;
}

void PlayScreen::handle(const Event& event) {
  if (event.pressed(Action::New)) return askRestart(duel_->lineup());
  const bool press = event.pressed(Action::Confirm) || event.kind == Event::Kind::PointerDown;
  const bool waiting = duel_->phase() == Phase::Waiting;
  if (press || (waiting && event.kind == Event::Kind::KeyDown && event.key.direction())) duel_->proceed();
  // The tap that starts a match is no turn.
  if (!(waiting && press && setup().relative)) duel_->controls().handle(event, setup());
}

void PlayScreen::update(float seconds) {
  const bool wasOver = isOver(duel_->state());
  duel_->update(seconds);
  if (!wasOver && isOver(duel_->state())) countMatches();
}

window::Menu PlayScreen::gameMenu() {
  Settings& settings = host_.settings();
  const auto flip = [&settings](const Setting& setting) {
    return [&settings, &setting] { settings.turn(setting, !settings.isOn(setting)); };
  };
  const Button again = commands().front();
  return {tr("Game"),
          {{again.label, again.press, Action::New},
           {tr("Pause"), [this] { host_.showPause(); }, Action::Pause},
           {tr(kTerritory.label), flip(kTerritory), {}, settings.isOn(kTerritory), true},
           {tr(kRelativeSteering.label), flip(kRelativeSteering), {}, settings.isOn(kRelativeSteering)},
           {tr("Sound"), flip(kMuted), Action::Mute, !settings.isOn(kMuted)},
           {tr("Settings"), [this] { host_.showSettings(); }},
           {tr("All games"), [this] { host_.go(""); }, {}, false, true}}};
}

window::Menu PlayScreen::levelMenu() {
  const Mode mode = duel_->lineup().mode;
  window::Menu menu{tr("Level"), {}, true};
  for (const Setting::Option& rival : kRival.options) {
    const bool person = !findLevel(rival.value);
    if (person) menu.items.push_back({tr("Champion's strength…"), [this] { showStrengthDialog(host_); }});
    menu.items.push_back({tr(rival.label),
                          [this, &rival] { chooseRival(rival.value); },
                          {},
                          mode == Mode::Match && host_.settings().get(kRival) == rival.value,
                          person});
  }
  const auto watch = [this](Level blue, Level red) { enter(Lineup::watch(blue, red, arena_)); };
  menu.items.push_back(
      {tr("Watch two levels…"), [this, watch] { showWatchDialog(host_, watch); }, {}, mode == Mode::Watch});
  menu.items.push_back({tr("Filling drill"), [this] { openDrill(); }, {}, mode == Mode::Drill});
  return menu;
}

window::Menu PlayScreen::arenaMenu() {
  const Arena shown = Arena::of(duel_->lineup().options);
  window::Menu menu{tr("Arena"), {}, true};
  for (const Setting::Option& arena : kArena.options) {
    menu.items.push_back({tr(arena.label),
                          [this, &arena] { chooseArena(Arena::builtIn(arena.value)); },
                          {},
                          shown.id == arena.value});
  }
  const auto ask = [this] {
    host_.askForFile(
        tr("Open a map"),
        tr("A map is a text file in the form of the 2010 Google AI Challenge, up to 128 cells a side."));
  };
  menu.items.push_back({tr("Open a map…"), ask, {}, shown.isFile(), true});
  return menu;
}

std::vector<window::Menu> PlayScreen::menus() {
  window::Menu help{tr("Help"), {}};
  for (const char* page : kHelpPages) {
    help.items.push_back({tr(page), [this, index = help.items.size()] { host_.showHelp(index); }});
  }
  return {gameMenu(), levelMenu(), arenaMenu(), help};
}

std::vector<Button> PlayScreen::commands() {
  const Mode mode = duel_->lineup().mode;
  return {{mode == Mode::Match || mode == Mode::Watch ? tr("New match") : tr("Start again"),
           [this] { askRestart(duel_->lineup()); }, "icon-new"},
          {tr("Level"), [this] { window::dropDown(host_, menus(), kLevelMenu); }, "icon-trophy"},
          {tr("Arena"), [this] { window::dropDown(host_, menus(), kArenaMenu); }, "icon-grid"}};
}

Result PlayScreen::result() {
  const State& state = duel_->state();
  const Lineup& lineup = duel_->lineup();
  const Wording wording = duel_->wording();
  const auto again = [this] {
    restart(duel_->lineup());
    duel_->proceed();
  };
  const Button review{tr("Review"), [this] { host_.review(duel_->play()); }};
  if (lineup.mode == Mode::Drill) {
    Result result{wording.score(state),
                  wording.matchResult(state),
                  drill_->verdict(filled()),
                  {{tr("Try again"), again}}};
    if (const std::optional<Lineup> best = drill_->demonstration()) {
      result.buttons.push_back({tr("Show best"), [this, best] { enter(*best); }});
    }
    const int next = lineup.drillNumber() % kLastDrill + 1;
    result.buttons.push_back({tr("Next drill"), [this, next] {
                                openDrill();
                                restart(Lineup::drill(next));
                              }});
    result.buttons.push_back(review);
    return result;
  }
  if (lineup.mode != Mode::Match) {
    const auto back = [this] { drill_ ? openDrill() : chooseRival(host_.settings().get(kRival)); };
    return {lineup.mode == Mode::Watch ? tr("Match over") : tr("Replay over"),
            wording.matchResult(state),
            wording.score(state),
            {{tr("Watch again"), again}, {tr("Play"), back}, review}};
  }
  Button other{tr("All games"), [this] { host_.go(""); }};
  if (!lineup.sideSlot.empty()) {
    other = {tr("Your match"), [this] { chooseRival(host_.settings().get(kRival)); }};
  } else if (const auto level = lineup.level(kRed);
             level && level != kLevels.back() && state.wins[kBlue] == kWinsInMatch) {
    const Level next = kLevels[static_cast<size_t>(*level) + 1];
    other = {tr("Try {0}", levelName(next)), [this, next] { chooseRival(std::string(name(next))); }};
  }
  return {tr("Match over"),
          wording.matchResult(state),
          wording.score(state),
          {{tr("Play again"), again}, review, other}};
}

std::optional<Territory> PlayScreen::territory() const {
  if (!host_.settings().isOn(kTerritory) || duel_->round().solo || duel_->round().over()) return std::nullopt;
  return Territory(duel_->round());
}

void PlayScreen::drawFigures(const Frame& frame, const Layout& layout,
                             const std::optional<Territory>& territory) const {
  const Wording wording = duel_->wording();
  if (duel_->round().solo) {
    drawFigure(frame, layout.scores[kBlue], tr("Filled"), filled(), kNeon[kBlue]);
    if (!drill_) return;
    drawFigure(frame, layout.scores[kRed], tr("Best known"), drill_->bestKnown(filled()), colors().accent);
    std::string caption = wording.score(duel_->state());
    if (drill_->ownBest() > 0) caption = tr("{0} · Your best: {1}", caption, drill_->ownBest());
    if (beforeRound()) caption = tr("{0} · {1}", caption, prompt(frame, *duel_));
    drawCaption(frame, layout.statistics, caption);
    return;
  }
  for (const Side side : kSides)
    drawScore(frame, layout.scores[side], side, wording.player(side), duel_->state().wins[side]);
  if (territory) return drawShares(frame, layout.statistics, *territory, wording);
  if (duel_->lineup().mode == Mode::Match)
    return drawStatistics(frame, layout.statistics, statistics_, duel_->lineup().level(kRed));
  drawCaption(frame, layout.statistics,
              tr("Watching {0} against {1}", wording.player(kBlue), wording.player(kRed)));
}

void PlayScreen::draw(const Frame& frame) {
  const theme::Scope night(theme::dark());
  screen_ = frame.screen;
  startKey_ = frame.legend(Action::Confirm);
  Round round = duel_->round();
  for (const Side side : kSides) {
    if (beforeRound() && round.ticks == 0 && duel_->lineup().steered(side))
      round.bikes[side].heading = duel_->controls().of(side).intended();
  }
  Layout layout(frame.screen, round.field, frame.paint.pixel());
  // Each player's score stands in their own half.
  if (const auto areas = setup().areas; areas[kBlue].x > areas[kRed].x)
    std::swap(layout.scores[kBlue], layout.scores[kRed]);
  const std::optional<Territory> owners = territory();
  const Painter field =
      frame.paint.withClip(layout.field).with(layout.fromCells).with(Matrix::move(duel_->field().shake()));
  if (duel_->field().shake() != Vec{} || !layout.filled)
    frame.paint.rect(layout.field, layout.filled ? kBlack : kWall);
  duel_->field().drawFloor(field, round, duel_->fraction());
  if (owners) drawTerritory(field, *owners, round.field);
  duel_->field().drawBikes(field, round, duel_->fraction());

  drawPanel(frame, layout);
  window::menuBar(frame, host_, menus(),
                  {{tr("Pause"), [this] { host_.showPause(); }, "icon-pause"},
                   {tr("All games"), [this] { host_.go(""); }, "icon-home"}});
  drawFigures(frame, layout, owners);

  if (beforeRound() || duel_->clock().countingDown()) drawHeadings(frame, layout, *duel_);
  if (duel_->phase() == Phase::Finished) {
    drawResult(frame, layout, result());
  } else if (duel_->phase() != Phase::Racing) {
    drawMessage(frame, layout, *duel_, setup());
  } else if (duel_->running()) {
    // In the half that the blue bike is not in.
    const bool high = layout.fromCells(centreOf(round.bikes[kBlue].head())).y < layout.field.centre().y;
    duel_->clock().drawCountdown(frame, layout.field.row(high ? 1 : 0, 2).centre());
  }
}

std::string PlayScreen::status() const {
  const Wording wording = duel_->wording();
  std::string text = tr("Light Cycles. {0}.", wording.score(duel_->state()));
  switch (duel_->phase()) {
    case Phase::Waiting: return text + ' ' + tr("Press {0} to start", startKey_);
    case Phase::Ready: return text + ' ' + tr("Get ready");
    case Phase::Crashed:
      return text + ' ' + wording.crashes(duel_->round()) + ' ' + wording.roundResult(duel_->round());
    case Phase::Finished:
      text += ' ' + wording.matchResult(duel_->state());
      return duel_->lineup().mode == Mode::Drill ? text + ". " + drill_->verdict(filled()) : text;
    case Phase::Racing: break;
  }
  return text;
}

core::Facts PlayScreen::inspect() const {
  const Round& round = duel_->round();
  core::Facts facts = factsOf(duel_->state());
  facts["phase"] = static_cast<int>(duel_->phase());
  facts["ticks"] = round.ticks;
  facts["thinking"] = drill_ && drill_->searching() ? 1 : 0;
  facts["countdown"] = duel_->clock().countingDown() ? 1 : 0;
  for (const Side side : kSides) {
    const std::string colour = kColours[side];
    if (const std::optional<Rider>& rider = duel_->rider(side)) {
      facts["thinking"] += rider->thinking() ? 1 : 0;
      facts["late"] += rider->lateMoves();
    }
    facts[colour + "X"] = round.bikes[side].head().x;
    facts[colour + "Y"] = round.bikes[side].head().y;
  }
  return facts;
}

}  // namespace clew::cycles
