#include "record/record.hpp"

#include <nlohmann/json.hpp>

#include <numeric>

#include "core/bytes.hpp"
#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "record/packing.hpp"

namespace clew::record {
namespace {

constexpr const char* kFormat = "clew-record";

uint64_t wordField(const core::Json& json, const char* name, int base) {
  const std::optional<uint64_t> value = core::parseInteger<uint64_t>(core::textField(json, name), base);
  if (!value) throw core::Error(N_("{0} must be a 64-bit number"), core::quote(name));
  return *value;
}

template <class Unpack>
auto packedField(const core::Json& json, const char* name, Unpack unpackBytes) {
  const std::string& text = core::textField(json, name);
  return core::within({"{0}", core::quote(name)}, [&] { return unpackBytes(core::fromBase64(text)); });
}

}  // namespace

Record readFields(const core::Json& json) {
  Record record;
  record.game = core::textField(json, "game");
  record.rules = static_cast<uint32_t>(core::integerField(json, "rules", 1, UINT32_MAX));
  const core::Json& options = core::objectField(json, "options");
  for (const auto& item : options.items())
    record.options[item.key()] = core::textField(options, item.key().c_str());
  record.seed = wordField(json, "seed", 10);
  record.inputs = packedField(json, "inputs", unpack);
  if (json.contains("timings")) record.timings = packedField(json, "timings", unpack);
  for (const core::Json& help : core::listField(json, "help")) {
    if (!help.is_string()) throw core::Error(N_("{0} must be a list of words"), core::quote("help"));
    record.help.insert(help.get<std::string>());
  }
  record.started = core::integerField(json, "started");
  const core::Json& result = core::objectField(json, "result");
  for (const auto& item : result.items())
    record.result[item.key()] = core::integerField(result, item.key().c_str());
  if (json.contains("samples")) record.samples = packedField(json, "samples", unpackPath);
  record.hash = wordField(json, "hash", 16);
  return record;
}

Facts resultOf(const Game& game) {
  Facts result = game.facts();
  result["score"] = game.score();
  result["over"] = game.over() ? 1 : 0;
  return result;
}

int64_t scoreIn(const Facts& result) { return fact(result, "score"); }

bool isOver(const Facts& result) { return fact(result, "over") != 0; }

uint64_t checksum(const Record& record) {
  core::ByteWriter writer;
  writer.number(kRecordVersion).text(record.game).number(record.rules);
  write(writer, record.options).number(record.seed).text(pack(record.inputs)).number(record.help.size());
  for (const std::string& help : record.help) writer.text(help);
  write(writer.integer(record.started), record.result);
  writer.number(record.hash).text(packPath(record.samples)).text(pack(record.timings));
  return writer.hash();
}

std::string writeRecord(const Record& record, Spacing spacing) {
  core::Json json;
  json["format"] = kFormat;
  json["version"] = kRecordVersion;
  json["game"] = record.game;
  json["rules"] = record.rules;
  json["options"] = record.options;
  json["seed"] = std::to_string(record.seed);
  json["inputs"] = core::toBase64(pack(record.inputs));
  if (!record.timings.empty()) json["timings"] = core::toBase64(pack(record.timings));
  json["help"] = record.help;
  json["started"] = record.started;
  json["result"] = record.result;
  if (!record.samples.empty()) json["samples"] = core::toBase64(packPath(record.samples));
  json["hash"] = core::toHex(record.hash);
  json["checksum"] = core::toHex(checksum(record));
  return json.dump(spacing == Spacing::Indented ? 1 : -1) + '\n';
}

Record readRecord(std::string_view bytes) {
  const core::Json json = core::parseJsonObject(bytes);
  if (!json.contains("format") || json["format"] != kFormat)
    throw core::Error(N_("this is not a Clew record"));
  if (core::integerField(json, "version", 1) > kRecordVersion) throw core::NewerVersion();
  Record record = readFields(json);
  if (checksum(record) != wordField(json, "checksum", 16)) throw WrongChecksum();
  if (!record.timings.empty() && record.timings.size() != record.inputs.size()) {
    throw core::Error(N_("it has {0} timings for {1} steps"), record.timings.size(), record.inputs.size());
  }
  return record;
}

int64_t playingTime(const Record& record, size_t steps) {
  const auto count = static_cast<ptrdiff_t>(std::min(steps, record.timings.size()));
  return std::accumulate(record.timings.begin(), record.timings.begin() + count, int64_t{0});
}

}  // namespace clew::record
