#include "platform/desktop/online/online.hpp"

#include <qrcodegen/qrcodegen.hpp>

#include "core/text.hpp"
#include "platform/desktop/online/line_dialog.hpp"
#include "platform/desktop/sdl.hpp"
#include "ui/draw/qr_code.hpp"

namespace clew::desktop {

play::Network& DesktopOnline::network() {
  if (!network_) network_ = transports_.makeNetwork(wake_);
  return *network_;
}

std::string DesktopOnline::homeSite() const {
  const char* site = SDL_getenv("CLEW_SITE");
  return site == nullptr ? "" : site;
}

std::vector<std::string> DesktopOnline::encodeQrCode(const std::string& text) {
  if (text.size() > ui::kLongestQrText) return {};
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::vector<std::string> rows(static_cast<size_t>(code.getSize()));
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) rows[static_cast<size_t>(y)] += code.getModule(x, y) ? '#' : ' ';
  }
  return rows;
}

void DesktopOnline::askForLine(const std::string& label, const std::string& text,
                               std::function<void(const std::string&)> then) {
  const auto line = std::make_shared<std::string>(text);
  line_ = line;
  showLineDialog(host_, label, line, std::move(then));
}

bool DesktopOnline::type(std::string_view text) {
  constexpr int kLongestLine = 500;
  const std::shared_ptr<std::string> line = line_.lock();
  if (line) *line = core::printable(*line + std::string(text), kLongestLine);
  return line != nullptr;
}

games::OnlineSystem::Hosting DesktopOnline::host() {
  if (!server_) server_ = transports_.host();
  return {server_->address(), server_->hasPage()};
}

}  // namespace clew::desktop
