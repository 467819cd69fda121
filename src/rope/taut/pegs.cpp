#include "taut/pegs.hpp"

#include <tuple>

namespace clew::rope::detail {

void sortPegs(std::vector<Peg>& pegs) {
  const auto order = [](const Peg& peg) {
    return std::tie(peg.station, peg.lean, peg.bend.corner, peg.bend.at.x, peg.bend.at.y);
  };
  std::sort(pegs.begin(), pegs.end(), [&](const Peg& a, const Peg& b) { return order(a) < order(b); });
}

// The peg that trespasses furthest is always on the answer, so it splits the task in two, as in quickhull.
// Of equals the middle one is taken, and so pegs in a row cannot make the recursion deep.
void threadPegs(std::span<const Peg> pegs, Point from, Point to, std::vector<Bend>& line) {
  for (;;) {
    int64_t worst = 0;
    size_t first = 0;
    for (size_t i = 0; i < pegs.size(); ++i) {
      const int64_t trespass = pegs[i].trespass(from, to);
      if (trespass > worst || (trespass == worst && 2 * i < pegs.size())) {
        worst = trespass;
        first = i;
      }
    }
    if (worst == 0) return;
    const Peg& peg = pegs[first];
    const auto level = [&](size_t i) { return pegs[i].station == peg.station && pegs[i].lean == peg.lean; };
    size_t last = first;
    while (first > 0 && level(first - 1)) --first;
    while (last < pegs.size() && level(last)) ++last;
    threadPegs(pegs.first(first), from, peg.bend.at, line);
    line.push_back(peg.bend);
    from = peg.bend.at;
    pegs = pegs.subspan(last);
  }
}

int sideOf(const Edge& corner, bool byNext, Point a, Point b) {
  if (const int side = turn(a, b, corner.a); side != 0) return side;
  if (const int side = turn(a, b, byNext ? corner.b : corner.before); side != 0) return side;
  // The edge lies along the line, and rock is on its left.
  return sign(dot(between(a, b), byNext ? between(corner.a, corner.b) : between(corner.before, corner.a)));
}

}  // namespace clew::rope::detail
