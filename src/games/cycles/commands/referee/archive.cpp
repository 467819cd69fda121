#include "games/cycles/commands/referee/archive.hpp"

#include <fmt/format.h>

#include <random>

#include "core/bytes.hpp"
#include "shell/files.hpp"

namespace clew::cycles {
namespace {

/// This holds a million rounds.
constexpr size_t kLargestState = size_t{512} << 20;
constexpr size_t kLargestLog = size_t{64} << 20;

/// A contest that has no bot and no clock is the same each time that it is run, and so is its ID.
std::string idOf(const Contest& contest) {
  core::ByteWriter writer;
  for (const auto& [name, hash] : termsOf(contest)) writer.text(hash);
  for (const Entrant& player : contest.players)
    writer.number(player.timeForMove() ? std::random_device()() : 0);
  return core::toHex(writer.hash()).substr(8);
}

std::string_view outcomeWords(const RoundResult& round) {
  if (round.score.halves == 1) return "drew-with";
  if (round.score.halves == 2) return round.players[1].forfeit.empty() ? "beat" : "beat-by-forfeit";
  return round.players[0].forfeit.empty() ? "lost-to" : "lost-by-forfeit-to";
}

}  // namespace

Archive::Archive(const shell::Args& args, Contest& contest, IfStopped ifStopped)
    : contest_(contest),
      journal_{idOf(contest), contest.seed, termsOf(contest)},
      state_(args.text("--state")),
      remembers_(ifStopped == IfStopped::SaveState && state_.empty()),
      records_(args, "round"),
      logs_(args.text("--logs")),
      showErrors_(args.has("--bot-stderr")) {
  if (state_.empty()) return;
  if (shell::isStandardOutput(state_)) throw core::Error("--state must be a file");
  core::within(shell::placeOf(state_), [&] { resume(args, contest); });
  // Writing it whole drops a last line that was cut short.
  shell::writeFile(state_, journal_.bytes());
}

void Archive::resume(const shell::Args& args, Contest& contest) {
  std::error_code absent;
  if (!std::filesystem::exists(state_, absent) || std::filesystem::is_empty(state_, absent)) return;
  Journal earlier = Journal::parse(shell::readFile(state_, kLargestState));
  // A command that failed at once, as for a misspelt bot, binds nobody.
  if (earlier.rounds.empty()) return;
  journal_ = std::move(earlier);
  if (!args.has("--seed")) contest.seed = journal_.seed;
  if (const std::optional<std::string> term = journal_.changedTerm(contest))
    throw core::Error("its rounds were played with another {0}: repeat that command, or name a new file",
                      *term);
}

void Archive::append(const std::filesystem::path& file, std::string_view bytes) try {
  shell::appendToFile(file, bytes);
} catch (const core::Error& error) {
  if (!failed_.exchange(true)) shell::printError(error.what());
}

shell::Child::Errors Archive::errorsOf(int round, size_t player) {
  if (logs_.empty() || contest_.players[player].level) return {showErrors_};
  const std::filesystem::path file =
      std::filesystem::path(logs_) /
      fmt::format("round-{:05}-{}-{}.log", round + 1, contest_.labelOf(player), id());
  // A round that was stopped is played again from its start.
  std::error_code absent;
  std::filesystem::remove(file, absent);
  return {showErrors_, [this, file, size = size_t{0}](std::string_view more) mutable {
            if (size > kLargestLog) return;
            size += more.size();
            append(file, size > kLargestLog ? "\n[clew: this log was cut at 64 MB]\n" : more);
          }};
}

void Archive::keep(const PlayedRound& played) {
  const RoundResult& round = played.result;
  const auto [a, b] = contest_.pairings[contest_.pairingOf(round.index)];
  if (!round.isVoid()) {
    records_.save(
        round.index + 1, played.game,
        fmt::format("{}-{}-{}-{}", contest_.labelOf(a), outcomeWords(round), contest_.labelOf(b), id()));
  }
  if (!state_.empty()) append(state_, journalLine(round));
  if (remembers_) journal_.rounds.emplace(round.index, round);
}

void Archive::suspend() {
  if (!state_.empty()) return shell::printError("stopped; the same command goes on from here");
  const std::string file = "tournament-" + id() + ".state";
  if (remembers_ && !rounds().empty() && shell::writeOrComplain(file, journal_.bytes()))
    shell::printError("stopped; to go on, repeat the command with --state " + file);
}

}  // namespace clew::cycles
