#include "games/2048/screen/view.hpp"

#include "games/2048/play/definition.hpp"
#include "games/2048/rules/import.hpp"
#include "games/2048/screen/help.hpp"
#include "games/2048/screen/music.hpp"
#include "games/2048/screen/picture.hpp"
#include "games/2048/screen/play_screen.hpp"
#include "games/2048/screen/records.hpp"
#include "games/2048/screen/sizes.hpp"
#include "games/2048/screen/training/puzzle_board.hpp"
#include "ui/text/format.hpp"
#include "ui/text/translate.hpp"

namespace clew::twenty48 {

using namespace ui;

namespace {

const Sound kAmbience = drone(Wave::Sine, kTune.key, 0.07F);

class DemoPoster final : public games::Poster {
 public:
  DemoPoster() { restart(); }

  void update(float seconds) override {
    board_.update(seconds);
    waited_ += seconds;
    if (waited_ < 0.6F) return;
    waited_ = 0;
    // Down and left while it can: enough to keep a corner for a while.
    using core::Direction;
    const bool even = state_.moves % 2 == 0;
    for (const Direction way : {even ? Direction::Left : Direction::Down,
                                even ? Direction::Down : Direction::Left, Direction::Right}) {
      if (!isLegal(state_, static_cast<record::Input>(way))) continue;
      const Events events = advance(state_, static_cast<record::Input>(way));
      board_.animate(state_.board, events);
      return;
    }
    restart();
  }

  void draw(const Painter& paint, Rect rect) const override {
    const theme::Scope night(theme::dark());
    paint.gradient(rect, rgb(0x3d2a6b), rgb(0x2a2458));
    // A low picture shows the bottom rows, where the large tiles are.
    const float side = rect.w > rect.h * 1.1F && rect.h < 260
                           ? std::min(rect.w * 0.86F, std::max(160.F, (rect.h - 8) * 1.94F))
                           : std::min(rect.w, rect.h) * 0.86F;
    const float margin = std::max(8.F, (rect.h - side) / 2);
    board_.draw(paint, {rect.centre().x - side / 2, rect.bottom() - margin - side, side, side});
  }

 private:
  void restart() {
    state_ = start(Setup::brought(parseBoard("0,0,0,2,4,2,0,0,8,16,32,64,2048,512,256,128")), ++games_);
    board_.show(state_.board);
  }

  State state_;
  BoardView board_;
  uint64_t games_ = 0;
  float waited_ = 0;
};

games::Standing standing(const play::Profile& profile) {
  games::Standing result;
  for (const int size : {5, 3, 4}) {
    result.waiting |= profile.slots().waiting(slotOf(size)) != nullptr;
    const int64_t best = bestScore(profile, size);
    if (best == 0) continue;
    result.best = size == 4 ? tr("Best {0}", formatNumber(best))
                            : tr("Best {0} on {1}", formatNumber(best), sizeName(size));
  }
  return result;
}

void vet(const games::File& file) {
  if (largest(importBoard(file.bytes).board) == 0) throw core::Error(N_("its board has no tiles"));
}

games::Caption caption(const record::Options& options, const record::Facts& result) {
  const Outcome outcome = readOutcome(result);
  const bool daily = record::readMarks(options, {}).origin == record::Origin::Daily;
  return {daily ? tr("Daily 2048") : titleOf(readSetup(options)),
          tr("Score {0}, tile {1}", formatNumber(outcome.score), outcome.largest)};
}

}  // namespace

const games::GameView& view() {
  static const games::GameView kView{
      .settings = {&kUndoAllowed, &kShowSnake, &kShowDisorder, &kShowWarnings, &kShowMending, &kShowReasons},
      .ambience = kAmbience,
      .open = [](games::GameHost& host) -> std::unique_ptr<games::GameScreen> {
        return std::make_unique<PlayScreen>(host);
      },
      .poster = []() -> std::unique_ptr<games::Poster> { return std::make_unique<DemoPoster>(); },
      .standing = standing,
      .help = helpPages,
      .extensions = {".json", ".txt", ".csv", ".tsv", ".md"},
      .vet = vet,
      .caption = caption,
      .picture = makePicture,
      .puzzles = puzzleList,
      .puzzleBoard = makePuzzleBoard,
  };
  return kView;
}

}  // namespace clew::twenty48
