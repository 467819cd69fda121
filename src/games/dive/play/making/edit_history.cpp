#include "games/dive/play/making/edit_history.hpp"

#include <utility>

namespace clew::dive {

void EditHistory::step(SharedCave next, const void* run) {
  if (run == nullptr || run != run_) past_.push_back(std::move(present_));
  if (past_.size() > kMostSteps) past_.pop_front();
  present_ = std::move(next);
  future_.clear();
  run_ = run;
  ++revision_;
}

void EditHistory::edit(const std::function<void(Cave&)>& change, const void* run) {
  Cave changed = cave();
  change(changed);
  validate(changed);
  if (changed != cave()) step({present_.name, std::move(changed)}, run);
}

void EditHistory::rename(std::string name) {
  if (name != present_.name) step({std::move(name), cave(), present_.best}, nullptr);
}

void EditHistory::record(Result result) {
  const auto rank = [](Result each) { return std::pair(each.pearls, -each.ticks); };
  if (present_.best && rank(*present_.best) >= rank(result)) return;
  present_.best = result;
  endRun();
  ++revision_;
}

void EditHistory::shift(std::deque<SharedCave>& from, std::deque<SharedCave>& to) {
  if (from.empty()) return;
  to.push_back(std::exchange(present_, std::move(from.back())));
  from.pop_back();
  endRun();
  ++revision_;
}

}  // namespace clew::dive
