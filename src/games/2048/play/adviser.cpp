#include "games/2048/play/adviser.hpp"

namespace clew::twenty48 {

using core::Setting;

const Setting kShowMending{Setting::Kind::Toggle, "2048.coach.mending", N_("Show how to mend"), "off"};
const Setting kSuggestMoves{Setting::Kind::Toggle, "2048.coach.suggestions", N_("Suggest every move"), "off"};

void Adviser::update(const std::optional<Board>& board) {
  if (board == board_ && (!board || !askedWithoutData_ || fetching())) return;
  board_ = board;
  task_.reset();
  if (!board) return data_.reset();
  // A download that has failed is not tried again for each move.
  if (!data_) data_ = context_.tasks.fetchData(kRules.id);
  task_ = context_.tasks.ask(kRules.id, PlanRequest{*board});
  askedWithoutData_ = fetching();
}

std::optional<Plan> Adviser::planFor(const Board& board) const {
  return board == board_ && task_->reply() ? std::optional(task_->reply()->plan) : std::nullopt;
}

}  // namespace clew::twenty48
