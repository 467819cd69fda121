#include "games/cycles/screen/online/race.hpp"

#include "games/cycles/screen/online/room_words.hpp"
#include "games/cycles/screen/wording.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::cycles {

using namespace ui;

namespace {

using RoomPhase = net::Client::Phase;

/// The last crash is seen for this long before the result covers it.
constexpr net::Millis kLastCrashShown = 1800;

int64_t secondsUp(net::Millis time) { return std::max<net::Millis>(1, (time + 999) / 1000); }

}  // namespace

Controls::Setup Race::setup() const {
  return {false, host_.settings().isOn(kRelativeSteering), screen_.h > screen_.w, {screen_, screen_}};
}

void Race::handle(const Event& event) {
  if (event.pressed(Action::Back) || event.pressed(Action::Pause)) return window::dropDown(host_, menus(), 0);
  const bool steers = client_.phase() == RoomPhase::Countdown || client_.phase() == RoomPhase::Racing;
  // Between rounds the fingers are still followed, but their turns go nowhere.
  Steering idle;
  Steering* steering = steers ? &rider_.steering : &idle;
  controls_.handle(event, setup(), {steering, steering});
}

bool Race::update(float seconds) {
  const bool turned = rider_.update(client_);
  Match::Cues cues = client_.takeCues();
  cues.turned[client_.lineup().own()] = turned;
  if (client_.phase() != RoomPhase::Finished) finishedAt_.reset();
  if (client_.phase() == RoomPhase::Finished && !finishedAt_)
    finishedAt_ = client_.connection().now() - (cues.roundEnded ? 0 : kLastCrashShown);
  cues.finished = !std::exchange(announced_, showsResult()) && showsResult();
  if (cues.ready) controls_.forgetSwipes();
  presenter_.update(client_.lineup(), client_.state(), cues, seconds);
  return cues.ready && client_.lineup().setup.seat;
}

bool Race::showsResult() const {
  return finishedAt_ && client_.connection().now() - *finishedAt_ >= kLastCrashShown;
}

void Race::askToLeave() {
  if (client_.phase() == RoomPhase::Finished || !client_.lineup().setup.seat) return exits_.leave();
  confirm(host_, tr("Leave the match?"), tr("You will forfeit the rounds that remain."),
          {tr("Leave"), exits_.leave});
}

std::vector<window::Menu> Race::menus() {
  Settings& settings = host_.settings();
  const auto flip = [&settings](const Setting& setting) {
    return [&settings, &setting] { settings.turn(setting, !settings.isOn(setting)); };
  };
  std::vector<window::Menu> all{
      {tr("Room"),
       {{tr("Copy link"), [this] { host_.copy(client_.connection().link().text()); }},
        {tr(kRelativeSteering.label), flip(kRelativeSteering), {}, settings.isOn(kRelativeSteering), true},
        {tr("Sound"), flip(kMuted), Action::Mute, !settings.isOn(kMuted)},
        {tr("Leave"), [this] { askToLeave(); }, {}, false, true}}}};
  if (!client_.seat()) return all;
  all.push_back({tr("React"), {}});
  for (const net::Reaction reaction : net::kReactions)
    all.back().items.push_back(
        {reactionText(reaction), [this, reaction] { client_.send(net::React{reaction}); }});
  return all;
}

std::string Race::holdUp() const {
  if (client_.connection().status() == net::Connection::Status::Reconnecting) return tr("Connecting again…");
  const net::RoomView& room = *client_.room();
  for (const Side seat : sidesOf(room.seats.size())) {
    if (room.waitUntil != 0 && room.seats[seat].away)
      return tr("Waiting for {0}: {1} s", riderName(room, seat),
                secondsUp(client_.timeUntil(room.waitUntil)));
  }
  return "";
}

std::string Race::caption() const {
  if (std::string out = Wording{client_.lineup()}.outOf(client_.state().round); !out.empty()) return out;
  const net::RoomView& room = *client_.room();
  if (client_.phase() == RoomPhase::Finished) {
    for (const Side seat : sidesOf(std::min(room.seats.size(), client_.state().riders()))) {
      if (seat == client_.seat()) continue;
      if (room.seats[seat].kind == net::SeatView::Kind::Open)
        return tr("{0} has left", Wording{client_.lineup()}.player(seat));
      if (room.seats[seat].kind == net::SeatView::Kind::Person && room.seats[seat].ready)
        return tr("{0} wants a rematch", riderName(room, seat));
    }
  }
  const bool watches = !client_.lineup().setup.seat;
  return watches ? tr("{0} · {1}", tr("Watching"), delaysText(client_)) : delaysText(client_);
}

Result Race::result() {
  const Wording wording{client_.lineup()};
  const std::string series = seriesText(*client_.room());
  const auto rematch = [this] {
    client_.send(net::Ready{});
    exits_.toLobby();
  };
  std::vector<Button> buttons{{tr("To the room"), exits_.toLobby},
                              {tr("Review"), [this] { host_.review(*client_.match()); }},
                              {tr("Leave"), exits_.leave}};
  if (client_.seat()) buttons.insert(buttons.begin(), {tr("Rematch"), rematch});
  return {series.empty() ? tr("Match over") : tr("Match over · Series {0}", series),
          wording.matchResult(client_.state()), wording.score(client_.state()), std::move(buttons)};
}

void Race::drawSigns(const Frame& frame, const Layout& layout, const Round& round) {
  const Lineup& lineup = client_.lineup();
  if (showsResult()) return drawResult(frame, layout, result());
  if (const std::string words = holdUp(); !words.empty()) return drawPrompt(frame, layout, round, words);
  if (round.over()) return drawRoundResult(frame, layout, lineup, round);
  if (client_.phase() != RoomPhase::Countdown) return;
  drawHeadings(frame, layout, lineup, round, 1);
  const bool teaching = lineup.setup.seat && client_.state().roundsPlayed() == 0;
  const std::string words = tr("Get ready: {0}", secondsUp(client_.timeToStart()));
  const std::vector<Hint> controls = teaching ? Controls::hints(setup(), frame) : std::vector<Hint>{};
  if (lineup.setup.arena.map.empty()) return drawPrompt(frame, layout, round, words, controls);
  drawPromptBelow(frame, layout, tr("{0} · {1}", arenaName(lineup.setup.arena), words), controls);
}

void Race::draw(const Frame& frame, const std::string& heard) {
  const theme::Scope night(theme::dark());
  screen_ = frame.screen;
  const Lineup& lineup = client_.lineup();
  net::Forecast view = client_.view();
  // The bike points the new way as soon as it is told, though it turns only at the next cell.
  if (client_.mayMove()) view.round.bikes[lineup.own()].heading = heading();
  const Layout layout(frame.screen, view.round, frame.paint.pixel());
  const Painter field = fieldPainter(frame, layout, presenter_.field().shake());
  presenter_.field().drawFloor(field, view.round, client_.fraction());
  presenter_.field().drawBikes(field, view.round, client_.fraction(), view.unsure);
  drawPanel(frame, layout);
  window::menuBar(frame, host_, menus(), {{tr("Leave"), [this] { askToLeave(); }, "icon-close"}},
                  arenaName(lineup.setup.arena));
  for (const Side side : view.round.sides())
    drawScore(frame, layout.scores[side], side, Wording{lineup}.player(side), client_.state().wins[side]);
  drawCaption(frame, layout.statistics, heard.empty() ? caption() : heard);
  drawSigns(frame, layout, view.round);
}

std::string Race::status() const {
  const Wording wording{client_.lineup()};
  const State& state = client_.state();
  const std::string score = tr("Light Cycles. {0}.", wording.score(state));
  if (client_.phase() == RoomPhase::Finished) return score + ' ' + wording.matchResult(state);
  if (!holdUp().empty()) return score + ' ' + holdUp();
  if (client_.phase() == RoomPhase::Countdown) return score + ' ' + tr("Get ready");
  const bool between = client_.phase() == RoomPhase::BetweenRounds && state.round.over();
  return between ? score + ' ' + wording.crashes(state.round) + ' ' + wording.roundResult(state.round)
                 : score;
}

}  // namespace clew::cycles
