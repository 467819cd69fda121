#include <nlohmann/json.hpp>
#include <rapidcheck.h>

#include <cmath>
#include <numbers>

#include "core/fixed.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "support/checks.hpp"

namespace clew::core {
namespace {

using test::refusal;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Text, SkipsABomAndSplitsAtEveryKindOfLineEnd) {
  EXPECT_THAT(lines(decode("\xEF\xBB\xBFone\r\n\ntwo\rтри\n")), ElementsAre("one", "", "two", "три"));
}

TEST(Text, AsksForUtf8) {
  EXPECT_THAT(refusal([] { decode("caf\xE9"); }), HasSubstr("save it as UTF-8"));
  EXPECT_THAT(refusal([] { decode({"1\0002\0", 4}); }), HasSubstr("save it as UTF-8"));
}

TEST(Text, QuotesKeepAMessageOnOneShortLine) {
  EXPECT_EQ(quote("a\nb\x1b"), "\"a b \"");
  std::string cyrillic;
  for (int i = 0; i < 100; ++i) cyrillic += "я";
  EXPECT_EQ(quote(cyrillic), '"' + cyrillic.substr(0, 80) + "…\"");
}

TEST(Error, NamesItsPlacesFromTheOutsideInAndKeepsBracesAsText) {
  const auto fail = [] { within({"line {0}", 3}, [] { throw Error("{0} is odd", "{0}"); }); };
  EXPECT_EQ(refusal([&] { within({"{0}", "a{}.txt"}, fail); }), "a{}.txt: line 3: {0} is odd");
}

TEST(Json, RefusesPastItsLimitsButNotBracketsInText) {
  EXPECT_THAT(refusal([] { parseJsonObject(std::string(100'000, '[')); }), HasSubstr("nested more than 64"));
  EXPECT_THAT(refusal([] { parseJsonObject(std::string(kMaxFileBytes + 1, ' ')); }),
              HasSubstr("larger than 16 MB"));
  EXPECT_EQ(refusal([] { parseJsonObject(R"({"a": "\")" + std::string(100, '[') + "\"}"); }), "");
  EXPECT_EQ(refusal([] { parseJsonObject("{\n\"a\": 1,\n oops}"); }), "line 3: this is not JSON");
}

TEST(Fixed, SquareRootIsExact) {
  EXPECT_TRUE(rc::check([](uint64_t bits, uint8_t shift) {
    const auto value = static_cast<int64_t>(bits >> (3 + shift % 60));
    const int64_t root = squareRoot(value);
    RC_ASSERT(root * root <= value && value < (root + 1) * (root + 1));
  }));
}

TEST(Fixed, AnglesAgreeWithTrigonometry) {
  for (int angle = 0; angle < 256; ++angle) {
    const Fixed2 v = polar(static_cast<Angle>(angle), 100'000);
    EXPECT_NEAR(v.x, 100'000 * std::cos(angle * std::numbers::pi / 128), 1.01);
    EXPECT_NEAR(v.y, 100'000 * std::sin(angle * std::numbers::pi / 128), 1.01);
  }
}

}  // namespace
}  // namespace clew::core
