#include "games/2048/native/trainer.hpp"

#include <functional>

#include "core/error.hpp"
#include "games/2048/engine/grids/bit_grid.hpp"
#include "games/2048/engine/grids/row_grid.hpp"
#include "games/2048/engine/risk.hpp"
#include "games/2048/rules/rules.hpp"

namespace clew::twenty48 {
namespace {

constexpr std::string_view kSignature = "clew-2048-training 2\n";
constexpr std::string_view kTupleSignature = "clew-2048-training 1\n";

/// A leg runs this far into the next, so that every board's target is based on boards that are trained.
constexpr int64_t kLegOverlap = 32;
constexpr float kDiscount = 1 - 1.F / kHorizon;
/// A board learns from the risks of this many boards after it, each counting kLambda of the one before.
constexpr size_t kDelay = 4;
constexpr float kLambda = 0.5F;
/// Runs take turns, so that one's weights arrive from memory while the others play.
constexpr size_t kRuns = 4;
/// One leg in this many is played with slips, so that the network also knows the boards of weaker players.
constexpr int kCarelessOneIn = 5;

/// The same tiles as a perfect snake.
Board woundUp(Board board) {
  std::sort(board.ranks.begin(), board.ranks.end(), std::greater());
  for (int row = 1; row < board.size; row += 2) {
    Rank* first = &board[row * board.size];
    std::reverse(first, first + board.size);
  }
  return board;
}

}  // namespace

/// Plays one leg after another.
template <class Grid>
class Trainer::Run {
 public:
  Run(Trainer& trainer, const Grid& grid) : trainer_(trainer), grid_(grid) { begin(); }

  void play(const Lesson& lesson) {
    if (legal_ == 0) {
      flush(1, lesson);
      if (slipOneIn_ == 0) trainer_.legs_.lose(leg_);
      return begin();
    }
    Choice* choice = &best();
    if (slipOneIn_ > 0 && random().below(slipOneIn_) == 0) {
      // The boards before a slip must not be blamed for what comes of it.
      flush(kDiscount * logistic(choice->logOdds), lesson);
      choice = &choices_[static_cast<size_t>(random().below(static_cast<int>(legal_)))];
    }
    choice->risk = logistic(choice->logOdds);
    if (moves_ >= kDelay) learn(moves_ - kDelay, kDiscount * choice->risk, lesson);
    played(moves_++) = *choice;
    trainer_.learner_.prefetchEvidence(choice->features);

    if (position_.sum <= end_) handover_ = position_;
    if (position_.sum >= end_ + kLegOverlap) {
      if (slipOneIn_ == 0) trainer_.legs_.win(leg_, grid_.boardOf(handover_));
      return begin();
    }
    position_ = choice->position;
    spawn();
    prepare();
  }

 private:
  using Position = typename Grid::Position;

  /// A board after its tilt.
  struct Choice {
    Position position;
    float logOdds = 0;
    float risk = 0;
    Features features;
  };

  core::Random& random() { return trainer_.random_; }
  Choice& played(size_t move) { return history_[move % history_.size()]; }

  void begin() {
    slipOneIn_ = random().below(kCarelessOneIn) == 0 ? 2 << random().below(8) : 0;
    const bool early = slipOneIn_ > 0 && random().below(2) == 0;
    leg_ = early ? trainer_.legs_.chooseEarly(random()) : trainer_.legs_.choose(random());
    end_ = trainer_.legs_.endOf(leg_);
    const Board start = trainer_.legs_.startOf(leg_, random());
    // The network comes to prefer a block of large tiles, but it must judge people's snakes too.
    position_ = handover_ =
        *grid_.positionOf(slipOneIn_ > 0 && random().below(2) == 0 ? woundUp(start) : start);
    moves_ = 0;
    for (int tiles = position_.sum == 0 ? 2 : 0; tiles > 0; --tiles) spawn();
    prepare();
  }

  void spawn() {
    uint32_t empty = grid_.emptyCells(position_);
    for (int skipped = random().below(std::popcount(empty)); skipped > 0; --skipped) empty &= empty - 1;
    position_ = grid_.withTile(position_, std::countr_zero(empty), random().below(kFourOneIn) == 0 ? 2 : 1);
  }

  CLEW_EVERY_VECTOR_WIDTH void prepare() {
    legal_ = 0;
    for (const Position& tilted : grid_.tiltsOf(position_)) {
      choices_[legal_].position = tilted;
      legal_ += tilted != position_ ? 1 : 0;
    }
    for (size_t i = 0; i < legal_; ++i) {
      grid_.findFeatures(choices_[i].position, choices_[i].features);
      trainer_.learner_.prefetch(choices_[i].features);
    }
  }

  Choice& best() {
    size_t best = 0;
    for (size_t i = 0; i < legal_; ++i) {
      choices_[i].logOdds = trainer_.learner_.evaluate(choices_[i].features);
      best = choices_[i].logOdds < choices_[best].logOdds ? i : best;
    }
    return choices_[best];
  }

  /// Teaches the board of `move` its lambda-return, if what follows the last board played has this risk.
  void learn(size_t move, float risk, const Lesson& lesson) {
    for (size_t later = moves_ - 1; later > move; --later)
      risk = kDiscount * (kLambda * risk + (1 - kLambda) * played(later).risk);
    trainer_.learner_.learn(played(move).features, risk, lesson, random());
  }

  /// Teaches all the boards that still wait for their targets.
  void flush(float risk, const Lesson& lesson) {
    for (size_t back = 1; back <= std::min(moves_, kDelay); ++back) learn(moves_ - back, risk, lesson);
    moves_ = 0;
  }

  Trainer& trainer_;
  Grid grid_;
  size_t leg_ = 0;
  int64_t end_ = 0;
  /// One move in this many is random, or none for 0.
  int slipOneIn_ = 0;
  Position position_;
  Position handover_;
  std::array<Choice, 4> choices_{};
  size_t legal_ = 0;
  std::array<Choice, 2 * kDelay> history_{};
  size_t moves_ = 0;
};

Trainer::Trainer(int size, uint64_t seed)
    : size_(size), random_(seed, core::Stream::FirstPlayer), legs_(size), learner_(size, random_) {}

Trainer::Trainer(int size, core::ByteReader& reader)
    : size_(size),
      moves_(reader.integer()),
      random_(core::Random::resumed(reader.number())),
      legs_(size, reader),
      learner_(size, reader) {}

Trainer Trainer::resume(std::string_view bytes) {
  if (bytes.starts_with(kTupleSignature))
    throw core::Error(
        "it trains the n-tuple network of Clew 0.1; that release can write its data, which --data still "
        "takes");
  if (!bytes.starts_with(kSignature)) throw core::Error("it is not the state of a training run");
  core::ByteReader reader(bytes.substr(kSignature.size()));
  const int64_t size = reader.integer();
  if (size < 3 || size > kLargestSize) throw core::Error("it is damaged");
  return {static_cast<int>(size), reader};
}

std::string Trainer::save() const {
  core::ByteWriter writer;
  writer.integer(size_).integer(moves_).number(random_.state());
  legs_.write(writer);
  learner_.write(writer);
  return std::string(kSignature) + writer.bytes();
}

template <class Grid>
void Trainer::trainOn(const Grid& grid, int64_t moves, const Lesson& lesson) {
  std::vector<Run<Grid>> runs;
  runs.reserve(kRuns);
  while (runs.size() < kRuns) runs.emplace_back(*this, grid);
  for (int64_t move = 0; move < moves; ++move) runs[static_cast<size_t>(move) % kRuns].play(lesson);
}

void Trainer::train(int64_t moves, const Lesson& lesson) {
  size_ == 4 ? trainOn(BitGrid(), moves, lesson) : trainOn(RowGrid(size_), moves, lesson);
  moves_ += moves;
}

}  // namespace clew::twenty48
