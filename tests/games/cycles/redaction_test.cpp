#include "games/cycles/rules/redaction.hpp"

#include "games/cycles/engine/levels.hpp"
#include "games/cycles/play/definition.hpp"
#include "games/cycles/rules/rules.hpp"
#include "record/playthrough.hpp"
#include "record/verifier.hpp"
#include "support/checks.hpp"

namespace clew::cycles {
namespace {

TEST(Redaction, ABotIsNamedByItsProgramOrItsScriptAlone) {
  for (const auto& [command, name] : std::vector<std::pair<std::string, std::string>>{
           {"/home/ann/bots/mine --key s3cret", "mine"},
           {"KEY=s3cret python3 -u /home/ann/bot.py s3cret", "bot.py"},
           {"KEY='s3 cret' OTHER=\"a \\\" b\" THIRD=s3\\ cret ./mine", "mine"},
           {"KEY=$(cat /home/ann/key | tr a b) ./mine", "mine"},
           {"KEY=`pass show bot` \"/home/Ann Lee/mine\"", "mine"},
           {"cd /home/ann && export KEY=s3cret; . venv/bin/activate; exec env A=b ./mine 2>log", "mine"},
           {"java -Dkey=s3cret -jar ~/MyBot.jar", "MyBot.jar"},
           {"python3 -c 'print(\"s3cret\")'", "python3"},
           {"sh -c './mine --key s3cret.sh'", "sh"},
           {"./mine s3cret.py", "mine"},
           {"/a=b/mine s3cret", "mine"},
           {"./time s3cret", "bot"},
           {"ssh ann@example.org mine", "ssh"},
           {"env -u s3cret ./mine", "bot"},
           {"$(cat /home/ann/s3cret)", "bot"},
           {"2>/home/ann ./mine", "bot"},
           {"KEY=s3cret", "bot"},
           {"./human", "human bot"},
           {"./caf\xe9", "caf\ufffd"}}) {
    EXPECT_EQ(botName(command), name) << command;
  }
}

TEST(Redaction, PeopleAndLevelsKeepTheirNames) {
  for (const Level level : kLevels) {
    const record::Options options{{"blue", std::string(name(level))}, {"red", "human"}, {"arena", "a b"}};
    EXPECT_EQ(definition().shareable(options), options);
  }
  const record::Options weakened{{"blue", "champion:3"}};
  EXPECT_EQ(definition().shareable(weakened), weakened);
}

TEST(Redaction, AnOlderRecordLosesTheCommandsAndTheOutputAndStillReplays) {
  record::Playthrough game(kRules,
                           {{"blue", "KEY=s3cret python3 /home/ann/bot.py"},
                            {"red", "/home/ann/mine s3cret"},
                            {"blue_forfeit", "exited with code 1: \"no file /home/ann/s3cret\""},
                            {"red_forfeit", "answered \"s3cret\", not 1, 2, 3 or 4"},
                            {"rounds", "1"}},
                           1, 0);
  game.play(packMoves({Direction::Up, Direction::Left}));
  game.play(packForfeit(kBlue) | packForfeit(kRed));
  record::Record record = game.record();
  record.options = definition().shareable(record.options);
  EXPECT_EQ(record.options, (record::Options{{"blue", "bot.py"},
                                             {"red", "mine"},
                                             {"blue_forfeit", "exited with code 1"},
                                             {"red_forfeit", "answered something other than 1, 2, 3 or 4"},
                                             {"rounds", "1"}}));
  EXPECT_EQ(record::verify(kRules, record::readRecord(record::writeRecord(record))).hash, game.game().hash());
}

TEST(Redaction, ASecondPassChangesNothing) {
  const std::vector<std::string> pieces{" ",         " ",
                                        "/",         "'",
                                        "\"",        "\\",
                                        "$(",        ")",
                                        "`",         ";",
                                        "=",         ":",
                                        "-",         ".",
                                        ".py",       "python3",
                                        "env",       "cd",
                                        "human",     "champion:3",
                                        "answered ", "a-rather-long-name",
                                        "é",         "\xff",
                                        "\x1b",      "\u009b"};
  core::Random random(1);
  for (int i = 0; i < 20'000; ++i) {
    std::string text;
    for (int count = random.below(8); count > 0; --count)
      text += pieces[static_cast<size_t>(random.below(static_cast<int>(pieces.size())))];
    const record::Options once = definition().shareable({{"blue", text}, {"blue_forfeit", text}});
    ASSERT_EQ(definition().shareable(once), once) << text;
  }
}

}  // namespace
}  // namespace clew::cycles
