#include "games/dive/caves/abyss/chambers.hpp"

#include <array>

namespace clew::dive {
namespace {

constexpr auto kSmooth = Carving::Finish::Smooth;

Fixed2 onCircle(int angle, int32_t radius) { return core::polar(static_cast<core::Angle>(angle), radius); }

void addJelly(Plot& plot, Fixed2 at, Fixed2 swing) {
  Thing& jelly = plot.add(Kind::Jelly, at);
  plot.aim(jelly, inUnits(swing));
  jelly.period = plot.roll(milliseconds(4000), milliseconds(7000));
  jelly.phase = plot.roll(0, jelly.period);
}

/// Pools of any size that run into each other, with jellies.
Fixed2 digGrotto(Plot& plot) {
  plot.doors(0);
  Fixed2 last;
  for (int lobe = 0, first = plot.roll(0, 255); lobe < 4; ++lobe) {
    const int32_t radius = plot.roll(280, 460);
    last = onCircle(first + lobe * 64, Plot::kRoom - radius);
    plot.tunnel(last, core::scaled(last, 1, 2), radius);
  }
  plot.addIsland(plot.somewhere(60), {150, 110});
  addJelly(plot, {0, -400}, {260, 0});
  addJelly(plot, plot.towardExit(420), {150, 150});
  return core::scaled(last, 4, 3);
}

Fixed2 digColonnade(Plot& plot) {
  plot.doors(700);
  plot.hall({}, {840, 840});
  for (const int32_t x : {-500, 0, 500}) {
    for (const int32_t y : {-330, 330}) {
      const Fixed2 centre{x + plot.roll(-60, 60), y};
      plot.addBox(Kind::Marble, centre, {65, plot.roll(130, 230)});
      if (plot.roll(0, 2) == 0) plot.add(Kind::Urchin, centre + Fixed2{95, 0});
    }
  }
  return {-770, 770};
}

Fixed2 digMaze(Plot& plot) {
  constexpr int kSide = 5;
  constexpr int32_t kCell = 340;
  const auto centreOfCell = [](int cell) {
    return Fixed2{(cell % kSide - 2) * kCell, (cell / kSide - 2) * kCell};
  };
  plot.doors(2 * kCell);
  // A depth-first search digs from cell to cell. Now and then it breaks into one that is dug, so ways rejoin.
  std::array<bool, size_t{kSide} * kSide> dug{};
  std::vector<int> path{kSide / 2};
  Fixed2 deadEnd;
  while (!path.empty()) {
    const int cell = path.back();
    dug[static_cast<size_t>(cell)] = true;
    std::vector<int> fresh;
    for (const int next : {cell - kSide, cell + kSide, cell - 1, cell + 1}) {
      const bool isBeside =
          next >= 0 && next < kSide * kSide && (next / kSide == cell / kSide || next % kSide == cell % kSide);
      if (isBeside && (!dug[static_cast<size_t>(next)] || plot.roll(0, 59) == 0)) fresh.push_back(next);
    }
    if (fresh.empty()) {
      path.pop_back();
      continue;
    }
    path.push_back(fresh[static_cast<size_t>(plot.roll(0, static_cast<int>(fresh.size()) - 1))]);
    plot.tunnel(centreOfCell(cell), deadEnd = centreOfCell(path.back()), 105, kSmooth);
  }
  return deadEnd;
}

/// A ring round a great rock. Two clams take turns on its shorter arm.
Fixed2 digFork(Plot& plot) {
  constexpr int32_t kRing = 660;
  plot.doors(kRing);
  for (int angle = 0; angle < 256; angle += 16)
    plot.tunnel(onCircle(angle, kRing), onCircle(angle + 16, kRing), 185);
  const int32_t exit = plot.towardExit(1).x;
  const int middle = exit == 0 ? 0 : 192 + 32 * exit;
  for (int i = 0; i < 2; ++i) {
    Thing& clam = plot.add(Kind::Clam, onCircle(middle - 11 + 22 * i, kRing - 140));
    clam.shut = clam.period / 2;
    clam.phase = i * clam.shut;
  }
  return onCircle(middle + 128, kRing + 110);
}

Fixed2 digGarden(Plot& plot) {
  plot.doors(0);
  plot.tunnel({0, -140}, {0, 140}, 720);
  const int32_t gate = plot.addGate();
  const int count = plot.roll(2, 3);
  for (int i = 0; i < count; ++i) {
    const int32_t side = i % 2 == 0 ? 1 : -1;
    const Fixed2 centre{side * plot.roll(130, 220), -380 + 760 * i / (count - 1)};
    plot.addIsland(centre, {130, 90});
    plot.add(Kind::Anemone, centre + Fixed2{side * 158, 0}).opens = gate;
  }
  return {-560, -300};
}

Fixed2 digWheelhouse(Plot& plot) {
  plot.doors(0);
  plot.hall({}, {820, 420});
  plot.hall({}, {420, 820});
  for (const int32_t side : {-1, 1}) plot.addBox(Kind::Timber, {side * 430, side * 330}, {40, 190});
  const int32_t gate = plot.addGate();
  const bool clockwise = plot.roll(0, 1) == 0;
  Thing& wheel = plot.add(Kind::Wheel, plot.somewhere(70));
  (clockwise ? wheel.opens : wheel.opensBack) = gate;
  return {-750, -350};
}

/// A pit that widens downward, with a block to drag toward the way in.
Fixed2 digQuarry(Plot& plot) {
  plot.doors(0);
  for (int step = 0; step < 3; ++step) plot.hall({0, -480 + 460 * step}, {360 + 230 * step, 330});
  const int32_t gate = plot.addGate();
  Thing& block = plot.addBox(Kind::Block, {0, 330}, {85, 85});
  plot.aim(block, inUnits({0, -plot.roll(400, 550)}));
  block.opens = gate;
  return {750, 700};
}

/// A narrow zigzag against the current.
Fixed2 digChimney(Plot& plot) {
  plot.doors(900);
  Fixed2 from{0, -900};
  Fixed2 elbow;
  for (int leg = 0; leg < 4; ++leg) {
    const Fixed2 to{leg == 3 ? 0 : (leg % 2 == 0 ? 1 : -1) * plot.roll(350, 680), -450 + 450 * leg};
    plot.tunnel(from, to, 130);
    if (leg == 1) elbow = to;
    if (leg == 2) plot.add(Kind::Urchin, to + Fixed2{85, 0});
    from = to;
  }
  plot.aim(plot.addBox(Kind::Current, {}, {850, 800}), {0, -centimetresPerSecond(200)});
  return elbow - Fixed2{60, 0};
}

/// Two streams that part and meet twice. One is quick, and the other has the jellies.
Fixed2 digBraid(Plot& plot) {
  constexpr int32_t kLength = 880;
  plot.doors(kLength);
  const int32_t sway = plot.roll(430, 640);
  const auto stream = [sway](int step, int32_t side) {
    return Fixed2{side * onCircle(step * 16, sway).y, kLength * (step - 8) / 8};
  };
  for (int step = 0; step < 16; ++step) {
    for (const int32_t side : {-1, 1}) plot.tunnel(stream(step, side), stream(step + 1, side), 125);
  }
  plot.aim(plot.addBox(Kind::Current, {-430, 0}, {400, 800}), {0, centimetresPerSecond(240)});
  addJelly(plot, stream(4, 1), {110, 0});
  return stream(12, -1);
}

/// Two basins with a sluice between them. Every sluice keeps the same time, so that their pinches coincide.
Fixed2 digLock(Plot& plot) {
  plot.doors(600);
  plot.hall({}, {160, 400});
  for (const int32_t y : {-560, 560}) plot.tunnel({-480, y}, {480, y}, 260);
  Thing& sluice = plot.addBox(Kind::Sluice, {}, {200, 50});
  plot.aim(sluice, inUnits({380, 0}));
  sluice.shut = milliseconds(2500);
  return {-620, 620};
}

Fixed2 digMillrace(Plot& plot) {
  const int32_t radius = plot.roll(380, 520);
  plot.tunnel({0, -Plot::kHalf}, {}, 135, kSmooth);
  plot.tunnel(plot.towardExit(Plot::kHalf), {}, 135, kSmooth);
  plot.tunnel({}, {}, radius + 45, kSmooth);
  const int32_t spin = 2 * plot.roll(0, 1) - 1;
  Thing& mill = plot.add(Kind::Mill, {});
  mill.radius = centimetres(radius);
  mill.spin = spin;
  return plot.towardExit(800);
}

/// A star of blind alleys, with an eel in one.
Fixed2 digDen(Plot& plot) {
  plot.doors(0);
  plot.pool({}, 380);
  for (int angle = 32; angle < 256; angle += 64) plot.tunnel({}, onCircle(angle, plot.roll(720, 940)), 140);
  plot.add(Kind::Eel, onCircle(160, 440));
  return onCircle(32, 730);
}

constexpr std::array<ChamberPlan, 12> kPlans{{{digGrotto},
                                              {digColonnade},
                                              {digMaze},
                                              {digFork},
                                              {digGarden},
                                              {digWheelhouse},
                                              {digQuarry},
                                              {.dig = digChimney, .isStraight = true},
                                              {.dig = digBraid, .isStraight = true},
                                              {.dig = digLock, .isStraight = true},
                                              {.dig = digMillrace, .firstLevel = 2, .needsBell = true},
                                              {.dig = digDen, .firstLevel = 3, .needsBell = true}}};

}  // namespace

std::span<const ChamberPlan> chamberPlans() { return kPlans; }

Fixed2 digVault(Plot& plot, bool hasChest) {
  plot.tunnel({0, -Plot::kHalf}, {0, -300}, Plot::kDoorRadius);
  const int32_t reach = plot.roll(100, 400);
  plot.tunnel({-reach, -200}, {reach, -200}, 460);
  plot.tunnel({}, {0, hasChest ? 400 : 300}, hasChest ? 400 : 170);
  plot.add(hasChest ? Kind::Lamp : Kind::Shell, {0, 400});
  addJelly(plot, {0, -100}, {260, 0});
  return {reach + 330, -100};
}

}  // namespace clew::dive
