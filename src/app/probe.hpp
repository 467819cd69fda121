#pragma once

#include <string>
#include <string_view>

#include "app/app.hpp"

namespace clew::app {

/// Lets tests and benchmarks see the widgets and hold the clock, while input stays real
/// (docs/architecture.md). A platform makes one only when asked to.
class Probe {
 public:
  /// `drawFrame` draws and presents one frame, and waits until that is done.
  Probe(App& app, std::function<void()> drawFrame) : app_(app), drawFrame_(std::move(drawFrame)) {}

  /// Both are one line of JSON.
  std::string answer(std::string_view request);

  /// While it is held, time passes only by request.
  bool holdsClock() const { return holdsClock_; }
  /// Presses and releases are counted, so that a test can wait until its input has arrived.
  void countEvent(const ui::Event& event) { events_ += event.kind == ui::Event::Kind::PointerMove ? 0 : 1; }
  void countFrame(float milliseconds) { frameTimes_.push_back(milliseconds); }

 private:
  void advance(int milliseconds);
  std::string look() const;

  App& app_;
  std::function<void()> drawFrame_;
  bool holdsClock_ = false;
  int64_t events_ = 0;
  std::vector<float> frameTimes_;
};

}  // namespace clew::app
