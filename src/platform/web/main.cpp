// What the page calls. page/program.js gives each of these its name and types in JavaScript.

#include <emscripten.h>

#include "app/probe.hpp"
#include "core/bytes.hpp"
#include "core/date.hpp"
#include "core/json.hpp"
#include "platform/web/files.hpp"
#include "platform/web/services.hpp"
#include "platform/web/storage.hpp"
#include "platform/web/widgets.hpp"
#include "record/export.hpp"
#include "ui/draw/art.hpp"
#include "ui/text/translate.hpp"

namespace {

using namespace clew;

struct Page {
  web::PageCanvas canvas;
  web::PageSpeaker speaker;
  web::PageStorage storage;
  web::PageBackground background;
  web::PageSystem system;
  app::Preferences preferences;
  std::optional<app::App> app;
  std::optional<app::Probe> probe;
  app::Viewport viewport;
  std::string answer;  // lives until the next call

  void draw() {
    canvas.beginFrame();
    app->draw(canvas, viewport);
  }

  void post(const ui::Event& event) {
    app->post(event);
    if (probe) probe->countEvent(event);
  }

  const char* reply(std::string_view text) { return (answer = text).c_str(); }
};

Page page;

}  // namespace

extern "C" {

/// The name and, after a line end, the text of one picture; "" past the last.
EMSCRIPTEN_KEEPALIVE const char* picture(size_t index) {
  if (index >= ui::art().size()) return "";
  return page.reply(std::string(ui::art()[index].name) + '\n' + std::string(ui::art()[index].bytes));
}

EMSCRIPTEN_KEEPALIVE void addStorageChange(const char* key, bool removed, const char* text) {
  page.storage.add({key, removed, text});
}

/// `fault` is a web::PageStorage::Fault.
EMSCRIPTEN_KEEPALIVE void addStorageResult(uint32_t ticket, int fault, bool hasText, const char* text) {
  page.storage.answer(ticket, static_cast<web::PageStorage::Fault>(fault),
                      hasText ? std::optional<std::string>(text) : std::nullopt);
}

/// Gives the item's new text, or "" to leave it.
EMSCRIPTEN_KEEPALIVE const char* editStored(uint32_t ticket, bool hasText, const char* text) {
  return page.reply(
      page.storage.runEdit(ticket, hasText ? std::optional<std::string>(text) : std::nullopt).value_or(""));
}

EMSCRIPTEN_KEEPALIVE void addReply(uint32_t id, bool hasBytes, const char* bytes, size_t size,
                                   bool finished) {
  page.background.add({id, hasBytes ? std::optional(std::string(bytes, size)) : std::nullopt, finished});
}

EMSCRIPTEN_KEEPALIVE void prefer(bool touch, bool reducedMotion, bool highContrast, const char* locales) {
  page.preferences = {touch ? ui::Device::Touch : ui::Device::Mouse, reducedMotion, highContrast, locales};
}

EMSCRIPTEN_KEEPALIVE void start(uint32_t entropyHigh, uint32_t entropyLow, const char* site, bool probed) {
  page.system.online().setSite(site);
  page.app.emplace(app::Platform{page.storage, page.speaker, page.background, page.system,
                                 core::unixMilliseconds, uint64_t{entropyHigh} << 32 | entropyLow,
                                 page.preferences});
  if (probed) page.probe.emplace(*page.app, [] { page.draw(); });
}

/// Returns whether the arcade can start at this route, which must be so before the first frame.
EMSCRIPTEN_KEEPALIVE bool load(const char* route) { return page.app->load(route); }

EMSCRIPTEN_KEEPALIVE void takeCatalogue(const char* language, const char* catalogue, size_t size) {
  page.app->takeCatalogue(language, {catalogue, size});
}

EMSCRIPTEN_KEEPALIVE void resize(float width, float height, float density) {
  page.viewport = {{width, height}, density};
}

EMSCRIPTEN_KEEPALIVE void forgetLayers() { page.canvas.layerStamps.clear(); }

/// Returns the seconds until the next frame is needed, or -1 if only input calls for one.
EMSCRIPTEN_KEEPALIVE float frame(float seconds) {
  const bool held = page.probe && page.probe->holdsClock();
  page.app->update(held ? 0 : seconds);
  page.draw();
  if (page.speaker.prepare()) return 0;
  return held && !page.app->busy() ? -1 : page.app->sleepSeconds().value_or(-1);
}

/// Returns whether Clew uses the key.
EMSCRIPTEN_KEEPALIVE bool key(int kind, const char* code) {
  const std::string_view name = code;
  if (name.ends_with("Tab") && !page.app->navigator().top().takesTab(name != "Tab")) return false;
  const std::optional<ui::Key> found = ui::findKey(code);
  if (found) page.post({.kind = static_cast<ui::Event::Kind>(kind), .key = *found});
  return found.has_value();
}

EMSCRIPTEN_KEEPALIVE void nameKey(const char* code, const char* printed) { ui::nameKey(code, printed); }

EMSCRIPTEN_KEEPALIVE void pointer(int kind, bool touch, int id, float x, float y, float scroll) {
  page.post({static_cast<ui::Event::Kind>(kind),
             touch ? ui::Device::Touch : ui::Device::Mouse,
             {},
             id,
             {x, y},
             scroll});
}

/// Returns whether that is news.
EMSCRIPTEN_KEEPALIVE bool gamepad(int id, bool connected, uint32_t buttons, float x, float y) {
  return page.app->readGamepad(id, connected ? std::optional(ui::PadState{buttons, {x, y}}) : std::nullopt);
}

EMSCRIPTEN_KEEPALIVE void setFocused(bool focused) { page.app->setFocused(focused); }

EMSCRIPTEN_KEEPALIVE size_t mostFileBytes() { return core::kMaxFileBytes; }

EMSCRIPTEN_KEEPALIVE bool isExport(const char* name, const char* start, size_t size) {
  return record::isExport(name, {start, size});
}

/// `fault` is why the file could not be read, or "".
EMSCRIPTEN_KEEPALIVE void openFile(const char* name, const char* fault, const char* bytes, size_t size) {
  page.app->open(name, [&] {
    if (*fault != '\0') throw core::Error("{0}", fault);
    core::checkSize(size);
    return std::string(bytes, size);
  });
}

EMSCRIPTEN_KEEPALIVE void importFile(const char* name, uint32_t file, double size) {
  page.app->import(name, web::openUpload(file, static_cast<uint64_t>(size)));
}

EMSCRIPTEN_KEEPALIVE void addFilePiece(uint32_t file, const char* fault, const char* bytes, size_t size) {
  web::takePiece(file, fault, {bytes, size});
}

EMSCRIPTEN_KEEPALIVE void takeLine(const char* text) { page.system.online().takeLine(text); }

EMSCRIPTEN_KEEPALIVE void copied() { page.app->notify(ui::tr("Copied. Paste it in a message.")); }

EMSCRIPTEN_KEEPALIVE void follow(const char* fragment) { page.app->follow(fragment); }

EMSCRIPTEN_KEEPALIVE const char* route() { return page.reply(page.app->navigator().route()); }

EMSCRIPTEN_KEEPALIVE size_t depth() { return page.app->navigator().depth(); }

EMSCRIPTEN_KEEPALIVE void backTo(size_t depth) { page.app->navigator().backTo(depth); }

EMSCRIPTEN_KEEPALIVE const char* status() { return page.reply(page.app->status()); }

EMSCRIPTEN_KEEPALIVE const char* cells() { return page.reply(web::describeCells(page.app->tree())); }

EMSCRIPTEN_KEEPALIVE const char* widgets() { return page.reply(web::describeWidgets(*page.app)); }

EMSCRIPTEN_KEEPALIVE void activate(const char* id, int step) { page.app->activate(id, step); }

EMSCRIPTEN_KEEPALIVE const char* language() { return ui::currentLanguage().code; }

/// The theme's background, for CSS.
EMSCRIPTEN_KEEPALIVE const char* ground() {
  const ui::Color color = page.app->palette().ground;
  return page.reply('#' + core::toHex(uint32_t{color.r} << 16 | uint32_t{color.g} << 8 | color.b).substr(10));
}

EMSCRIPTEN_KEEPALIVE const char* probe(const char* request) {
  return page.reply(page.probe->answer(request));
}

EMSCRIPTEN_KEEPALIVE void countFrame(float milliseconds) { page.probe->countFrame(milliseconds); }
}
