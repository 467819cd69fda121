#pragma once

#include "games/cycles/engine/bitboards/kernel.hpp"
#include "games/cycles/engine/bitboards/plane.hpp"

namespace clew::cycles {

/// The functions of a Kernel. They are flattened so that small planes stay in registers.
template <class Set, size_t ShapeIndex>
class KernelBody {
 public:
  static constexpr Kernel kernel() { return {split, reach, measure, takeRoom}; }

 private:
  using Cells = Plane<Set, ShapeIndex>;
  static constexpr int kRow = Cells::kStride;

  static Cells atLeastTwo(const Cells& a, const Cells& b, const Cells& c, const Cells& d) {
    return (a & b) | (c & d) | ((a | b) & (c | d));
  }

  static Cells flood(Cells found, const Cells& open) {
    for (;;) {
      // Grow twice for each test, since the test costs as much as growing.
      const Cells once = found.grown() & open;
      found = once.grown() & open;
      if (!(found - once).any()) return found;
    }
  }

  static Cells necksOf(const Cells& cells) {
    const Cells up = cells.template beside<-kRow>();
    const Cells down = cells.template beside<kRow>();
    const Cells left = cells.template beside<-1>();
    const Cells right = cells.template beside<1>();
    // Going clockwise, a free neighbour starts a new group unless a free corner joins it to the one before.
    return cells & atLeastTwo(up - (left & up.template beside<-1>()), right - (up & up.template beside<1>()),
                              down - (right & down.template beside<1>()),
                              left - (down & down.template beside<-1>()));
  }

  /// Runs a flood fill from each bike, one step at a time. The fills pass through each other, so each holds
  /// the cells within that many steps, and a cell's owner is the one that got there first.
  [[gnu::flatten]] static void split(const Bits& freeBits, Spot first, Spot second, Split& out) {
    const Cells free = Cells::load(freeBits);
    const Cells none{};
    std::array<Cells, 2> now{Cells::only(first).grown() & free, Cells::only(second).grown() & free};
    std::array<Cells, 2> before{none, none};
    std::array<Cells, 2> own{now[0] - now[1], now[1] - now[0]};
    std::array<Cells, 2> secure{none, none};
    int contact = (now[0] & now[1]).any() ? 1 : 0;
    int step = 2;
    for (int quiet = 0; quiet < 2 || step <= 5; ++step) {
      const std::array<Cells, 2> next{now[0].grown() & free, now[1].grown() & free};
      if (contact == 0 && (next[0] & next[1]).any()) contact = step;
      own = {own[0] | (next[0] - next[1]), own[1] | (next[1] - next[0])};
      secure = {secure[0] | (before[0] - next[1]), secure[1] | (before[1] - next[0])};
      quiet = ((next[0] | next[1]) - (now[0] | now[1])).any() ? 0 : quiet + 1;
      before = now;
      now = next;
      if (step == 2 || step == 5)
        (step == 2 ? out.close : out.near) = std::array{own[0].count(), own[1].count()};
    }
    out.contact = contact;
    out.steps = step;
    out.tied = ((now[0] | now[1]) - (own[0] | own[1])).count();
    for (size_t side = 0; side < 2; ++side) {
      own[side].store(out.own[side]);
      out.atStake[side] = (own[side] - secure[side]).count();
    }
  }

  [[gnu::flatten]] static uint64_t reach(const Bits& free, Spot head, Bits& out) {
    const Cells found = flood(Cells::only(head), Cells::load(free));
    found.store(out);
    uint64_t hash = 0;
    found.eachWord([&](int /*index*/, uint64_t word) {
      hash = (hash ^ word) * 0x9e3779b97f4a7c15;
      hash ^= hash >> 29;
    });
    return hash;
  }

  [[gnu::flatten]] static void measure(const Bits& free, const Bits& ownBits, Spot head, bool trim,
                                       RegionStats& out) {
    const Cells own = Cells::load(ownBits);
    const Cells bike = Cells::only(head);
    const Cells all = own | bike;
    const Cells through = own & atLeastTwo(all.template beside<-kRow>(), all.template beside<kRow>(),
                                           all.template beside<-1>(), all.template beside<1>());
    const Cells kept = trim ? through : own;
    const Cells necks = necksOf(kept);
    const Cells others = (Cells::load(free) - own).grown() & own;
    out.cells = own.count();
    out.edges = (own & own.template beside<1>()).count() + (own & own.template beside<kRow>()).count();
    out.deadEnds = out.cells - through.count();
    out.neckCells = necks.count();
    out.frontCells = others.count();
    (necks | bike).store(out.necks);
    (kept - necks).store(out.rooms);
    // If a trimmed dead end was on the front, the cell before it is on the front instead.
    (others | (others - kept).grown()).store(out.front);
  }

  [[gnu::flatten]] static Room takeRoom(RegionStats& stats, const Bits& dark, Spot seed, Spot* doors) {
    const Cells rooms = Cells::load(stats.rooms);
    const Cells cells = flood(Cells::only(seed), rooms);
    (rooms - cells).store(stats.rooms);
    Room room{cells.count(), (cells & Cells::load(dark)).count(), (cells & Cells::load(stats.front)).any()};
    (cells.grown() & Cells::load(stats.necks)).eachWord([&](int index, uint64_t word) {
      for (; word != 0; word &= word - 1)
        doors[room.doors++] = Bits::kFirst + index * 64 + __builtin_ctzll(word);
    });
    return room;
  }
};

/// Evaluates the network. The sums run in the same order at every vector width, so the results are identical.
template <class Set>
float judge(const Network& network, const Inputs& inputs) {
  using Floats = typename Set::Floats;
  constexpr size_t kLanes = sizeof(Floats) / 4;
  constexpr size_t kCount = Network::kUnits / kLanes;
  const auto load = [](const Network::Row& row, size_t part) {
    Floats floats;
    std::memcpy(&floats, &row[part * kLanes], sizeof floats);
    return floats;
  };
  Floats a[kCount]{};
  Floats b[kCount]{};
  for (size_t i = 0; i < Inputs::kLeads; ++i) {
#pragma GCC unroll 8
    for (size_t part = 0; part < kCount; ++part) a[part] += load(network.lead[i], part) * inputs.lead[i];
  }
  for (size_t i = 0; i < Inputs::kContexts; ++i) {
#pragma GCC unroll 8
    for (size_t part = 0; part < kCount; ++part)
      b[part] += load(network.context[i], part) * inputs.context[i];
  }
  float units[Network::kUnits];
#pragma GCC unroll 8
  for (size_t part = 0; part < kCount; ++part) {
    const auto positive = [](Floats x) { return x > Floats{} ? x : Floats{}; };
    const Floats sum =
        (positive(b[part] + a[part]) - positive(b[part] - a[part])) * load(network.output, part);
    std::memcpy(&units[part * kLanes], &sum, sizeof sum);
  }
#pragma GCC unroll 8
  for (size_t half = Network::kUnits / 2; half > 0; half /= 2) {
    for (size_t i = 0; i < half; ++i) units[i] += units[i + half];
  }
  return units[0];
}

template <class Set, size_t... ShapeIndex>
constexpr std::array<Kernel, kShapes.size()> kernelsOf(std::index_sequence<ShapeIndex...> /*shapes*/) {
  return {KernelBody<Set, ShapeIndex>::kernel()...};
}

template <class Set>
constexpr InstructionSet instructionSet(std::string_view name) {
  return {name, kernelsOf<Set>(std::make_index_sequence<kShapes.size()>()), judge<Set>};
}

}  // namespace clew::cycles
