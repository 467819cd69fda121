#include "cli/verify.hpp"

#include <nlohmann/json.hpp>

#include "core/bytes.hpp"
#include "games/catalog/catalog.hpp"
#include "record/verifier.hpp"
#include "shell/files.hpp"
#include "shell/report.hpp"
#include "shell/terminal.hpp"

namespace clew::cli {
namespace {

/// Adds a row for a record that holds. Returns the exit code that this file calls for.
int verifyFile(const std::string& file, shell::Report& rows) {
  bool read = false;
  try {
    const record::Record record = record::readRecord(shell::readFile(file));
    read = true;
    const record::Record replayed = record::verify(games::catalog().of(record).rules(), record);
    rows.push_back({{"file", file},
                    {"game", record.game},
                    {"steps", replayed.inputs.size()},
                    {"score", record::scoreIn(replayed.result)},
                    {"hash", core::toHex(replayed.hash)},
                    {"used_samples", false}});
    return shell::kSuccess;
  } catch (const core::Error& error) {
    shell::printError(error.at(shell::placeOf(file)).what());
    const bool newer = dynamic_cast<const core::NewerVersion*>(&error) != nullptr;
    const bool altered = dynamic_cast<const record::WrongChecksum*>(&error) != nullptr;
    return altered || (read && !newer) ? shell::kCheckFailed : shell::kBadInput;
  }
}

int verify(const shell::Args& args) {
  shell::Report report{{"records", shell::Report::array()}};
  int code = shell::kSuccess;
  for (const std::string& file : args.list("FILE"))
    code = std::max(code, verifyFile(file, report["records"]));
  shell::print(report, args.has("--json"));
  return code;
}

}  // namespace

shell::Command verifyCommand() {
  return {.name = "verify",
          .summary = "Replay records, and check that each ends in the state that it says",
          .example = "clew verify ~/.local/share/clew/games/*.clew",
          .parameters = {{"FILE", "A .clew file, or - for standard input", shell::Parameter::Takes::Many},
                         shell::jsonFlag()},
          .run = verify};
}

}  // namespace clew::cli
