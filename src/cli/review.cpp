#include "cli/review.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/opening.hpp"
#include "games/catalog/catalog.hpp"
#include "games/catalog/engines.hpp"
#include "shell/report.hpp"
#include "shell/terminal.hpp"

namespace clew::cli {
namespace {

/// Of a curve, in words.
constexpr size_t kPointsShown = 12;

play::Review reviewOf(const record::Record& record, EngineData data) {
  const std::unique_ptr<play::Engine> engine = games::makeEngine(record.game);
  if (games::catalog().of(record).reviewNeedsData()) engine->supply(data(record.game));
  return engine->review(record)->finish();
}

shell::Report reportOf(const record::Record& record, const play::Review& review) {
  shell::Report report{{"game", record.game},
                       {"steps", record.inputs.size()},
                       {"verdict", review.verdict.english()},
                       {"turning_point", review.turningPoint},
                       {"partial", review.partial},
                       {"moments", shell::Report::array()},
                       {"curves", shell::Report::object()}};
  for (const play::Review::Moment& moment : review.moments) {
    report["moments"].push_back({{"kind", moment.kind},
                                 {"step", moment.step},
                                 {"words", moment.words.english()},
                                 {"better", moment.better}});
  }
  for (const play::Review::Curve& curve : review.curves)
    report["curves"][curve.id] = {{"most", curve.most}, {"values", curve.values}};
  if (review.accuracy) report["accuracy"] = *review.accuracy / 10.0;
  for (const std::optional<play::Grade>& grade : review.grades)
    report["grades"].push_back(grade ? shell::Report(nameOf(*grade)) : shell::Report());
  return report;
}

void printWords(const play::Review& review) {
  shell::printLine(review.verdict.english());
  if (review.accuracy) shell::printLine(fmt::format("Accuracy {:.1f}", *review.accuracy / 10.0));
  shell::printLine("");
  for (const play::Review::Moment& moment : review.moments)
    shell::printLine(fmt::format("step {}: {}", moment.step, moment.words.english()));
  for (const play::Review::Curve& curve : review.curves) {
    const size_t last = curve.values.size() - 1;
    const size_t stride = last / kPointsShown + 1;
    std::string points;
    for (size_t step = 0; step < last; step += stride) points += fmt::format(" {}", curve.values[step]);
    shell::printLine("");
    shell::printLine(
        fmt::format("{}, of {}, every {} steps and at the end:", curve.name.english(), curve.most, stride));
    shell::printLine(fmt::format(" {} {}", points, curve.values.back()));
  }
}

}  // namespace

shell::Command reviewCommand(EngineData data) {
  const auto run = [data](const shell::Args& args) {
    const std::string given = args.text("FILE");
    const record::Record record = core::within(
        placeOfGame(given), [&] { return games::catalog().replay(readGiven(given).bytes).record(); });
    const play::Review review = reviewOf(record, data);
    args.has("--json") ? shell::print(reportOf(record, review), true) : printWords(review);
    return shell::kSuccess;
  };
  return {.name = "review",
          .summary = "Say where a game turned, and what would have been better",
          .example = "clew review game.clew",
          .parameters = {{"FILE", "A .clew file, a link, or - for standard input"}, shell::jsonFlag()},
          .run = run};
}

}  // namespace clew::cli
