#include "games/dive/screen/play_screen.hpp"

#include <utility>

#include "games/common/side_games.hpp"
#include "games/dive/caves/campaign.hpp"
#include "games/dive/rules/contact.hpp"
#include "games/dive/rules/creatures.hpp"
#include "games/dive/rules/hook.hpp"
#include "games/dive/screen/overlay/hud.hpp"
#include "games/dive/screen/pages/summary.hpp"
#include "games/dive/screen/sound/effects.hpp"
#include "games/dive/screen/sound/music.hpp"
#include "ui/draw/motion.hpp"
#include "ui/text/translate.hpp"

namespace clew::dive {

using namespace ui;
using Place = Item::Place;

namespace {

/// A dive that is left alone this long pauses.
constexpr float kIdleSeconds = 30;
constexpr float kCheerSeconds = 1.8F;

/// The crab remembers this much of a dive that is taken up again.
constexpr size_t kRecalledTicks = size_t{120} * kTicksPerSecond;

/// Screen units a metre: every screen sees about as much water, and a phone's diver is never tiny. Two divers
/// are both in view, however far apart they are.
float scaleOf(Rect screen, const Cave& cave) {
  const float usual = std::max(std::sqrt(screen.w * screen.h) / 21, 29.F);
  return cave.buddy == 0 ? usual : std::min(usual, std::min(screen.w, screen.h) / (metres(cave.buddy) + 3));
}

void drawTag(const Frame& frame, Rect row, const std::string& words) {
  const Rect tag = row.cutLeft(frame.paint.measure(words, theme::kCaption) + 20);
  frame.paint.roundRect(tag, tag.h / 2, colors().accent);
  frame.paint.text(words, tag.centre(), theme::kCaption, colors().onAccent);
}

/// Where the diver, the finds and the creatures are on the screen.
std::vector<Vec> sightsOf(const State& state, const Matrix& camera) {
  std::vector<Vec> sights;
  const auto add = [&](Fixed2 place) { sights.push_back(camera(metres(place))); };
  for (const Diver& diver : state.divers) add(diver.at());
  for (const Item& item : state.items) {
    if (item.place == Place::Lying) add(item.at);
  }
  for (const Thing* stinger : state.stingers) add(placeOf(*stinger, state.ticks));
  for (const Eel& eel : state.eels) add(eel.at);
  for (const Clam& clam : state.clams) add(clam.thing->at);
  for (const Anemone& anemone : state.anemones) add(anemone.thing->at);
  for (const Wheel& wheel : state.wheels) add(wheel.thing->at);
  for (const Bell& bell : state.bells) add(bell.thing->at);
  for (const Gate& gate : state.gates) {
    if (!gate.open) add(centreOf(*gate.thing));
  }
  return sights;
}

/// Two wins in the first region teach the basics, and one in any other teaches its idea.
CrabTalk::Learnt regionsLearnt(const Progress& progress) {
  CrabTalk::Learnt learnt;
  for (size_t region = 0; region < kRegions; ++region) {
    const auto caves = std::span(progress.chapters).subspan(region * kCavesARegion, kCavesARegion);
    learnt[region] = std::count_if(caves.begin(), caves.end(),
                                   [](const auto& cave) { return cave.wins > 0; }) > (region == 0 ? 1 : 0);
  }
  return learnt;
}

bool wantsReel(const State& state) {
  if (state.pinch() && state.air < kFullAir / 2) return true;
  const bool lassoed =
      std::any_of(state.items.begin(), state.items.end(), [](const Item& item) { return holds(item.loop); });
  return (lassoed || state.count(Kind::Shell, Place::Carried) > 0) &&
         state.count(Kind::Pearl, Place::Carried) == 0;
}

}  // namespace

const Setting kBrightness{Setting::Kind::Slider, "dive.brightness", N_("Brightness"), "6"};
const Setting kGhosts{Setting::Kind::Toggle, "dive.ghosts", N_("Ghosts"), "on"};

PlayScreen::PlayScreen(games::GameHost& host, Session& session, std::function<std::vector<Button>()> onward)
    : host_(host),
      session_(session),
      runner_(session.runner()),
      onward_(std::move(onward)),
      story_(storyOf(session.setup().site)),
      renderer_(state(), story_),
      talk_(story_, regionsLearnt(session.progress())),
      guide_(state(), story_) {
  using Role = Controls::Role;
  controls_ = state().divers.size() == 1 ? std::vector{Controls()}
                                         : std::vector{Controls(Role::Lead), Controls(Role::Buddy)};
  std::vector<play::InputSource*> seats;
  seats.reserve(controls_.size());
  for (Controls& controls : controls_) seats.push_back(&controls);
  runner_.seat(std::move(seats));
  if (session.progress().isLighthouseLit()) renderer_.lightLighthouse();
  if (game().over()) finish();
  if (!game().over() && host.hasAllCode()) takeUp();
}

void PlayScreen::takeUp() {
  const record::Playthrough& dive = runner_.game();
  ghost_ = Ghost(dive, session_.progress(), host_.profile().history());
  if (dive.steps() == 0) return;
  const size_t first = dive.steps() - std::min(dive.steps(), kRecalledTicks);
  State past = record::as<State>(*dive.seek(first)).state();
  watch(past, false);
  for (const record::Input input : std::span(dive.inputs()).subspan(first))
    talk_.recall(past, advance(past, input));
  talk_.resume(state());
  // The crab does not wait to be asked to haul.
  if (state().winch.hauling) phase_ = Phase::Diving;
}

void PlayScreen::handle(const Event& event) {
  if (phase_ != Phase::Finished) idle_ = 0;
  for (Controls& controls : controls_) controls.handle(event);
}

void PlayScreen::suspend() {
  for (Controls& controls : controls_) controls.release();
  runner_.pause();
}

const Sound* PlayScreen::ambience() const { return &ambienceOf(state().cave->look); }

Cue PlayScreen::music() const { return {&tuneOf(state().cave->look), running() ? dangerIn(state()) : 0}; }

bool PlayScreen::isSteered() const { return controls_.front().active() || controls_.back().active(); }

bool PlayScreen::showsSummary() const {
  return phase_ == Phase::Finished && idle_ >= kCheerSeconds && host_.hasAllCode();
}

bool PlayScreen::moving() const {
  return phase_ == Phase::Diving || (idle_ < kIdleSeconds && !showsSummary());
}

void PlayScreen::update(float seconds) {
  if (runner_.unpause() && phase_ != Phase::Finished) {
    idle_ = 0;
    if (phase_ == Phase::Diving) runner_.clock().startCountdown();
  }
  for (Controls& controls : controls_) controls.update(seconds);
  idle_ = isSteered() && phase_ != Phase::Finished ? 0 : idle_ + seconds;
  if (phase_ == Phase::Waiting && isSteered()) phase_ = Phase::Diving;
  if (phase_ == Phase::Diving) {
    runner_.run(seconds, [this] {
      observe();
      return true;
    });
    if (game().over()) finish();
  }
  countdown_.update(host_, runner_.clock());
  if (!showsSummary())
    renderer_.update(state(), seconds, phase_ == Phase::Diving ? runner_.clock().fraction() : 1,
                     host_.reducedMotion());
  if (phase_ == Phase::Finished && idle_ >= kCheerSeconds && !host_.hasAllCode()) {
    idle_ = 0;
    host_.withAllCode([] {});
  }
  if (phase_ == Phase::Diving && idle_ >= kIdleSeconds) host_.showPause();
}

void PlayScreen::observe() {
  const Events& events = game().events();
  renderer_.observe(state(), events);
  talk_.observe(state(), events, host_.hasAllCode());
  guide_.observe(state(), events, renderer_, host_.hasAllCode());
  playSounds(host_, state(), events);
}

void PlayScreen::finish() {
  phase_ = Phase::Finished;
  idle_ = 0;
  route_ = routeOf(runner_.game());
  verdict_ = verdict();
}

std::string PlayScreen::verdict() const {
  const Progress progress(host_.profile().history());
  const Site site = session_.setup().site;
  if (site == kAbyss && !session_.isSideGame()) {
    const int64_t depth = state().cave->depth() / kMetre;
    if (!isWon(state()))
      return tr("Out of air: the descent is over. Your best depth is {0} m.", progress.bestDepth);
    if (depth == progress.bestDepth) return tr("{0} m down: your best depth!", depth);
    return tr("{0} m down. Your best depth is {1} m.", depth, progress.bestDepth);
  }
  const Result result{state().count(Kind::Pearl, Place::Delivered), state().ticks};
  const bool isBest = site.isCampaign() && !runner_.marks().ranksApart() &&
                      progress.chapters[site.chapter].wins > 1 &&
                      progress.chapters[site.chapter].best == result;
  if (!isWon(state())) return tr("The air runs out here.");
  return isBest ? tr("Your best dive here yet!") : tr(story_.farewell);
}

void PlayScreen::draw(const Frame& frame) {
  const float scale = scaleOf(frame.screen, *state().cave);
  const Matrix camera = renderer_.camera(frame.screen, scale);
  for (size_t i = 0; i < controls_.size(); ++i) controls_[i].place(frame.screen, camera(renderer_.diver(i)));
  renderer_.draw(frame.paint, frame.screen, scale, state(),
                 real(host_.settings().number(kBrightness)) / kSliderMost);
  if (!showsSummary()) return drawOverlay(frame, camera, scale);
  DiveSummary summary{{state(), story_, renderer_.seabed(), route_}, title(), verdict_, std::nullopt};
  if (const Site site = session_.setup().site; site.isCampaign()) {
    summary.medalTicks = medalTicks(site.chapter);
    summary.inTime = isInTime(site.chapter, outcomeOf(state()), runner_.marks());
  }
  drawSummary(frame, summary, onward_());
}

Target PlayScreen::targetOf(size_t diver) const {
  const bool stowed = state().divers[diver].hook.phase == Hook::Phase::Stowed && state().winch.ticks == 0;
  return stowed && !game().over() ? bestTarget(state(), state().divers[diver], controls_[diver].aim())
                                  : Target{};
}

void PlayScreen::drawGhost(const Painter& paint, const Matrix& camera) const {
  const std::optional<Fixed2> at = ghost_.at(state().ticks);
  if (!at || phase_ != Phase::Diving || !host_.settings().isOn(kGhosts)) return;
  paint.with(camera).sprite("diver", metres(*at), 1.1F, rgb(0xbfeaff).faded(0.5F));
  paint.withOpacity(1 - progress(real(state().ticks), 3 * kTicksPerSecond, kTicksPerSecond))
      .text(session_.isSideGame() ? tr("To beat") : tr("Your best"), camera(metres(*at) + Vec{0, 1}),
            theme::kCaption, kWhite);
}

std::string PlayScreen::tag() const {
  const record::Marks& marks = runner_.marks();
  if (!marks.target.empty()) return tr("To beat: {0}", describeResult(marks.target));
  if (session_.isSideGame()) return games::originLabel(marks, host_.profile().now());
  const Site site = session_.setup().site;
  if (!site.isCampaign() || session_.progress().chapters[site.chapter].wins == 0 || game().over()) return "";
  return tr("{0} / {1}", formatTicks(state().ticks), formatTicks(medalTicks(site.chapter)));
}

void PlayScreen::drawOverlay(const Frame& frame, const Matrix& camera, float scale) {
  const theme::Scope night(theme::dark());
  drawGhost(frame.paint, camera);
  for (size_t i = 0; i < controls_.size(); ++i) {
    const Target target = targetOf(i);
    drawMark(frame.paint, target, camera(metres(target.at)), scale);
  }
  guide_.draw(frame.paint, camera, renderer_.diver(), state(), talk_);
  drawAir(frame, camera(renderer_.diver()), scale, state());
  drawTitle(frame);

  Rect area = frame.screen.inset(10);
  Rect bar = area.cutTop(theme::kMinTouchSize, 8);
  const Rect pause = bar.cutRight(theme::kMinTouchSize, 8);
  frame.paint.roundRect(pause, theme::kRadius, kPlate.faded(0.8F));
  button(frame, pause, {tr("Pause"), [this] { host_.showPause(); }, "icon-pause", Button::Kind::Quiet});
  drawGauges(frame, bar, state(), story_);
  if (button_) button(frame, area.cutRight(pause.w, 8).cutTop(pause.h), *button_);
  if (const std::string words = tag(); !words.empty()) drawTag(frame, area.cutTop(24, 6), words);
  // On a low screen the words would hide the raft, so near it they go to the foot, between the controls.
  const bool atFoot = frame.screen.h < 560 && !frame.upright() && camera(metres(state().cave->base)).y > 0;
  if (atFoot) area = frame.touch() ? area.inset(150, 0).moved({-14, 0}) : area.moved({0, -52});
  drawSpeech(frame, area, talk_.line(), atFoot);
  drawControls(frame, camera);
  if (running()) games::Countdown::draw(frame, camera(renderer_.diver()) + Vec{0, 100}, runner_.clock());
}

std::string PlayScreen::title() const {
  const std::string origin = games::originLabel(runner_.marks(), host_.profile().now());
  if (origin.empty()) return titleOf(session_.setup());
  return runner_.marks().origin == record::Origin::Daily ? origin
                                                         : tr("{0} · {1}", origin, titleOf(session_.setup()));
}

void PlayScreen::drawTitle(const Frame& frame) const {
  const float opacity = 1 - progress(real(state().ticks), 20, 50);
  if (opacity == 0) return;
  const Rect place = Rect::around({frame.screen.centre().x, frame.screen.h * 0.66F}, frame.screen.w - 60, 48);
  const std::string title = titleOf(session_.setup());
  const Painter paint = frame.paint.withOpacity(opacity);
  const Font font = paint.fitted(title, frame.screen.w > 700 ? theme::kDisplay : Font{30, true}, place.w);
  paint.roundRect(Rect::around(place.centre(), paint.measure(title, font) + 40, font.size * 1.7F), 16,
                  kPlate.faded(0.6F));
  label(frame.with(paint), title, place, {font, colors().text, Align::Centre});
}

void PlayScreen::drawControls(const Frame& frame, const Matrix& camera) {
  const auto wantsHook = [this](size_t diver) { return targetOf(diver).kind == Target::Kind::Find; };
  if (frame.touch()) {
    // Until the dive begins, the controls matter more than what is under them.
    const std::vector<Vec> sights = phase_ == Phase::Waiting ? std::vector<Vec>() : sightsOf(state(), camera);
    for (size_t i = 0; i < controls_.size(); ++i)
      controls_[i].draw(frame, wantsHook(i), wantsReel(state()), sights);
    return;
  }
  if (controls_.size() > 1) {
    if (state().ticks < 4 * kTicksPerSecond) drawPromptsForTwo(frame);
    return;
  }
  const bool teaching =
      phase_ == Phase::Waiting || (session_.setup().site == Site::campaign(0) && scoreOf(state()) == 0);
  drawPrompts(frame, wantsHook(0), wantsReel(state()), teaching);
}

std::string PlayScreen::status() const {
  return tr("Crab Dive: {0}. Treasures: {1} of {2}. Pearls: {3} of {4}. {5}", title(),
            state().goals(Place::Delivered), state().goals(), state().count(Kind::Pearl, Place::Delivered),
            state().count(Kind::Pearl), showsSummary() ? verdict_ : talk_.line());
}

ui::Figures PlayScreen::inspect() const {
  Figures figures = writeOutcome(outcomeOf(state()));
  figures["x"] = inCentimetres(state().lead().at().x);
  figures["y"] = inCentimetres(state().lead().at().y);
  figures["hose"] = inCentimetres(state().hoseOut());
  figures["corners"] = std::max<int64_t>(0, static_cast<int64_t>(state().lead().hose.taut().size()) - 2);
  figures["carried"] = state().goals(Place::Carried) + state().count(Kind::Pearl, Place::Carried);
  figures["air"] = state().air / kAirPerSecond;
  figures["gates_open"] =
      std::count_if(state().gates.begin(), state().gates.end(), [](const Gate& gate) { return gate.open; });
  figures["buddy_x"] = inCentimetres(state().divers.back().at().x);
  figures["ghost"] = ghost_.at(state().ticks) ? 1 : 0;
  figures["gold_dots"] = talk_.way() ? 1 : 0;
  figures["over"] = game().over() ? 1 : 0;
  figures["countdown"] = runner_.clock().countingDown() ? 1 : 0;
  return figures;
}

}  // namespace clew::dive
