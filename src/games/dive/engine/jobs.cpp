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
  explicit MapCheck(std::string_view request) : request_(request) {}

  int advance() {
    if (inspection_) return inspection_->advance();
    const std::string_view text = std::string_view(request_).substr(1);
    const bool isDraft = request_.front() == static_cast<char>(CheckRequest::Form::Draft);
    TiledMap drawing = isDraft ? drawingOf(parseCave(text)) : surveyTiledMap(text);
    checked_ = {"", drawing.refusals, drawing.notes};
    if (!drawing.refusals.empty()) return 100;
    if (canStart(drawing)) checked_.cave = formatCave(drawing.cave);
    inspection_ = beginInspection(std::move(drawing));
    return 0;
  }

  CheckedCave result() const {
    CheckedCave checked = checked_;
    if (inspection_) checked.problems = inspection_->result().problems;
    return checked;
  }

 private:
  std::string request_;
  CheckedCave checked_;
  std::unique_ptr<core::Stepwise<Inspection>> inspection_;
};

std::string packOptions(const Cave& cave) {
  core::ByteWriter writer;
  return record::write(writer, writeSetup({.cave = formatCave(cave)})).bytes();
}

class DiveEngine final : public play::Engine {
 public:
  std::unique_ptr<play::Job> start(std::string_view request) override {
    const auto check = std::make_shared<MapCheck>(request);
    return play::makeSlowJob([check] { return check->advance(); },
                             [check] { return packCheckedCave(check->result()); });
  }

  std::unique_ptr<play::Job> make(const record::Options& recipe) override {
    const Setup setup = readSetup(recipe);
    const std::shared_ptr<core::Stepwise<Cave>> maker = beginCave(setup.descent.value(), setup.edition);
    return play::makeSlowJob([maker] { return maker->advance(); },
                             [maker] { return packOptions(maker->result()); });
  }

  std::unique_ptr<play::Reviewer> review(const record::Record& record) override {
    return makeReviewer(record);
  }
};

}  // namespace

std::unique_ptr<play::Engine> makeEngine() { return std::make_unique<DiveEngine>(); }

}  // namespace clew::dive
