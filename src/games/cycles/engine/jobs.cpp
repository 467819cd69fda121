#include "games/cycles/engine/jobs.hpp"

#include "games/cycles/engine/champion.hpp"
#include "games/cycles/engine/requests.hpp"
#include "games/cycles/engine/review/duel_review.hpp"
#include "games/cycles/engine/review/melee_review.hpp"
#include "games/cycles/rules/setup.hpp"

namespace clew::cycles {
namespace {

using Time = Budget::Clock::duration;

std::string replyOf(const Plan& plan) {
  Advice advice{.moves = {}, .proven = plan.proven};
  for (size_t i = 1; i < plan.cells.size(); ++i)
    advice.moves.push_back(wayBetween(plan.cells[i - 1], plan.cells[i]));
  return advice.bytes();
}

/// Thinks in slices until its time is used, and replies whenever its plan changes.
class TimedJob : public play::Job {
 public:
  explicit TimedJob(Time time) : left_(time) {}

  Progress advance(std::chrono::milliseconds slice) final {
    const Time time = std::min<Time>(slice, left_);
    left_ -= time;
    Budget budget(time);
    Progress progress{.reply = {}, .finished = think(budget) || left_ == Time::zero()};
    if (std::string reply = replyOf(plan()); reply != last_) progress.reply = last_ = std::move(reply);
    return progress;
  }

 private:
  virtual bool think(Budget& budget) = 0;
  virtual Plan plan() const = 0;

  Time left_;
  std::string last_;
};

class MoveJob final : public TimedJob {
 public:
  MoveJob(Champion& champion, Time time) : TimedJob(time), champion_(champion) {}

 private:
  bool think(Budget& budget) override { return champion_.think(budget); }
  Plan plan() const override { return champion_.plan(); }

  Champion& champion_;
};

class FillJob final : public TimedJob {
 public:
  FillJob(const Round& round, Time time)
      : TimedJob(time), filler_(round.field, round.bikes[kBlue].head(), {}, table_, 1) {}

 private:
  bool think(Budget& budget) override { return filler_.improve(budget, INT32_MAX); }
  Plan plan() const override { return filler_.plan(); }

  Table<FillEntry> table_{16};
  Filler filler_;
};

/// Takes one move in each slice.
std::unique_ptr<play::Job> puzzleJob(const PuzzleRequest& request) {
  RidePuzzle puzzle = RidePuzzle::parse(request.code);
  Round now = puzzle.round;
  for (const Moves& moves : request.ticks) tick(now, moves);
  const auto found = std::make_shared<std::vector<Variation>>();
  const auto advance = [puzzle = std::move(puzzle), now = std::move(now), found] {
    const std::vector<Direction> safe = safeMoves(now, kBlue);
    if (!safe.empty()) found->push_back(variationAfter(puzzle, now, safe[found->size()]));
    return found->size() == safe.size() ? 100 : static_cast<int>(100 * found->size() / safe.size());
  };
  return play::makeSlowJob(advance, [found] { return packVariations(*found); });
}

class CyclesEngine final : public play::Engine {
 public:
  std::unique_ptr<play::Job> start(std::string_view bytes) override {
    const auto request = parseRequest(bytes);
    if (const auto* puzzle = std::get_if<PuzzleRequest>(&request)) return puzzleJob(*puzzle);
    if (const auto* fill = std::get_if<FillRequest>(&request))
      return std::make_unique<FillJob>(fill->round, fill->time);
    const auto& move = std::get<MoveRequest>(request);
    std::optional<Champion>& champion = champions_.at(move.seat);
    if (!champion) champion.emplace();
    champion->begin(move.round, move.side, move.difficulty);
    return std::make_unique<MoveJob>(*champion, move.time);
  }

  std::unique_ptr<play::Reviewer> review(const record::Record& record) override {
    return isDuel(record.options) ? makeReviewer(record) : makeMeleeReviewer(record);
  }

 private:
  /// One Champion for each side is enough, since a side has one request at a time.
  std::array<std::optional<Champion>, kMostRiders> champions_;
};

}  // namespace

std::unique_ptr<play::Engine> makeEngine() { return std::make_unique<CyclesEngine>(); }

}  // namespace clew::cycles
