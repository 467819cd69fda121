#pragma once

#include "ui/widgets/host.hpp"

namespace clew::ui {

/// A screen that is shown over another like a dialog, but fills the window like a page.
class Sheet : public Screen {
 public:
  explicit Sheet(Host& host) : host_(host) {}

  bool opaque() const final { return true; }
  void handle(const Event& event) override;

 protected:
  /// Draws the title, between a back button and some icons.
  void drawBar(const Frame& frame, Rect bar, const std::string& title,
               const std::vector<Button>& icons = {}) const;
  Host& host() const { return host_; }

 private:
  Host& host_;
};

}  // namespace clew::ui
