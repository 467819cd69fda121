#pragma once

#include "ui/widgets/dialog.hpp"

namespace clew::ui {

struct HelpPage {
  struct Section {
    std::string heading;
    std::string text;
  };

  std::string name;
  std::vector<Section> sections;
};

/// Pages of text, with a tab for each when there are several.
class HelpDialog final : public Dialog {
 public:
  HelpDialog(Host& host, std::string title, std::vector<HelpPage> pages, size_t first);

  std::string status() const override;

 private:
  float drawContent(const Frame& frame, Rect area) override;

  std::vector<HelpPage> pages_;
};

}  // namespace clew::ui
