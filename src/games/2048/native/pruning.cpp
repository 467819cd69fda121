#include "games/2048/native/pruning.hpp"

#include <functional>

#include "games/2048/engine/network.hpp"
#include "games/2048/native/layer.hpp"

namespace clew::twenty48 {
namespace {

/// Weights with at least this evidence are rounded to this step.
struct Grade {
  float evidence;
  int step;
};

constexpr std::array kGrades{Grade{10, 1}, Grade{1, 2}, Grade{0.05F, 6}, Grade{0, 16}};
constexpr uint32_t kFamilySize = 1 << kFamilyBits;

class GradedLayers {
 public:
  GradedLayers() {
    for (const Grade& grade : kGrades) layers_.emplace_back(grade.step);
  }

  /// Returns the weight's value as it will be read.
  float add(uint32_t index, const Learner::Weight& weight) {
    size_t grade = 0;
    while (grade + 1 < kGrades.size() && weight.evidence < kGrades[grade].evidence) ++grade;
    return static_cast<float>(layers_[grade].add(index, weight.value * Network::kUnit)) / Network::kUnit;
  }

  const std::vector<Layer>& layers() const { return layers_; }

 private:
  std::vector<Layer> layers_;
};

/// Folds the learner's bias into the stage weights, which works because every board has exactly one stage.
Learner::Weight withStart(uint32_t index, Learner::Weight weight) {
  if (index >= kFirstStage) weight.value += Learner::kFirstLogOdds;
  return weight;
}

/// The value that a family shares: the mean of its members, weighted by their evidence.
Learner::Weight centreOf(const Learner& learner, uint32_t family) {
  Learner::Weight centre = learner.family(family);
  if (learner.wide()) {
    // The untried members still hold the old value, which counts as a little evidence.
    float evidence = 1;
    for (uint32_t index = family * kFamilySize; index < (family + 1) * kFamilySize; ++index) {
      centre.value += learner.member(index).value * learner.member(index).evidence;
      evidence += learner.member(index).evidence;
    }
    centre = {centre.value / evidence, evidence - 1};
  }
  return withStart(family * kFamilySize, centre);
}

/// Calls `visit` with each member that has learnt, and how it differs from its family.
template <class Visit>
void forEachDifference(const Learner& learner, const std::vector<float>& centres, Visit visit) {
  for (uint32_t index = 0; learner.wide() && index < kWeights; ++index) {
    const Learner::Weight member = withStart(index, learner.member(index));
    if (member.evidence > 0) visit(index, {member.value - centres[index / kFamilySize], member.evidence});
  }
}

/// About how much the squared error grows without this difference.
float worthOf(const Learner::Weight& difference) {
  return difference.evidence * difference.value * difference.value;
}

/// The worth of the best difference that is not kept.
float highestDropped(const Learner& learner, const std::vector<float>& centres, size_t kept) {
  std::vector<float> worths;
  forEachDifference(learner, centres, [&](uint32_t, const Learner::Weight& difference) {
    worths.push_back(worthOf(difference));
  });
  if (worths.size() <= kept) return 0;
  const auto dropped = worths.begin() + static_cast<ptrdiff_t>(kept);
  std::nth_element(worths.begin(), dropped, worths.end(), std::greater());
  return *dropped;
}

}  // namespace

std::string prune(const Learner& learner, size_t kept) {
  GradedLayers families;
  std::vector<float> centres(kFamilies);
  for (uint32_t family = 0; family < kFamilies; ++family) {
    centres[family] = families.add(family, centreOf(learner, family));
  }
  GradedLayers members;
  const float dropped = highestDropped(learner, centres, kept);
  forEachDifference(learner, centres, [&](uint32_t index, const Learner::Weight& difference) {
    if (worthOf(difference) > dropped) members.add(index, difference);
  });
  return joinLayers(families.layers(), members.layers());
}

}  // namespace clew::twenty48
