#pragma once

#include "games/common/host.hpp"

namespace clew::rope_lab {

/// One of the lab's scenes. The lab lends it a tank, in metres, and some room for its buttons.
class Exhibit {
 public:
  /// The words under the tank.
  struct Caption {
    enum class Tone : uint8_t { Advice, Fault, Success };
    std::string text;
    Tone tone = Tone::Advice;
  };

  enum class Touch : uint8_t { Down, Move, Up, Cancel };

  virtual ~Exhibit() = default;

  virtual void touch(Touch kind, ui::Vec at) = 0;
  /// A key that is no direction.
  virtual void press(const ui::Event& event) = 0;
  /// A sixtieth of a second. `way` is the sum of the direction keys, and `view` is the part of the tank in
  /// sight.
  virtual void step(ui::Vec way, ui::Rect view) = 0;
  /// Whether it is doing something that must not be left to fall asleep.
  virtual bool busy() const { return false; }

  virtual void draw(const ui::Painter& paint, ui::Rect view) const = 0;
  virtual Caption caption(bool byTouch) const = 0;
  virtual ui::Figures inspect() const = 0;
};

}  // namespace clew::rope_lab
