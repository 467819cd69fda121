#include "games/cycles/commands/contest_flags.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "games/cycles/rules/map.hpp"
#include "shell/files.hpp"
#include "shell/jobs.hpp"

namespace clew::cycles {
namespace {

constexpr int kGraceMilliseconds = 250;
constexpr int kLongestMove = 3'600'000;
constexpr int kLongestName = 24;

std::vector<std::string> parseNames(const shell::Args& args, size_t players) {
  if (!args.has("--names")) return std::vector<std::string>(players);
  const std::string list = args.text("--names");
  std::vector<std::string> names;
  for (const std::string_view piece : core::split(list, ',')) {
    const std::string name(core::trim(piece));
    if (core::printable(name, kLongestName) != name)
      throw core::Error("--names: {0} is not plain text of at most {1} characters", core::quote(name),
                        kLongestName);
    if (!name.empty() && std::ranges::count(names, name) > 0)
      throw core::Error("--names: {0} is given twice", core::quote(name));
    names.push_back(name);
  }
  if (names.size() > players)
    throw core::Error("--names has {0} names, for {1} players", names.size(), players);
  names.resize(players);
  return names;
}

std::vector<NamedMap> parseMaps(const shell::Args& args) {
  std::vector<NamedMap> maps;
  for (const std::string& path : args.list("--map")) {
    std::error_code absent;
    const bool isFolder = std::filesystem::is_directory(path, absent);
    for (const std::string& file : isFolder ? shell::filesIn(path, ".txt") : std::vector{path})
      maps.push_back({file, formatMap(shell::parseFile(file, parseMap))});
  }
  return maps;
}

}  // namespace

std::vector<std::string> levelNames() { return {"easy", "hard", "expert", "champion"}; }

std::vector<Entrant> parsePlayers(const shell::Args& args, const std::vector<std::string>& players) {
  const std::vector<int> times = args.numbers("--move-ms", players.size(), 1, kLongestMove);
  const std::vector<int> nodes = args.numbers("--nodes", players.size(), 1, 100'000'000);
  const std::vector<std::string> names = parseNames(args, players.size());
  std::vector<Entrant> entrants;
  for (size_t i = 0; i < players.size(); ++i) {
    TimeControl time{
        .grace = std::chrono::milliseconds(args.number("--grace-ms", kGraceMilliseconds, 0, kLongestMove))};
    if (!times.empty()) time.allowed = time.thinking = std::chrono::milliseconds(times[i]);
    if (!nodes.empty()) time.nodes = nodes[i];
    entrants.push_back(Entrant::parse(players[i], time));
    entrants.back().name = names[i];
  }
  return entrants;
}

std::vector<shell::Parameter> withContestFlags(std::vector<shell::Parameter> own) {
  using Takes = shell::Parameter::Takes;
  own.insert(
      own.end(),
      {{"--names", "What to call the players, in their order", Takes::One, "NAME,..."},
       {"--map", "A map, several, or a folder of them, to take in turn", Takes::Files, "FILE"},
       {"--opening", "Random moves that start each round (0)"},
       {"--seed", "Makes the run repeatable, wherever no clock bounds it"},
       {"--move-ms", "The time for a move, or one for each player (50 for Champion, 1000 for a bot)",
        Takes::One, "N,..."},
       {"--nodes", "Positions for each of Champion's moves, in place of its time", Takes::One, "N,..."},
       {"--grace-ms", "How late a bot may answer before it forfeits (250)"},
       {"--jobs", "Rounds to play at once (one for each core)"},
       {"--state", "Keep the results in this file, and go on from those that it has", Takes::One, "FILE"},
       {"--records", "Save each round's record in this folder", Takes::One, "DIR"},
       {"--logs", "Save what each bot writes to standard error in each round, in this folder", Takes::One,
        "DIR"},
       {"--bot-stderr", "Show what bots write to standard error", Takes::Nothing},
       shell::jsonFlag()});
  return own;
}

Contest parseContest(const shell::Args& args, const std::vector<std::string>& players,
                     std::vector<Pairing> pairings) {
  return {parsePlayers(args, players), std::move(pairings), parseMaps(args), args.seed(),
          args.number("--opening", 0, 0, 1000)};
}

int parseJobs(const shell::Args& args) { return args.number("--jobs", shell::defaultJobs(), 1, 256); }

}  // namespace clew::cycles
