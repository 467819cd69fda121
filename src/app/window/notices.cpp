#include "app/window/notices.hpp"

#include "core/text.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::app {

using namespace ui;

namespace {

constexpr float kFaultReminderSeconds = 120;

void showLoadErrors(Host& host, const std::vector<play::LoadError>& errors) {
  constexpr size_t kMostListed = 4;
  const auto newer = static_cast<size_t>(
      std::count_if(errors.begin(), errors.end(), [](const play::LoadError& error) { return error.newer; }));
  std::vector<std::string> paragraphs;
  if (newer < errors.size()) {
    paragraphs.push_back(
        tr("A damaged save has been set aside, not erased. Clew goes on from the last good one."));
  }
  if (newer > 0) {
    paragraphs.push_back(
        tr("A save from a newer version of Clew has been left as it is. Update Clew to open it."));
  }
  for (size_t i = 0; i < std::min(errors.size(), kMostListed); ++i) {
    paragraphs.push_back(tr("{0}: {1}", errors[i].key, tr(errors[i].cause)));
  }
  if (errors.size() > kMostListed)
    paragraphs.push_back(tr("Others like these: {0}", errors.size() - kMostListed));
  tell(host, tr("About your saves"), std::move(paragraphs));
}

}  // namespace

void StorageNotices::update(AppHost& host, float seconds) {
  play::WriteQueue& writes = host.profile().writes();
  if (const std::vector<play::LoadError> errors = writes.takeLoadErrors(); !errors.empty())
    showLoadErrors(host, errors);
  sinceFault_ += seconds;
  const std::optional<std::string> fault = writes.takeFault();
  if (!fault || sinceFault_ < kFaultReminderSeconds) return;
  sinceFault_ = 0;
  host.notify(
      tr("Clew cannot save ({0}). You can play on, and what was saved before is safe.", tr(fault->c_str())));
}

void showRefusal(Host& host, const std::string& name, const core::Error& cause) {
  tell(host, tr("That cannot be opened"),
       {tr("{0}: {1}", name.empty() ? tr("The reason") : core::quote(name), tr(cause)),
        tr("Nothing has changed.")});
}

void Toast::show(std::string text) {
  const float seconds = std::clamp(real(text.size()) / 12, 3.F, 8.F);
  show(std::move(text), seconds);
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
  // Clear of the row of buttons that most screens end with.
  const Rect words{frame.screen.centre().x - width / 2, frame.screen.bottom() - height - 82, width, height};
  faded.paint.roundRect(words.inset(-14, -10), theme::kRadius, colors().text);
  paragraph(faded, text_, words, {theme::kSmall, colors().ground, Align::Centre});
}

}  // namespace clew::app
