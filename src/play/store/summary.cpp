#include "play/store/summary.hpp"

namespace clew::play {
namespace {

/// Only a map or a cave is longer.
constexpr size_t kLongestOption = 400;

std::string packDetails(const record::Record& record) {
  record::Options options = record.options;
  std::erase_if(options, [](const auto& option) { return option.second.size() > kLongestOption; });
  core::ByteWriter writer;
  record::write(record::write(writer, options), record.result).number(record.help.size());
  for (const std::string& word : record.help) writer.text(word);
  return writer.bytes();
}

}  // namespace

GameId::GameId(const record::Record& record)
    : started(record.started),
      seed(record.seed),
      ending(record.started == 0 && record::isOver(record.result) ? record.hash : 0),
      game(record.game) {}

Summary::Summary(const record::Record& record)
    : id(record),
      steps(record.inputs.size()),
      playingTime(record::playingTime(record, steps)),
      hash(record.hash),
      over(record::isOver(record.result)) {
  core::ByteWriter writer;
  writer.text(packDetails(record)).integer(id.started).number(id.seed).number(id.ending).text(id.game);
  packed_ = writer.number(steps).integer(playingTime).number(hash).number(over ? 1 : 0).bytes();
}

Summary Summary::unpack(std::string_view bytes) {
  Summary summary;
  summary.packed_ = bytes;
  core::ByteReader reader(bytes);
  reader.text();
  summary.id.started = reader.integer();
  summary.id.seed = reader.number();
  summary.id.ending = reader.number();
  summary.id.game = reader.text();
  summary.steps = static_cast<size_t>(reader.number());
  summary.playingTime = reader.integer();
  summary.hash = reader.number();
  summary.over = reader.number() != 0;
  return summary;
}

record::Record Summary::details() const {
  core::ByteReader reader(core::ByteReader(packed_).text());
  record::Record record;
  for (uint64_t count = reader.number(); count > 0; --count) {
    const std::string_view name = reader.text();
    record.options.emplace(name, reader.text());
  }
  for (uint64_t count = reader.number(); count > 0; --count) {
    const std::string_view name = reader.text();
    record.result.emplace(name, reader.integer());
  }
  for (uint64_t count = reader.number(); count > 0; --count) record.help.emplace(reader.text());
  return record;
}

record::Options Summary::options() const { return details().options; }

record::Facts Summary::result() const { return details().result; }

record::Marks Summary::marks() const { return marksOf(details()); }

bool Summary::sameVersion(const Summary& other) const {
  return id == other.id && steps == other.steps && hash == other.hash && marks() == other.marks();
}

}  // namespace clew::play
