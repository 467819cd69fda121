#include "games/cycles/engine/puzzles/ride_puzzle.hpp"

#include <algorithm>

#include "core/bytes.hpp"
#include "core/error.hpp"

namespace clew::cycles {
namespace {

using Theme = RidePuzzle::Theme;

constexpr uint64_t kPuzzleVersion = 1;

void requireOfPuzzle(bool holds) {
  if (!holds) throw core::Error(N_("it is damaged"));
}

int readBelow(core::ByteReader& reader, size_t limit) {
  const uint64_t value = reader.number();
  requireOfPuzzle(value < limit);
  return static_cast<int>(value);
}

/// Packs values of `bits` bits each, the first one lowest.
std::string packBits(const std::vector<int>& values, size_t bits) {
  std::string bytes((values.size() * bits + 7) / 8, '\0');
  for (size_t i = 0; i < values.size(); ++i)
    bytes[i * bits / 8] = static_cast<char>(bytes[i * bits / 8] | values[i] << (i * bits % 8));
  return bytes;
}

std::vector<int> unpackBits(std::string_view bytes, size_t count, size_t bits) {
  requireOfPuzzle(bytes.size() == (count * bits + 7) / 8);
  std::vector<int> values(count);
  for (size_t i = 0; i < count; ++i)
    values[i] = static_cast<uint8_t>(bytes[i * bits / 8]) >> (i * bits % 8) & ((1 << bits) - 1);
  return values;
}

bool isInside(const Field& field, Cell cell) {
  return cell.x >= 0 && cell.y >= 0 && cell.x < field.width() && cell.y < field.height();
}

/// Lays a trail on walls, up to the bike.
void addTrail(Round& round, const std::vector<Cell>& trail) {
  for (const Cell cell : trail) {
    requireOfPuzzle(isInside(round.field, cell) && round.field.at(cell) == Content::Wall);
    round.field.set(cell, trailOf(round.bikes.size()));
  }
  round.bikes.push_back(
      {trail, trail.size() < 2 ? Direction::Up : wayBetween(trail[trail.size() - 2], trail.back())});
}

Field readField(core::ByteReader& reader) {
  const int width = readBelow(reader, RidePuzzle::kMostCells);
  const int height = readBelow(reader, RidePuzzle::kMostCells);
  requireOfPuzzle(width > 0 && height > 0 && width * height <= RidePuzzle::kMostCells);
  Field field(width, height);
  int index = 0;
  for (const int wall :
       unpackBits(reader.text(), static_cast<size_t>(width) * static_cast<size_t>(height), 1)) {
    if (wall != 0) field.set({index % width, index / width}, Content::Wall);
    ++index;
  }
  return field;
}

std::vector<Cell> readTrail(core::ByteReader& reader) {
  const int x = readBelow(reader, RidePuzzle::kMostCells);
  std::vector<Cell> trail{{x, readBelow(reader, RidePuzzle::kMostCells)}};
  const auto moves = static_cast<size_t>(readBelow(reader, RidePuzzle::kLongestTrail));
  for (const int way : unpackBits(reader.text(), moves, 2))
    trail.push_back(neighbour(trail.back(), static_cast<Direction>(way)));
  return trail;
}

}  // namespace

RidePuzzle RidePuzzle::parse(std::string_view code) {
  const std::string bytes = core::fromBase64Url(code);
  core::ByteReader reader(bytes);
  if (reader.number() > kPuzzleVersion) throw core::NewerVersion();
  const int packed = readBelow(reader, 4 * kPuzzleThemes.size());
  RidePuzzle puzzle{
      {readField(reader), {}}, static_cast<Theme>(packed / 4), static_cast<Direction>(packed % 4)};
  Round& round = puzzle.round;
  while (round.bikes.size() < kSides.size()) addTrail(round, readTrail(reader));
  round.anyFirstMove = true;
  round.solo = puzzle.theme == Theme::Sweep || puzzle.theme == Theme::Sacrifice;
  requireOfPuzzle(reader.done() && round.field.isFree(neighbour(round.bikes[kBlue].head(), puzzle.answer)));
  return puzzle;
}

std::string RidePuzzle::code() const {
  const Field& field = round.field;
  std::vector<int> walls;
  for (Cell cell; cell.y < field.height(); ++cell.y) {
    for (cell.x = 0; cell.x < field.width(); ++cell.x) walls.push_back(field.isFree(cell) ? 0 : 1);
  }
  core::ByteWriter writer;
  const auto write = [&writer](auto number) { writer.number(static_cast<uint64_t>(number)); };
  for (const int number : {int{kPuzzleVersion}, 4 * static_cast<int>(theme) + static_cast<int>(answer),
                           field.width(), field.height()})
    write(number);
  writer.text(packBits(walls, 1));
  for (const Bike& bike : round.bikes) {
    std::vector<int> moves;
    for (size_t i = 1; i < bike.trail.size(); ++i)
      moves.push_back(static_cast<int>(wayBetween(bike.trail[i - 1], bike.trail[i])));
    for (const int number : {bike.trail.front().x, bike.trail.front().y, static_cast<int>(moves.size())})
      write(number);
    writer.text(packBits(moves, 2));
  }
  return core::toBase64Url(writer.bytes());
}

core::Message RidePuzzle::task() const {
  return std::array{
      N_("Shut red in"),     N_("Take the larger part"),  N_("Outlast red"),
      N_("Fill every cell"), N_("Fill all that you can"), N_("Find the way out")}[static_cast<size_t>(theme)];
}

core::Message RidePuzzle::question() const {
  if (theme == Theme::Escape) return N_("You ride blue. Every move but one loses by force.");
  if (round.solo) return N_("Find the longest ride, one cell at a time. There is no clock.");
  return N_("You ride blue, and red moves when you do. Find the one turn that wins, and ride it out.");
}

std::optional<Round> cropped(const Round& round, Side side, bool solo) {
  std::vector<Cell> heads{round.bikes[side].head()};
  if (!solo) heads.push_back(round.bikes[rivalOf(side)].head());
  const std::vector<Cell> cells = reachable(round.field, heads);
  Cell first = heads.front();
  Cell last = first;
  for (const Cell cell : cells) {
    first = {std::min(first.x, cell.x - 1), std::min(first.y, cell.y - 1)};
    last = {std::max(last.x, cell.x + 1), std::max(last.y, cell.y + 1)};
  }
  Round crop{.field = Field(last.x - first.x + 1, last.y - first.y + 1),
             .bikes = {},
             .anyFirstMove = true,
             .solo = solo};
  if (crop.field.width() * crop.field.height() > RidePuzzle::kMostCells) return std::nullopt;
  const auto moved = [first](Cell cell) { return Cell{cell.x - first.x, cell.y - first.y}; };
  for (Cell cell; cell.y < crop.field.height(); ++cell.y) {
    for (cell.x = 0; cell.x < crop.field.width(); ++cell.x) crop.field.set(cell, Content::Wall);
  }
  for (const Cell cell : std::span(cells).subspan(heads.size())) crop.field.set(moved(cell), Content::Free);
  for (const Side one : {side, rivalOf(side)}) {
    const std::vector<Cell>& whole = round.bikes[one].trail;
    std::vector<Cell> trail;
    for (size_t i = whole.size(); i-- > 0 && trail.size() < RidePuzzle::kLongestTrail;) {
      if (!isInside(crop.field, moved(whole[i])) || whole[i] == first) break;
      trail.insert(trail.begin(), moved(whole[i]));
    }
    addTrail(crop, solo && one != side ? std::vector{Cell{}} : trail);
  }
  return crop;
}

}  // namespace clew::cycles
