#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>
#include <vector>

#include "core/direction.hpp"

namespace clew::cycles {

using core::Direction;

/// Counted from 0 at the top left.
struct Cell {
  int x = 0;
  int y = 0;

  friend bool operator==(Cell, Cell) = default;
};

constexpr Cell neighbour(Cell cell, Direction direction) {
  return {cell.x + core::stepX(direction), cell.y + core::stepY(direction)};
}

inline int stepsApart(Cell a, Cell b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

/// The move from a cell to its neighbour.
constexpr Direction wayBetween(Cell from, Cell to) {
  if (from.x != to.x) return to.x > from.x ? Direction::Right : Direction::Left;
  return to.y > from.y ? Direction::Down : Direction::Up;
}

enum class Content : uint8_t { Free, Wall, BlueTrail, RedTrail, GreenTrail, YellowTrail };

/// A grid with wall all round it.
class Field {
 public:
  Field(int width, int height)
      : width_(width), height_(height), cells_(index({width, height}) + 1, Content::Wall) {
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) set({x, y}, Content::Free);
    }
  }

  int width() const { return width_; }
  int height() const { return height_; }

  // These take any cell of the grid, or one just outside it.
  Content at(Cell cell) const { return cells_[index(cell)]; }
  bool isFree(Cell cell) const { return at(cell) == Content::Free; }
  void set(Cell cell, Content content) { cells_[index(cell)] = content; }

  std::string_view bytes() const { return {reinterpret_cast<const char*>(cells_.data()), cells_.size()}; }

 private:
  size_t index(Cell cell) const {
    return static_cast<size_t>(cell.y + 1) * static_cast<size_t>(width_ + 2) +
           static_cast<size_t>(cell.x + 1);
  }

  int width_;
  int height_;
  std::vector<Content> cells_;
};

/// The cells given, followed by the free cells reachable from them, nearest first. It stops
/// at `enough` cells.
std::vector<Cell> reachable(Field field, std::vector<Cell> found, size_t enough = SIZE_MAX);

}  // namespace clew::cycles
