#include "record/marks.hpp"

#include <algorithm>
#include <array>

#include "core/bytes.hpp"
#include "core/text.hpp"
#include "record/packing.hpp"

namespace clew::record {
namespace {

constexpr const char* kGhostOption = "ghost";

/// In the order of Help.
constexpr std::array<std::string_view, 8> kHelpWords{"slow",  "autoplay",  "undo", "hint",
                                                     "board", "territory", "map",  "weakened"};
constexpr const char* kRetryWord = "retry";
constexpr const char* kChallengeWord = "challenge";
constexpr const char* kLateWord = "late";
constexpr const char* kDayOption = "daily";
constexpr const char* kTargetOption = "beat";

Facts parseTarget(std::string_view text) {
  Facts target;
  for (const std::string_view pair : core::words(text)) {
    const std::vector<std::string_view> sides = core::split(pair, '=');
    target[std::string(sides.front())] = core::parseInteger<int64_t>(sides.back()).value_or(0);
  }
  return target;
}

std::string formatTarget(const Facts& target) {
  std::string pairs;
  for (const auto& [name, value] : target) pairs += name + '=' + std::to_string(value) + ' ';
  return std::string(core::trim(pairs));
}

}  // namespace

Marks readMarks(const Options& options, const std::set<std::string>& words) {
  Marks marks{.day = std::string(textOption(options, kDayOption)),
              .late = words.contains(kLateWord),
              .target = parseTarget(textOption(options, kTargetOption))};
  if (!marks.day.empty()) marks.origin = Origin::Daily;
  if (words.contains(kChallengeWord) || !marks.target.empty()) marks.origin = Origin::Challenge;
  if (words.contains(kRetryWord)) marks.origin = Origin::Retry;
  for (const std::string& word : words) {
    if (word == kRetryWord || word == kChallengeWord || word == kLateWord) continue;
    marks.help.add(
        static_cast<Help>(std::find(kHelpWords.begin(), kHelpWords.end(), word) - kHelpWords.begin()));
  }
  return marks;
}

void writeMarks(const Marks& marks, Options& options, std::set<std::string>& words) {
  setOption(options, kDayOption, marks.day);
  setOption(options, kTargetOption, formatTarget(marks.target));
  if (marks.origin == Origin::Retry) words.insert(kRetryWord);
  if (marks.origin == Origin::Challenge) words.insert(kChallengeWord);
  if (marks.late) words.insert(kLateWord);
  for (size_t i = 0; i < kHelpWords.size(); ++i) {
    if (marks.help.has(static_cast<Help>(i))) words.emplace(kHelpWords[i]);
  }
}

void writeGhost(std::span<const core::Fixed2> path, Options& options) {
  options.erase(kGhostOption);
  if (!path.empty()) options[kGhostOption] = core::toBase64(packPath(path));
}

std::vector<core::Fixed2> readGhost(const Options& options) try {
  return unpackPath(core::fromBase64(textOption(options, kGhostOption)));
} catch (const core::Error&) {
  return {};  // the game itself does not depend on it
}

Options withoutMarks(Options options) {
  options.erase(kDayOption);
  options.erase(kTargetOption);
  options.erase(kGhostOption);
  return options;
}

}  // namespace clew::record
