#include "ui/widgets/help_dialog.hpp"

namespace clew::ui {

HelpDialog::HelpDialog(Host& host, std::string title, std::vector<HelpPage> pages, size_t first)
    : Dialog(host, std::move(title), {620, pages.size() > 1}), pages_(std::move(pages)) {
  std::vector<std::string> names;
  names.reserve(pages_.size());
  for (const HelpPage& page : pages_) names.push_back(page.name);
  if (names.size() > 1) setTabs(std::move(names), first);
}

std::string HelpDialog::status() const {
  std::string text = Dialog::status();
  for (const HelpPage::Section& section : pages_[tab()].sections)
    text += "\n" + section.heading + "\n" + section.text;
  return text;
}

float HelpDialog::drawContent(const Frame& frame, Rect area) {
  constexpr float kGap = 16;
  Rect rest = area;
  for (const HelpPage::Section& section : pages_[tab()].sections) {
    label(frame, section.heading, rest.cutTop(24, 2), {theme::kButton, colors().accent});
    rest.cutTop(paragraph(frame, section.text, rest), kGap);
  }
  return rest.y - area.y - kGap;
}

}  // namespace clew::ui
