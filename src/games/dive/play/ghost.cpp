#include "games/dive/play/ghost.hpp"

#include "games/dive/rules/rules.hpp"

namespace clew::dive {

Ghost::Ghost(const record::Playthrough& dive, const Progress& progress, play::History& history)
    : base_(record::as<State>(dive.game()).state().cave->base),
      challenger_(record::readGhost(dive.options())) {
  const Site site = readSetup(dive.options()).site;
  if (!challenger_.empty() || !site.isCampaign() || dive.marks().origin != record::Origin::Own) return;
  if (const play::History::Entry& fastest = progress.chapters[site.chapter].fastest)
    own_ = history.load(fastest);
}

std::optional<Fixed2> Ghost::at(int32_t ticks) const {
  const std::vector<Fixed2>& samples = own_ && own_->record ? own_->record->samples : challenger_;
  constexpr auto kSteps = static_cast<int32_t>(record::kSampleSteps);
  const auto next = static_cast<size_t>(ticks / kSteps);
  if (next >= samples.size()) return std::nullopt;
  const Fixed2 from = next == 0 ? base_ : samples[next - 1];
  return core::scaled(from, kSteps - ticks % kSteps, kSteps) +
         core::scaled(samples[next], ticks % kSteps, kSteps);
}

}  // namespace clew::dive
