#include "games/dive/engine/jobs.hpp"

#include "games/dive/caves/abyss/abyss.hpp"
#include "games/dive/caves/check.hpp"
#include "games/dive/engine/requests.hpp"
#include "games/dive/engine/review.hpp"

namespace clew::dive {
namespace {

/// The map is read in the first piece, so that a refusal is the job's reply.
class MapCheck {
 public:
  explicit MapCheck(std::string_view map) : map_(map) {}

  int advance() {
    if (inspection_) return inspection_->advance();
    TiledMap drawing = readTiledMap(map_);
    cave_ = formatCave(playableCave(drawing));
    inspection_ = beginInspection(std::move(drawing));
    return 0;
  }

  CheckedCave result() const {
    CheckedCave checked{cave_};
    for (const Problem& problem : inspection_->result().problems) checked.problems.push_back(problem.words());
    return checked;
  }

 private:
  std::string map_;
  std::string cave_;
  std::unique_ptr<core::Stepwise<Inspection>> inspection_;
};

std::string packCave(const Cave& cave) {
  core::ByteWriter writer;
  return record::write(writer, writeSetup({.cave = formatCave(cave)})).bytes();
}

class DiveEngine final : public play::Engine {
 public:
  std::unique_ptr<play::Job> start(std::string_view map) override {
    const auto check = std::make_shared<MapCheck>(map);
    return play::makeSlowJob([check] { return check->advance(); },
                             [check] { return packCheckedCave(check->result()); });
  }

  std::unique_ptr<play::Job> make(const record::Options& recipe) override {
    const Setup setup = readSetup(recipe);
    const std::shared_ptr<core::Stepwise<Cave>> maker = beginCave(setup.descent.value(), setup.edition);
    return play::makeSlowJob([maker] { return maker->advance(); },
                             [maker] { return packCave(maker->result()); });
  }

  std::unique_ptr<play::Reviewer> review(const record::Record& record) override {
    return makeReviewer(record);
  }
};

}  // namespace

std::unique_ptr<play::Engine> makeEngine() { return std::make_unique<DiveEngine>(); }

}  // namespace clew::dive
