#include "app/notices.hpp"

#include "core/text.hpp"
#include "ui/dialog.hpp"
#include "ui/translate.hpp"

namespace clew::app {

using namespace ui;

std::unique_ptr<Screen> troubleDialog(Host& host, const std::vector<Trouble>& troubles) {
  constexpr size_t kMostListed = 4;
  const auto newer = static_cast<size_t>(
      std::count_if(troubles.begin(), troubles.end(), [](const Trouble& t) { return t.newer; }));
  std::vector<std::string> paragraphs;
  if (newer < troubles.size()) {
    paragraphs.push_back(
        tr("A damaged save has been set aside, not erased. Clew goes on from the last good one."));
  }
  if (newer > 0) {
    paragraphs.push_back(
        tr("A save from a newer version of Clew has been left as it is. Update Clew to open it."));
  }
  for (size_t i = 0; i < std::min(troubles.size(), kMostListed); ++i) {
    paragraphs.push_back(tr("{0}: {1}", troubles[i].key, tr(troubles[i].cause)));
  }
  if (troubles.size() > kMostListed)
    paragraphs.push_back(tr("Others like these: {0}", troubles.size() - kMostListed));
  const std::vector<MenuDialog::Item> items{{{tr("OK"), {}, {}, Button::Kind::Primary}}};
  return std::make_unique<MenuDialog>(host, tr("About your saves"), std::move(paragraphs), items);
}

std::unique_ptr<Screen> fileDialog(Host& host, std::string title, std::string about,
                                   const std::function<void()>& pick) {
  std::vector paragraphs{std::move(about), pick ? tr("Choose the file, or drop it anywhere on this page.")
                                                : tr("Drop the file anywhere on this window.")};
  const std::vector<MenuDialog::Item> items{
      {pick ? Button{tr("Choose a file"), pick, {}, Button::Kind::Primary}
            : Button{tr("OK"), {}, {}, Button::Kind::Primary}}};
  return std::make_unique<MenuDialog>(host, std::move(title), std::move(paragraphs), items);
}

std::unique_ptr<Screen> refusalDialog(Host& host, const std::string& name, const core::Error& cause) {
  std::vector paragraphs{tr("{0}: {1}", core::quote(name), tr(cause)), tr("Nothing has changed.")};
  const std::vector<MenuDialog::Item> items{{{tr("OK"), {}, {}, Button::Kind::Primary}}};
  return std::make_unique<MenuDialog>(host, tr("That file cannot be opened"), std::move(paragraphs), items);
}

void Toast::show(std::string text, float seconds) {
  text_ = std::move(text);
  left_ = seconds;
}

void Toast::draw(const Frame& frame) const {
  if (!showing()) return;
  const Frame faded = frame.with(frame.paint.withOpacity(left_ * 4));
  const float width = std::min({frame.paint.measure(text_, theme::kSmall) + 12, frame.screen.w - 56, 560.F});
  const float height = real(frame.paint.wrap(text_, theme::kSmall, width - 2).size()) * 20;
  const Rect words{frame.screen.centre().x - width / 2, frame.screen.bottom() - height - 24, width, height};
  faded.paint.roundRect(words.inset(-14, -10), theme::kRadius, theme::kText);
  paragraph(faded, text_, words, {theme::kSmall, theme::kNight, Align::Centre});
}

}  // namespace clew::app
