#include "games/2048/native/trainer.hpp"

#include <cmath>

#include "core/error.hpp"
#include "games/2048/rules/rules.hpp"

namespace clew::twenty48 {
namespace {

constexpr std::string_view kSignature = "clew-2048-training 1\n";

constexpr int32_t kLegSum = 512;
/// A leg starts this far past a multiple of kLegSum, when the merges that end the last one are mostly done.
constexpr int32_t kLegOffset = 64;
/// A leg runs this far into the next, so that every board's target is based on boards that are trained.
constexpr int32_t kLegOverlap = 32;
constexpr size_t kStartsKept = 512;
/// A leg with fewer starting boards than this is played less, to avoid overfitting to them.
constexpr size_t kEnoughStarts = 64;
constexpr float kLossAveraging = 0.005F;

/// The weight with which a leg that is never lost is chosen. A leg that is always lost weighs 1 more.
constexpr float kLeastShare = 0.05F;
/// A board learns from the risks of this many boards after it, each counting kLambda of the one before.
constexpr size_t kDelay = 4;
constexpr float kLambda = 0.6F;
/// Runs take turns, so that one's weights arrive from memory while the others play.
constexpr size_t kRuns = 4;

}  // namespace

/// One leg being played.
struct Trainer::Run {
  /// A board after its tilt.
  struct Choice {
    Bits bits = 0;
    float risk = 0;
    Features features{};
  };

  Choice& played(size_t move) { return history[move % history.size()]; }

  /// The lambda-return for the board of `move`, if what follows the last board played has this risk.
  float target(size_t move, float risk, float discount) {
    for (size_t later = moves - 1; later > move; --later) {
      risk = discount * (kLambda * risk + (1 - kLambda) * played(later).risk);
    }
    return risk;
  }

  size_t leg = 0;
  Bits bits = 0;
  int32_t sum = 0;
  Bits handover = 0;
  std::array<Choice, 4> choices;
  size_t legal = 0;
  std::array<Choice, 8> history;
  size_t moves = 0;
};

Trainer Trainer::resume(std::string_view bytes) {
  if (!bytes.starts_with(kSignature)) throw core::Error("it is not the state of a training run");
  core::ByteReader reader(bytes.substr(kSignature.size()));
  Trainer trainer(0);
  trainer.random_ = core::Random::resumed(reader.number());
  trainer.moves_ = reader.integer();
  for (Leg& leg : trainer.legs_) {
    leg.losses = std::bit_cast<float>(static_cast<uint32_t>(reader.number()));
    if (std::isnan(leg.losses) || leg.losses < 0 || leg.losses > 1) throw core::Error("it is damaged");
    for (uint64_t left = reader.number(); left > 0; --left) leg.starts.push_back(reader.number());
  }
  trainer.learner_ = Learner(reader);
  return trainer;
}

std::string Trainer::save() const {
  core::ByteWriter writer;
  writer.number(random_.state()).integer(moves_);
  for (const Leg& leg : legs_) {
    writer.number(std::bit_cast<uint32_t>(leg.losses)).number(leg.starts.size());
    for (const Bits start : leg.starts) writer.number(start);
  }
  learner_.write(writer);
  return std::string(kSignature) + writer.bytes();
}

void Trainer::train(int64_t moves, const Lesson& lesson) {
  if (lesson.wide) learner_.widen();
  std::array<Run, kRuns> runs;
  for (Run& run : runs) begin(run);
  for (int64_t move = 0; move < moves; ++move) play(runs[static_cast<size_t>(move) % kRuns], lesson);
  moves_ += moves;
}

double Trainer::shareReaching(Rank rank) const {
  double share = 1;
  for (size_t leg = 0; leg < kLegs && static_cast<int64_t>(leg) * kLegSum < valueOf(rank); ++leg) {
    share *= 1 - legs_[leg].losses;
  }
  return share;
}

size_t Trainer::chooseLeg() {
  std::array<int, kLegs> ends{};
  int total = 0;
  for (size_t leg = 0; leg < kLegs; ++leg) {
    const size_t starts = leg == 0 ? kEnoughStarts : std::min(kEnoughStarts, legs_[leg].starts.size());
    total += static_cast<int>(1000 * (kLeastShare + legs_[leg].losses) * static_cast<float>(starts));
    ends[leg] = total;
  }
  return static_cast<size_t>(std::upper_bound(ends.begin(), ends.end(), random_.below(total)) - ends.begin());
}

void Trainer::begin(Run& run) {
  run.leg = chooseLeg();
  const std::vector<Bits>& starts = legs_[run.leg].starts;
  run.bits = starts.empty() ? 0 : starts[static_cast<size_t>(random_.next() % starts.size())];
  run.handover = run.bits;
  run.sum = sumOf(run.bits);
  run.moves = 0;
  while (run.bits == 0 || std::has_single_bit(run.bits)) spawn(run);
  prepare(run);
}

void Trainer::spawn(Run& run) {
  Bits empty = emptyBits(run.bits);
  for (int skipped = random_.below(std::popcount(empty)); skipped > 0; --skipped) empty &= empty - 1;
  const Bits rank = random_.below(kFourOneIn) == 0 ? 2 : 1;
  run.bits |= rank << std::countr_zero(empty);
  run.sum += 1 << rank;
}

void Trainer::prepare(Run& run) const {
  run.legal = 0;
  for (const Bits tilted : tilts(run.bits)) {
    run.choices[run.legal].bits = tilted;
    run.legal += tilted != run.bits ? 1 : 0;
  }
  for (size_t i = 0; i < run.legal; ++i) {
    learner_.findFeatures(run.choices[i].bits, run.sum, run.choices[i].features);
  }
}

void Trainer::play(Run& run, const Lesson& lesson) {
  const float discount = 1 - 1 / lesson.horizon;
  const size_t oldest = run.moves - std::min(run.moves, kDelay);
  if (run.legal == 0) {
    for (size_t move = run.moves; move-- > oldest;) {
      learner_.learn(run.played(move).features, run.target(move, 1, discount), lesson.rate);
    }
    return finish(run, true);
  }
  std::array<float, 4> logOdds{};
  size_t best = 0;
  for (size_t i = 0; i < run.legal; ++i) {
    logOdds[i] = learner_.evaluate(run.choices[i].features);
    best = logOdds[i] < logOdds[best] ? i : best;
  }
  Run::Choice& choice = run.choices[best];
  choice.risk = logistic(logOdds[best]);
  if (run.moves >= kDelay) {
    learner_.learn(run.played(oldest).features, run.target(oldest, discount * choice.risk, discount),
                   lesson.rate);
  }
  run.played(run.moves++) = choice;

  const int32_t end = static_cast<int32_t>(run.leg + 1) * kLegSum + kLegOffset;
  if (run.sum <= end) run.handover = run.bits;
  if (run.sum >= end + kLegOverlap) return finish(run, false);
  run.bits = choice.bits;
  spawn(run);
  prepare(run);
}

void Trainer::finish(Run& run, bool lost) {
  float& losses = legs_[run.leg].losses;
  losses += kLossAveraging * ((lost ? 1.F : 0.F) - losses);
  if (!lost && run.leg + 1 < kLegs) {
    std::vector<Bits>& starts = legs_[run.leg + 1].starts;
    if (starts.size() == kStartsKept) starts.erase(starts.begin());
    starts.push_back(run.handover);
  }
  begin(run);
}

}  // namespace clew::twenty48
