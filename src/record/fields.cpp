#include "record/fields.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::record {

std::string_view textOption(const Options& options, std::string_view name, std::string_view fallback) {
  const auto found = options.find(name);
  return found == options.end() ? fallback : found->second;
}

int numberOption(const Options& options, std::string_view name, int fallback, int least, int most) {
  if (!options.contains(name)) return fallback;
  const std::optional<int> value = core::parseInteger<int>(textOption(options, name));
  if (!value || *value < least || *value > most)
    throw core::Error(N_("{0} must be from {1} to {2}"), core::quote(name), least, most);
  return *value;
}

void setOption(Options& options, const char* name, std::string_view text) {
  if (!text.empty()) options[name] = text;
}

int editionOption(const Options& options) { return numberOption(options, "edition", 1, 1, 1000); }

void setEditionOption(Options& options, int edition) {
  if (edition > 1) options["edition"] = std::to_string(edition);
}

int64_t fact(const Facts& facts, std::string_view name) {
  const auto found = facts.find(name);
  return found == facts.end() ? 0 : found->second;
}

core::ByteWriter& write(core::ByteWriter& writer, const Options& options) {
  writer.number(options.size());
  for (const auto& [name, value] : options) writer.text(name).text(value);
  return writer;
}

core::ByteWriter& write(core::ByteWriter& writer, const Facts& facts) {
  writer.number(facts.size());
  for (const auto& [name, value] : facts) writer.text(name).integer(value);
  return writer;
}

Options readOptions(core::ByteReader& reader) {
  Options options;
  for (uint64_t count = reader.number(); count > 0; --count) {
    const std::string_view name = reader.text();
    options.emplace_hint(options.end(), name, reader.text());
  }
  return options;
}

Facts readFacts(core::ByteReader& reader) {
  Facts facts;
  for (uint64_t count = reader.number(); count > 0; --count) {
    const std::string_view name = reader.text();
    facts.emplace_hint(facts.end(), name, reader.integer());
  }
  return facts;
}

}  // namespace clew::record
