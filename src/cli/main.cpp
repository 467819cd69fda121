#include "cli/opening.hpp"
#include "cli/review.hpp"
#include "cli/serve.hpp"
#include "cli/verify.hpp"
#include "games/2048/commands/commands.hpp"
#include "games/cycles/commands/commands.hpp"
#include "games/cycles/commands/join.hpp"
#include "games/dive/commands/commands.hpp"
#include "games/rope_lab/commands/commands.hpp"
#include "shell/completion.hpp"
#include "shell/manual.hpp"
#include "shell/terminal.hpp"
#include "transport/client/network.hpp"

namespace {

using namespace clew;

constexpr std::string_view kManualEnding = R"(.SH EXIT STATUS
0 on success, 1 when a check fails, 2 for bad input, 130 after Ctrl\-C, 143 after SIGTERM, and 129 after SIGHUP.
.SH ENVIRONMENT
.TP
.B CLEW_HOME
The folder of saves and settings. It is \fI$XDG_DATA_HOME/clew\fR unless this is set.
.TP
.B CLEW_SITE
The address of a copy of the page, to which shared links then lead, and on whose server rooms open.
.TP
.B CLEW_HOST
The address on which the window listens when it hosts rooms, if not every one.
.TP
.B XDG_DOWNLOAD_DIR
Where replays and exports are saved, if not in the desktop's folder for downloads.
)";

std::string engineData(std::string_view game) { return game == "2048" ? twenty48::engineData() : ""; }

std::vector<shell::Command> cyclesCommands() {
  std::vector<shell::Command> commands = cycles::commands();
  commands.push_back(cycles::joinCommand(transport::makeNetwork));
  return commands;
}

shell::Parameter maybe(const char* name, const char* help) {
  return {name, help, shell::Parameter::Takes::Maybe};
}

}  // namespace

int main(int argc, char** argv) try {
  const auto opener = [](const char* route, const char* summary, std::vector<shell::Command> children,
                         const std::optional<shell::Parameter>& file) {
    return cli::opener(route, summary, std::move(children), file, engineData);
  };
  shell::Command root = opener(
      "", "An arcade of three games about the line you leave behind",
      {
          opener("cycles", "Play Light Cycles", cyclesCommands(),
                 maybe("FILE", "A map to play on or a record to watch, or -")),
          opener("2048", "Play 2048", twenty48::commands(),
                 maybe("SAVE", "A board or a saved game to play on from, or -")),
          opener("dive", "Play Crab Dive", dive::commands(), maybe("CAVE", "A Tiled map to dive in, or -")),
          opener("rope", "Open the rope lab", rope_lab::commands(), {}),
          cli::serveCommand(),
          cli::verifyCommand(),
          cli::reviewCommand(engineData),
      },
      maybe("GAME", "A .clew file, a link to a game or a place, or -"));
  root.children.push_back(shell::manualCommand(root, CLEW_VERSION, kManualEnding));
  root.children.push_back(shell::completeCommand(root));
  return shell::dispatch(root, CLEW_VERSION, argc, argv);
} catch (const std::exception& fault) {
  shell::printError(fault.what());
  return shell::kBadInput;
}
