// What `bot`, `match` and `tournament` read from the command line.
#pragma once

#include "games/cycles/commands/referee/contest.hpp"
#include "shell/command.hpp"

namespace clew::cycles {

inline constexpr const char* kPlayerHelp =
    "easy, hard, expert, champion, champion:0 to champion:10, or a bot's command line";
/// For shell completion.
std::vector<std::string> levelNames();

/// The players, each with its time and its name.
std::vector<Entrant> parsePlayers(const shell::Args& args, const std::vector<std::string>& players);

/// A command's own parameters, followed by those of every contest.
std::vector<shell::Parameter> withContestFlags(std::vector<shell::Parameter> own);
Contest parseContest(const shell::Args& args, const std::vector<std::string>& players,
                     std::vector<Pairing> pairings);
int parseJobs(const shell::Args& args);

}  // namespace clew::cycles
