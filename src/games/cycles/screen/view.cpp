#include "games/cycles/screen/view.hpp"

#include "games/cycles/play/definition.hpp"
#include "games/cycles/rules/map.hpp"
#include "games/cycles/screen/help.hpp"
#include "games/cycles/screen/music.hpp"
#include "games/cycles/screen/online/entrance.hpp"
#include "games/cycles/screen/picture.hpp"
#include "games/cycles/screen/play_screen.hpp"
#include "games/cycles/screen/training/puzzle_board.hpp"
#include "ui/draw/motion.hpp"
#include "ui/text/translate.hpp"

namespace clew::cycles {

using namespace ui;

namespace {

/// The hum of engines.
const Sound kAmbience = drone(Wave::Saw, kTune.key, 0.07F);

class DemoPoster final : public games::Poster {
 public:
  DemoPoster() {
    // The first picture, which is the only one under reduced motion, has trails already.
    for (int i = 0; i < 34; ++i) step();
    focus_ = positionOf(round_, kBlue, 0);
  }

  void update(float seconds) override {
    field_.update(seconds);
    focus_ = mix(focus_, positionOf(round_, kBlue, 1), approach(seconds, 0.35F));
    fraction_ += seconds / 0.1F;
    if (round_.over() && !field_.moving()) {
      round_ = opening();
      field_.clear();
      fraction_ = 0;
    }
    for (; fraction_ >= 1 && !round_.over(); fraction_ -= 1) step();
  }

  void draw(const Painter& paint, Rect rect) const override {
    // The field covers the picture, and slides to keep the blue bike in view.
    const float side = std::max(rect.w, rect.h);
    const float cell = side / kSide;
    const Vec corner{std::clamp(rect.w / 2 - focus_.x * cell, rect.w - side, 0.F),
                     std::clamp(rect.h / 2 - focus_.y * cell, rect.h - side, 0.F)};
    const Painter cells = paint.with(Matrix::move(rect.corner() + corner) * Matrix::scale(cell));
    field_.drawFloor(cells, round_, std::min(fraction_, 1.F));
    field_.drawBikes(cells, round_, std::min(fraction_, 1.F));
  }

 private:
  static constexpr int kSide = 19;

  static Round opening() { return newRound(Field(kSide, kSide), {5, 12}, {13, 12}); }

  void step() {
    if (round_.over()) return;
    const Direction blue = chooseMove(Level::Easy, round_, kBlue, random_);
    tick(round_, {blue, chooseMove(Level::Easy, round_, kRed, random_)});
    for (const Side side : kSides) {
      if (!round_.rides(side)) field_.explode(round_, side);
    }
  }

  Round round_ = opening();
  FieldView field_;
  core::Random random_{5, core::Stream::Decoration};
  Vec focus_;
  float fraction_ = 0;
};

games::Standing standing(const play::Profile& profile) {
  games::Standing result;
  const std::array<Statistics, kLevels.size()> statistics = countMatches(profile.history());
  for (size_t i = 0; i < kLevels.size(); ++i) {
    if (statistics[i].won > 0) result.best = tr("You beat {0}", levelName(kLevels[i]));
  }
  for (const Setting::Option& rival : kRival.options) {
    for (size_t riders = 2; riders <= kMostRiders; ++riders)
      result.waiting |= profile.slots().waiting(slotOf(rival.value, riders)) != nullptr;
  }
  return result;
}

void vet(const games::File& file) { parseArena(file.bytes); }

games::Caption caption(const record::Options& options, const record::Facts& result) {
  const Lineup lineup = Lineup::replay(readSetup(options));
  const Outcome outcome = readOutcome(result);
  if (lineup.setup.drill > 0)
    return {tr("Filling drill {0}", lineup.setup.drill),
            tr(plural("{0} cell filled", "{0} cells filled", outcome.score))};
  const Wording wording{lineup};
  const bool daily = record::readMarks(options, {}).origin == record::Origin::Daily;
  return {daily                 ? tr("Daily arena")
          : lineup.setup.online ? tr("Light Cycles online")
                                : tr("Light Cycles"),
          wording.score(outcome)};
}

}  // namespace

const games::GameView& view() {
  static const games::GameView kView{
      .settings = {&kRelativeSteering, &kTerritory, &kStrength},
      .ambience = kAmbience,
      .open = [](games::GameHost& host) -> std::unique_ptr<games::GameScreen> {
        return std::make_unique<PlayScreen>(host);
      },
      .poster = []() -> std::unique_ptr<games::Poster> { return std::make_unique<DemoPoster>(); },
      .standing = standing,
      .help = helpPages,
      .extensions = {".txt"},
      .vet = vet,
      .online = showOnline,
      .caption = caption,
      .picture = makePicture,
      .puzzles = puzzleList,
      .puzzleBoard = makePuzzleBoard,
  };
  return kView;
}

}  // namespace clew::cycles
