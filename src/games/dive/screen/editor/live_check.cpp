#include "games/dive/screen/editor/live_check.hpp"

#include <algorithm>

#include "games/dive/rules/rules.hpp"
#include "games/dive/screen/editor/words.hpp"

namespace clew::dive {

void LiveCheck::start(play::Tasks& tasks, const Cave& cave) {
  if (cave == cave_ && stage_ != Stage::Failed) return;
  cave_ = cave;
  stage_ = Stage::Checking;
  task_ = tasks.ask(kRules.id, CheckRequest{CheckRequest::Form::Draft, formatCave(cave)});
}

void LiveCheck::update() {
  if (!task_ || !task_->finished()) return;
  const play::TaskHandle<CheckRequest::Reply> task = std::move(task_);
  marks_.clear();
  stage_ = task->failed() || !task->reply() || !task->reply()->result ? Stage::Failed : Stage::Done;
  if (stage_ == Stage::Failed) return;
  const std::vector<Problem>& problems = task->reply()->result->problems;
  const bool isShut = std::any_of(problems.begin(), problems.end(), [](const Problem& each) {
    return each.fault == Fault::NoOpener || each.fault == Fault::OpenerOutOfReach;
  });
  for (const Problem& problem : problems) {
    // A gate that stays shut is the likely cause, and digging round it would be no cure.
    if (isShut && problem.fault == Fault::CutOff) continue;
    Mark mark{adviceOn(problem), problem.place};
    if (!mark.at && problem.object)
      mark.at = problem.object->id < 0 ? cave_.base
                                       : centreOf(cave_.things.at(static_cast<size_t>(problem.object->id)));
    marks_.push_back(std::move(mark));
  }
}

}  // namespace clew::dive
