#include "record/binary.hpp"

#include <algorithm>

namespace clew::record {
namespace {

template <class Value>
std::string_view memoryOf(const std::vector<Value>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)};
}

template <class Value>
void readMemory(core::ByteReader& reader, std::vector<Value>& values) {
  const std::string_view bytes = reader.text();
  values.resize(bytes.size() / sizeof(Value));
  std::copy(bytes.begin(), bytes.end(), reinterpret_cast<char*>(values.data()));
}

}  // namespace

std::string packRecord(const Record& record) {
  core::ByteWriter writer;
  writer.text(record.game)
      .number(record.rules)
      .number(record.seed)
      .integer(record.started)
      .number(record.hash);
  write(write(writer, record.options), record.result).number(record.help.size());
  for (const std::string& word : record.help) writer.text(word);
  return writer.text(memoryOf(record.samples))
      .text(memoryOf(record.timings))
      .text(memoryOf(record.inputs))
      .bytes();
}

Record unpackRecord(std::string_view bytes) {
  core::ByteReader reader(bytes);
  Record record;
  record.game = reader.text();
  record.rules = static_cast<uint32_t>(reader.number());
  record.seed = reader.number();
  record.started = reader.integer();
  record.hash = reader.number();
  record.options = readOptions(reader);
  record.result = readFacts(reader);
  for (uint64_t count = reader.number(); count > 0; --count) record.help.emplace(reader.text());
  readMemory(reader, record.samples);
  readMemory(reader, record.timings);
  readMemory(reader, record.inputs);
  return record;
}

}  // namespace clew::record
