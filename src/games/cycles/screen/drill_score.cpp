#include "games/cycles/screen/drill_score.hpp"

#include "games/cycles/rules/rules.hpp"
#include "ui/translate.hpp"

namespace clew::cycles {
namespace {

constexpr std::chrono::milliseconds kSearchTime{1000};

}  // namespace

DrillScore::DrillScore(ui::Host& host, const Lineup& drill)
    : options_(drill.options),
      task_(host.work(kKind.id, fillRequest(start(drill.options).opening, kSearchTime))) {
  for (const core::Record* record : host.saves().history(kKind.id)) {
    if (record->options != options_ || !record->help.empty()) continue;
    ownBest_ = std::max(ownBest_, static_cast<int>(core::fact(record->result, "score")));
  }
}

std::optional<Lineup> DrillScore::demonstration() const {
  std::vector<core::Input> inputs;
  for (const Direction move : advice().moves) inputs.push_back(packMoves({move, Direction::Up}));
  if (inputs.empty()) return std::nullopt;
  core::Options options = options_;
  options["blue"] = name(Level::Champion);
  return Lineup::replay(std::move(options), std::move(inputs));
}

int DrillScore::bestKnown(int filled) const {
  return std::max({static_cast<int>(advice().moves.size()), ownBest_, filled, 1});
}

std::string DrillScore::verdict(int filled) const {
  const int best = bestKnown(filled);
  if (!task_->reply) return ui::tr("Looking for the best fill…");
  if (filled == best)
    return advice().proven ? ui::tr("Perfect: no fill is longer") : ui::tr("That is the best fill known");
  return advice().proven ? ui::tr("{0}% of the best possible, {1}", filled * 100 / best, best)
                         : ui::tr("{0}% of the best fill known, {1}", filled * 100 / best, best);
}

}  // namespace clew::cycles
