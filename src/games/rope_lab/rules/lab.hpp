// A diver on the simple rope, with the library's rope alongside as the reference.
#pragma once

#include "games/rope_lab/rules/sides.hpp"
#include "games/rope_lab/rules/simple_rope.hpp"

namespace clew::rope_lab {

enum class Reeling : uint8_t { Moving, Stuck, Home };

/// A copyable value. Choose units so that a link is at least several hundred long, as kDiveOptions does.
class Lab {
 public:
  /// Throws rope::Error for a bad polygon, or a base with no room for the diver.
  Lab(std::vector<rope::Polygon> rocks, rope::Point base, rope::Options options);

  Switches switches;

  // `drag`, `reel` and `rest` each take one time step. `drag` moves the diver toward a point by at most
  // `speed`, sliding along rock.
  void drag(rope::Point toward, int32_t speed);
  /// Winds the diver home by `speed`, in the way that the switches say.
  Reeling reel(int32_t speed);
  void rest();

  /// Puts the diver back at the base, with no rope out.
  void restart();
  /// Adds a rock and restarts, since the rock may lie on the rope. Throws as the constructor does.
  void addRock(rope::Polygon rock);
  /// Removes one of rocks(), and restarts.
  void removeRock(size_t index);

  [[nodiscard]] std::span<const rope::Polygon> rocks() const { return truth_.world().rocks(); }
  [[nodiscard]] rope::Point diver() const { return truth_.end(); }
  /// The simple rope, base first.
  [[nodiscard]] std::span<const rope::Point> points() const { return simple_.points(); }
  /// The library's rope on the same dive: its taut(), slack(), base() and length().
  [[nodiscard]] const rope::Rope& truth() const { return truth_; }

  /// Each i for which the link from points()[i] to the next is in rock.
  [[nodiscard]] std::vector<size_t> linksInRock() const;
  /// Whether the simple rope passes some rock on another side than the diver did.
  [[nodiscard]] bool wrongSide() const;

 private:
  void slideToward(rope::Point toward, int32_t speed);
  void followDiver(const Switches& how);
  void rebuild(std::vector<rope::Polygon> rocks);

  rope::Rope truth_;
  SimpleRope simple_;
  Sides sides_;
};

}  // namespace clew::rope_lab
