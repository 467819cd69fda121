#include "games/dive/screen/picture.hpp"

#include "games/dive/rules/rules.hpp"
#include "games/dive/screen/pages/cave_map.hpp"
#include "games/dive/screen/world/renderer.hpp"
#include "games/dive/screen/world/scatter.hpp"
#include "ui/text/format.hpp"
#include "ui/text/translate.hpp"

namespace clew::dive {

using namespace ui;

namespace {

constexpr Color kOverPar = rgb(0xff8a6b);
constexpr Color kBetter = rgb(0x9dffc4);
/// A replay is for seeing what happened, so its water is bright.
constexpr float kReplayBrightness = 0.9F;

const State& stateOf(const record::Game& game) { return record::as<State>(game).state(); }

/// The dive itself while it plays, and the whole map while a review stands still.
class DivePicture final : public games::Picture {
 public:
  explicit DivePicture(const record::Playthrough& game)
      : story_(storyOf(readSetup(game.options()).site)),
        renderer_(stateOf(game.game()), story_),
        route_(routeOf(game)),
        end_(game.game().clone()) {}

  void jump(const record::Game& game) override { renderer_.jump(stateOf(game)); }
  void step(const record::Game& game) override {
    renderer_.observe(stateOf(game), record::as<State>(game).events());
  }
  void update(const record::Game& game, const Time& time) override {
    renderer_.update(stateOf(game), time.seconds * time.speed, time.fraction, time.reducedMotion);
  }
  bool moving() const override { return false; }

  void draw(const Frame& frame, Rect rect, const record::Game& game, const Notes& notes) const override {
    if (notes.review != nullptr && !notes.playing) {
      drawMap(frame.paint, rect, stateOf(game), notes);
    } else {
      renderer_.draw(frame.paint.withClip(rect), rect, std::sqrt(rect.w * rect.h) / 18, stateOf(game),
                     kReplayBrightness);
    }
    frame.paint.maskCorners(rect, theme::kRadius, colors().ground);
  }

  float stepSeconds(const record::Game& /*game*/) const override { return 1.F / kTicksPerSecond; }

  std::string caption(const record::Game& game) const override {
    const State& state = stateOf(game);
    return tr("{0} · Hose out {1} m", formatDuration(inMilliseconds(state.ticks)), metresUp(state.hoseOut()));
  }

 private:
  void drawMap(const Painter& paint, Rect rect, const State& state, const Notes& notes) const {
    const Painter map = CaveMap{stateOf(*end_), story_, renderer_.seabed(), route_}.draw(paint, rect);
    const float point = map.pixel() / paint.pixel();
    const std::vector<play::Review::Curve>& curves = notes.review->curves;
    for (size_t i = 1; i + 1 < route_.size(); ++i) {
      const size_t step = i * record::kSampleSteps;
      if (curves.front().values[step] > curves.back().values[step])
        map.line(route_[i - 1], route_[i], 4.5F * point, kOverPar);
    }
    for (const Diver& diver : state.divers) map.stroke(pathInMetres(diver.hose.taut()), 2.5F * point, kWhite);
    if (notes.moment != nullptr && !notes.moment->better.empty()) {
      const std::vector<int32_t>& numbers = notes.moment->better;
      std::vector<Vec> way;
      for (size_t i = 0; i + 1 < numbers.size(); i += 2)
        way.push_back(metres(Fixed2{numbers[i], numbers[i + 1]}));
      for (const Vec dot : spaced(way, 0, 8 * point)) map.circle(dot, 2.6F * point, kBetter);
    }
    map.circle(metres(state.lead().at()), 7 * point, kWhite);
    map.circle(metres(state.lead().at()), 5 * point, rgb(0xf0653a));
  }

  Story story_;
  Renderer renderer_;
  std::vector<Vec> route_;
  /// The map shows all that was found by the end.
  std::unique_ptr<record::Game> end_;
};

}  // namespace

std::unique_ptr<games::Picture> makePicture(const record::Playthrough& game) {
  return std::make_unique<DivePicture>(game);
}

}  // namespace clew::dive
