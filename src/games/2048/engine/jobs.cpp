#include "games/2048/engine/jobs.hpp"

#include "games/2048/engine/pace.hpp"
#include "games/2048/engine/requests.hpp"
#include "games/2048/engine/review.hpp"

namespace clew::twenty48 {
namespace {

using Clock = std::chrono::steady_clock;

class HintJob final : public play::Job {
 public:
  HintJob(const HintRequest& request, std::shared_ptr<const Network> network)
      : search_(std::move(network)), nodes_(request.nodes) {
    search_.start(request.board);
  }

  Progress advance(std::chrono::milliseconds budget) override {
    constexpr int64_t kNodesBetweenClocks = 2000;
    for (const Clock::time_point end = Clock::now() + budget; !finished() && Clock::now() < end;)
      search_.runTo(std::min(nodes_, search_.nodes() + kNodesBetweenClocks));
    // Only the final advice is sent, since a hint arrow that keeps changing is no help.
    return {finished() ? std::optional(HintReply{search_.advice()}.bytes()) : std::nullopt, finished()};
  }

 private:
  bool finished() const { return search_.finished() || search_.nodes() >= nodes_; }

  Search search_;
  int64_t nodes_;
};

class AutoplayJob final : public play::Job {
 public:
  AutoplayJob(const AutoplayRequest& request, std::shared_ptr<const Network> network)
      : search_(std::move(network)), pace_(request.nodes), state_(request.state), wanted_(request.moves) {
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
    const auto request = parseRequest(bytes);
    if (const auto* hint = std::get_if<HintRequest>(&request))
      return std::make_unique<HintJob>(*hint, network_);
    return std::make_unique<AutoplayJob>(std::get<AutoplayRequest>(request), network_);
  }

  std::unique_ptr<play::Reviewer> review(const record::Record& record) override {
    return makeReviewer(record, network_);
  }

  void supply(std::string_view data) override { network_ = std::make_shared<const Network>(data); }

 private:
  std::shared_ptr<const Network> network_;
};

}  // namespace

std::unique_ptr<play::Engine> makeEngine() { return std::make_unique<Engine>(); }

}  // namespace clew::twenty48
