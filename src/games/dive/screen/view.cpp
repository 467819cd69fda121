#include "games/dive/screen/view.hpp"

#include <array>

#include "games/common/long_work.hpp"
#include "games/dive/caves/campaign.hpp"
#include "games/dive/caves/check.hpp"
#include "games/dive/play/definition.hpp"
#include "games/dive/rules/rules.hpp"
#include "games/dive/screen/dive_screen.hpp"
#include "games/dive/screen/help.hpp"
#include "games/dive/screen/picture.hpp"
#include "games/dive/screen/sound/music.hpp"
#include "ui/text/translate.hpp"

namespace clew::dive {

using namespace ui;

namespace {

/// Round the first cave's island and back, in metres from the base.
constexpr std::array<Vec, 10> kTour{{{3, 6},
                                     {4.2F, 11},
                                     {0, 13.6F},
                                     {-5, 12.4F},
                                     {-5.6F, 9},
                                     {-5, 12.4F},
                                     {0, 13.6F},
                                     {4.2F, 11},
                                     {3, 6},
                                     {1, 3.5F}}};

class DemoPoster final : public games::Poster {
 public:
  DemoPoster() {
    // The first picture, which is the only one under reduced motion, has the hose round the island.
    while (stop_ < 3) update(1.F / kTicksPerSecond);
  }

  void update(float seconds) override {
    for (owed_ += seconds * kTicksPerSecond; owed_ >= 1; owed_ -= 1) {
      const Vec way = kTour[stop_] - metres(state_.lead().at() - state_.cave->base);
      if (length(way) < 1) stop_ = (stop_ + 1) % kTour.size();
      renderer_.observe(state_, advance(state_, packCommand({toAngle(way), 2})));
    }
    renderer_.update(state_, seconds, owed_, false);
  }

  void draw(const Painter& paint, Rect rect) const override {
    renderer_.draw(paint, rect, std::sqrt(rect.w * rect.h) / 9, state_, 0.6F);
  }

 private:
  State state_ = start(campaignDive(0));
  Renderer renderer_{state_, storyOf(Site::campaign(0))};
  size_t stop_ = 0;
  float owed_ = 0;
};

games::Standing standing(const play::Profile& profile) {
  const Progress progress(profile.history());
  std::string best = progress.wins() > 0
                         ? tr("Dives {0} of {1} · Pearls {2}", progress.wins(), kSoloCaves, progress.pearls())
                         : "";
  if (progress.bestDepth > 0) best = tr("Depth {0} m · Pearls {1}", progress.bestDepth, progress.pearls());
  return {best, profile.slots().waiting(kOwnSlot) != nullptr};
}

/// A large map is left to its check, which reads it in the background, and so is one with several refusals,
/// which the check lists.
void vet(const games::File& file) {
  const auto has = [&](std::string_view text) { return file.bytes.find(text) != std::string::npos; };
  if (file.bytes.size() > games::kMostBytesReadAtOnce && (has("\"layers\"") || has("<map"))) return;
  const TiledMap drawing = surveyTiledMap(file.bytes, file.beside);
  if (drawing.refusals.size() == 1) throw drawing.refusals.front().words();
  if (drawing.refusals.empty()) playableCave(drawing);
}

games::Caption caption(const record::Options& options, const record::Facts& result) {
  return {titleOf(readSetup(options)), describeResult(result)};
}

}  // namespace

const games::GameView& view() {
  static const games::GameView kView{
      .settings = {&kBrightness, &kGhosts},
      .ambience = ambienceOf(0),
      .open = [](games::GameHost& host) -> std::unique_ptr<games::GameScreen> {
        return std::make_unique<DiveScreen>(host);
      },
      .poster = []() -> std::unique_ptr<games::Poster> { return std::make_unique<DemoPoster>(); },
      .standing = standing,
      .help = helpPages,
      .extensions = {".tmj", ".tmx", ".json"},
      .vet = vet,
      .caption = caption,
      .picture = makePicture,
  };
  return kView;
}

}  // namespace clew::dive
