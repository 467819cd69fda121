#include "games/dive/screen/view.hpp"

#include <array>

#include "games/dive/caves/campaign.hpp"
#include "games/dive/rules/rules.hpp"
#include "games/dive/screen/help.hpp"
#include "games/dive/screen/play_screen.hpp"
#include "games/dive/screen/sounds.hpp"
#include "games/dive/screen/summary.hpp"
#include "ui/translate.hpp"

namespace clew::dive {

using namespace ui;

namespace {

/// Round the first island of the Shallows and back, in metres.
constexpr std::array<Vec, 10> kTour{{{23.5F, 4.5F},
                                     {24.5F, 9},
                                     {21, 11.6F},
                                     {17, 10.8F},
                                     {15.5F, 8},
                                     {17, 10.8F},
                                     {21, 11.6F},
                                     {24.5F, 9},
                                     {23.5F, 4.5F},
                                     {20, 2.5F}}};

class DemoPoster final : public Poster {
 public:
  DemoPoster() {
    // The first picture, which is the only one under reduced motion, has the hose round the island.
    while (stop_ < 3) update(1.F / kTicksPerSecond);
  }

  void update(float seconds) override {
    for (owed_ += seconds * kTicksPerSecond; owed_ >= 1; owed_ -= 1) {
      const Vec way = kTour[stop_] - metres(state_.diver());
      if (length(way) < 1) stop_ = (stop_ + 1) % kTour.size();
      scene_.observe(state_, advance(state_, packCommand({toAngle(way), 2})));
    }
    scene_.update(state_, seconds, owed_, false);
  }

  void draw(const Painter& paint, Rect rect) const override {
    scene_.draw(paint, rect, std::sqrt(rect.w * rect.h) / 9, state_);
  }

 private:
  State state_ = start(optionsOfDive(kShallows));
  Scene scene_{state_};
  size_t stop_ = 0;
  float owed_ = 0;
};

Standing standing(Saves& saves) {
  const core::Playthrough* dive = saves.current(kSlot);
  const std::optional<Result> best = bestResult(saves);
  return {best ? best->words() : "", dive != nullptr && dive->steps() > 0 && !dive->game().over()};
}

}  // namespace

const GameView kView{
    .title = N_("Crab Dive"),
    .tagline = N_("Dark water, one air hose"),
    .settings = {},
    .bed = kBed,
    .open = [](Host& host) -> std::unique_ptr<Screen> { return std::make_unique<PlayScreen>(host); },
    .poster = []() -> std::unique_ptr<Poster> { return std::make_unique<DemoPoster>(); },
    .standing = standing,
    .help = helpPages,
    .extensions = {".tmj", ".tmx"},
};

}  // namespace clew::dive
