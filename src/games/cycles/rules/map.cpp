#include "games/cycles/rules/map.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::cycles {
namespace {

using core::Error;
using Starts = std::array<std::optional<Cell>, 2>;

void parseRow(std::string_view row, int y, Field& field, Starts& starts) {
  // Editors add and trim trailing spaces, so a short row ends in free cells.
  row = row.substr(0, row.find_last_not_of(" \t") + 1);
  if (const size_t odd = row.find_first_not_of("# 12"); odd != std::string_view::npos) {
    throw Error(N_("column {0} is not #, a space, 1 or 2"), odd + 1);
  }
  if (row.size() > static_cast<size_t>(field.width())) {
    throw Error(N_("the row has {0} cells, but the map is {1} wide"), row.size(), field.width());
  }
  for (size_t x = 0; x < row.size(); ++x) {
    const Cell cell{static_cast<int>(x), y};
    if (row[x] == '#') field.set(cell, Content::Wall);
    if (row[x] != '1' && row[x] != '2') continue;
    std::optional<Cell>& start = starts[row[x] == '1' ? kBlue : kRed];
    if (start) throw Error(N_("the start {0} is given twice"), row.substr(x, 1));
    start = cell;
  }
}

core::Message line(size_t index) { return {N_("line {0}"), index + 1}; }

/// Whether neither rider ever has a choice, and both come to a dead end at once.
bool areBothWalledIn(Round round) {
  while (!round.over()) {
    Moves moves{};
    for (const Side side : kSides) {
      const std::vector<Direction> safe = safeMoves(round, side);
      if (safe.size() > 1) return false;
      if (!safe.empty()) moves[side] = safe.front();
    }
    tick(round, moves);
  }
  return !round.winner() && round.bikes[kBlue].crash != Crash::HeadOn;
}

}  // namespace

MapSize parseMapSize(std::string_view line) {
  const std::vector<std::string_view> words = core::words(line);
  const auto number = [&](size_t i) { return words.size() == 2 ? core::parseInteger<int>(words[i]) : 0; };
  const MapSize size{number(0).value_or(0), number(1).value_or(0)};
  if (size.width < 1 || size.height < 1) {
    throw Error(N_("expected a width and a height, not {0}"), core::quote(line));
  }
  if (size.width > kLargestMap || size.height > kLargestMap) {
    throw Error(N_("a map is at most {0} x {0} cells"), kLargestMap);
  }
  return size;
}

Round parseMap(std::string_view bytes) {
  const std::vector<std::string_view> lines = core::lines(core::decode(bytes));
  size_t next = 0;
  while (next < lines.size() && core::trim(lines[next]).empty()) ++next;
  if (next == lines.size()) throw Error(N_("it is empty"));
  const MapSize size = core::within(line(next), [&] { return parseMapSize(lines[next]); });
  const size_t first = next;
  Field field(size.width, size.height);
  Starts starts;
  for (int y = 0; y < size.height; ++y) {
    if (++next == lines.size())
      throw Error(N_("the map ends after {0} of its {1} rows"), y, size.height).at(line(next - 1));
    core::within(line(next), [&] { parseRow(lines[next], y, field, starts); });
  }
  while (++next < lines.size()) {
    if (core::trim(lines[next]).empty()) continue;
    throw Error(N_("the map has more than its {0} rows"), size.height).at(line(next));
  }
  for (const Side side : kSides) {
    if (!starts[side]) throw Error(N_("the map that starts here has no start {0}"), side + 1).at(line(first));
  }
  Round round = newRound(std::move(field), *starts[kBlue], *starts[kRed]);
  round.anyFirstMove = true;
  return round;
}

Round parseArena(std::string_view bytes) {
  Round round = parseMap(bytes);
  if (areBothWalledIn(round)) throw Error(N_("both starts are walled in, so every round would be a draw"));
  return round;
}

std::string formatMap(const Round& round, Side first) {
  const Field& field = round.field;
  std::string text = std::to_string(field.width()) + ' ' + std::to_string(field.height()) + '\n';
  for (Cell cell; cell.y < field.height(); ++cell.y) {
    for (cell.x = 0; cell.x < field.width(); ++cell.x) {
      text += field.isFree(cell) ? ' ' : '#';
      if (cell == round.bikes[first].head()) text.back() = '1';
      if (cell == round.bikes[rivalOf(first)].head()) text.back() = '2';
    }
    text += '\n';
  }
  return text;
}

}  // namespace clew::cycles
