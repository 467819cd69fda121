#include "games/cycles/engine/champion.hpp"

#include <rapidcheck.h>

#include <set>

#include "games/cycles/engine/jobs.hpp"
#include "games/cycles/engine/levels.hpp"
#include "games/cycles/engine/requests.hpp"
#include "games/cycles/engine/search/matrix_game.hpp"
#include "games/cycles/engine/territory.hpp"
#include "games/cycles/rules/generated.hpp"
#include "games/cycles/rules/map.hpp"
#include "games/cycles/rules/rules.hpp"
#include "support/brute_force.hpp"
#include "support/checks.hpp"

namespace clew::cycles {
namespace {

using enum core::Direction;
using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;

/// Steps from `head` to each cell that it reaches.
std::map<std::pair<int, int>, int> distancesFrom(const Field& field, Cell head) {
  std::map<std::pair<int, int>, int> steps{{{head.x, head.y}, 0}};
  std::vector<Cell> found{head};
  for (size_t i = 0; i < found.size(); ++i) {
    for (const Direction way : core::kDirections) {
      const Cell next = neighbour(found[i], way);
      if (field.isFree(next) &&
          steps.try_emplace({next.x, next.y}, steps[{found[i].x, found[i].y}] + 1).second)
        found.push_back(next);
    }
  }
  return steps;
}

Round playExpert(Round round, Side side, const Difficulty& difficulty, int64_t nodes) {
  Champion champion({}, 14);
  core::Random random(difficulty.seed);
  while (!round.over()) {
    Moves moves{};
    moves[side] = champion.choose(round, side, difficulty, Budget(nodes));
    moves[rivalOf(side)] = chooseMove(Level::Expert, round, rivalOf(side), random);
    tick(round, moves);
  }
  return round;
}

/// One just inside, and one just past, each shape of bitboard.
constexpr std::array<Cell, 11> kSizes{{{15, 16},
                                       {16, 16},
                                       {31, 16},
                                       {15, 17},
                                       {31, 24},
                                       {32, 9},
                                       {63, 32},
                                       {63, 64},
                                       {64, 5},
                                       {3, 65},
                                       {128, 128}}};

Split splitOf(const Round& round) {
  const std::vector heads{round.bikes[kBlue].head(), round.bikes[kRed].head()};
  const Board board(round.field, heads, fastestSet());
  Split split;
  board.kernel().split(board.free, board.spotOf(heads[kBlue]), board.spotOf(heads[kRed]), split);
  return split;
}

TEST(Territory, GivesEachCellToTheNearerBikeOnFieldsOfEverySize) {
  core::Random random(1);
  for (const Cell size : kSizes) {
    const Round round = scattered(random, size.x, size.y, 15);
    const Territory territory(round);
    const auto blue = distancesFrom(round.field, round.bikes[kBlue].head());
    const auto red = distancesFrom(round.field, round.bikes[kRed].head());
    bool shared = false;
    for (int i = 0; i < size.x * size.y; ++i) {
      const std::pair place{i % size.x, i / size.x};
      const int b = blue.contains(place) ? blue.at(place) : INT32_MAX;
      const int r = red.contains(place) ? red.at(place) : INT32_MAX;
      shared |= std::max(b, r) != INT32_MAX;
      const auto nearer = b == r || std::min(b, r) == 0 ? std::nullopt : std::optional(b < r ? kBlue : kRed);
      ASSERT_EQ(territory.owner({place.first, place.second}), nearer) << size.x << " x " << size.y;
    }
    EXPECT_EQ(territory.cut(), !shared);
  }
}

TEST(Bitboards, SplitAFieldAsTerritoryDoes) {
  core::Random random(1);
  for (const Cell size : kSizes) {
    const Round round = scattered(random, size.x, size.y, 15);
    const Territory territory(round);
    const std::vector heads{round.bikes[kBlue].head(), round.bikes[kRed].head()};
    const Board board(round.field, heads, fastestSet());
    Split split;
    board.kernel().split(board.free, board.spotOf(heads[kBlue]), board.spotOf(heads[kRed]), split);
    EXPECT_EQ(split.contact == 0, territory.cut());
    for (const Side side : kSides) {
      const std::vector<Spot> own = board.list(split.own[side]);
      EXPECT_EQ(own.size(), territory.count(side));
      for (const Spot spot : own) ASSERT_EQ(territory.owner(board.cellOf(spot)), side);
    }
  }
}

TEST(Bitboards, CountTheCellsThatALateStartWouldLose) {
  core::Random random(3);
  for (const Cell size : kSizes) {
    const Round round = scattered(random, size.x, size.y, 15);
    const Split split = splitOf(round);
    for (const Side side : kSides) {
      const auto rival = distancesFrom(round.field, round.bikes[rivalOf(side)].head());
      int atStake = 0;
      int atRisk = 0;
      int depth = 1;
      for (const auto& [place, steps] : distancesFrom(round.field, round.bikes[side].head())) {
        const int lead = rival.contains(place) ? rival.at(place) - steps : INT32_MAX;
        if (steps == 0 || lead <= 0) continue;
        atStake += lead <= 2 ? 1 : 0;
        atRisk += lead <= 4 ? 1 : 0;
        depth = std::max(depth, steps);
      }
      EXPECT_EQ(std::tuple(split.atStake[side], split.atRisk[side], split.depth[side]),
                std::tuple(atStake, atRisk, depth))
          << size.x << " x " << size.y;
    }
  }
}

TEST(Bitboards, CountTheStretchesOfAFront) {
  const Split open = splitOf(parseMap("5 3\n     \n1   2\n     \n"));
  EXPECT_EQ(std::tuple(open.fronts, open.contact, open.lastContact), std::tuple(1, 2, 3));
  const Split parted = splitOf(parseMap("5 4\n     \n1 # 2\n  #  \n     \n"));
  EXPECT_EQ(std::tuple(parted.fronts, parted.contact, parted.lastContact), std::tuple(2, 3, 4));
}

TEST(Champion, ItsHopeOfASwindleNeverPassesForAProof) {
  int wins = 0;
  EXPECT_TRUE(rc::check([&](uint64_t seed) {
    core::Random random(seed);
    const Round round = scattered(random, 4 + random.below(2), 4, 10);
    const auto provesWin = [&](bool swindles) {
      Memory memory(14);
      Decision decision(round, kBlue, memory, {.swindles = swindles}, 0, random);
      Budget budget(Budget::kUnlimited);
      if (!decision.cut()) decision.deepen(budget);
      return decision.value() > kSurest;
    };
    const bool fair = provesWin(false);
    RC_ASSERT(provesWin(true) == fair);
    wins += fair ? 1 : 0;
  }));
  EXPECT_GT(wins, 5);
}

TEST(Champion, EveryInstructionSetSearchesAlike) {
  core::Random random(2);
  for (const Cell size : kSizes) {
    const Round round = scattered(random, size.x, size.y, 8);
    std::set<std::tuple<int64_t, Value, std::optional<Direction>>> results;
    for (const InstructionSet* set : instructionSets()) {
      Memory memory(12);
      core::Random same(1);
      Decision decision(round, kBlue, memory, {.set = set}, 0, same);
      Budget budget(Budget::kUnlimited);
      decision.deepen(budget, size.x > 100 ? 1 : 4);
      results.insert({budget.nodes(), decision.value(), decision.best()});
    }
    EXPECT_EQ(results.size(), 1) << size.x << " x " << size.y;
  }
}

TEST(Champion, AloneItFillsExactlyAsFarAsBruteForceCan) {
  EXPECT_TRUE(rc::check([](uint64_t seed) {
    core::Random random(seed);
    for (int i = 0; i < 10; ++i) {
      const int width = 3 + random.below(6);
      Round round = scattered(random, width, 36 / width, 14 + random.below(20));
      round.solo = true;
      const int longest = longestByBruteForce(round.field, round.bikes[kBlue].head());
      Champion champion({}, 12);
      while (!round.over())
        tick(round, {champion.choose(round, kBlue, {seed}, Budget(Budget::kUnlimited)), Up});
      RC_ASSERT(round.ticks - 1 == longest);
    }
  }));
}

TEST(Champion, OnASlowLineItKeepsOutOfTheCellsThatItsRivalMayHaveTaken) {
  // Red was last seen beside the gap, heading up. If it has turned in, the gap is a wall.
  Round round = parseMap("7 5\n     # \n     # \n  1    \n     #2\n     # \n");
  tick(round, {Right, Up});
  tick(round, {Right, Up});
  Champion champion({}, 12);
  EXPECT_THAT(champion.hedge(round, kBlue, 1, Budget(2000)), testing::Optional(testing::Ne(Right)));
  EXPECT_EQ(champion.hedge(round, kBlue, 0, Budget(2000)), std::nullopt);
}

TEST(Champion, TakesEveryForcedWinThatBruteForceFinds) {
  core::Random random(3);
  int wins = 0;
  for (int i = 0; i < 300; ++i) {
    const Round round = scattered(random, 5, 4, 15);
    const std::vector<Direction> safe = safeMoves(round, kBlue);
    if (std::none_of(safe.begin(), safe.end(),
                     [&](Direction way) { return outcomeByBruteForce(round, way) == 1; }))
      continue;
    ++wins;
    const Direction move = Champion({}, 12).choose(round, kBlue, {}, Budget(Budget::kUnlimited));
    EXPECT_EQ(outcomeByBruteForce(round, move), 1) << formatMap(round);
  }
  EXPECT_GT(wins, 50);
}

TEST(Champion, TurnsBackAtTheStartOnlyWhereTheRulesAllowIt) {
  Round round = parseMap("5 7\n## ##\n# 1 #\n## ##\n#    \n#    \n#    \n#   2\n");
  const auto move = [&] { return Champion({}, 12).choose(round, kBlue, {}, Budget(Budget::kUnlimited)); };
  EXPECT_EQ(move(), Down);
  round.anyFirstMove = false;
  EXPECT_NE(move(), Down);
}

/// Red has come down a corridor. Blue has a dead end above it, and the open field below.
constexpr const char* kRivalGoingDown =
    "7 7\n# #####\n#1###2#\n# ### #\n#     #\n#     #\n#     #\n#######\n";

TEST(Champion, NeedsNoHeadingsAfterTheFirstTick) {
  Round round = parseMap(kRivalGoingDown);
  round.ticks = 20;
  for (const Direction heading : core::kDirections) {
    round.bikes[kBlue].heading = Right;
    round.bikes[kRed].heading = heading;
    EXPECT_EQ(Champion({}, 12).choose(round, kBlue, {}, Budget(2000)), Down) << core::name(heading);
  }
}

TEST(Champion, InTheArcadeItKeepsOutOfADeadEndWhileItsRivalRidesDown) {
  Round round = parseMap(kRivalGoingDown);
  round.ticks = 20;
  round.bikes[kBlue].heading = Right;
  round.bikes[kRed].heading = Down;
  const std::unique_ptr<play::Engine> engine = makeEngine();
  const std::unique_ptr<play::Job> job =
      engine->start(MoveRequest{round, kBlue, {}, std::chrono::hours(1)}.bytes());
  EXPECT_THAT(Advice::parse(*job->advance(std::chrono::hours(1)).reply).moves, ElementsAre(Down));
}

TEST(Champion, HasASafeMoveHoweverLittleItMayThink) {
  EXPECT_TRUE(rc::check([](uint64_t seed) {
    core::Random random(seed);
    const int side = 2 + random.below(40);
    const Round round = scattered(random, side, side, random.below(45));
    const std::vector<Direction> safe = safeMoves(round, kRed);
    const Difficulty difficulty{seed, random.below(kFullStrength + 1)};
    const Direction move = Champion({}, 10).choose(round, kRed, difficulty, Budget(random.below(40)));
    RC_ASSERT(safe.empty() || std::count(safe.begin(), safe.end(), move) == 1);
  }));
}

TEST(Champion, FindsItsWayThroughTheLongestCorridor) {
  Field field(kLargestMap, kLargestMap);
  for (int y = 1; y < kLargestMap; y += 2) {
    for (int x = 1; x < kLargestMap; ++x) field.set({y % 4 == 1 ? x - 1 : x, y}, Content::Wall);
  }
  const Round round = newRound(field, {3, 0}, {0, kLargestMap - 1});
  EXPECT_EQ(Champion().choose(round, kBlue, {}, Budget(100)), Right);
}

TEST(Champion, GoesDeeperInSlicesThanInOne) {
  Champion champion;
  champion.begin(classicRound(), kBlue, {});
  const auto depthAfter = [&](int slices) {
    for (int i = 0; i < slices; ++i) {
      Budget slice(300);
      champion.think(slice);
    }
    return champion.decision()->depth();
  };
  const int first = depthAfter(1);
  EXPECT_GT(depthAfter(40), first + 1);
}

TEST(Champion, BeatsExpertFromBothSidesAndVariesItsOpenings) {
  std::set<std::string> openings;
  for (uint64_t seed = 0; seed < 6; ++seed) {
    const Side side = seed % 2;
    const Round round = playExpert(newRound(Field(21, 14), {6, 7}, {14, 7}), side, {seed * 100}, 2000);
    EXPECT_EQ(round.winner(), side) << seed;
    std::string opening;
    const std::vector<Cell>& trail = round.bikes[side].trail;
    for (size_t i = 1; i < std::min<size_t>(9, trail.size()); ++i)
      opening += core::name(wayBetween(trail[i - 1], trail[i]));
    openings.insert(opening);
  }
  EXPECT_GE(openings.size(), 4);
}

TEST(Champion, AfterDrawsItTurnsDownAHeadOnCrash) {
  // Whoever gives way in the middle cedes a little ground.
  const Round round = newRound(Field(21, 21), {9, 10}, {11, 10});
  for (uint64_t seed = 0; seed < 5; ++seed) {
    EXPECT_NE(Champion().choose(round, kBlue, {.seed = seed, .draws = 2}, Budget(3000)), Right);
  }
}

TEST(MatrixGame, MixesWhereAnyOneChoiceCouldBePunished) {
  EXPECT_THAT(equilibrium({{1, 0}, {0, 0.5}, {0, 0}}),
              ElementsAre(DoubleNear(1 / 3.0, 0.02), DoubleNear(2 / 3.0, 0.02), 0));
  EXPECT_THAT(equilibrium({{0.9, 0.1}, {0.6, 0.5}}), ElementsAre(0, 1));
}

}  // namespace
}  // namespace clew::cycles
