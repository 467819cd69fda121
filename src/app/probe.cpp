#include "app/probe.hpp"

#include <nlohmann/json.hpp>

#include <utility>

#include "core/bytes.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "record/verifier.hpp"

namespace clew::app {
namespace {

using core::Json;

Json describe(const App& app, const ui::Node& node) {
  constexpr std::array kRoles{"text", "heading", "cell", "button", "toggle", "slider", "choice", "option"};
  const ui::Rect rect = app.toViewport(node.rect);
  Json json;
  json["role"] = kRoles[static_cast<size_t>(node.role)];
  json["label"] = node.label;
  json["value"] = node.value;
  json["rect"] = std::array{rect.x, rect.y, rect.w, rect.h};
  json["active"] = node.active();
  json["scrolls"] = node.scrolls;
  json["focused"] = &node == app.tree().focused();
  return json;
}

std::string reply(const char* name, const Json& value) {
  Json json;
  json[name] = value;
  return json.dump();
}

std::string replayedHash(std::string_view text) {
  const record::Record record = record::readRecord(text);
  return core::toHex(record::verify(games::catalog().of(record).rules(), record).hash);
}

}  // namespace

std::string Probe::answer(std::string_view request) {
  try {
    const Json json = core::parseJsonObject(request);
    if (json.contains("verify")) return reply("hash", replayedHash(core::textField(json, "verify")));
    if (json.contains("frames")) return reply("frames", std::exchange(frameTimes_, {}));
    if (json.contains("record")) {
      const std::string& slot = core::textField(json, "record");
      // This saves what a game with a clock has played since its last checkpoint.
      app_.navigator().page().suspend();
      const play::Save* save = app_.profile().slots().current(slot);
      if (save == nullptr) throw core::Error("the slot {0} is empty", core::quote(slot));
      return reply("record", record::writeRecord(save->record));
    }
    if (json.contains("seed")) app_.profile().reseed(static_cast<uint64_t>(core::integerField(json, "seed")));
    if (json.contains("hold")) holdsClock_ = json["hold"] == true;
    if (json.contains("advance"))
      advance(static_cast<int>(core::integerField(json, "advance", 0, 3'600'000)));
    return look();
  } catch (const core::Error& error) {
    return reply("error", error.what());
  }
}

void Probe::advance(int milliseconds) {
  constexpr int kSlice = 10;
  do {
    app_.update(0);
    if (app_.busy()) drawFrame_();
  } while (app_.busy());
  for (; milliseconds > 0; milliseconds -= kSlice)
    app_.update(ui::real(std::min(milliseconds, kSlice)) / 1000);
  do {
    drawFrame_();
  } while (app_.busy());
}

std::string Probe::look() const {
  Json json;
  json["route"] = app_.navigator().route();
  json["status"] = app_.status();
  json["events"] = events_;
  json["loaded"] = app_.profile().loaded();
  json["still"] = app_.sleepSeconds() != 0.F;
  json["screen"] = app_.navigator().page().inspect();
  json["dialog"] = app_.navigator().top().inspect();
  json["nodes"] = Json::array();
  for (const ui::Node& node : app_.tree().nodes()) json["nodes"].push_back(describe(app_, node));
  return json.dump();
}

}  // namespace clew::app
