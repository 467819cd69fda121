#include "games/dive/caves/abyss/shaft.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace clew::dive {
namespace {

// The shaft is laid out in centimetres. Its two walls each have one x for each y, so they never cross.

constexpr int kMiddle = 6000;
constexpr int kChamberHeight = 1700;
constexpr int kNeckHeight = 300;
constexpr int kNeckHalf = 190;
/// Past this many chambers, a level gets deeper through a longer entrance.
constexpr int kMostChambers = 14;
constexpr int kPearls = 3;

enum class Idea : uint8_t { Pillars, Jellies, Garden, Clams, Wheel, Current, Eel };

Fixed2 place(int x, int y) { return {centimetres(x), centimetres(y)}; }

struct Chamber {
  int top;
  int centre;
  /// Half its width.
  int half;
  /// +1, or -1 to mirror the chamber.
  int side;
  bool hasPearl;
};

class CaveGenerator {
 public:
  CaveGenerator(core::Random& random, int level) : random_(random), level_(level) {}

  Cave dig() && {
    cave_ = {.hose = kLongestHose,
             .look = static_cast<size_t>(roll(1, kFirstBiomes - 1)),
             .base = place(kMiddle, 100)};
    addRow(-150, kMiddle - 900, kMiddle + 900);
    addRow(150, kMiddle - 750, kMiddle + 750);
    addRow(450, kMiddle - 330, kMiddle + 330);
    const int chambers = std::min(level_ + 1, kMostChambers);
    addNeck(600, 200 + 200 * (level_ + 1 - chambers));
    const std::vector<Idea> ideas = drawIdeas(chambers);
    // The last hall always has a pearl.
    int pearlsLeft = kPearls - 1;
    for (int i = 0; i < chambers; ++i) {
      const bool hasPearl = random_.below(chambers - i) < pearlsLeft;
      pearlsLeft -= hasPearl ? 1 : 0;
      addChamber(ideas[static_cast<size_t>(i)], hasPearl);
      if (i % 2 == 1) add(Kind::Bell, neck_, bottom_ - 40);
    }
    addLastHall();
    closeWalls();
    return std::move(cave_);
  }

 private:
  int roll(int least, int most) { return least + random_.below(most - least + 1); }

  /// Draws from a shuffle bag, so no idea repeats until all have been used. The first levels have no eels.
  std::vector<Idea> drawIdeas(int count) {
    std::vector<Idea> ideas;
    for (std::vector<Idea> bag; std::ssize(ideas) < count;) {
      if (bag.empty())
        bag = {Idea::Pillars, Idea::Jellies, Idea::Garden, Idea::Clams,
               Idea::Wheel,   Idea::Current, Idea::Eel};
      const auto drawn = bag.begin() + random_.below(static_cast<int>(bag.size()));
      if (*drawn != Idea::Eel || level_ >= 3) ideas.push_back(*drawn);
      bag.erase(drawn);
    }
    return ideas;
  }

  Thing& add(Kind kind, int x, int y) { return cave_.things.emplace_back(makeThing(kind, place(x, y))); }

  Thing& addBox(Kind kind, int x, int y, int halfWidth, int halfHeight) {
    Thing& box = add(kind, 0, 0);
    for (const auto& [dx, dy] : {std::pair{-1, -1}, {1, -1}, {1, 1}, {-1, 1}})
      box.outline.push_back(toPoint(place(x + dx * halfWidth, y + dy * halfHeight)));
    return box;
  }

  /// Returns the gate's index.
  int32_t addGate(int x, int y, int halfWidth, int halfHeight) {
    addBox(Kind::Gate, x, y, halfWidth, halfHeight);
    return static_cast<int32_t>(cave_.count(Kind::Gate)) - 1;
  }

  /// An island's left and right tips have no random offset, so that things can sit on them.
  void addIsland(int x, int y, int halfWidth, int halfHeight) {
    const int corners = halfWidth + halfHeight > 450 ? 16 : 8;
    Thing& island = add(Kind::Rock, 0, 0);
    for (int i = 0; i < corners; ++i) {
      const Fixed2 spoke = core::polar(static_cast<core::Angle>(i * 256 / corners),
                                       i % (corners / 2) == 0 ? 100 : roll(86, 104));
      island.outline.push_back(toPoint(place(x + spoke.x * halfWidth / 100, y + spoke.y * halfHeight / 100)));
    }
  }

  void addRow(int y, int left, int right) {
    left_.push_back(place(left + roll(-22, 22), y));
    right_.push_back(place(right + roll(-22, 22), y));
  }

  void addNeck(int top, int height) {
    for (int y = top; y <= top + height; y += height / (height / 100))
      addRow(y, neck_ - kNeckHalf, neck_ + kNeckHalf);
    bottom_ = top + height;
  }

  /// Adds a chamber's walls, which bulge out between its two necks. Any pearl lies at the end of a side
  /// passage half way down.
  void addWalls(const Chamber& room, int exit) {
    constexpr std::array kSwell{30, 60, 82, 94, 99, 100, 100, 100, 100, 100, 99, 96, 88, 74, 52, 24};
    constexpr std::array kAlcove{0, 0, 0, 0, 0, 10, 88, 100, 92, 10, 0, 0, 0, 0, 0, 0};
    std::array bulges{0, 0};
    for (size_t i = 0; i < kSwell.size(); ++i) {
      for (int& bulge : bulges) bulge = std::clamp(bulge + roll(-130, 150), 0, 420);
      const int neck = i < kSwell.size() / 2 ? neck_ : exit;
      const auto wall = [&](int side) {
        const int narrow = neck + side * kNeckHalf;
        const bool hasAlcove = room.hasPearl && side == room.side;
        const int wide = room.centre + side * (room.half + (hasAlcove ? 0 : bulges[side > 0 ? 1 : 0]));
        return narrow + (wide - narrow) * kSwell[i] / 100 + (hasAlcove ? side * 9 * kAlcove[i] : 0);
      };
      addRow(room.top + 100 * static_cast<int>(i + 1), wall(-1), wall(1));
    }
    if (room.hasPearl) add(Kind::Pearl, room.centre + room.side * (room.half + 760), room.top + 840);
    neck_ = exit;
    addNeck(room.top + kChamberHeight, kNeckHeight);
  }

  Chamber nextChamber(bool hasPearl) {
    const int drift = std::clamp(neck_ + roll(-420, 420), kMiddle - 2500, kMiddle + 2500);
    const int half = roll(850, 1050);
    return {bottom_, drift, half, random_.below(2) * 2 - 1, hasPearl};
  }

  void addChamber(Idea idea, bool hasPearl) {
    Chamber room = nextChamber(hasPearl);
    if (idea == Idea::Clams) room.centre = neck_ + room.side * 180;
    addWalls(room, idea == Idea::Clams ? neck_ : room.centre - room.side * roll(250, 620));
    switch (idea) {
      case Idea::Pillars: return addPillars(room);
      case Idea::Jellies: return addJellies(room);
      case Idea::Garden: return addGarden(room);
      case Idea::Clams: return addClams(room);
      case Idea::Wheel: return addWheel(room);
      case Idea::Current: return addCurrent(room);
      case Idea::Eel: return addEel(room);
    }
  }

  void addPillars(const Chamber& room) {
    for (int i = -1; i <= 1; ++i) {
      const int x = room.centre + i * 470 + roll(-50, 50);
      const int y = room.top + 850 + room.side * i * roll(0, 130);
      const int height = i == 0 ? 480 : 330;
      addBox(Kind::Marble, x, y, 75, height);
      add(Kind::Urchin, x, y - height - 30);
    }
  }

  void addJellies(const Chamber& room) {
    addIsland(room.centre + room.side * 420, room.top + 680, 170, 120);
    addIsland(room.centre - room.side * 400, room.top + 1080, 190, 120);
    for (int i = 0; i < 3; ++i) {
      Thing& jelly = add(Kind::Jelly, room.centre, room.top + 400 + 470 * i);
      jelly.dx = centimetres(roll(300, 480));
      jelly.dy = 0;
      jelly.period = roll(milliseconds(5000), milliseconds(8000));
      jelly.phase = random_.below(jelly.period);
    }
  }

  void addGarden(const Chamber& room) {
    const int32_t gate = addGate(neck_, bottom_ - 200, kNeckHalf + 80, 30);
    const int count = level_ < 3 ? 2 : 3;
    for (int i = 0; i < count; ++i) {
      const int side = i % 2 == 0 ? room.side : -room.side;
      const int x = room.centre + side * roll(200, 300);
      const int y = room.top + 480 + 720 * i / (count - 1);
      addIsland(x, y, 150, 100);
      add(Kind::Anemone, x + side * 178, y).opens = gate;
    }
  }

  /// The short way round the island is between two clams that take turns.
  void addClams(const Chamber& room) {
    addIsland(room.centre, room.top + 850, 400, 400);
    const int phase = random_.below(8 * kTicksPerSecond);
    for (int i = 0; i < 2; ++i) {
      Thing& clam = add(Kind::Clam, room.centre - room.side * 425, room.top + 690 + 320 * i);
      clam.shut = 4 * kTicksPerSecond;
      clam.phase = phase + i * clam.shut;
    }
  }

  void addWheel(const Chamber& room) {
    const int32_t onward = addGate(neck_, bottom_ - 200, kNeckHalf + 80, 30);
    const int32_t aside = room.hasPearl
                              ? addGate(room.centre + room.side * (room.half + 170), room.top + 800, 30, 270)
                              : kNoGate;
    const int x = room.centre + roll(-200, 200);
    Thing& wheel = add(Kind::Wheel, x, room.top + roll(700, 950));
    std::tie(wheel.opens, wheel.opensBack) =
        random_.below(2) == 0 ? std::pair{onward, aside} : std::pair{aside, onward};
  }

  void addCurrent(const Chamber& room) {
    addBox(Kind::Current, room.centre, room.top + 850, room.half + 450, 480).dy = -centimetresPerSecond(240);
    for (int i = 0; i < 3; ++i) {
      const int x = room.centre + room.side * (i % 2 * 2 - 1) * roll(220, 380);
      addIsland(x, room.top + 480 + 370 * i, 130, 85);
      if (i == 1) add(Kind::Urchin, x, room.top + 480 + 370 * i - 115);
    }
  }

  void addEel(const Chamber& room) {
    addIsland(room.centre, room.top + 800, 260, 170);
    add(Kind::Eel, room.centre, room.top + 600);
  }

  void addLastHall() {
    const Chamber room = nextChamber(true);
    addWalls(room, room.centre);
    addIsland(room.centre, room.top + 800, roll(220, 380), 150);
    Thing& guard = add(Kind::Jelly, neck_, room.top + 1330);
    guard.dx = centimetres(260);
    guard.dy = 0;
    guard.period = milliseconds(4000);
    add(Kind::Shell, neck_, bottom_ - 70);
  }

  void closeWalls() {
    Thing& rock = add(Kind::Rock, 0, 0);
    const int floor = bottom_ + 2500;
    left_.insert(left_.end(), right_.rbegin(), right_.rend());
    for (const Fixed2 corner : left_) rock.outline.push_back(toPoint(corner));
    for (const auto& [x, y] : {std::pair{2 * kMiddle, -260}, {2 * kMiddle, floor}, {0, floor}, {0, -260}})
      rock.outline.push_back(toPoint(place(x, y)));
  }

  core::Random& random_;
  int level_;
  Cave cave_;
  std::vector<Fixed2> left_;
  std::vector<Fixed2> right_;
  /// The middle of the last neck, and its lower end.
  int neck_ = kMiddle;
  int bottom_ = 0;
};

}  // namespace

Cave digShaft(core::Random& random, int level) { return CaveGenerator(random, level).dig(); }

}  // namespace clew::dive
