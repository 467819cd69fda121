#include "games/dive/screen/editor/sharing.hpp"

#include "games/dive/screen/editor/words.hpp"
#include "ui/draw/qr_code.hpp"
#include "ui/text/format.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::dive {

using namespace ui;

namespace {

/// Where chat programs cut a message.
constexpr size_t kShortMessage = 2000;
constexpr size_t kLongMessage = 4096;

std::string roomLeft(size_t length) {
  const auto count = [](size_t number) { return formatNumber(static_cast<int64_t>(number)); };
  if (length <= kShortMessage)
    return tr("The link takes {0} of the {1} characters that any chat allows.", count(length),
              count(kShortMessage));
  if (length <= kLongMessage)
    return tr("The link takes {0} of the {1} characters that most chats allow.", count(length),
              count(kLongMessage));
  return tr(
      "The link takes {0} characters, and a chat may cut it. Send it by mail, or make the cave simpler.",
      count(length));
}

class ShareDialog final : public Dialog {
 public:
  ShareDialog(games::GameHost& host, const EditHistory& history, Button rename, Button dive)
      : Dialog(host, nameOfCave(history.present()), {380}),
        games_(host),
        history_(history),
        rename_(std::move(rename)),
        dive_(std::move(dive)) {}

 private:
  void follow() {
    if (std::exchange(revision_, history_.revision()) != history_.revision()) {
      link_ = games_.linkTo(std::string(kCaveRoute) + packCave(history_.present()));
      code_.clear();
      retitle(nameOfCave(history_.present()));
    }
    if (code_.empty() && history_.present().best) code_ = games_.online().qrCode(link_);
  }

  void drawReady(const Frame& frame, Rect& area) {
    Rect row = area.cutTop(48, 10);
    button(frame, row.cutRight(row.w * 0.42F, 6), rename_);
    button(frame, row,
           {tr("Copy link"),
            [this] {
              follow();
              games_.copy(link_);
            },
            "icon-share", Button::Kind::Primary});
    if (link_.size() <= kLongestQrText) {
      const Rect box = area.cutTop(area.w, 10);
      drawQrCode(frame.paint, box, code_);
      frame.tree.add({Role::Text, tr("The cave's QR code"), box});
    }
    label(frame, wordsToBeat(history_.present()), area.cutTop(24, 6), {theme::kButton, colors().accent});
  }

  float drawContent(const Frame& frame, Rect area) override {
    follow();
    const float top = area.y;
    if (history_.present().best) {
      drawReady(frame, area);
    } else {
      area.cutTop(
          paragraph(frame,
                    tr("Finish your cave once, as it is now. Then you can share it, with your time to beat."),
                    area),
          12);
      Button dive = dive_;
      dive.press = [this] {
        host().close();
        dive_.press();
      };
      button(frame, area.cutTop(48, 16), dive);
    }
    area.cutTop(paragraph(frame, roomLeft(link_.size()), area, {theme::kSmall, colors().muted}));
    return area.y - top;
  }

  games::GameHost& games_;
  const EditHistory& history_;
  Button rename_;
  Button dive_;
  uint64_t revision_ = UINT64_MAX;
  std::string link_;
  std::vector<std::string> code_;
};

}  // namespace

void showSharing(games::GameHost& host, const EditHistory& history, Button rename, Button dive) {
  host.show(std::make_unique<ShareDialog>(host, history, std::move(rename), std::move(dive)));
}

}  // namespace clew::dive
