#include "platform/web/online.hpp"

#include <emscripten.h>

#include "core/text.hpp"
#include "platform/web/bridge.hpp"

namespace clew::web {
namespace {

/// Takes over a text that the page has put on the heap.
std::string owned(char* text) {
  const std::unique_ptr<char, void (*)(void*)> owner(text, std::free);
  return text;
}

class PageSocket final : public play::Socket {
 public:
  explicit PageSocket(uint32_t id) : id_(id) {}
  ~PageSocket() override { clewCloseSocket(id_); }

  State state() const override { return static_cast<State>(clewSocketState(id_)); }
  void send(const std::string& text) override { clewSend(id_, text.c_str()); }

  std::vector<std::string> take() override {
    std::vector<std::string> texts;
    while (char* text = clewReceive(id_)) texts.push_back(owned(text));
    return texts;
  }

 private:
  uint32_t id_;
};

}  // namespace

std::unique_ptr<play::Socket> PageOnline::connect(const std::string& site, const std::string& path) {
  return std::make_unique<PageSocket>(clewConnect(site.c_str(), path.c_str()));
}

int64_t PageOnline::now() const { return static_cast<int64_t>(emscripten_get_now()); }
uint64_t PageOnline::random() { return uint64_t{clewRandom()} << 32 | clewRandom(); }

std::vector<std::string> PageOnline::qrCode(const std::string& text) {
  const std::string picture = owned(clewQrCode(text.c_str()));
  const std::vector<std::string_view> rows = core::lines(picture);
  return {rows.begin(), rows.end()};
}

void PageOnline::askForLine(const std::string& label, const std::string& text,
                            std::function<void(const std::string&)> then) {
  onLine_ = std::move(then);
  clewAskForLine(label.c_str(), text.c_str());
}

std::string PageOnline::note() const { return owned(clewNote()); }
void PageOnline::setNote(const std::string& text) { clewSetNote(text.c_str()); }

}  // namespace clew::web
