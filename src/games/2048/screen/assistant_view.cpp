#include "games/2048/screen/assistant_view.hpp"

#include "games/2048/screen/board/arrows.hpp"
#include "games/2048/screen/coach/coach_marks.hpp"
#include "ui/text/translate.hpp"

namespace clew::twenty48 {

using namespace ui;

namespace {

/// The best move gets 100. With the network, 50 is twice its risk. Without it, values only rank.
int ratingOf(const Advice& advice, Risk risk) {
  const Risk best = *advice.risks[static_cast<size_t>(*advice.best)];
  if (risk == best) return 100;
  const int64_t base = advice.trained ? best : kLost / 500;
  return std::clamp(static_cast<int>(100 * base / (base + risk - best)), 1, 99);
}

}  // namespace

std::string newsOf(const Assistant& assistant) {
  const play::TaskHandle<play::DataProgress>& data = assistant.data();
  if (!data) return "";
  if (data->failed()) return tr("The full engine could not be loaded, so a simpler one answers.");
  return data->finished() ? "" : tr("Loading the full engine: {0}%", percentOf(data));
}

void drawSpeed(const Frame& frame, Rect rect, Assistant& assistant) {
  const std::string name = assistant.speed() == 0 ? tr("One move")
                           : assistant.speed() == Assistant::kTopSpeed
                               ? tr("Top speed")
                               : tr("{0} a second", assistant.movesASecond());
  slider(
      frame, rect, name, assistant.speed(), Assistant::kTopSpeed,
      [&assistant](int speed) { assistant.setSpeed(speed); }, tr("Autoplay speed"), "speed");
}

void drawValues(const Frame& frame, Rect rect, const Assistant& assistant,
                const std::function<void(core::Direction)>& play) {
  const std::optional<Advice>& advice = assistant.advice();
  if (!advice || !advice->best) return;
  using core::Direction;
  size_t column = 0;
  for (const Direction way : {Direction::Left, Direction::Up, Direction::Down, Direction::Right}) {
    const std::optional<Risk> risk = advice->risks[static_cast<size_t>(way)];
    Button chip{arrowOf(way), {}, {}, way == advice->best ? Button::Kind::Primary : Button::Kind::Quiet};
    if (risk) {
      chip.label += ' ' + std::to_string(ratingOf(*advice, *risk));
      chip.press = [play, way] { play(way); };
    }
    button(frame, rect.column(column++, core::kDirections.size(), 8), chip);
  }
}

}  // namespace clew::twenty48
