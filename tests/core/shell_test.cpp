#include "core/text.hpp"
#include "shell/last_words.hpp"
#include "shell/terminal.hpp"
#include "support/checks.hpp"

namespace clew::shell {
namespace {

TEST(Terminal, EveryControlCharacterIsShownAsText) {
  EXPECT_EQ(escapeControls("a\x1b[2J\n\x7f\u009b é ж \x9b"), "a\\x1b[2J\\x0a\\x7f\\x9b é ж \ufffd");
  EXPECT_EQ(core::printable("a\x1b\x7f\u0080\u009f\u00a0ж"), "a    \u00a0ж");
}

TEST(LastWords, AreTheCauseAndNotWhatFollowsIt) {
  constexpr int kAborted = 134;
  EXPECT_EQ(lastWords("Traceback:\n  File \"bot.py\", line 1\n    f()\nKeyError: 3\n", 1), "KeyError: 3");
  EXPECT_EQ(lastWords("bot.js:1\n\nError: boom\n    at f (bot.js:1) {\n  code: 1\n}\n\nNode.js v18.1.0\n", 1),
            "Error: boom");
  EXPECT_EQ(lastWords("java.lang.Error: boom\n\tat Bot.main(Bot.java:3)\n", 1), "java.lang.Error: boom");
  EXPECT_EQ(lastWords("panicked at main.rs:2:5:\nboom\nnote: run with `RUST_BACKTRACE=1`\n", 101), "boom");
  EXPECT_EQ(lastWords("terminate called\n  what():  boom\nAborted (core dumped)\n", kAborted),
            "what():  boom");
  EXPECT_EQ(lastWords("boom\nrun.sh: line 2:    99 Aborted        ./bot\n", kAborted), "boom");
  EXPECT_EQ(lastWords("boomAborted\n", kAborted), "boom");
  EXPECT_EQ(lastWords("Aborted\n", kAborted), "");
  EXPECT_EQ(lastWords("Aborted by the user\n", kAborted), "Aborted by the user");
}

}  // namespace
}  // namespace clew::shell
