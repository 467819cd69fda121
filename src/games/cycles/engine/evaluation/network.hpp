#pragma once

#include <array>
#include <cstddef>

namespace clew::cycles {

/// The network's inputs, for a position in which the bikes can still meet. evaluation.cpp
/// defines each figure.
struct Inputs {
  static constexpr size_t kLeads = 24;
  static constexpr size_t kContexts = 24;

  /// The first side's figures less the second's.
  std::array<float, kLeads> lead{};
  /// Figures that are the same for both.
  std::array<float, kContexts> context{};
};

/// Gives the log-odds that the first side wins. A unit weighs the lead as `a` and the context as `b`, and
/// adds `max(0, b + a) - max(0, b - a)`, so changing sides only changes the sign.
struct Network {
  static constexpr size_t kUnits = 64;
  /// Each weight is a whole number of these parts, which keeps the download short.
  static constexpr float kParts = 128;
  using Row = std::array<float, kUnits>;

  std::array<Row, Inputs::kLeads> lead;
  std::array<Row, Inputs::kContexts> context;
  Row output;
};

/// Fitted by self-play: bench/cycles/fit/fit.cpp writes weights.cpp.
extern const Network kNetwork;

}  // namespace clew::cycles
