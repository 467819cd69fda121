#include "games/dive/screen/editor/words.hpp"

#include <algorithm>
#include <array>

#include "games/dive/screen/story/stories.hpp"
#include "ui/text/translate.hpp"

namespace clew::dive {

using ui::tr;

namespace {

/// In the order of Kind.
constexpr std::array<std::pair<const char*, const char*>, 18> kKindWords{{
    {N_("Rock"), N_("The hose bends round it.")},
    {N_("Marble"), N_("The hose bends round it.")},
    {N_("Timber"), N_("The hose bends round it.")},
    {N_("Gate"), N_("A gate opens by a wheel, or by all of its anemones and blocks at once.")},
    {N_("Block"), N_("The hose drags a block along its rail. Drag the arrow to set the rail.")},
    {N_("Sluice"), N_("A sluice slides open and shut. Drag the arrow to set its way.")},
    {N_("Current"), N_("A current carries the diver. Drag the arrow to set its flow.")},
    {N_("Shell"), N_("The dive is won when the crab has every shell and lamp.")},
    {N_("Pearl"), N_("A pearl is an extra prize, which must be swum home.")},
    {N_("Lamp"), N_("A lamp is a treasure that must be lassoed with the hose.")},
    {N_("Bell"), N_("A diving bell has air, and it takes pearls.")},
    {N_("Anemone"), N_("A gate opens when the hose touches all of its anemones at once.")},
    {N_("Wheel"), N_("A loop of hose turns a wheel, which opens a gate.")},
    {N_("Clam"), N_("A clam pinches a hose that lies within its ring.")},
    {N_("Jelly"), N_("A jelly drifts and stings. Drag the arrow to set its way.")},
    {N_("Urchin"), N_("An urchin stings, and stings cost air.")},
    {N_("Eel"), N_("An eel wakes when the hose comes within its ring, and gives chase.")},
    {N_("Mill"), N_("A mill turns, and sweeps the hose and the diver along.")},
}};
static_assert(kKindWords.size() == static_cast<size_t>(Kind::Mill) + 1);

constexpr std::array<std::pair<int32_t Thing::*, const char*>, 8> kPropertyNames{{
    {&Thing::period, N_("Period")},
    {&Thing::shut, N_("Shut for")},
    {&Thing::phase, N_("Shift in time")},
    {&Thing::weight, N_("Weight (a U-turn pulls 2)")},
    {&Thing::sinks, N_("Slides back")},
    {&Thing::radius, N_("Radius")},
    {&Thing::vanes, N_("Vanes")},
    {&Thing::spin, N_("Clockwise")},
}};

}  // namespace

std::string nameOfKind(Kind kind) { return tr(kKindWords[static_cast<size_t>(kind)].first); }

std::string purposeOf(Kind kind) { return tr(kKindWords[static_cast<size_t>(kind)].second); }

std::string nameOfProperty(const Property& property) {
  const auto* const found = std::find_if(kPropertyNames.begin(), kPropertyNames.end(),
                                         [&](const auto& entry) { return entry.first == property.member; });
  return found == kPropertyNames.end() ? "" : tr(found->second);
}

std::string nameOfCave(const SharedCave& shared) {
  return shared.name.empty() ? tr("A cave with no name") : shared.name;
}

std::string wordsToBeat(const SharedCave& finished) {
  const Result best = finished.best.value();
  return tr("To beat: {0}", finished.cave.count(Kind::Pearl) == 0
                                ? formatTicks(best.ticks)
                                : describeResult(writeOutcome({.pearls = best.pearls, .ticks = best.ticks})));
}

std::string adviceOn(const Problem& problem) {
  switch (problem.fault) {
    case Fault::NoTreasure: return tr("The cave needs a treasure. Add a shell.");
    case Fault::BadOutline: return tr("This shape is too thin. Make it larger, or delete it.");
    case Fault::BaseInRock: return tr("The raft is in rock. Dig round it, or move it.");
    case Fault::InRock: return tr("This is inside rock. Dig it out, or move it.");
    case Fault::Cramped: return tr("The diver cannot swim round this. Dig more room.");
    case Fault::OpensNothing: return tr("This opens nothing. Add a gate, or connect it to one.");
    case Fault::NoOpener: return tr("Nothing opens this gate. Add an anemone, a wheel or a block.");
    case Fault::OpenerOutOfReach: return tr("The diver cannot get to what opens this gate.");
    case Fault::Narrow: return tr("The diver does not fit through here. Dig it wider.");
    case Fault::CutOff: return tr("No water leads here. Dig a way to it.");
    case Fault::BeyondHose:
      return tr("This needs {0} m of hose. Set the hose under Cave.", metresUp(problem.hose));
    case Fault::BeyondPar:
      return tr("This needs {0} m of hose, which is more than par.", metresUp(problem.hose));
    case Fault::Idle: return tr("This does nothing. Drag its arrow, or adjust it.");
    case Fault::OfTheMap: break;
  }
  return tr(problem.cause);
}

}  // namespace clew::dive
