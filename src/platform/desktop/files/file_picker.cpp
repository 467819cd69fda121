#include "platform/desktop/files/file_picker.hpp"

#include "core/text.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::desktop {

using namespace ui;
namespace fs = std::filesystem;

namespace {

constexpr int kLongestPath = 4096;
/// What a row of the list needs beside its text.
constexpr float kRowMargins = 80;

class FilePicker final : public Dialog {
 public:
  FilePicker(Host& host, const fs::path& folder, std::function<void(const fs::path&)> open)
      : Dialog(host, tr("Choose a file"), {560, true}), open_(std::move(open)) {
    enter(folder);
  }

 private:
  struct Entry {
    bool isFile;
    std::string name;

    friend auto operator<=>(const Entry&, const Entry&) = default;
  };

  void enter(const fs::path& folder) {
    folder_ = folder;
    entries_.clear();
    std::error_code failure;
    for (fs::directory_iterator next(folder, failure), end; !failure && next != end;
         next.increment(failure)) {
      std::error_code unknown;
      const std::string name = next->path().filename();
      if (!name.starts_with('.') && (next->is_directory(unknown) || next->is_regular_file(unknown)))
        entries_.push_back({!next->is_directory(unknown), name});
    }
    std::sort(entries_.begin(), entries_.end());
    scrollToTop();
  }

  void choose(const Entry& entry) {
    if (!entry.isFile) return enter(folder_ / entry.name);
    host().close();
    open_(folder_ / entry.name);
  }

  float drawContent(const Frame& frame, Rect area) override {
    Rect rest = area;
    const bool atRoot = folder_ == folder_.parent_path();
    // A name or a path may be of any length, and its end tells the most.
    const auto shown = [&](const std::string& name, Font font) {
      return frame.paint.elided(core::printable(name, kLongestPath), font, area.w - kRowMargins,
                                Painter::Keep::End);
    };
    listItem(frame, rest.cutTop(58),
             {tr("Up one folder"), shown(folder_.string(), theme::kSmall), "", "icon-back",
              atRoot ? std::function<void()>() : [this] { enter(folder_.parent_path()); }});
    return rest.y - area.y + listRows(frame, rest, entries_.size(), theme::kMinTouchSize, [&](size_t i) {
             const Entry& entry = entries_[i];
             return ListItem{shown(entry.name, theme::kBody), "", "",
                             entry.isFile ? "icon-paste" : "icon-folder", [this, entry] { choose(entry); }};
           });
  }

  std::function<void(const fs::path&)> open_;
  fs::path folder_;
  std::vector<Entry> entries_;
};

}  // namespace

void showFilePicker(Host& host, const fs::path& folder, std::function<void(const fs::path&)> open) {
  host.show(std::make_unique<FilePicker>(host, folder, std::move(open)));
}

}  // namespace clew::desktop
