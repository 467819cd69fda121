#include <nlohmann/json.hpp>
#include <rapidcheck.h>

#include "core/random.hpp"
#include "games/2048/rules/rules.hpp"
#include "games/catalog/catalog.hpp"
#include "record/packing.hpp"
#include "record/verifier.hpp"
#include "support/checks.hpp"

namespace clew::record {
namespace {

using namespace core;
using test::refusal;
using test::replaced;
using testing::ElementsAre;
using testing::HasSubstr;

Playthrough randomGame(uint64_t seed, int tries) {
  Playthrough game(twenty48::kRules, {{"size", "5"}}, seed, 1234);
  Random random(seed, Stream::FirstPlayer);
  for (int i = 0; i < tries; ++i) game.play(static_cast<Input>(random.below(4)), 100);
  return game;
}

TEST(Packing, EveryListComesBack) {
  EXPECT_TRUE(rc::check([](const std::vector<std::pair<uint32_t, uint8_t>>& runs, uint8_t shift) {
    std::vector<uint32_t> values;
    for (const auto& [value, count] : runs)
      values.insert(values.end(), count % (1U + shift), value >> (shift % 32));
    RC_ASSERT(unpack(fromBase64(toBase64(pack(values)))) == values);
  }));
  const std::vector<Fixed2> path{{INT32_MAX, INT32_MIN}, {INT32_MIN, INT32_MAX}, {0, -1}};
  EXPECT_EQ(unpackPath(packPath(path)), path);
}

TEST(Packing, TakesTwoBitsForADirectionAndNextToNothingForARun) {
  std::vector<uint32_t> moves(1000);
  Random random(1);
  for (uint32_t& move : moves) move = static_cast<uint32_t>(random.below(4));
  EXPECT_LT(pack(moves).size(), 260);
  EXPECT_LT(pack(std::vector<uint32_t>(100'000, 777)).size(), 12);
}

TEST(Packing, RefusesAHugeCountBeforeMakingRoomForIt) {
  EXPECT_THAT(refusal([] { unpack(ByteWriter().number(uint64_t{1} << 40).number(0).bytes()); }),
              HasSubstr("more than"));
}

TEST(Record, ComesBackWholeEvenWhenReformatted) {
  Playthrough game = randomGame(UINT64_MAX, 200);
  game.undo();
  const std::string text = writeRecord(game.record());
  EXPECT_EQ(readRecord(text), game.record());
  EXPECT_EQ(readRecord("\xEF\xBB\xBF" + replaced(Json::parse(text).dump(4), "\n", "\r\n")), game.record());
}

TEST(Record, NoChangeOfOneByteIsReadAsAnotherGame) {
  const Record record = randomGame(3, 40).record();
  const std::string text = writeRecord(record);
  int refused = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    std::string changed = text;
    changed[i] = static_cast<char>(changed[i] ^ 1);
    refused += refusal([&] { EXPECT_EQ(readRecord(changed), record); }).empty() ? 0 : 1;
    if (i + 2 < text.size()) EXPECT_NE(refusal([&] { readRecord(text.substr(0, i)); }), "");
  }
  EXPECT_GT(refused, text.size() * 9 / 10);
}

TEST(Record, ANewerFormatOrNewerRulesAreNotDamage) {
  Record record = randomGame(3, 10).record();
  EXPECT_THROW(readRecord(replaced(writeRecord(record), "\"version\": 1", "\"version\": 2")), NewerVersion);
  record.rules = 2;
  EXPECT_THROW(verify(twenty48::kRules, record), NewerVersion);
}

TEST(Record, EveryStoredVersionOpensAndReplays) {
  for (const char* name : {"cycles", "2048", "dive"}) {
    const Record record = readRecord(test::storedRecord(name));
    EXPECT_EQ(record.game, name);
    EXPECT_GT(verify(games::catalog().of(record).rules(), record).inputs.size(), 50);
  }
}

TEST(Playthrough, RefusesARecordThatDoesNotReplay) {
  const Record good = randomGame(4, 50).record();
  const auto refusalAfter = [&](auto change) {
    Record record = good;
    change(record);
    return refusal([&] { verify(twenty48::kRules, record); });
  };
  EXPECT_EQ(refusalAfter([](Record& r) { r.inputs[6] = 9; }), "step 7 is against the rules");
  EXPECT_THAT(refusalAfter([](Record& r) { ++r.hash; }), HasSubstr("replays to the state"));
  EXPECT_THAT(refusalAfter([](Record& r) { ++r.result["score"]; }), HasSubstr("its result"));
}

TEST(Playthrough, UndoAndSeekPassThroughEveryEarlierState) {
  Playthrough game(twenty48::kRules, {{"size", "5"}}, 9, 0);
  std::vector<uint64_t> hashes{game.game().hash()};
  for (Input move = 0; game.steps() < 600; ++move) {
    ASSERT_FALSE(game.game().over());
    if (game.play(move % 4, 10)) hashes.push_back(game.game().hash());
  }
  for (const size_t step : {0U, 1U, 511U, 512U, 513U, 600U}) EXPECT_EQ(game.seek(step)->hash(), hashes[step]);
  EXPECT_FALSE(game.marks().ranksApart());
  while (game.undo()) ASSERT_EQ(game.game().hash(), hashes[game.steps()]);
  EXPECT_EQ(game.steps(), 0);
  EXPECT_TRUE(game.marks().ranksApart());

  for (Input move = 0; game.steps() == 0; ++move) game.play(move, 10);
  EXPECT_EQ(playingTime(game.record(), 1), 6010);
}

TEST(Marks, ComeBackFromARecordAndAnUnknownWordCountsAsHelp) {
  const Marks marks{
      .origin = Origin::Challenge, .help = {Help::Hint, Help::Weakened}, .target = {{"score", -3}}};
  Record record = Playthrough(twenty48::kRules, {}, 1, 0, marks).record();
  EXPECT_EQ(marksOf(readRecord(writeRecord(record))), marks);
  EXPECT_THAT(record.help, ElementsAre("challenge", "hint", "weakened"));
  record = {.help = {"telepathy"}};
  EXPECT_TRUE(marksOf(record).ranksApart());
}

}  // namespace
}  // namespace clew::record
