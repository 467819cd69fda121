#include "games/dive/screen/play_screen.hpp"

#include <utility>

#include "games/dive/caves/campaign.hpp"
#include "games/dive/caves/tiled.hpp"
#include "games/dive/rules/hook.hpp"
#include "games/dive/screen/hud.hpp"
#include "games/dive/screen/sounds.hpp"
#include "games/dive/screen/summary.hpp"
#include "ui/dialog.hpp"
#include "ui/motion.hpp"
#include "ui/translate.hpp"

namespace clew::dive {

using namespace ui;
using Place = Item::Place;

namespace {

/// A dive that is left alone this long pauses.
constexpr float kIdleSeconds = 30;
constexpr float kCheerSeconds = 1.8F;
constexpr int kSaveTicks = 10 * kTicksPerSecond;
/// A diver who has found nothing for this long is shown the way to a shell.
constexpr float kLostSeconds = 14;

/// Screen units a metre: every screen sees about as much water, and a phone's diver is never tiny.
float scaleOf(Rect screen) { return std::max(std::sqrt(screen.w * screen.h) / 18, 33.F); }

}  // namespace

PlayScreen::PlayScreen(Host& host) : host_(host) {
  core::Playthrough* saved = host.saves().current(kSlot);
  if (saved == nullptr || saved->game().over()) {
    restart();
  } else {
    enter(*saved);
  }
}

void PlayScreen::enter(core::Playthrough& dive) {
  play_ = &dive;
  scene_.emplace(state());
  talk_.emplace(state());
  controls_.release();
  phase_ = Phase::Waiting;
  idle_ = 0;
}

void PlayScreen::restart() { enter(host_.saves().begin(kSlot, kKind, optionsOfDive(kShallows))); }

void PlayScreen::open(const File& file) {
  enter(host_.saves().begin(kSlot, kKind, {{"cave", formatCave(readTiledMap(file.bytes))}}));
}

void PlayScreen::askRestart() {
  if (play_->steps() == 0 || game().over()) return restart();
  confirm(host_, tr("Start the dive again?"), tr("Every shell and pearl goes back to where it lay."),
          {tr("Start again"), [this] { restart(); }});
}

std::vector<Button> PlayScreen::commands() {
  return {{tr("Start again"), [this] { askRestart(); }, "icon-new"}};
}

void PlayScreen::handle(const Event& event) {
  if (phase_ != Phase::Finished) idle_ = 0;
  if (event.pressed(Action::New)) return askRestart();
  controls_.handle(event);
}

void PlayScreen::suspend() {
  suspended_ = true;
  controls_.release();
  if (play_->steps() > 0) host_.saves().save(kSlot);
}

bool PlayScreen::showsSummary() const { return phase_ == Phase::Finished && idle_ >= kCheerSeconds; }

bool PlayScreen::moving() const {
  return phase_ == Phase::Diving || (idle_ < kIdleSeconds && !showsSummary());
}

void PlayScreen::update(float seconds) {
  if (std::exchange(suspended_, false) && phase_ != Phase::Finished) {
    idle_ = 0;
    if (phase_ == Phase::Diving) clock_.startCountdown();
  }
  controls_.update(seconds);
  idle_ = controls_.active() && phase_ != Phase::Finished ? 0 : idle_ + seconds;
  if (phase_ == Phase::Waiting && controls_.active()) phase_ = Phase::Diving;
  if (phase_ == Phase::Diving) clock_.run(host_, *play_, seconds, [this] { return tick(); });
  if (!showsSummary())
    scene_->update(state(), seconds, phase_ == Phase::Diving ? clock_.fraction() : 1, host_.calm());
  if (phase_ == Phase::Diving && idle_ >= kIdleSeconds) host_.showPause();
}

bool PlayScreen::tick() {
  if (!play_->play(packCommand(controls_.take()))) return false;
  const Events& events = game().events();
  scene_->observe(state(), events);
  talk_->observe(state(), events);
  playSounds(host_, state(), events);
  if (events.taken || events.delivered || state().ticks % kSaveTicks == 0) host_.saves().save(kSlot);
  if (game().over()) finish();
  return !game().over();
}

void PlayScreen::finish() {
  phase_ = Phase::Finished;
  idle_ = 0;
  route_ = pathInMetres(play_->record().samples);
  route_.insert(route_.begin(), metres(state().cave->base));
  route_.push_back(metres(state().diver()));
  isBest_ =
      !play_->helped() && host_.saves().history(kKind.id).size() > 1 &&
      bestResult(host_.saves()) == Result{state().count(Find::Kind::Pearl, Place::Delivered), state().ticks};
}

void PlayScreen::draw(const Frame& frame) {
  const float scale = scaleOf(frame.screen);
  const Matrix camera = scene_->camera(frame.screen, scale);
  controls_.place(frame.screen, camera(scene_->diver()));
  scene_->draw(frame.paint, frame.screen, scale, state());
  if (!showsSummary()) return drawOverlay(frame, camera, scale);
  drawSummary(frame, {state(), scene_->scenery(), route_, isBest_},
              {{tr("Dive again"), [this] { restart(); }, "icon-new", Button::Kind::Primary},
               {tr("All games"), [this] { host_.go(""); }, "icon-home"}});
}

void PlayScreen::drawOverlay(const Frame& frame, const Matrix& camera, float scale) {
  const bool stowed = state().hook.phase == Hook::Phase::Stowed && state().winchTicks == 0;
  const Target target = stowed && !game().over() ? bestTarget(state(), controls_.aim()) : Target{};
  drawMark(frame.paint, target, camera(metres(target.at)), scale);
  drawGuide(frame, camera, scale);

  Rect area = frame.screen.inset(10);
  Rect bar = area.cutTop(theme::kTarget, 8);
  const Rect pause = bar.cutRight(theme::kTarget, 8);
  frame.paint.roundRect(pause, theme::kRadius, rgb(0x081226).faded(0.8F));
  button(frame, pause, {tr("Pause"), [this] { host_.showPause(); }, "icon-pause", Button::Kind::Quiet});
  drawGauges(frame, bar, state());
  // On a low screen the words would hide the raft, so near it they go below the diver.
  const float raft = camera(metres(state().cave->base)).y;
  if (raft > 0 && frame.screen.h < 560 && !frame.upright()) area.cutTop(area.h - (frame.touch() ? 70 : 112));
  drawSpeech(frame, frame.touch() && !frame.upright() ? area.inset(160, 0).moved({-14, 0}) : area,
             talk_->line());

  const bool hookWanted = target.kind == Target::Kind::Find;
  const bool reelWanted = state().count(Find::Kind::Shell, Place::Carried) > 0 &&
                          state().count(Find::Kind::Pearl, Place::Carried) == 0;
  if (frame.touch()) {
    controls_.draw(frame, hookWanted, reelWanted);
  } else {
    drawPrompts(frame, hookWanted, reelWanted, scoreOf(state()) == 0 || phase_ == Phase::Waiting);
  }
  if (running()) clock_.drawCountdown(frame, camera(scene_->diver()) + Vec{0, 100});
}

void PlayScreen::drawGuide(const Frame& frame, const Matrix& camera, float scale) const {
  std::optional<Vec> nearest;
  for (const Item& item : state().items) {
    if (item.place == Place::Carried) return;
    const Vec at = metres(item.at);
    if (item.kind != Find::Kind::Shell || item.place != Place::Lying) continue;
    if (!nearest || length(at - scene_->diver()) < length(*nearest - scene_->diver())) nearest = at;
  }
  if (!nearest) return;
  const float opacity =
      progress(talk_->sinceProgress(), kLostSeconds, 1) * progress(length(*nearest - scene_->diver()), 4, 2);
  drawPointer(frame.paint, camera(scene_->diver()), camera(*nearest), scale, opacity);
}

std::string PlayScreen::status() const {
  return tr("Crab Dive. Shells: {0} of {1}. Pearls: {2} of {3}. {4}",
            state().count(Find::Kind::Shell, Place::Delivered), state().count(Find::Kind::Shell),
            state().count(Find::Kind::Pearl, Place::Delivered), state().count(Find::Kind::Pearl),
            talk_->line());
}

core::Facts PlayScreen::inspect() const {
  core::Facts facts = factsOf(state());
  const auto inCentimetres = [](int64_t units) { return units * 100 / kMetre; };
  facts["x"] = inCentimetres(state().diver().x);
  facts["y"] = inCentimetres(state().diver().y);
  facts["hose"] = inCentimetres(state().hose.length());
  facts["corners"] = std::max<int64_t>(0, static_cast<int64_t>(state().hose.taut().size()) - 2);
  facts["carried"] =
      state().count(Find::Kind::Shell, Place::Carried) + state().count(Find::Kind::Pearl, Place::Carried);
  facts["over"] = game().over() ? 1 : 0;
  facts["countdown"] = clock_.countingDown() ? 1 : 0;
  return facts;
}

}  // namespace clew::dive
