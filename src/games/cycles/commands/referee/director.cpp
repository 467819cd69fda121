#include "games/cycles/commands/referee/director.hpp"

#include <set>

#include "shell/jobs.hpp"

namespace clew::cycles {

void Director::countNext() {
  Ended ended = std::move(waiting_.extract(waiting_.begin()).mapped());
  results_.add(ended.result);
  next_ = ended.result.index + 1;
  if (ended.game) archive_.keep({std::move(ended.result), std::move(*ended.game)});
}

void Director::countThoseInTurn() {
  while (!decided_ && waiting_.contains(next_)) {
    countNext();
    decided_ = next_ % 2 == 0 && enough_ && enough_(results_);
  }
}

int Director::play(int rounds, int jobs) {
  for (const auto& [index, result] : archive_.rounds()) {
    if (index < rounds) waiting_.emplace(index, Ended{result});
  }
  countThoseInTurn();
  const int first = next_;
  std::set<int> played;
  for (const auto& [index, ended] : waiting_) played.insert(index);

  const shell::StrayGuard strays;
  const int code = shell::runJobs(decided_ ? 0 : rounds - first, jobs, "rounds", [&](int offset) {
    const int index = first + offset;
    if (played.contains(index)) return;
    std::optional<PlayedRound> round =
        playRound(contest_, index, [&](size_t player) { return archive_.errorsOf(index, player); });
    const std::lock_guard lock(mutex_);
    if (round) waiting_.emplace(index, Ended{std::move(round->result), std::move(round->game)});
    countThoseInTurn();
    if (decided_) shell::stopJobs();
  });
  // After a signal, the rounds that have ended count even if earlier ones have not.
  while (!decided_ && !waiting_.empty()) countNext();
  if (code != shell::kSuccess) archive_.suspend();
  return archive_.failed() ? shell::kBadInput : code;
}

}  // namespace clew::cycles
