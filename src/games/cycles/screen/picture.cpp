#include "games/cycles/screen/picture.hpp"

#include "games/cycles/screen/field_view.hpp"
#include "games/cycles/screen/territory_view.hpp"
#include "ui/text/translate.hpp"

namespace clew::cycles {

using namespace ui;

namespace {

constexpr Color kBetter = rgb(0x9dffc4);
constexpr float kLastTickSeconds = 1.4F;
constexpr int kRunUpTicks = 10;

const State& stateOf(const record::Game& game) { return record::as<State>(game).state(); }

/// From cells to the largest picture that fits. On an upright screen it is turned, as the game's field is.
Matrix fitted(const Field& field, Rect rect, bool turned) {
  const Vec cells{real(field.width()), real(field.height())};
  const float cell =
      turned ? std::min(rect.w / cells.y, rect.h / cells.x) : std::min(rect.w / cells.x, rect.h / cells.y);
  const Matrix scale = turned ? Matrix{{0, -cell}, {cell, 0}, {}} : Matrix::scale(cell);
  return Matrix::move(rect.centre()) * scale * Matrix::move(cells * -0.5F);
}

void drawBetterPath(const Painter& paint, const std::vector<int32_t>& numbers) {
  std::vector<Vec> path;
  for (size_t i = 0; i + 1 < numbers.size(); i += 2) path.push_back(centreOf({numbers[i], numbers[i + 1]}));
  paint.ring(path.front(), 1.9F, 0.22F, kWhite);
  for (const Vec point : path) paint.circle(point, 0.32F, kBetter);
  const Vec way = path.back() - path[path.size() - 2];
  paint.fill(std::array{path.back() + way * 0.9F, path.back() + normal(way) * 0.7F - way * 0.3F,
                        path.back() - normal(way) * 0.7F - way * 0.3F},
             kBetter);
}

class FieldPicture final : public games::Picture {
 public:
  explicit FieldPicture(const record::Options& options) : lineup_(Lineup::replay(readSetup(options))) {}

  void jump(const record::Game& /*game*/) override { field_.clear(); }

  void step(const record::Game& game) override {
    const Round& round = stateOf(game).round;
    if (round.ticks <= 1) field_.clear();
    for (const Side side : round.sides()) {
      if (record::as<State>(game).events().crashed[side]) field_.explode(round, side);
    }
  }

  void update(const record::Game& game, const Time& time) override {
    if (time.reducedMotion) field_.clear();
    field_.update(time.seconds * time.speed);
    fraction_ = stateOf(game).round.over() ? 1 : time.fraction;
  }

  bool moving() const override { return field_.moving(); }

  void draw(const Frame& frame, Rect rect, const record::Game& game, const Notes& notes) const override {
    const bool atMistake = notes.moment != nullptr && notes.moment->better.size() >= 4;
    // The step before a round's first turn still shows the round before.
    const Round& round = atMistake ? stateOf(game).upcoming() : stateOf(game).round;
    const Matrix place = fitted(round.field, rect.inset(3), frame.upright());
    const Rect area = place(Rect{0, 0, real(round.field.width()), real(round.field.height())});
    frame.paint.roundRect(area.inset(-3), 4, kWall);
    const Painter cells = frame.paint.withClip(area).with(place);
    field_.drawFloor(cells, round, fraction_);
    if (notes.review != nullptr && !round.solo && !round.over())
      drawTerritory(cells, Territory(round), round.field);
    field_.drawBikes(cells, round, fraction_);
    if (atMistake) drawBetterPath(cells, notes.moment->better);
  }

  float stepSeconds(const record::Game& game) const override {
    return stateOf(game).round.over() ? kLastTickSeconds : kTickMilliseconds / 1000.F;
  }

  size_t runUp(const record::Game& game) const override {
    const Round& round = stateOf(game).round;
    return round.over() ? 0 : static_cast<size_t>(std::min<int>(round.ticks, kRunUpTicks));
  }

  std::string caption(const record::Game& game) const override {
    const State& state = stateOf(game);
    const Wording wording{lineup_};
    if (state.round.solo) return wording.roundResult(state.round);
    return state.round.over() ? wording.crashes(state.round)
                              : tr("Round {0} · {1}", state.roundsPlayed() + 1, wording.score(state));
  }

 private:
  Lineup lineup_;
  FieldView field_;
  float fraction_ = 1;
};

}  // namespace

std::unique_ptr<games::Picture> makePicture(const record::Playthrough& game) {
  return std::make_unique<FieldPicture>(game.options());
}

}  // namespace clew::cycles
