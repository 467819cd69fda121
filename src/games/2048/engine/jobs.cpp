#include "games/2048/engine/jobs.hpp"

#include "games/2048/engine/requests.hpp"
#include "games/2048/engine/review.hpp"
#include "games/2048/engine/search/pace.hpp"
#include "games/2048/engine/tail/tail.hpp"

namespace clew::twenty48 {
namespace {

using Clock = std::chrono::steady_clock;

/// Searches one board, and then sends what `reply` makes of the search.
class SearchJob final : public play::Job {
 public:
  SearchJob(const HintRequest& request, std::shared_ptr<const Networks> networks,
            std::function<std::string(Search&)> reply)
      : search_(std::move(networks)), nodes_(request.nodes), reply_(std::move(reply)) {
    search_.start(request.board);
  }

  Progress advance(std::chrono::milliseconds budget) override {
    constexpr int64_t kNodesBetweenClocks = 2000;
    for (const Clock::time_point end = Clock::now() + budget; !finished() && Clock::now() < end;)
      search_.runTo(std::min(nodes_, search_.nodes() + kNodesBetweenClocks));
    // Only the final advice is sent, since a hint arrow that keeps changing is no help.
    return finished() ? Progress{reply_(search_), true} : Progress{};
  }

 private:
  bool finished() const { return search_.finished() || search_.nodes() >= nodes_; }

  Search search_;
  int64_t nodes_;
  std::function<std::string(Search&)> reply_;
};

class AutoplayJob final : public play::Job {
 public:
  AutoplayJob(const AutoplayRequest& request, std::shared_ptr<const Networks> networks)
      : search_(std::move(networks)), pace_(request.nodes), state_(request.state), wanted_(request.moves) {
    beginMove();
  }

  Progress advance(std::chrono::milliseconds budget) override {
    const size_t before = moves_.size();
    for (const Clock::time_point end = Clock::now() + budget; !finished() && Clock::now() < end;) {
      if (thinking_) {
        thinking_ = pace_.think(search_, [this] { return search_.nodes(); });
      } else {
        endMove();
      }
    }
    return {moves_.size() > before ? std::optional(AutoplayReply{moves_}.bytes()) : std::nullopt, finished()};
  }

 private:
  bool finished() const { return moves_.size() == wanted_ || !search_.advice().best; }

  void beginMove() {
    search_.start(state_.board);
    thinking_ = search_.advice().best && pace_.wantsDeeper(search_.advice(), 0);
  }

  void endMove() {
    const core::Direction best = *search_.advice().best;
    moves_.push_back(best);
    twenty48::advance(state_, static_cast<record::Input>(best));
    pace_.endMove(search_.nodes());
    beginMove();
  }

  Search search_;
  Pace pace_;
  State state_;
  size_t wanted_;
  std::vector<core::Direction> moves_;
  bool thinking_ = false;
};

class Engine final : public play::Engine {
 public:
  std::unique_ptr<play::Job> start(std::string_view bytes) override {
    return std::visit([this](const auto& request) { return jobFor(request); }, parseRequest(bytes));
  }

  std::unique_ptr<play::Reviewer> review(const record::Record& record) override {
    return makeReviewer(record, networks_);
  }

  void supply(std::string&& data) override { networks_ = std::make_shared<const Networks>(std::move(data)); }

 private:
  std::unique_ptr<play::Job> jobFor(const HintRequest& request) const {
    return std::make_unique<SearchJob>(request, networks_,
                                       [](Search& search) { return HintReply{search.advice()}.bytes(); });
  }

  std::unique_ptr<play::Job> jobFor(const AutoplayRequest& request) const {
    return std::make_unique<AutoplayJob>(request, networks_);
  }

  std::unique_ptr<play::Job> jobFor(const PlanRequest& request) const {
    return std::make_unique<SearchJob>(
        HintRequest{request.board, kPlanNodes}, networks_,
        [board = request.board](Search& search) { return PlanReply{planFor(board, search)}.bytes(); });
  }

  std::unique_ptr<play::Job> jobFor(const TailRequest& request) {
    if (const Rank target = targetOf(request.board); !table_ || table_->rules().target != target) {
      // The old table goes first, so that both are never in memory.
      table_.reset();
      table_ = std::make_shared<TailTable>(TailTable::Rules{target});
    }
    return play::makeSlowJob(
        [table = table_] { return table->advance(); },
        [table = table_, board = request.board] { return packChances(table->chancesOf(board.ranks)); });
  }

  std::shared_ptr<const Networks> networks_;
  std::shared_ptr<TailTable> table_;
};

}  // namespace

std::unique_ptr<play::Engine> makeEngine() { return std::make_unique<Engine>(); }

}  // namespace clew::twenty48
