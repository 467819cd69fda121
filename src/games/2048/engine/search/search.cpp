#include "games/2048/engine/search/search.hpp"

#include <utility>

#include "games/2048/engine/search/plain_model.hpp"
#include "games/2048/engine/search/trained_model.hpp"

namespace clew::twenty48 {
namespace {

constexpr int kDeepest = 30;
/// This many nodes take well under a millisecond.
constexpr int64_t kNodesBetweenClocks = 1000;

}  // namespace

class Search::Deepening {
 public:
  virtual ~Deepening() = default;

  /// Returns false if the model cannot hold this board.
  virtual bool start(const Board& board) = 0;
  virtual bool deepen(int64_t nodes) = 0;
  virtual int64_t nodes() const = 0;

  Advice advice;
};

/// Iterative deepening over the moves of one board.
template <class Model>
class Search::DeepeningWith final : public Deepening {
 public:
  using Position = typename Model::Position;

  explicit DeepeningWith(Model model) : expectimax_(std::move(model)) {}

  bool start(const Board& board) override {
    const std::optional<Position> position = expectimax_.model().positionOf(board);
    if (!position) return false;
    expectimax_.forget();
    count_ = expectimax_.findOptions(*position, options_);
    if (largest(board) == kHighestRank) dropMergesPastHighest(board);
    depths_ = {};
    advise(1);
    return true;
  }

  bool deepen(int64_t nodes) override {
    while (expectimax_.busy() || chooseNext()) {
      if (expectimax_.nodes() >= nodes) return false;
      if (!expectimax_.busy()) {
        depths_[next_] = deservedDepth(next_);
        expectimax_.begin(options_[next_].position, depths_[next_]);
      }
      if (expectimax_.run(nodes)) options_[next_].risk = expectimax_.result();
    }
    advise(advice.depth + 1);
    return true;
  }

  int64_t nodes() const override { return expectimax_.nodes(); }

 private:
  /// The rules allow no tile past the highest.
  void dropMergesPastHighest(const Board& board) {
    const auto tooHigh = [&](const Option<Position>& option) {
      return largest(tilt(board, option.direction).board) > kHighestRank;
    };
    count_ = static_cast<size_t>(std::remove_if(options_.data(), options_.data() + count_, tooHigh) -
                                 options_.data());
  }

  size_t best() const {
    size_t best = 0;
    for (size_t i = 1; i < count_; ++i) best = options_[i].risk < options_[best].risk ? i : best;
    return best;
  }

  int deservedDepth(size_t option) const {
    // The root uses half the usual reduction, since missing a good move costs most here.
    return advice.depth * Expectimax<Model>::kDepthOfTwo -
           Model::reduction(options_[option].risk, options_[best()].risk) / 2;
  }

  /// Picks the best option that is due a deeper search, so that no move ranks first on a shallow result.
  bool chooseNext() {
    next_ = count_;
    for (size_t i = 0; i < count_; ++i) {
      if (deservedDepth(i) <= depths_[i]) continue;
      if (next_ == count_ || options_[i].risk < options_[next_].risk) next_ = i;
    }
    return next_ < count_;
  }

  void advise(int depth) {
    advice = {.best = {}, .risks = {}, .trained = Model::kTrained, .depth = depth};
    for (size_t i = 0; i < count_; ++i) {
      advice.risks[static_cast<size_t>(options_[i].direction)] = options_[i].risk;
    }
    if (count_ > 0) advice.best = options_[best()].direction;
  }

  Expectimax<Model> expectimax_;
  Options<Position> options_;
  size_t count_ = 0;
  /// The depth to which each option has been searched.
  std::array<int, 4> depths_{};
  size_t next_ = 0;
};

Search::Search(std::shared_ptr<const Networks> networks) : networks_(std::move(networks)) {}

Search::~Search() = default;
Search::Search(Search&&) noexcept = default;
Search& Search::operator=(Search&&) noexcept = default;

template <class Model>
std::unique_ptr<Search::Deepening> Search::deepeningWith(Model model) {
  return std::make_unique<DeepeningWith<Model>>(std::move(model));
}

std::unique_ptr<Search::Deepening> Search::trainedFor(int size) const {
  if (!networks_) return nullptr;
  if (const Network* network = networks_->forSize(size)) {
    return size == 4 ? deepeningWith(TrainedModel(BitGrid(), *network))
                     : deepeningWith(TrainedModel(RowGrid(size), *network));
  }
  return networks_->tuples() != nullptr ? deepeningWith(TrainedModel(BitGrid(), *networks_->tuples()))
                                        : nullptr;
}

void Search::start(const Board& board) {
  if (std::exchange(size_, board.size) != board.size) {
    plain_.reset();
    trained_ = trainedFor(size_);
  }
  current_ = trained_.get();
  if (trained_ && trained_->start(board)) return;
  if (!plain_) plain_ = deepeningWith(PlainModel(size_));
  plain_->start(board);
  current_ = plain_.get();
}

const Advice& Search::advise(const Board& board, int64_t nodes) {
  start(board);
  runTo(nodes);
  return advice();
}

void Search::runTo(int64_t nodes) {
  while (deepen(nodes)) {
  }
}

bool Search::deepen(int64_t nodes) { return !finished() && current_->deepen(nodes); }

void Search::runFor(std::chrono::nanoseconds time, const Clock& clock) {
  const std::chrono::nanoseconds end = clock() + time;
  while (!finished() && clock() < end) runTo(nodes() + kNodesBetweenClocks);
}

const Advice& Search::advice() const { return current_->advice; }

int64_t Search::nodes() const { return current_->nodes(); }

bool Search::finished() const { return !advice().best || advice().depth == kDeepest; }

}  // namespace clew::twenty48
