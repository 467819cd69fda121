#include "games/cycles/screen/training/puzzle_board.hpp"

#include "games/cycles/engine/territory.hpp"
#include "games/cycles/play/puzzle_ride.hpp"
#include "games/cycles/play/puzzles.hpp"
#include "games/cycles/screen/field_view.hpp"
#include "games/cycles/screen/sounds.hpp"
#include "ui/input/swipes.hpp"
#include "ui/text/translate.hpp"

namespace clew::cycles {

using namespace ui;

namespace {

using Verdict = Variation::Verdict;

/// How long a tick takes: after a right move, while the bikes can still meet in a line that is played out,
/// and in the fill after that.
constexpr float kSecondsForMove = 0.12F;
constexpr float kSecondsForDuel = 0.45F;
constexpr float kSecondsForFill = 0.16F;
constexpr float kLargestPuzzleCell = 52;

/// Each free cell is a tile, so that they can be counted. Once the field is cut, it has its owner's colour.
void drawCells(const Painter& paint, const Field& field, const std::optional<Territory>& parts) {
  for (Cell cell; cell.y < field.height(); ++cell.y) {
    for (cell.x = 0; cell.x < field.width(); ++cell.x) {
      const std::optional<Side> owner = parts ? parts->owner(cell) : std::nullopt;
      if (!field.isFree(cell) && !owner) continue;
      paint.rect(Rect::around(centreOf(cell), 0.84F, 0.84F),
                 owner ? kNeon[*owner].faded(0.3F) : kWhite.faded(0.13F));
    }
  }
}

class RideBoard final : public games::PuzzleBoard {
 public:
  RideBoard(games::GameHost& host, std::string_view code) : host_(host), ride_(host.context().tasks, code) {}

  Stage stage() const override {
    if (ride_.revealed()) return Stage::Revealed;
    if (!ride_.ending()) return Stage::Asking;
    return ride_.ending()->verdict == Verdict::Solved ? Stage::Solved : Stage::Failed;
  }

  void reveal() override {
    ride_.reveal();
    field_.clear();
    parts_.reset();
    fraction_ = 1;
  }

  bool moving() const override {
    return fraction_ < 1 || ride_.ticksLeft() > 0 || ride_.waiting() || field_.moving();
  }
  void suspend() override { swipes_.release(); }
  std::string task() const override { return tr(ride_.puzzle().task()); }

  void handle(const Event& event) override {
    if (const auto swipe = swipes_.read(event)) {
      tapping_ = false;
      return steer(swipe->direction);
    }
    if (event.kind == Event::Kind::PointerDown) tapping_ = true;
    if (event.kind == Event::Kind::PointerUp) tap(event.at);
    if (event.kind == Event::Kind::KeyDown && event.key.direction()) steer(*event.key.direction());
  }

  void update(float seconds) override {
    field_.update(seconds);
    fraction_ = std::min(1.F, fraction_ + seconds / secondsForTick());
    // The player's next move does not wait for the picture.
    if (fraction_ < 1 && stage() != Stage::Asking) return;
    const std::optional<Variation> made = ride_.decide();
    if (made) announce(*made);
    if (ride_.ticksLeft() > 0 && (made || fraction_ == 1)) step();
  }

  void draw(const Frame& frame, Rect rect) override {
    const Round& round = ride_.round();
    const float side = kLargestPuzzleCell * real(std::max(round.field.width(), round.field.height()));
    const Matrix place =
        fitField(round.field, Rect::around(rect.centre(), std::min(rect.w, side), std::min(rect.h, side)));
    const Painter cells = frameField(frame.paint, round.field, place);
    const float fraction = host_.reducedMotion() ? 1 : fraction_;
    field_.drawFloor(cells, round, fraction);
    drawCells(cells, round.field, parts_);
    field_.drawBikes(cells, round, fraction);
    frame.tree.add({Role::Text, describe(), rect});
    if (stage() == Stage::Asking) return drawChoices(frame, cells, place);
    // The words name the first move.
    const Cell first = neighbour(ride_.puzzle().round.bikes[kBlue].head(), ride_.puzzle().answer);
    if (stage() != Stage::Failed) cells.ring(centreOf(first), 0.55F, 0.1F, colors().accent);
  }

  std::string words() const override {
    if (ride_.engineFailed()) return tr("The engine could not start. Check the connection, and try again.");
    if (ride_.failed()) return tr("No move can be proven right here. The puzzle's link may be damaged.");
    if (ride_.ending()) return tr(ride_.ending()->words);
    if (ride_.revealed()) return tr("The first move is {0}.", wordFor(ride_.puzzle().answer));
    if (blocked_) return tr("That way is blocked.");
    if (last_ == Verdict::Unsure) return tr("That way is not certain. Look for one that is.");
    if (last_ != Verdict::Right) return tr(ride_.puzzle().question());
    return ride_.round().solo ? tr("Right so far. Ride on.")
                              : tr("Right so far. Ride on until a wall parts you from red.");
  }

  Hint controls(const Frame& frame) const override {
    return frame.touch() ? Hint{{"@icon-swipe"}, tr("Swipe to move")} : Hint{frame.directions(), tr("Move")};
  }

 private:
  void drawChoices(const Frame& frame, const Painter& cells, const Matrix& place) {
    const Round& round = ride_.round();
    head_ = place(centreOf(round.bikes[kBlue].head()));
    reach_ = std::max(2 * theme::kMinTouchSize, 1.6F * length(place(Vec{1, 0}) - place(Vec{})));
    for (const Direction way : core::kDirections) {
      const Cell next = neighbour(round.bikes[kBlue].head(), way);
      if (round.field.isFree(next) && ride_.ticksLeft() == 0 && fraction_ == 1)
        cells.sprite("icon-arrow", centreOf(next), 0.7F, kWhite, angleOf(toVec(way)));
      spokenButton(frame, {tr("Move {0}", wordFor(way)), [this, way] { steer(way); }});
    }
  }

  /// A tap or a click beside the bike steers it that way.
  void tap(Vec at) {
    const Vec offset = at - head_;
    if (!std::exchange(tapping_, false) || length(offset) > reach_) return;
    steer(std::abs(offset.x) > std::abs(offset.y) ? (offset.x > 0 ? Direction::Right : Direction::Left)
                                                  : (offset.y > 0 ? Direction::Down : Direction::Up));
  }

  float secondsForTick() const {
    if (stage() == Stage::Asking) return kSecondsForMove;
    return parts_ || ride_.round().solo ? kSecondsForFill : kSecondsForDuel;
  }

  /// For a screen reader.
  std::string describe() const {
    const Round& round = ride_.round();
    std::string ways;
    for (const Direction way : safeMoves(round, kBlue)) ways += (ways.empty() ? "" : ", ") + tr(wordFor(way));
    const Cell head = round.bikes[kBlue].head();
    return tr("{0}: {1}", tr("row {0}, column {1}", head.y, head.x), ways);
  }

  void steer(Direction way) {
    blocked_ = !ride_.steer(way);
    if (blocked_) host_.play(kTurn, 0.4F);
  }

  void announce(const Variation& made) {
    last_ = made.verdict;
    if (ride_.revealed()) return;
    host_.play(made.verdict == Verdict::Solved  ? kRoundWon
               : made.verdict == Verdict::Wrong ? kMatchLost
                                                : kTurn);
  }

  void step() {
    ride_.tick();
    fraction_ = 0;
    const Round& round = ride_.round();
    for (const Side side : kSides) {
      if (!round.rides(side) && !host_.reducedMotion()) field_.explode(round, side);
    }
    // The tint stays as it was when the field was cut, since the words count those cells.
    if (!parts_ && !round.solo && !round.over() && Territory(round).cut()) parts_.emplace(round);
  }

  games::GameHost& host_;
  PuzzleRide ride_;
  FieldView field_{FieldView::Style::Diagram};
  Swipes swipes_{Swipes::Mode::OneAStroke};
  std::optional<Verdict> last_;
  std::optional<Territory> parts_;
  float fraction_ = 1;
  bool blocked_ = false;
  /// A finger is down and has not swiped.
  bool tapping_ = false;
  /// As of the last frame: where the bike is, and how near it a tap must be.
  Vec head_;
  float reach_ = 0;
};

}  // namespace

std::string_view puzzleList() { return puzzleFiles().front().bytes; }

std::unique_ptr<games::PuzzleBoard> makePuzzleBoard(games::GameHost& host, std::string_view code) {
  return std::make_unique<RideBoard>(host, code);
}

}  // namespace clew::cycles
