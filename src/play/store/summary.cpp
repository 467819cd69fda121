#include "play/store/summary.hpp"

namespace clew::play {
namespace {

/// Only a map or a cave is longer.
constexpr size_t kLongestOption = 400;

std::string packStart(const record::Record& record) {
  record::Options options = record.options;
  std::erase_if(options, [](const auto& option) { return option.second.size() > kLongestOption; });
  core::ByteWriter start;
  record::write(start, options).number(record.help.size());
  for (const std::string& word : record.help) start.text(word);
  return start.bytes();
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
      score(record::scoreIn(record.result)),
      origin(marksOf(record).origin),
      over(record::isOver(record.result)) {
  core::ByteWriter result;
  core::ByteWriter writer;
  writer.text(packStart(record)).text(record::write(result, record.result).bytes());
  writer.integer(score).number(static_cast<uint64_t>(origin));
  writer.integer(id.started).number(id.seed).number(id.ending).text(id.game);
  packed_ = writer.number(steps).integer(playingTime).number(hash).number(over ? 1 : 0).bytes();
}

Summary Summary::unpack(std::string_view bytes) {
  Summary summary;
  summary.packed_ = bytes;
  core::ByteReader reader(bytes);
  reader.text();
  reader.text();
  summary.score = reader.integer();
  summary.origin = static_cast<record::Origin>(reader.number());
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

record::Options Summary::options() const {
  core::ByteReader start(core::ByteReader(packed_).text());
  return record::readOptions(start);
}

record::Facts Summary::result() const {
  core::ByteReader whole(packed_);
  whole.text();
  core::ByteReader result(whole.text());
  return record::readFacts(result);
}

record::Marks Summary::marks() const {
  core::ByteReader start(core::ByteReader(packed_).text());
  const record::Options options = record::readOptions(start);
  std::set<std::string> help;
  for (uint64_t count = start.number(); count > 0; --count) help.emplace(start.text());
  return record::readMarks(options, help);
}

bool Summary::sameVersion(const Summary& other) const {
  return id == other.id && steps == other.steps && hash == other.hash && marks() == other.marks();
}

}  // namespace clew::play
