#include "games/cycles/screen/picture.hpp"

#include "games/cycles/screen/field_view.hpp"
#include "games/cycles/screen/territory_view.hpp"
#include "ui/text/translate.hpp"

namespace clew::cycles {

using namespace ui;

namespace {

constexpr Color kBetter = rgb(0x9dffc4);
constexpr float kLastTickSeconds = 1.4F;
constexpr float kArrowSize = 17;
constexpr int kRunUpTicks = 10;

const State& stateOf(const record::Game& game) { return record::as<State>(game).state(); }

/// Names the directions in these words as they are on a field that is turned.
core::Message turnedOnScreen(core::Message words) {
  for (const Direction way : core::kDirections) {
    if (words == wordFor(way)) return wordFor(core::turned(way, -1));
  }
  for (core::Message& argument : words.arguments) argument = turnedOnScreen(std::move(argument));
  return words;
}

Round afterLine(Round round, const std::vector<int32_t>& line) {
  for (const int32_t input : line) tick(round, unpackMoves(static_cast<record::Input>(input)));
  return round;
}

/// The lines that the bikes would have ridden.
void drawRides(const Painter& paint, const Round& now, const Round& ahead) {
  for (const Side side : now.sides()) {
    std::vector<Vec> path;
    for (const Cell cell : std::span(ahead.bikes[side].trail).subspan(now.bikes[side].trail.size() - 1))
      path.push_back(centreOf(cell));
    if (path.size() > 1) paint.stroke(path, 0.2F, kNeon[side]);
  }
}

void drawBetterPath(const Painter& paint, const std::vector<int32_t>& numbers, float cellSize) {
  std::vector<Vec> path;
  for (size_t i = 0; i + 1 < numbers.size(); i += 2) path.push_back(centreOf({numbers[i], numbers[i + 1]}));
  paint.stroke(path, 0.36F, kBetter);
  // The arrow is for the first move, which the words name. It keeps its size on a field of small cells.
  const float size = std::max(1.2F, kArrowSize / cellSize);
  const Vec way = path[1] - path[0];
  paint.circle(path[0] + way * (size * 0.6F), size * 0.55F, kBetter);
  paint.sprite("icon-arrow", path[0] + way * (size * 0.6F), size * 0.8F, kBlack, angleOf(way));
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
    const Matrix place = fitField(round.field, rect, frame.upright());
    const Painter cells = frameField(frame.paint, round.field, place);
    field_.drawFloor(cells, round, fraction_);
    // At a mistake the tint shows what the better way would have led to, as the words count it.
    const Round ahead = atMistake ? afterLine(round, notes.moment->line) : round;
    if (notes.review != nullptr && !round.solo && !ahead.over())
      drawTerritory(cells, Territory(ahead), ahead.field);
    field_.drawBikes(cells, round, fraction_);
    if (!atMistake) return;
    drawRides(cells, round, ahead);
    drawBetterPath(cells, notes.moment->better, length(place(Vec{1, 0}) - place(Vec{})));
  }

  core::Message wordsFor(const play::Review::Moment& moment, bool upright) const override {
    core::Message words = upright ? turnedOnScreen(moment.words) : moment.words;
    if (moment.better.size() < 4) return words;
    return {lineup_.setup.drill > 0 ? N_("{0} The green line shows that way.")
                                    : N_("{0} The green line and the tint show that way."),
            words};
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
