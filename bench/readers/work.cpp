// Usage: readers_work [FOLDER]
// What verifying and reviewing the costliest games takes, each beside an ordinary one. With a folder, it
// saves the costliest files there instead, for bench/stalls.js.

#include <fmt/format.h>

#include <ctime>

#include "games/2048/engine/search/search.hpp"
#include "games/2048/rules/rules.hpp"
#include "games/cycles/engine/champion.hpp"
#include "games/cycles/engine/levels.hpp"
#include "games/cycles/rules/rules.hpp"
#include "games/dive/caves/abyss/abyss.hpp"
#include "games/dive/caves/auto_diver.hpp"
#include "games/dive/caves/campaign.hpp"
#include "games/dive/play/definition.hpp"
#include "inputs.hpp"
#include "record/packing.hpp"
#include "record/verifier.hpp"
#include "support/player.hpp"

namespace clew::bench {
namespace {

using record::Record;

template <class Work>
double secondsOf(Work work) {
  const std::clock_t start = std::clock();
  int runs = 0;
  for (; std::clock() - start < CLOCKS_PER_SEC / 4; ++runs) work();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / runs;
}

std::string costly(const std::string& name) { return shell::readFile(CLEW_FIXTURES "/costly/" + name); }

Record recordOf(const std::string& bytes) { return games::catalog().replay(bytes).record(); }

std::string atLimit(std::string_view name) {
  for (const Growth& growth : growths()) {
    if (growth.name == name) return growth.make(growth.most);
  }
  throw std::logic_error("no input is named " + std::string(name));
}

/// The diver swims straight down in open water until the hose is all out, and from then on swings from side
/// to side.
Record diveOnHose(int metres) {
  constexpr size_t kTicks = 30'000;
  dive::Cave cave{.hose = metres * dive::kMetre};
  cave.things.push_back({.kind = dive::Kind::Shell, .at = {-1500 * dive::kMetre, 0}});
  record::Playthrough game(dive::kRules, dive::writeSetup({.cave = formatCave(cave)}), 0, 0);
  while (game.steps() < kTicks) {
    const auto angle = static_cast<core::Angle>(game.steps() / 200 % 2 == 0 ? 48 : 80);
    game.play(dive::packCommand({angle, dive::Command::kFullEffort}));
  }
  return game.record();
}

void verifying() {
  double usual = 0;
  for (const int metres : {30, 1000}) {
    const Record record = diveOnHose(metres);
    const double step =
        secondsOf([&] { record::verify(dive::kRules, record); }) / static_cast<double>(record.inputs.size());
    if (usual == 0) usual = step;
    fmt::print("verifying a step on a hose of {:>4} m, {:>4} m of it out {:>6.2f} µs {:>5.1f}x\n", metres,
               dive::readOutcome(record.result).mostHose / 100, step * 1e6, step / usual);
  }
}

/// Five rounds of two Champions on the classic field.
Record ordinaryMatch() {
  using namespace cycles;
  record::Playthrough game(kRules, {}, 1, 0);
  std::array<Champion, 2> riders;
  for (const State* state = &record::as<State>(game.game()).state(); state->roundsPlayed() < 5;) {
    const Round& round = state->round.over() ? state->opening : state->round;
    record::Input input = 0;
    for (const Side side : kSides)
      input |= static_cast<record::Input>(riders[side].choose(round, side, {}, Budget(50))) << (2 * side);
    game.play(input);
  }
  return game.record();
}

/// A match of two Experts, who fill most of the field in each round.
Record longMatch(const record::Options& options) {
  using namespace cycles;
  record::Playthrough game(kRules, options, 1, 0);
  core::Random random(1);
  for (const State* state = &record::as<State>(game.game()).state();
       state->roundsPlayed() < 12 && !isOver(*state);) {
    const Round& round = state->round.over() ? state->opening : state->round;
    record::Input input = 0;
    for (const Side side : kSides)
      input |= static_cast<record::Input>(chooseMove(Level::Expert, round, side, random)) << (2 * side);
    game.play(input);
  }
  return game.record();
}

Record game2048(const char* size, size_t moves, int64_t nodes) {
  record::Playthrough game(twenty48::kRules, {{"size", size}}, 1, 0);
  twenty48::Search search;
  while (game.steps() < moves && !game.game().over()) {
    search.start(record::as<twenty48::State>(game.game()).state().board);
    search.runTo(nodes);
    game.play(static_cast<record::Input>(*search.advice().best));
  }
  return game.record();
}

Record autoDived(const dive::Setup& setup) {
  record::Playthrough game(dive::kRules, writeSetup(setup), 0, 0);
  const dive::Swimmer swimmer = dive::autoDive(start(setup));
  for (const record::Input input : swimmer.inputs()) game.play(input);
  return game.record();
}

dive::Setup deepestDive() {
  dive::Setup setup = dive::abyssDive({1, dive::kDeepestLevel});
  setup.cave = formatCave(dive::generateCave(*setup.descent, setup.edition));
  return setup;
}

/// The first game is the ordinary one.
void reviewing(const std::vector<std::pair<const char*, Record>>& games) {
  double usual = 0;
  for (const auto& [name, game] : games) {
    bool partial = false;
    const double seconds =
        secondsOf([&] { partial = games::makeEngine(game.game)->review(game)->finish().partial; });
    if (usual == 0) usual = seconds;
    fmt::print("reviewing {:<32} {:>8} steps {:>6.3f} s {:>5.1f}x{}\n", name, game.inputs.size(), seconds,
               seconds / usual, partial ? "  in part" : "");
    std::fflush(stdout);
  }
}

void measure() {
  verifying();
  reviewing({{"a match of five rounds", ordinaryMatch()},
             {"a whole match of two Experts", longMatch({})},
             {"the same on 128 x 128", longMatch({{"map", atLimit("a map's cells")}})},
             {"draws4.clew", recordOf(costly("draws4.clew"))},
             {"draws100k.link", recordOf(costly("draws100k.link"))},
             {"the longest match", recordOf(atLimit("a match's steps"))}});
  reviewing({{"2048 on 4 x 4", game2048("4", 2000, 2000)}, {"2048 on 5 x 5", game2048("5", 100'000, 300)}});
  reviewing({{"the campaign's last dive", autoDived(dive::campaignDive(dive::kSoloCaves - 1))},
             {"long-hose.clew", recordOf(costly("long-hose.clew"))},
             {"the deepest cave of the Abyss", autoDived(deepestDive())},
             {"the longest dive", recordOf(atLimit("a dive's steps"))}});
}

void saveFiles(const std::filesystem::path& folder) {
  for (const auto& [file, name] : {std::pair{"16-megabytes.clew", "a record's bytes"},
                                   {"longest-match.clew", "a match's steps"},
                                   {"longest-dive.clew", "a dive's steps"},
                                   {"largest-board.txt", "a board's bytes"},
                                   {"largest-map.txt", "a map's cells"},
                                   {"largest-cave.tmj", "a cave's corners"}})
    shell::writeFile(folder / file, atLimit(name));
  record::Playthrough deepest(dive::kRules, writeSetup(deepestDive()), 0, 0);
  deepest.play(0);
  shell::writeFile(folder / "deepest-cave.link", games::catalog().linkTo(deepest.record()).value());
  for (const char* name : {"draws4.clew", "draws100k.link", "long-hose.clew", "long-hose.link"})
    shell::writeFile(folder / name, costly(name));
}

}  // namespace
}  // namespace clew::bench

int main(int argc, char** argv) try {
  argc > 1 ? clew::bench::saveFiles(argv[1]) : clew::bench::measure();
} catch (const std::exception& fault) {
  std::fputs(fault.what(), stderr);
  return 1;
}
