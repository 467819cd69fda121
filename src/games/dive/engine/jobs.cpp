#include "games/dive/engine/jobs.hpp"

#include "games/dive/caves/abyss.hpp"
#include "games/dive/caves/check.hpp"
#include "games/dive/engine/requests.hpp"
#include "games/dive/engine/review.hpp"

namespace clew::dive {
namespace {

template <class Result>
std::unique_ptr<play::Job> jobOf(std::shared_ptr<core::Stepwise<Result>> work,
                                 std::string (*pack)(const Result&)) {
  return play::makeSlowJob([work] { return work->advance(); }, [work, pack] { return pack(work->result()); });
}

std::string packInspection(const Inspection& found) {
  ProblemWords problems;
  problems.reserve(found.problems.size());
  for (const Problem& problem : found.problems) problems.push_back(problem.words());
  return packProblems(problems);
}

std::string packCave(const Cave& cave) {
  core::ByteWriter writer;
  return record::write(writer, writeSetup({.cave = formatCave(cave)})).bytes();
}

class DiveEngine final : public play::Engine {
 public:
  std::unique_ptr<play::Job> start(std::string_view map) override {
    return jobOf<Inspection>(beginInspection(readTiledMap(map)), packInspection);
  }

  std::unique_ptr<play::Job> make(const record::Options& recipe) override {
    const Setup setup = readSetup(recipe);
    return jobOf<Cave>(beginCave(setup.descent.value(), setup.edition), packCave);
  }

  std::unique_ptr<play::Reviewer> review(const record::Record& record) override {
    return makeReviewer(record);
  }
};

}  // namespace

std::unique_ptr<play::Engine> makeEngine() { return std::make_unique<DiveEngine>(); }

}  // namespace clew::dive
