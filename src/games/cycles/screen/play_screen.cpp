#include "games/cycles/screen/play_screen.hpp"

#include "games/cycles/screen/help.hpp"
#include "ui/translate.hpp"

namespace clew::cycles {

using namespace ui;
using Phase = Duel::Phase;

namespace {

constexpr size_t kLevelMenu = 1;
constexpr Color kSoftInk = rgb(0xc9dcf7);

/// A dark plate for words over the field. Returns the room inside it.
Rect drawPlate(const Frame& frame, Rect field, float share, float height) {
  Rect plate =
      Rect::around({field.centre().x, field.y + field.h * share}, std::min(field.w - 24, 400.F), height);
  plate.y = std::clamp(plate.y, field.y + 3, std::max(field.y + 3, field.bottom() - height - 3));
  frame.paint.roundRect(plate, 10, rgb(0x0b1430).faded(0.88F));
  frame.paint.roundOutline(plate, 10, 1, rgb(0x3b5c9c));
  return plate.inset(12, 10);
}

}  // namespace

PlayScreen::PlayScreen(Host& host) : host_(host) {
  chooseRival(host.settings().get(kRival));
  countMatches();
}

void PlayScreen::chooseRival(const std::string& rival) {
  host_.settings().set(kRival, rival);
  duel_.emplace(host_, rival);
}

void PlayScreen::askRestart() {
  if (!duel_->underWay()) return duel_->restart();
  confirm(host_, tr("Start a new match?"), tr("This match will end here, and count as neither won nor lost."),
          {tr("New match"), [this] { duel_->restart(); }});
}

void PlayScreen::countMatches() {
  for (size_t i = 0; i < kLevels.size(); ++i) statistics_[i] = statisticsOf(host_.saves(), kLevels[i]);
}

Controls::Setup PlayScreen::setup() const {
  return {!duel_->level(), host_.settings().isOn(kRelativeSteering), screen_.h > screen_.w, screen_};
}

void PlayScreen::handle(const Event& event) {
  if (event.pressed(Action::New)) return askRestart();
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

std::vector<window::Menu> PlayScreen::menus() {
  Settings& settings = host_.settings();
  const auto flip = [&settings](const Setting& setting) {
    return [&settings, &setting] { settings.turn(setting, !settings.isOn(setting)); };
  };
  window::Menu game{
      tr("Game"),
      {{tr("New match"), [this] { askRestart(); }, "N"},
       {tr("Pause"), [this] { host_.showPause(); }, "P"},
       {tr(kRelativeSteering.label), flip(kRelativeSteering), "", settings.isOn(kRelativeSteering), true},
       {tr("Sound"), flip(kMuted), "M", !settings.isOn(kMuted)},
       {tr("Settings"), [this] { host_.showSettings(); }},
       {tr("All games"), [this] { host_.go(""); }, "", false, true}}};
  window::Menu level{tr("Level"), {}, true};
  for (const Setting::Option& rival : kRival.options) {
    level.items.push_back({tr(rival.label), [this, &rival] { chooseRival(rival.value); }, "",
                           settings.get(kRival) == rival.value, !findLevel(rival.value)});
  }
  window::Menu help{tr("Help"), {}};
  for (const char* page : kHelpPages) {
    help.items.push_back({tr(page), [this, index = help.items.size()] { host_.showHelp(index); }});
  }
  return {game, level, help};
}

std::vector<Button> PlayScreen::commands() {
  return {{tr("New match"), [this] { askRestart(); }, "icon-new"},
          {tr("Level"), [this] { window::dropDown(host_, menus(), kLevelMenu); }, "icon-trophy"}};
}

void PlayScreen::draw(const Frame& frame) {
  screen_ = frame.screen;
  Round round = duel_->round();
  const bool lining = duel_->phase() == Phase::Waiting || duel_->phase() == Phase::Ready;
  if (lining && round.ticks == 0) {
    for (const Side side : kSides) round.bikes[side].heading = duel_->controls().of(side).intended();
  }
  const Layout layout(frame.screen, round.field, frame.paint.pixel());
  const Painter field = frame.paint.withClip(layout.field).with(layout.fromCells);
  if (duel_->field().shake() != Vec{}) frame.paint.rect(layout.field, kBlack);
  duel_->field().draw(field.with(Matrix::move(duel_->field().shake())), round, duel_->fraction());

  drawPanel(frame, layout);
  window::menuBar(frame, host_, menus(),
                  {{tr("Pause"), [this] { host_.showPause(); }, "icon-pause"},
                   {tr("All games"), [this] { host_.go(""); }, "icon-home"}});
  for (const Side side : kSides)
    drawScore(frame, layout.scores[side], side, duel_->wording().player(side), duel_->state().wins[side]);
  drawStatistics(frame, layout.statistics, statistics_, duel_->level());

  if (lining || duel_->clock().countingDown()) drawHeadings(frame, layout);
  if (duel_->phase() == Phase::Finished) {
    drawResult(frame, layout);
  } else if (duel_->phase() != Phase::Racing) {
    drawMessage(frame, layout);
  } else if (duel_->running()) {
    // In the half that the blue bike is not in.
    const bool high = layout.fromCells(centreOf(round.bikes[kBlue].head())).y < layout.field.centre().y;
    duel_->clock().drawCountdown(frame, layout.field.row(high ? 1 : 0, 2).centre());
  }
}

void PlayScreen::drawHeadings(const Frame& frame, const Layout& layout) const {
  const Painter paint = frame.paint.withClip(layout.field);
  for (const Side side : kSides) {
    const Bike& bike = duel_->round().bikes[side];
    const bool steered = side == kBlue || !duel_->level();
    const Vec at = positionOf(bike, duel_->fraction());
    const Vec centre = layout.fromCells(at);
    const Vec step =
        layout.fromCells(at + toVec(steered ? duel_->controls().of(side).intended() : bike.heading)) - centre;
    paint.sprite("icon-arrow", centre + step * 1.2F + unit(step) * 16, 30, kNeon[side], angleOf(step));
    // The name stands behind the bike, clear of the arrow.
    const std::string player = duel_->wording().player(side);
    const float width = paint.measure(player, theme::kCaption) + 16;
    const Rect tag =
        Rect::around(centre - step * 2.2F - unit(step) * (step.y == 0 ? width / 2 + 3 : 14), width, 22);
    paint.roundRect(tag, 11, steered ? kNeon[side] : kNeon[side].faded(0.25F));
    paint.text(player, tag.centre(), theme::kCaption, steered ? rgb(0x060b1c) : kWhite);
  }
}

void PlayScreen::drawMessage(const Frame& frame, const Layout& layout) const {
  const Round& round = duel_->round();
  const TextStyle heading{{22, true}, kWhite, Align::Centre};
  if (duel_->phase() == Phase::Crashed) {
    const Bike& loser = round.bikes[round.winner() == kBlue ? kRed : kBlue];
    const bool high = layout.fromCells(centreOf(loser.head())).y < layout.field.centre().y;
    Rect inside = drawPlate(frame, layout.field, high ? 0.78F : 0.22F, 76);
    const Color color = round.winner() ? mix(kNeon[*round.winner()], kWhite, 0.3F) : kWhite;
    label(frame, duel_->wording().roundResult(round), inside.cutTop(32),
          {heading.font, color, Align::Centre});
    label(frame, duel_->wording().crashes(round), inside, {{15, false}, kSoftInk, Align::Centre});
    return;
  }
  // Clear of both bikes and their names, whichever way the field lies.
  const float share = layout.turned ? 0.5F : layout.field.h < 260 ? 0 : 0.83F;
  const bool teaching = duel_->phase() == Phase::Waiting || duel_->state().roundsPlayed() == 0;
  Rect inside = drawPlate(frame, layout.field, share, teaching ? 80 : 52);
  std::string words = frame.touch() ? tr("Tap to start") : tr("Press Space to start");
  if (duel_->underWay()) words = frame.touch() ? tr("Tap to continue") : tr("Press Space to continue");
  label(frame, duel_->phase() == Phase::Ready ? tr("Get ready") : words, inside.cutTop(32), heading);
  if (teaching) hints(frame, inside, Controls::hints(setup(), frame.touch()), kSoftInk);
}

void PlayScreen::drawResult(const Frame& frame, const Layout& layout) {
  const State& state = duel_->state();
  Rect box = Rect::around(layout.field.centre(), std::min(layout.field.w - 20, 380.F), 196);
  frame.paint.rect(layout.field, kBlack.faded(0.35F));
  frame.paint.roundRect(box.inset(-3), 8, window::kSelection);
  frame.paint.gradient(box.cutTop(30), rgb(0x2f6fd6), rgb(0x1c4fae));
  label(frame, tr("Match over"), {box.x + 10, box.y - 30, box.w - 20, 30}, {{15, true}, kWhite});
  frame.paint.rect(box, rgb(0xece9d8));
  box = box.inset(14);
  label(frame, duel_->wording().matchResult(state), box.cutTop(44),
        {theme::kTitle, window::kInk, Align::Centre});
  label(frame, duel_->wording().score(state), box.cutTop(26), {{17, false}, window::kInk, Align::Centre});

  frame.tree.takeKeys("result");
  const auto again = [this] {
    duel_->restart();
    duel_->proceed();
  };
  Button other{tr("All games"), [this] { host_.go(""); }};
  if (duel_->level() && duel_->level() != kLevels.back() && state.wins[kBlue] == kWinsInMatch) {
    const Level next = kLevels[static_cast<size_t>(*duel_->level()) + 1];
    other = {tr("Try {0}", levelName(next)), [this, next] { chooseRival(std::string(name(next))); }};
  }
  const Rect row = box.cutBottom(48);
  window::pushButton(frame, row.column(0, 2, 10), {tr("Play again"), again, {}, Button::Kind::Primary});
  window::pushButton(frame, row.column(1, 2, 10), other);
}

std::string PlayScreen::status() const {
  const Wording wording = duel_->wording();
  std::string text = tr("Light Cycles. {0}.", wording.score(duel_->state()));
  switch (duel_->phase()) {
    case Phase::Waiting: return text + ' ' + tr("Press Space to start");
    case Phase::Ready: return text + ' ' + tr("Get ready");
    case Phase::Crashed:
      return text + ' ' + wording.crashes(duel_->round()) + ' ' + wording.roundResult(duel_->round());
    case Phase::Finished: return text + ' ' + wording.matchResult(duel_->state());
    case Phase::Racing: break;
  }
  return text;
}

core::Facts PlayScreen::inspect() const {
  const Round& round = duel_->round();
  core::Facts facts = factsOf(duel_->state());
  facts["phase"] = static_cast<int>(duel_->phase());
  facts["ticks"] = round.ticks;
  facts["countdown"] = duel_->clock().countingDown() ? 1 : 0;
  for (const Side side : kSides) {
    const std::string colour = side == kBlue ? "blue" : "red";
    facts[colour + "X"] = round.bikes[side].head().x;
    facts[colour + "Y"] = round.bikes[side].head().y;
  }
  return facts;
}

}  // namespace clew::cycles
