#pragma once

#include <string>
#include <vector>

#include "core/bytes.hpp"

namespace clew::twenty48 {

/// Amounts to add to some of the weights: one part of the engine's data.
class Layer {
 public:
  /// Its amounts are multiples of `step`.
  explicit Layer(int step) : step_(step) {}

  /// Adds `amount`, rounded to the step, and returns the rounded amount. Indices must be
  /// added in rising order.
  int add(uint32_t index, float amount);
  void write(core::ByteWriter& writer) const;

 private:
  int step_;
  uint32_t end_ = 0;
  core::ByteWriter gaps_;
  core::ByteWriter amounts_;
};

/// The data that a Network reads.
std::string joinLayers(const std::vector<Layer>& ofFamilies, const std::vector<Layer>& ofMembers);

}  // namespace clew::twenty48
