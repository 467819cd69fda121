#include "games/cycles/screen/play_screen.hpp"

#include <utility>

#include "games/common/side_games.hpp"
#include "games/cycles/play/arenas.hpp"
#include "games/cycles/screen/territory_view.hpp"
#include "ui/text/translate.hpp"

namespace clew::cycles {

using namespace ui;
using Phase = Match::Phase;
using Mode = Lineup::Mode;

void PlayScreen::suspend() {
  controls_.release();
  session_.pause();
}

void PlayScreen::open(const games::File& file) {
  const Arena arena = arenaFromFile(file.name, file.bytes);
  suspend();
  menus_.chooseArena(arena);
}

Controls::Setup PlayScreen::setup() const {
  const bool twoPlayers = match().lineup().hasTwoPeople();
  const bool turned = screen_.h > screen_.w;
  return {twoPlayers, host_.settings().isOn(kRelativeSteering), turned,
          twoPlayers ? Controls::halves(match().round(), screen_, turned) : std::array{screen_, screen_}};
}

bool PlayScreen::intercept(const Event& event) {
  // The prompt names a gamepad's A, so here it must start the match even if it was given another meaning.
  const bool diverted = event.key.means(Action::New) || event.key.means(Action::Help);
  if (event.device != Device::Gamepad || !event.pressed(Action::Confirm) || !diverted ||
      match().phase() != Phase::Waiting)
    return false;
  session_.match().proceed();
  return true;
}

void PlayScreen::handle(const Event& event) {
  if (event.pressed(Action::New)) return menus_.restart();
  const bool press = event.pressed(Action::Confirm) || event.kind == Event::Kind::PointerDown;
  const bool waiting = match().phase() == Phase::Waiting;
  if (press || (waiting && event.kind == Event::Kind::KeyDown && event.key.direction()))
    session_.match().proceed();
  // The tap that starts a match is no turn.
  if (waiting && press && setup().relative) return;
  Match& steered = session_.match();
  controls_.handle(event, setup(), {&steered.steering(match().lineup().own()), &steered.steering(kRed)});
}

void PlayScreen::update(float seconds) {
  const Phase before = match().phase();
  session_.match().update(seconds);
  const bool isNew = std::exchange(shownMatch_, session_.matchNumber()) != session_.matchNumber();
  if (isNew) presenter_.clear();
  if (isNew || (before != Phase::Ready && match().phase() == Phase::Ready)) controls_.forgetSwipes();
  countdown_.update(host_, match().clock());
  presenter_.update(match().lineup(), match().state(), session_.match().takeCues(), seconds);
}

std::string PlayScreen::sideCaption() const {
  const record::Marks& marks = match().game().marks();
  std::string origin = games::originLabel(marks, host_.profile().now());
  if (marks.origin != record::Origin::Challenge) return origin;
  const Outcome target = readOutcome(marks.target);
  const std::string figures = match().round().solo
                                  ? std::to_string(target.score)
                                  : std::to_string(target.blue) + ':' + std::to_string(target.red);
  return tr("{0} · {1}", origin, tr("To beat: {0}", figures));
}

std::optional<Territory> PlayScreen::territory() const {
  if (!host_.settings().isOn(kTerritory) || match().round().solo || match().round().over())
    return std::nullopt;
  return Territory(match().round());
}

void PlayScreen::drawFigures(const Frame& frame, const Layout& layout,
                             const std::optional<Territory>& territory) const {
  const Wording wording{match().lineup()};
  if (match().round().solo) {
    drawFigure(frame, layout.scores[kBlue], tr("Filled"), filled(), kNeon[kBlue]);
    if (!session_.drill()) return;
    drawFigure(frame, layout.scores[kRed], tr("Best known"), session_.drill()->bestKnown(filled()),
               colors().accent);
    std::string caption = wording.score(match().state());
    if (session_.drill()->ownBest() > 0)
      caption = tr("{0} · Your best: {1}", caption, session_.drill()->ownBest());
    if (session_.isSideGame()) caption = sideCaption();
    if (beforeRound()) caption = tr("{0} · {1}", caption, prompt());
    drawCaption(frame, layout.statistics, caption);
    return;
  }
  for (const Side side : match().round().sides())
    drawScore(frame, layout.scores[side], side, wording.player(side), match().state().wins[side],
              strengthOf(side));
  if (promptIsBelow()) return;
  if (const std::string out = wording.outOf(match().round()); !out.empty())
    return drawCaption(frame, layout.statistics, out);
  if (session_.isSideGame() && (!territory || beforeRound()))
    return drawCaption(frame, layout.statistics, sideCaption());
  if (territory) return drawShares(frame, layout.statistics, *territory, wording);
  if (match().lineup().mode == Mode::Match)
    return drawStatistics(frame, layout.statistics, session_.statistics(), match().lineup().level(kRed));
  drawCaption(frame, layout.statistics,
              tr("Watching {0} against {1}", wording.player(kBlue), wording.player(kRed)));
}

std::string PlayScreen::prompt() const {
  if (match().phase() == Phase::Ready) return tr("Get ready");
  if (match().underWay()) return touch_ ? tr("Tap to continue") : tr("Press {0} to continue", startKey_);
  return touch_ ? tr("Tap to start") : tr("Press {0} to start", startKey_);
}

void PlayScreen::drawMessage(const Frame& frame, const Layout& layout) const {
  const Lineup& lineup = match().lineup();
  if (match().phase() == Phase::Crashed) return drawRoundResult(frame, layout, lineup, match().round());
  // A drill's region stays in view, to plan by.
  if (match().round().solo) return;
  const bool teaching = lineup.steered(lineup.own()) &&
                        (match().phase() == Phase::Waiting || match().state().roundsPlayed() == 0);
  const std::vector<Hint> controls = teaching ? Controls::hints(setup(), frame) : std::vector<Hint>{};
  if (!promptIsBelow()) return drawPrompt(frame, layout, match().round(), prompt(), controls);
  const std::string place = session_.isSideGame() ? sideCaption() : arenaName(lineup.setup.arena);
  drawPromptBelow(frame, layout, tr("{0} · {1}", place, prompt()), controls);
}

bool PlayScreen::promptIsBelow() const {
  const bool isBare = match().lineup().setup.arena.map.empty() && match().round().ticks == 0;
  return beforeRound() && !match().round().solo && !isBare;
}

std::string PlayScreen::strengthOf(Side side) const {
  const std::optional<LevelRider>& rider = match().level(side);
  return rider && rider->strength() ? std::to_string(*rider->strength()) + '/' + std::to_string(kFullStrength)
                                    : "";
}

void PlayScreen::draw(const Frame& frame) {
  const theme::Scope night(theme::dark());
  screen_ = frame.screen;
  touch_ = frame.touch();
  startKey_ = frame.legend(Action::Confirm);
  Round round = match().round();
  const bool standing = beforeRound() || match().clock().countingDown();
  for (const Side side : round.sides()) {
    if (standing && round.rides(side) && match().lineup().steered(side))
      round.bikes[side].heading = match().steering(side).intended();
  }
  Layout layout(frame.screen, round, frame.paint.pixel());
  // Each player's score stands in their own half.
  if (const auto areas = setup().areas; areas[kBlue].x > areas[kRed].x)
    std::swap(layout.scores[kBlue], layout.scores[kRed]);
  const std::optional<Territory> owners = territory();
  const Painter field = fieldPainter(frame, layout, presenter_.field().shake());
  presenter_.field().drawFloor(field, round, match().fraction());
  if (owners) drawTerritory(field, *owners, round.field);
  presenter_.field().drawBikes(field, round, match().fraction());

  drawPanel(frame, layout);
  window::menuBar(frame, host_, menus_.bar(),
                  {{tr("Pause"), [this] { host_.showPause(); }, "icon-pause"},
                   {tr("All games"), [this] { host_.go(""); }, "icon-home"}},
                  round.solo ? "" : arenaName(match().lineup().setup.arena));
  drawFigures(frame, layout, owners);

  if (standing) drawHeadings(frame, layout, match().lineup(), round, match().fraction());
  if (match().phase() == Phase::Finished) {
    drawResult(frame, layout, menus_.result());
  } else if (match().phase() != Phase::Racing) {
    drawMessage(frame, layout);
  } else if (match().running()) {
    games::Countdown::draw(frame, placeClearOfBikes(layout, round), match().clock());
  }
}

std::string PlayScreen::status() const {
  const Wording wording{match().lineup()};
  std::string text = tr("Light Cycles. {0}.", wording.score(match().state()));
  if (session_.isSideGame()) text += ' ' + sideCaption() + '.';
  switch (match().phase()) {
    case Phase::Waiting:
    case Phase::Ready: return text + ' ' + prompt();
    case Phase::Crashed:
      return text + ' ' + wording.crashes(match().round()) + ' ' + wording.roundResult(match().round());
    case Phase::Finished:
      text += ' ' + wording.matchResult(match().state());
      return match().lineup().mode == Mode::Drill ? text + ". " + verdictOf(*session_.drill(), filled())
                                                  : text;
    case Phase::Racing: break;
  }
  return text;
}

ui::Figures PlayScreen::inspect() const {
  const Round& round = match().round();
  const Outcome outcome = outcomeOf(match().state());
  Figures figures{{"blue", outcome.blue}, {"red", outcome.red}, {"draws", outcome.draws}};
  figures["phase"] = static_cast<int>(match().phase());
  figures["ticks"] = round.ticks;
  figures["riders"] = static_cast<int64_t>(round.bikes.size());
  figures["thinking"] = session_.drill() && session_.drill()->searching() ? 1 : 0;
  figures["countdown"] = match().clock().countingDown() ? 1 : 0;
  for (const Side side : kSides) {
    const std::string colour = side == kBlue ? "blue" : "red";
    if (const std::optional<LevelRider>& rider = match().level(side)) {
      figures["thinking"] += rider->thinking() ? 1 : 0;
      figures["late"] += rider->lateMoves();
    }
    figures[colour + "X"] = round.bikes[side].head().x;
    figures[colour + "Y"] = round.bikes[side].head().y;
  }
  return figures;
}

}  // namespace clew::cycles
