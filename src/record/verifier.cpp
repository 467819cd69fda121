#include "record/verifier.hpp"

namespace clew::record {

std::unique_ptr<Game> startGame(const Rules& rules, const Record& record) {
  if (record.rules < 1 || record.rules > rules.newest()) throw core::NewerVersion();
  return rules.versions[record.rules - 1](record.options, record.seed);
}

core::Error illegalStep(size_t step) { return core::Error(N_("step {0} is against the rules"), step); }

void checkEnding(const Record& record, const Game& replayed) {
  if (replayed.hash() != record.hash) {
    throw core::Error(N_("it replays to the state {0}, not {1}"), core::toHex(replayed.hash()),
                      core::toHex(record.hash));
  }
  const Facts result = resultOf(replayed);
  for (const auto& [name, value] : record.result) {
    if (fact(result, name) != value) throw core::Error(N_("its result is not the one that it replays to"));
  }
}

Verifier::Verifier(const Rules& rules, Record record)
    : record_(std::move(record)), game_(startGame(rules, record_)) {
  game_->setWatched(false);
}

bool Verifier::advance(size_t steps) {
  for (; steps > 0 && step_ < record_.inputs.size(); --steps) {
    const Input input = record_.inputs[step_++];
    if (game_->over() || !game_->accepts(input)) throw illegalStep(step_);
    game_->step(input);
  }
  if (step_ < record_.inputs.size()) return false;
  checkEnding(record_, *game_);
  record_.result = resultOf(*game_);
  return true;
}

Record verify(const Rules& rules, Record record) {
  Verifier verifier(rules, std::move(record));
  verifier.advance(SIZE_MAX);
  return verifier.record();
}

}  // namespace clew::record
