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
  using Pair = std::array<Cells, 2>;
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

  static int edgesOf(const Cells& cells) {
    return (cells & cells.template beside<1>()).count() + (cells & cells.template beside<kRow>()).count();
  }

  /// The Euler number: the pieces that the cells form, less the holes in them.
  static int piecesLessHoles(const Cells& cells) {
    const Cells pairs = cells & cells.template beside<1>();
    return cells.count() - edgesOf(cells) + (pairs & pairs.template beside<kRow>()).count();
  }

  /// Runs a flood fill from each bike, one step at a time. The fills pass through each other, so each holds
  /// the cells within that many steps, and a cell's owner is the one that got there first.
  [[gnu::flatten]] static void split(const Bits& freeBits, Spot first, Spot second, Split& out) {
    const Cells free = Cells::load(freeBits);
    const Cells none{};
    Pair now{Cells::only(first).grown() & free, Cells::only(second).grown() & free};
    Pair own{now[0] - now[1], now[1] - now[0]};
    // The fills as they were one, two and three steps before `now`.
    std::array<Pair, 3> past{Pair{none, none}, Pair{none, none}, Pair{none, none}};
    // The cells that a side reaches more than two steps before its rival, and more than four.
    Pair secure{none, none};
    Pair safe{none, none};
    out.contact = out.lastContact = (now[0] & now[1]).any() ? 1 : 0;
    out.depth = {1, 1};
    int step = 2;
    for (int quiet = 0; quiet < 4 || step <= 5; ++step) {
      const Pair next{now[0].grown() & free, now[1].grown() & free};
      if (((next[0] & next[1]) - (past[0][0] | past[0][1]) - (now[0] & now[1])).any()) {
        if (out.contact == 0) out.contact = step;
        out.lastContact = step;
      }
#pragma GCC unroll 2
      for (size_t side = 0; side < 2; ++side) {
        const Cells& rival = next[1 - side];
        if ((next[side] - now[side] - rival).any()) out.depth[side] = step;
        own[side] = own[side] | (next[side] - rival);
        secure[side] = secure[side] | (past[0][side] - rival);
        safe[side] = safe[side] | (past[2][side] - rival);
      }
      quiet = ((next[0] | next[1]) - (now[0] | now[1])).any() ? 0 : quiet + 1;
      past = {now, past[0], past[1]};
      now = next;
      if (step == 2 || step == 5)
        (step == 2 ? out.close : out.near) = std::array{own[0].count(), own[1].count()};
    }
    const Cells tied = (now[0] | now[1]) - (own[0] | own[1]);
    out.steps = step;
    out.tied = tied.count();
    out.fronts =
        piecesLessHoles(tied | ((own[0] | tied).grown() & own[1]) | ((own[1] | tied).grown() & own[0]));
    for (size_t side = 0; side < 2; ++side) {
      own[side].store(out.own[side]);
      out.atStake[side] = (own[side] - secure[side]).count();
      out.atRisk[side] = (own[side] - safe[side]).count();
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
    out.edges = edgesOf(own);
    out.islands = 1 - piecesLessHoles(own);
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
  // This many vectors of units are worked on at once, so that their sums stay in registers.
  constexpr size_t kCount = 4;
  float units[Network::kUnits];
  for (size_t first = 0; first < Network::kUnits; first += kCount * kLanes) {
    const auto load = [first](const Network::Row& row, size_t part) {
      Floats floats;
      std::memcpy(&floats, &row[first + part * kLanes], sizeof floats);
      return floats;
    };
    Floats a[kCount]{};
    Floats b[kCount]{};
    static_assert(Inputs::kLeads == Inputs::kContexts);
    for (size_t i = 0; i < Inputs::kLeads; ++i) {
#pragma GCC unroll 4
      for (size_t part = 0; part < kCount; ++part) {
        a[part] += load(network.lead[i], part) * inputs.lead[i];
        b[part] += load(network.context[i], part) * inputs.context[i];
      }
    }
#pragma GCC unroll 4
    for (size_t part = 0; part < kCount; ++part) {
      const auto positive = [](Floats x) { return x > Floats{} ? x : Floats{}; };
      const Floats sum =
          (positive(b[part] + a[part]) - positive(b[part] - a[part])) * load(network.output, part);
      std::memcpy(&units[first + part * kLanes], &sum, sizeof sum);
    }
  }
#pragma GCC unroll 8
  for (size_t half = Network::kUnits / 2; half > 0; half /= 2) {
#pragma GCC unroll 32
    for (size_t i = 0; i < half; ++i) units[i] += units[i + half];
  }
  return units[0] / (Network::kParts * Network::kParts);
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
