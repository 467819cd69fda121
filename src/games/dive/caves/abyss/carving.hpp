#pragma once

#include <vector>

#include "core/random.hpp"
#include "games/dive/rules/units.hpp"

namespace clew::dive {

/// A block of rock from which water is carved, with shapes that may overlap freely. Lengths are in
/// centimetres. It keeps, for each metre, how deep in the water that point lies.
class Carving {
 public:
  enum class Finish : uint8_t { Rough, Smooth };

  /// The rock reaches from the origin to `size`.
  Carving(Fixed2 size, core::Random& random);

  /// Carves all that is within `radius` of the line from `from` to `to`.
  void tunnel(Fixed2 from, Fixed2 to, int32_t radius, Finish finish = Finish::Rough);
  /// Carves a rectangle, `half` to each side of its centre.
  void hall(Fixed2 centre, Fixed2 half);

  /// The outline of each piece of rock that is left, in the rules' units. Water that leads nowhere is filled.
  std::vector<rope::Polygon> outlines() const;

 private:
  template <class Depth>
  void carve(Fixed2 low, Fixed2 high, Finish finish, Depth depthAt);
  size_t indexOf(Fixed2 node) const { return static_cast<size_t>(int64_t{node.y} * columns_ + node.x); }
  bool isRock(Fixed2 node) const { return depths_[indexOf(node)] < 0; }
  std::vector<Fixed2> trace(Fixed2 rock, std::vector<bool>& traced) const;

  int32_t columns_;
  int32_t rows_;
  uint64_t grain_;
  /// Negative in rock.
  std::vector<int16_t> depths_;
};

/// From centimetres to the rules' units.
inline Fixed2 inUnits(Fixed2 place) { return {centimetres(place.x), centimetres(place.y)}; }

}  // namespace clew::dive
