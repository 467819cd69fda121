#include "games/2048/screen/assistant_view.hpp"

#include <cmath>

#include "games/2048/engine/search/calibration.hpp"
#include "games/2048/screen/board/arrows.hpp"
#include "games/2048/screen/coach/coach_marks.hpp"
#include "ui/text/translate.hpp"

namespace clew::twenty48 {

using namespace ui;

namespace {

/// With the network, the chance to last. Without it values only rank, and the best move gets 100.
std::string valueOfMove(const Advice& advice, Risk risk, int size) {
  if (advice.trained) return chanceInWords(1 - static_cast<double>(chanceToLose(risk, size)) / kLost, false);
  constexpr int64_t kHalving = kLost / 500;
  const int64_t worse = risk - advice.least();
  return std::to_string(worse == 0 ? 100 : std::clamp<int64_t>(100 * kHalving / (kHalving + worse), 1, 99));
}

}  // namespace

std::string chanceInWords(double chance, bool exact) {
  if (chance == 0 || (chance == 1 && exact)) return tr("{0}%", chance == 0 ? 0 : 100);
  const int64_t parts = std::clamp<int64_t>(std::llround(chance * 10'000), 1, 9999);
  if (!exact && parts < 9000) return tr("{0}%", std::max<int64_t>(1, (parts + 50) / 100));
  if (!exact && parts < 9900) return tr("{0}.{1}%", parts / 100, parts % 100 / 10);
  return tr("{0}.{1}%", parts / 100, std::to_string(100 + parts % 100).substr(1));
}

std::string newsOf(const play::TaskHandle<play::DataProgress>& data) {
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

void drawValues(const Frame& frame, Rect rect, const Assistant& assistant, int size,
                const std::function<void(core::Direction)>& play) {
  const std::optional<Advice>& advice = assistant.advice();
  if (!advice || !advice->best) return;
  using core::Direction;
  size_t column = 0;
  for (const Direction way : {Direction::Left, Direction::Up, Direction::Down, Direction::Right}) {
    const std::optional<Risk> risk = advice->risks[static_cast<size_t>(way)];
    Button chip{arrowOf(way), {}, {}, way == advice->best ? Button::Kind::Primary : Button::Kind::Quiet};
    if (risk) {
      chip.label += ' ' + valueOfMove(*advice, *risk, size);
      chip.press = [play, way] { play(way); };
    }
    button(frame, rect.column(column++, core::kDirections.size(), 4), chip);
  }
}

}  // namespace clew::twenty48
