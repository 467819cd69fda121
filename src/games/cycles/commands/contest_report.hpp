// What the reports of a match and of a tournament share.
#pragma once

#include "games/cycles/commands/referee/director.hpp"
#include "shell/report.hpp"

namespace clew::cycles {

/// Adds `wins`, `draws`, `losses` and `score_percent`.
void addScore(shell::Report& report, const Tally& tally);
/// Adds `elo`, `elo_low` and `elo_high`.
void addElo(shell::Report& report, const std::optional<Elo>& elo);

/// Adds the players' times and forfeits, prints the report, and names each bot that never started. `players`
/// has what to call each. Returns the exit code, given that of the rounds.
int publish(shell::Report report, const shell::Args& args, const Archive& archive, const Results& results,
            const std::vector<std::string>& players, int code);

}  // namespace clew::cycles
