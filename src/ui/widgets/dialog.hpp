#pragma once

#include "ui/widgets/host.hpp"

namespace clew::ui {

/// A titled panel over a dimmed screen. Its content scrolls when there is too much of it.
class Dialog : public Screen {
 public:
  struct Shape {
    float width = 360;
    /// It keeps one height whatever it holds, so that its tabs stay put.
    bool tall = false;
  };

  Dialog(Host& host, std::string title, Shape shape)
      : host_(host), title_(std::move(title)), scope_(title_), shape_(shape) {}

  void draw(const Frame& frame) final;
  std::string status() const override { return title_; }
  void update(float seconds) override { age_ += seconds; }
  bool moving() const override;

 protected:
  /// Draws from the top of `area` down, and returns the height used.
  virtual float drawContent(const Frame& frame, Rect area) = 0;

  /// Puts a row of tabs above the content.
  void setTabs(std::vector<std::string> names, size_t first);
  void scrollToTop() { scroll_ = 0; }
  void retitle(std::string title) { title_ = std::move(title); }
  size_t tab() const { return tab_; }
  Host& host() const { return host_; }

 private:
  float measureContent(const Frame& frame, float width);
  void drawHeader(const Frame& frame, Rect& rest, bool tabsBeside);
  void drawScrolling(const Frame& frame, Rect view, float height);

  Host& host_;
  std::string title_;
  std::string scope_;  // the focus scope, which outlasts a change of title
  Shape shape_;
  std::vector<std::string> tabs_;
  size_t tab_ = 0;
  float age_ = 0;
  float scroll_ = 0;
};

/// Some words and a list of buttons. A press closes it, unless the button opens something over it.
class MenuDialog final : public Dialog {
 public:
  struct Item {
    Button button;
    bool staysOpen = false;
  };

  MenuDialog(Host& host, std::string title, std::vector<std::string> paragraphs, std::vector<Item> items);

  std::string status() const override;

 private:
  float drawContent(const Frame& frame, Rect area) override;

  std::vector<std::string> paragraphs_;
  std::vector<Item> items_;
};

/// Shows a MenuDialog whose buttons all close it.
void showMenu(Host& host, std::string title, std::vector<std::string> paragraphs,
              std::vector<Button> buttons);

/// Shows a MenuDialog with only an OK button.
void tell(Host& host, std::string title, std::vector<std::string> paragraphs);

/// Asks for confirmation before a game is given up. "Keep playing" has the focus.
void confirm(Host& host, std::string question, std::string detail, Button giveUp);

}  // namespace clew::ui
