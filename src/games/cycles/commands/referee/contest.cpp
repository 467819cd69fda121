#include "games/cycles/commands/referee/contest.hpp"

#include <algorithm>
#include <cctype>

#include "games/cycles/rules/redaction.hpp"

namespace clew::cycles {
namespace {

/// Tells a player from earlier ones that are called the same.
template <class Call>
std::string numbered(size_t player, std::string_view mark, Call call) {
  int twins = 0;
  for (size_t earlier = 0; earlier < player; ++earlier) twins += call(earlier) == call(player) ? 1 : 0;
  return twins == 0 ? call(player) : call(player) + std::string(mark) + std::to_string(twins + 1);
}

std::string plainLabel(const Entrant& entrant) {
  std::string label = !entrant.name.empty() ? entrant.name
                      : entrant.level       ? entrant.command
                                            : botName(entrant.command);
  const auto isAwkward = [](unsigned char c) {
    return c < 128 && std::isalnum(c) == 0 && c != '.' && c != '-';
  };
  std::ranges::replace_if(label, isAwkward, '_');
  return label;
}

}  // namespace

std::string Contest::nameOf(size_t player) const {
  return numbered(player, " #", [this](size_t one) {
    return players[one].name.empty() ? players[one].command : players[one].name;
  });
}

std::string Contest::labelOf(size_t player) const {
  return numbered(player, "_", [this](size_t one) { return plainLabel(players[one]); });
}

std::vector<Pairing> roundRobin(size_t players) {
  std::vector<Pairing> pairings;
  for (size_t a = 0; a < players; ++a) {
    for (size_t b = a + 1; b < players; ++b) pairings.push_back({a, b});
  }
  return pairings;
}

std::vector<Pairing> gauntlet(size_t players) {
  std::vector<Pairing> pairings;
  for (size_t b = 1; b < players; ++b) pairings.push_back({0, b});
  return pairings;
}

}  // namespace clew::cycles
