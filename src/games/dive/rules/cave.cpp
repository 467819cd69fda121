#include "games/dive/rules/cave.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::dive {
namespace {

using core::Error;

std::string pair(int32_t x, int32_t y) { return ' ' + std::to_string(x) + ' ' + std::to_string(y); }

int32_t parseLength(std::string_view word) {
  const std::optional<int32_t> value = core::parseInteger<int32_t>(word);
  if (!value || *value < -kCaveLimit || *value > kCaveLimit) {
    throw Error(N_("{0} must be from {1} to {2}"), core::quote(word), -kCaveLimit, kCaveLimit);
  }
  return *value;
}

void parseLine(std::string_view line, Cave& cave) {
  const std::vector<std::string_view> words = core::words(line);
  if (words.empty()) return;
  std::vector<int32_t> numbers(words.size() - 1);
  std::transform(words.begin() + 1, words.end(), numbers.begin(), parseLength);
  if (words[0] == "hose" && numbers.size() == 1) {
    cave.hose = numbers[0];
  } else if (words[0] == "base" && numbers.size() == 2) {
    cave.base = {numbers[0], numbers[1]};
  } else if ((words[0] == "shell" || words[0] == "pearl") && numbers.size() == 2) {
    cave.finds.push_back(
        {words[0] == "shell" ? Find::Kind::Shell : Find::Kind::Pearl, {numbers[0], numbers[1]}});
  } else if (words[0] == "rock" && numbers.size() % 2 == 0) {
    cave.rocks.emplace_back();
    for (size_t i = 0; i < numbers.size(); i += 2) cave.rocks.back().push_back({numbers[i], numbers[i + 1]});
  } else {
    throw Error(N_("{0} is not part of a cave"), core::quote(line));
  }
}

}  // namespace

void validate(const Cave& cave) {
  size_t corners = 0;
  for (const rope::Polygon& rock : cave.rocks) corners += rock.size();
  if (corners > kMostCorners) throw Error(N_("its rocks have more than {0} corners"), kMostCorners);
  if (cave.finds.size() > kMostFinds) throw Error(N_("it has more than {0} finds"), kMostFinds);
  if (cave.hose < kMetre) throw Error(N_("its hose must be at least 1 m long"));
  if (std::none_of(cave.finds.begin(), cave.finds.end(),
                   [](const Find& f) { return f.kind == Find::Kind::Shell; })) {
    throw Error(N_("it has no shell"));
  }
}

std::string formatCave(const Cave& cave) {
  std::string text = "hose " + std::to_string(cave.hose) + "\nbase" + pair(cave.base.x, cave.base.y) + '\n';
  for (const Find& find : cave.finds) {
    text += (find.kind == Find::Kind::Shell ? "shell" : "pearl") + pair(find.at.x, find.at.y) + '\n';
  }
  for (const rope::Polygon& rock : cave.rocks) {
    text += "rock";
    for (const rope::Point corner : rock) text += pair(corner.x, corner.y);
    text += '\n';
  }
  return text;
}

Cave parseCave(std::string_view text) {
  Cave cave;
  size_t number = 0;
  for (const std::string_view line : core::lines(text))
    core::within({N_("line {0}"), ++number}, [&] { parseLine(line, cave); });
  validate(cave);
  return cave;
}

}  // namespace clew::dive
