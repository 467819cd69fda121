#include "games/2048/commands/paced_search.hpp"

namespace clew::twenty48 {

PacedSearch::PacedSearch(std::shared_ptr<const Networks> networks, const Effort& mean)
    : search_(std::move(networks)),
      pace_(mean.nodes.value_or(mean.time.count())),
      countsNodes_(mean.nodes.has_value()) {}

const Advice& PacedSearch::advise(const Board& board) {
  search_.start(board);
  for (bool goOn = pace_.wantsDeeper(search_.advice(), 0); goOn;)
    goOn = pace_.think(search_, [this] { return spent(); });
  const int64_t cost = spent();
  pace_.endMove(cost);
  moveBegan_ += std::chrono::nanoseconds(cost);
  return search_.advice();
}

int64_t PacedSearch::spent() const {
  return countsNodes_ ? search_.nodes() : (cpuTime() - moveBegan_).count();
}

}  // namespace clew::twenty48
