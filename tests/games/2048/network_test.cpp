#include <rapidcheck.h>

#include <cmath>

#include "games/2048/boards.hpp"
#include "games/2048/engine/network/log_odds.hpp"
#include "games/2048/engine/search/calibration.hpp"
#include "games/2048/native/packing.hpp"
#include "games/2048/native/trainer.hpp"
#include "shell/gzip.hpp"
#include "support/careless_player.hpp"
#include "support/checks.hpp"

namespace clew::twenty48 {
namespace {

using test::refusal;
using testing::HasSubstr;

Risk riskOn(const Network& network, const Board& board) {
  const RowGrid rows(board.size);
  return board.size == 4 ? network.riskOf(BitGrid(), *BitGrid::positionOf(board))
                         : network.riskOf(rows, *rows.positionOf(board));
}

TEST(Features, SqueezingClosesTheGapsAmongLargeTilesAlone) {
  const auto bits = [](const std::string& rows) { return *toBits(parseBoard(rows + ",0,0,0,0,0,0,0,0")); };
  EXPECT_EQ(squeeze(bits("32768,4096,4096,1024,256,32,0,2")).bits, bits("2048,1024,1024,512,256,32,0,2"));
  EXPECT_EQ(squeeze(bits("32768,4096,4096,1024,256,32,0,2")).large, 0b1001010U);
}

TEST(Features, StayWithinTheirTablesWithAnyTiles) {
  EXPECT_TRUE(rc::check([](const Cells& cells, bool small, uint8_t lowest) {
    const RowGrid grid(small ? 3 : 5);
    Features features;
    grid.findFeatures(*grid.positionOf(boardOf(cells, grid.size(), 1 + lowest % 12, 19)), features);
    RC_ASSERT(features.indices().size() == Features::countOn(grid.size()));
    for (size_t i = 0; i < features.indices().size(); ++i)
      RC_ASSERT((features.indices()[i] >> Features::kValueBits) == i);
  }));
}

TEST(Network, JudgesEveryOrientationOfABoardAlikeOnEverySize) {
  EXPECT_TRUE(rc::check([](const Cells& cells, uint8_t size) {
    const Board board = boardOf(cells, 3 + size % 3, 1, 14);
    Board mirror = board;
    for (int cell = 0; cell < board.cells(); ++cell)
      mirror[cell % board.size * board.size + cell / board.size] = board[cell];
    const Network& network = *builtInNetworks()->forSize(board.size);
    RC_ASSERT(riskOn(network, board) == riskOn(network, turned(board)));
    RC_ASSERT(riskOn(network, board) == riskOn(network, mirror));
  }));
}

TEST(Network, FitsItsDownloadBudget) { EXPECT_LE(builtInData().size(), 8'000'000U); }

TEST(Network, RefusesOtherData) {
  const std::string network = packNetwork(Trainer(3, 1).learner(), 0);
  const std::string data = joinNetworks({{3, network}});
  EXPECT_NE(Networks(data).forSize(3), nullptr);
  EXPECT_THAT(refusal([] { return Networks("<html>"); }), HasSubstr("not the data"));
  EXPECT_THAT(refusal([&] { return Networks(joinNetworks({{6, network}})); }), HasSubstr("not the data"));
  EXPECT_THAT(refusal([&] {
                return Networks(joinNetworks({{3, splitNetworks(shell::gunzip(builtInData())).at(5)}}));
              }),
              HasSubstr("not the data"));
  EXPECT_THAT(refusal([&] { return Networks(data.substr(0, data.size() - 2)); }), HasSubstr("cut short"));
  EXPECT_THAT(refusal([&] { return Networks(test::replaced(data, "k\n\x02", "k\n\x03")); }),
              HasSubstr("newer"));
  EXPECT_THAT(refusal([&] { return shell::gunzip(data); }), HasSubstr("not a gzip file"));
  EXPECT_THAT(refusal([&] { return shell::gunzip(shell::gzip(data).substr(0, 20)); }),
              HasSubstr("cut short"));
}

TEST(Network, DataOfVersion1JudgesAsItDidInItsRelease) {
  Search search(std::make_shared<const Networks>(shell::gunzip(test::fixture("engines/2048-v1.gz"))));
  const Advice& advice = search.advise(parseBoard("128,64,16,8, 4,8,32,8, 2,0,4,2, 0,0,0,2"), 5000);
  EXPECT_TRUE(advice.trained);
  EXPECT_THAT(advice.risks, testing::ElementsAre(351572155, 378941024, 387527195, 371795659));
  EXPECT_FALSE(search.advise(parseBoard("2,0,0, 0,0,0, 0,0,2"), 0).trained);
}

TEST(Calibration, KeepsTheOrderOfRisksAndACertainLoss) {
  for (const int size : {3, 4, 5}) {
    Risk last = 0;
    for (int logOdds = -kWidestLogOdds; logOdds <= kWidestLogOdds; ++logOdds) {
      const Risk chance = chanceToLose(riskOfLogOdds(logOdds), size);
      ASSERT_GE(chance, last) << size << ", " << logOdds;
      ASSERT_LT(chance - last, kLost / 500) << "a jump at " << size << ", " << logOdds;
      last = chance;
    }
    EXPECT_LT(chanceToLose(0, size), kLost / 100'000);
    EXPECT_EQ(chanceToLose(kLost, size), kLost);
  }
}

TEST(Trainer, GoesOnFromItsStateAsIfItHadNotStopped) {
  Trainer trainer(3, 1);
  trainer.train(3000, {});
  Trainer resumed = Trainer::resume(trainer.save());
  trainer.train(3000, {});
  resumed.train(3000, {});
  const std::string state = trainer.save();
  EXPECT_TRUE(state == resumed.save());
  EXPECT_THAT(refusal([] { Trainer::resume("2,2"); }), HasSubstr("not the state"));
  EXPECT_THAT(refusal([] { Trainer::resume("clew-2048-training 1\n"); }),
              HasSubstr("that release can write its data"));
  EXPECT_THAT(refusal([&] { Trainer::resume(state.substr(0, 5000)); }), HasSubstr("cut short"));
}

TEST(Trainer, LearnsAndItsDataJudgesAsItDoes) {
  Trainer trainer(4, 1);
  trainer.train(400'000, {});
  EXPECT_GT(trainer.shareReaching(9), 0.5);  // random play almost never builds 512
  std::string bytes = packNetwork(trainer.learner(), 8'000'000);
  const Network network(4, bytes);
  std::vector<float> errors;
  test::CarelessPlayer{false, 0, 20}.play(4, 1, 200, [&](const Board& board) {
    Features features;
    BitGrid::findFeatures(*BitGrid::positionOf(board), features);
    errors.push_back(std::abs(static_cast<float>(logOddsOf(riskOn(network, board))) / kLogOddsUnit -
                              trainer.learner().evaluate(features)));
  });
  std::sort(errors.begin(), errors.end());
  EXPECT_LT(errors[errors.size() / 2], 0.05);
  EXPECT_LT(errors.back(), 0.25);
}

}  // namespace
}  // namespace clew::twenty48
