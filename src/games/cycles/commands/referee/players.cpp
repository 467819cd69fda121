#include "games/cycles/commands/referee/players.hpp"

#include <fmt/format.h>

#include <cstring>
#include <filesystem>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/cycles/engine/champion.hpp"
#include "games/cycles/rules/map.hpp"
#include "shell/jobs.hpp"
#include "shell/last_words.hpp"

namespace clew::cycles {
namespace {

using namespace std::chrono_literals;

constexpr auto kStartUp = 2000ms;
/// The shell's exit codes for a command that it cannot run, and for one that it cannot find.
constexpr int kNotExecutable = 126;
constexpr int kNotFound = 127;
/// The most characters of a bot's last error line to quote.
constexpr int kLongestCause = 1000;
/// How long Champion thinks before checking whether the match was stopped.
constexpr auto kLongestSlice = 1s;

class ClassicPlayer final : public Player {
 public:
  ClassicPlayer(Level level, core::Random random) : level_(level), random_(random) {}

  Direction move(const Round& round, Side side) override { return chooseMove(level_, round, side, random_); }

 private:
  Level level_;
  core::Random random_;
};

class ChampionPlayer final : public Player {
 public:
  ChampionPlayer(Difficulty difficulty, const TimeControl& time)
      : difficulty_(difficulty), time_(time.thinking), nodes_(time.nodes) {}

  Direction move(const Round& round, Side side) override {
    if (nodes_) return champion_.choose(round, side, difficulty_, Budget(*nodes_));
    // The search overruns its deadline a little.
    const auto deadline = Budget::Clock::now() + time_ - std::min<std::chrono::microseconds>(time_ / 20, 1ms);
    champion_.begin(round, side, difficulty_);
    for (bool done = false; !done;) {
      Budget slice(std::min<Budget::Clock::duration>(deadline - Budget::Clock::now(), kLongestSlice));
      done = champion_.think(slice) || Budget::Clock::now() >= deadline || shell::interrupted();
    }
    return champion_.move();
  }

  Direction moveAhead(const Round& round, Side side, int unseen) override {
    if (unseen == 0 || difficulty_.strength < kFullStrength) return move(round, side);
    // It leaves time for an ordinary search, in case this one gives no move.
    const std::optional<Direction> hedged =
        champion_.hedge(round, side, unseen, nodes_ ? Budget(*nodes_) : Budget(time_ / 2));
    return hedged ? *hedged : move(round, side);
  }

 private:
  Champion champion_;
  Difficulty difficulty_;
  std::chrono::microseconds time_;
  std::optional<int64_t> nodes_;
};

class BotPlayer final : public Player {
 public:
  BotPlayer(const std::string& command, const TimeControl& time, shell::Child::Errors errors)
      : command_(command), child_(command, std::move(errors)), limit_(time.allowed + time.grace) {}

  Direction move(const Round& round, Side side) override {
    using Kind = shell::Child::Answer::Kind;
    const auto limit = started_ ? limit_ : limit_ + kStartUp;
    const shell::Child::Answer answer = child_.ask(formatMap(round, side), limit);
    switch (answer.kind) {
      case Kind::Ended: throw ending();
      case Kind::Late: throw Forfeit(fmt::format("gave no answer in {} ms", limit.count()));
      case Kind::Flood: throw Forfeit("flooded its output: " + core::quote(answer.text));
      case Kind::Line: break;
    }
    started_ = true;
    if (answer.text.size() != 1 || answer.text[0] < '1' || answer.text[0] > '4') {
      throw Forfeit(fmt::format("answered {}, not 1, 2, 3 or 4", core::quote(answer.text)));
    }
    return core::kDirections[static_cast<size_t>(answer.text[0] - '1')];
  }

 private:
  Forfeit ending() {
    const std::optional<int> code = child_.exitCode();
    if (!code) return Forfeit("closed its output");
    const std::string_view words = shell::lastWords(child_.errorTail(), *code);
    const std::string cause = words.empty() ? "" : ": \"" + core::printable(words, kLongestCause) + '"';
    if (!started_ && (code == kNotFound || code == kNotExecutable)) {
      std::error_code absent;
      const bool isFile = std::filesystem::is_regular_file(command_, absent);
      throw core::Error(
          "{0} is not a level (easy, hard, expert or champion), and as a command it {1}{2}{3}",
          core::quote(command_), code == kNotFound ? "was not found" : "cannot be run", cause,
          isFile ? "; to run that file, put ./ or its interpreter before it, as in \"python3 bot.py\"" : "");
    }
    const std::optional<int> signal = shell::signalOf(*code);
    const std::string how = signal ? fmt::format("crashed ({})", core::lowercase(strsignal(*signal)))
                                   : fmt::format("exited with code {}", *code);
    return Forfeit(how + cause, true);
  }

  std::string command_;
  shell::Child child_;
  std::chrono::milliseconds limit_;
  bool started_ = false;
};

}  // namespace

Entrant Entrant::parse(const std::string& text, const TimeControl& time) {
  const std::string lower = core::lowercase(text);
  if (const std::optional<Level> level = findLevel(lower)) return {lower, level, kFullStrength, time};
  if (core::trim(text).empty()) throw core::Error("a player is empty: give a level or a command line");
  constexpr std::string_view kPrefix = "champion:";
  if (!lower.starts_with(kPrefix)) return {text, std::nullopt, kFullStrength, time};
  const int strength = core::parseInteger<int>(lower.substr(kPrefix.size())).value_or(-1);
  if (strength < 0 || strength > kFullStrength) {
    throw core::Error("{0}: the strength must be from 0 to {1}", core::quote(text), kFullStrength);
  }
  return {lower, Level::Champion, strength, time};
}

std::optional<std::chrono::milliseconds> Entrant::timeForMove() const {
  if (!level) return time.allowed;
  return level == Level::Champion && !time.nodes ? std::optional(time.thinking) : std::nullopt;
}

std::unique_ptr<Player> makePlayer(const Entrant& entrant, core::Random random, shell::Child::Errors errors) {
  if (!entrant.level) return std::make_unique<BotPlayer>(entrant.command, entrant.time, std::move(errors));
  if (entrant.level != Level::Champion) return std::make_unique<ClassicPlayer>(*entrant.level, random);
  return std::make_unique<ChampionPlayer>(Difficulty{random.next(), entrant.strength}, entrant.time);
}

}  // namespace clew::cycles
