#include "games/cycles/commands/referee/journal.hpp"

#include <nlohmann/json.hpp>

#include "core/bytes.hpp"
#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace clew::cycles {
namespace {

using core::Json;

constexpr const char* kFormat = "clew-cycles-contest";
constexpr const char* kPlayersTerm = "list of players";
constexpr int kJournalVersion = 1;
/// Far more than a round can count, and little enough to be summed.
constexpr int64_t kMostInRound = int64_t{1} << 40;
constexpr std::array<std::pair<const char*, int64_t MoveTimes::*>, 5> kTimeFields{
    {{"moves", &MoveTimes::moves},
     {"total_us", &MoveTimes::total},
     {"longest_us", &MoveTimes::longest},
     {"overruns", &MoveTimes::overruns},
     {"start_us", &MoveTimes::longestStart}}};

std::string lineOf(const Json& object) {
  return object.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

uint64_t hexField(const Json& object, const char* name) {
  if (const auto number = core::parseInteger<uint64_t>(core::textField(object, name), 16)) return *number;
  throw core::Error("{0} is not a number in hex", core::quote(name));
}

Json jsonOf(const Conduct& conduct) {
  Json object{{"forfeit", conduct.forfeit}, {"start", conduct.failedToStart ? -1 : conduct.started ? 1 : 0}};
  for (const auto& [name, field] : kTimeFields) object[name] = conduct.times.*field;
  return object;
}

Conduct conductIn(const Json& object) {
  const int64_t start = core::integerField(object, "start", -1, 1);
  Conduct conduct{core::textField(object, "forfeit"), start > 0, start < 0, {}};
  for (const auto& [name, field] : kTimeFields)
    conduct.times.*field = core::integerField(object, name, 0, kMostInRound);
  return conduct;
}

RoundResult roundIn(const Json& object) {
  const auto number = [&](const char* name, int least, int most) {
    return static_cast<int>(core::integerField(object, name, least, most));
  };
  return {number("round", 1, INT32_MAX) - 1,
          {number("half_points", 0, 2), number("ticks", 0, INT32_MAX), hexField(object, "game")},
          {conductIn(core::objectField(object, "a")), conductIn(core::objectField(object, "b"))}};
}

Journal headingIn(std::string_view line) {
  if (line.find(kFormat) == std::string_view::npos)
    throw core::Error("it is not the state of a match or a tournament");
  const Json object = core::parseJsonObject(line);
  if (core::integerField(object, "version", 1) > kJournalVersion) throw core::NewerVersion();
  Journal journal{core::toHex(hexField(object, "id")).substr(8), hexField(object, "seed"), {}};
  const Json& terms = core::objectField(object, "terms");
  for (const auto& term : terms.items())
    journal.terms[term.key()] = core::textField(terms, term.key().c_str());
  return journal;
}

}  // namespace

Journal Journal::parse(std::string_view bytes) {
  const std::vector<std::string_view> lines = core::lines(core::trim(core::decode(bytes)));
  Journal journal = headingIn(lines.empty() ? "" : lines.front());
  for (size_t i = 1; i < lines.size(); ++i) {
    if (core::trim(lines[i]).empty() || (i + 1 == lines.size() && !Json::accept(lines[i]))) continue;
    RoundResult round =
        core::within({"line {0}", i + 1}, [&] { return roundIn(core::parseJsonObject(lines[i])); });
    journal.rounds.try_emplace(round.index, std::move(round));
  }
  return journal;
}

std::string Journal::bytes() const {
  std::string text = lineOf({{"format", kFormat},
                             {"version", kJournalVersion},
                             {"id", id},
                             {"seed", core::toHex(seed)},
                             {"terms", terms}});
  for (const auto& [index, round] : rounds) text += journalLine(round);
  return text;
}

std::optional<std::string> Journal::changedTerm(const Contest& contest) const {
  std::optional<std::string> changed;
  for (const auto& [name, hash] : termsOf(contest)) {
    // Other players change other terms too, so they are the cause to name.
    if ((!terms.contains(name) || terms.at(name) != hash) && (!changed || name == kPlayersTerm))
      changed = name;
  }
  return changed;
}

std::map<std::string, std::string> termsOf(const Contest& contest) {
  std::map<std::string, core::ByteWriter> writers{{"--map", {}}};
  for (const Entrant& player : contest.players) {
    writers[kPlayersTerm].text(player.command);
    writers["--move-ms"].integer(player.time.allowed.count()).integer(player.time.thinking.count());
    writers["--grace-ms"].integer(player.time.grace.count());
    writers["--nodes"].integer(player.time.nodes.value_or(0));
  }
  for (const NamedMap& map : contest.maps) writers["--map"].text(map.text);
  writers["schedule"].number(contest.pairings.size());
  writers["--seed"].number(contest.seed);
  writers["--opening"].integer(contest.opening);
  std::map<std::string, std::string> terms;
  for (const auto& [name, writer] : writers) terms[name] = core::toHex(writer.hash());
  return terms;
}

std::string journalLine(const RoundResult& round) {
  return lineOf({{"round", round.index + 1},
                 {"half_points", round.score.halves},
                 {"ticks", round.score.ticks},
                 {"game", core::toHex(round.score.game)},
                 {"a", jsonOf(round.players[0])},
                 {"b", jsonOf(round.players[1])}});
}

}  // namespace clew::cycles
