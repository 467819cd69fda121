#include "core/date.hpp"
#include "games/2048/play/definition.hpp"
#include "games/2048/play/ranking.hpp"
#include "games/cycles/rules/rules.hpp"
#include "play/daily.hpp"
#include "play/games.hpp"
#include "record/link.hpp"

namespace clew::play {
namespace {

using test::MemoryDisk;
using test::Player;
using test::Window2048;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

/// Two devices, which start with one game of ten moves in progress on both.
class Devices : public testing::Test {
 protected:
  Devices() {
    a.play(10);
    carry(a, b);
  }

  static ImportReport carry(Window2048& from, Window2048& to) {
    ImportReport report = to.import(from.exportAll());
    to.follow();
    return report;
  }

  static void playDaily(Window2048& window, size_t moves) {
    window.profile.slots().save(test::dailyGame(window.profile, twenty48::definition()).record(), window.now);
    window.session.open("2048-daily");
    window.play(moves);
  }

  MemoryDisk diskA;
  MemoryDisk diskB;
  Window2048 a{diskA, 1};
  Window2048 b{diskB, 2};
};

TEST_F(Devices, AGameFinishedOnOneIsFinishedOnTheOtherAndListedOnce) {
  ASSERT_EQ(b.steps(), 10);
  a.finishGame();
  a.session.newGame();
  EXPECT_EQ(carry(a, b).added, 1);
  EXPECT_TRUE(b.session.over());
  b.session.newGame();
  EXPECT_THAT(Player(diskB).profile.played(), SizeIs(1));
  EXPECT_EQ(carry(b, a).added, 0);
}

TEST_F(Devices, AnOldCopyDoesNotReopenAGameThatHasEnded) {
  a.finishGame();
  a.session.newGame();
  carry(b, a);
  EXPECT_EQ(a.steps(), 0);
  EXPECT_THAT(a.profile.played(), SizeIs(1));
}

TEST_F(Devices, AGameThatWentOnAfterAnUndoBeatsItsShorterCopyBothWays) {
  for (int i = 0; i < 4; ++i) a.session.undo();
  a.play(9, 2);
  const record::Record further = a.session.game().record();
  ASSERT_EQ(further.inputs.size(), 15);
  carry(b, a);
  carry(a, b);
  for (Window2048* device : {&a, &b}) {
    EXPECT_EQ(device->session.game().record(), further);
    EXPECT_THAT(device->profile.played(), IsEmpty());
    EXPECT_GT(twenty48::bestScore(device->profile, 3), 0) << "the score before the undo still ranks";
  }
}

TEST_F(Devices, TodaysDailyBeatsAnAbandonedOneOfYesterdayBothWays) {
  playDaily(b, 20);
  a.now = b.now += core::kDay;
  playDaily(a, 3);
  const std::string yesterdays = b.exportAll();
  carry(a, b);
  a.import(yesterdays);
  for (Window2048* device : {&a, &b}) {
    EXPECT_TRUE(dailyWaits(device->profile, twenty48::definition()));
    EXPECT_THAT(device->slot("2048-daily").inputs, SizeIs(3));
    EXPECT_EQ(device->profile.played().at(0)->steps, 20);
  }
}

TEST_F(Devices, AtTheQuotaTheReportCountsOnlyWhatIsStoredAndASecondImportBringsTheRest) {
  for (int game = 0; game < 300; ++game) {
    a.finishGame();
    a.session.newGame();
  }
  for (const size_t room : {size_t{0}, size_t{120}}) {
    diskB.room = room;
    const ImportReport report = carry(a, b);
    EXPECT_EQ(report.fault, "no space left on device");
    EXPECT_EQ(report.added, room);
    EXPECT_THAT(diskB.keys("games/"), SizeIs(room));
    EXPECT_THAT(b.profile.history().games(), SizeIs(room));
  }
  diskB.room = SIZE_MAX;
  const ImportReport report = carry(a, b);
  EXPECT_EQ(std::tuple(report.added, report.known, report.fault.has_value()), std::tuple(180, 120, false));
}

TEST(Import, LeavesOutRecordsThatDoNotReplayAndSaysSo) {
  MemoryDisk disk;
  const std::string file = test::fixture("exports/false-hashes.clewdata");
  const size_t third = file.find('\n', file.find('\n', file.find('\n') + 1) + 1) + 1;
  const std::string good =
      writeRecord(record::readRecord(test::storedRecord("2048")), record::Spacing::OneLine);
  const ImportReport report = Player(disk).import(test::replaced(file.substr(0, third), "25}", "3}") + good);
  EXPECT_EQ(std::tuple(report.added, report.refused), std::tuple(1, 2));
  EXPECT_THAT(report.refusal->what(), testing::StartsWith("line 2: step "));
  EXPECT_THAT(disk.keys(""), SizeIs(1));
}

/// An export with a line of spaces after each game, which is never in memory as a whole.
class PaddedExport final : public FileReader {
 public:
  PaddedExport(std::string header, std::vector<std::string> lines) : pieces_(std::move(lines)) {
    pieces_.insert(pieces_.begin(), std::move(header));
  }

  uint64_t size() const override { return pieces_.size() * kPieceBytes; }
  std::optional<std::string> read(uint64_t offset) override {
    // Every other answer is late, as a browser's are.
    late_ = !late_;
    if (late_) return std::nullopt;
    if (offset == size()) return "";
    std::string piece = pieces_.at(offset / kPieceBytes);
    piece.resize(kPieceBytes - 1, ' ');
    return piece + '\n';
  }

 private:
  std::vector<std::string> pieces_;
  bool late_ = false;
};

TEST(Import, TakesAFileOfAnySizeAPieceAtATime) {
  constexpr int kGames = 160;
  record::Record game = record::readRecord(test::storedRecord("2048"));
  std::vector<std::string> lines;
  for (game.started = 1; game.started <= kGames; ++game.started)
    lines.push_back(writeRecord(game, record::Spacing::OneLine));
  MemoryDisk disk;
  Player player(disk);
  Importer importer(player.profile,
                    std::make_unique<PaddedExport>(record::writeExportHeader({{}, {}, kGames}), lines));
  player.finish(importer);
  EXPECT_EQ(importer.report().added, kGames);

  // The next start reads the summaries alone.
  disk.reads = 0;
  EXPECT_THAT(Player(disk, 2).profile.played(), SizeIs(kGames));
  EXPECT_EQ(disk.reads, 1);
}

TEST(Import, RefusesALineThatNeverEndsOnceItIsLargerThanARecord) {
  MemoryDisk disk;
  EXPECT_EQ(test::refusal([&] { Player(disk).import(std::string(40 << 20, 'x')); }),
            "line 1: it is larger than 16 MB");
}

TEST(Export, StaysWholeWhenARecordTurnsOutToBeDamaged) {
  MemoryDisk disk;
  Window2048 window(disk);
  for (int game = 0; game < 3; ++game) {
    window.finishGame();
    window.session.newGame();
  }
  disk.items[disk.keys("games/").at(1)].resize(50);
  MemoryDisk elsewhere;
  EXPECT_EQ(Player(elsewhere).import(window.exportAll()).added, 2);
  EXPECT_THAT(window.profile.writes().takeLoadErrors(), SizeIs(1));
}

TEST(Export, AndALinkHoldNoBotsCommandLineFromAnOlderRecord) {
  record::Playthrough round(cycles::kRules,
                            {{"blue", "KEY=s3cret /home/ann/mine"},
                             {"red", "hard"},
                             {"rounds", "1"},
                             {"blue_forfeit", "exited with code 1: \"s3cret\""}},
                            1, 0);
  round.play(cycles::packForfeit(cycles::kBlue));
  MemoryDisk disk;
  disk.items["games/cycles-old.clew"] = writeRecord(round.record());
  Player player(disk);
  const std::string file = player.exportAll();
  const record::Record linked =
      games::catalog().replay(games::catalog().linkTo(round.record()).value()).record();
  for (const std::string& text : {file, writeRecord(linked)})
    EXPECT_THAT(text, testing::AllOf(HasSubstr("mine"), testing::Not(testing::ContainsRegex("s3cret|ann"))));
  EXPECT_EQ(player.import(file).added, 0);
}

}  // namespace
}  // namespace clew::play
