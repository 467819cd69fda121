#include "play/work/review.hpp"

#include <algorithm>

#include "core/message_bytes.hpp"

namespace clew::play {
namespace {

void write(core::ByteWriter& writer, const std::vector<int32_t>& values) {
  writer.number(values.size());
  for (const int32_t value : values) writer.integer(value);
}

size_t readSize(core::ByteReader& reader) { return static_cast<size_t>(reader.number()); }

std::vector<int32_t> readValues(core::ByteReader& reader) {
  std::vector<int32_t> values(readSize(reader));
  for (int32_t& value : values) value = static_cast<int32_t>(reader.integer());
  return values;
}

}  // namespace

void Reviewer::add(Review::Moment moment) {
  std::vector<Review::Moment>& moments = review_.moments;
  const auto later = std::partition_point(
      moments.begin(), moments.end(), [&](const Review::Moment& other) { return other.step <= moment.step; });
  moments.insert(later, std::move(moment));
}

void Reviewer::setVerdict(const core::Message& verdict) {
  review_.verdict =
      review_.partial
          ? core::Message(N_("{0} This game is so long that only a part of it was reviewed."), verdict)
          : verdict;
}

std::string packReview(const Review& review) {
  core::ByteWriter writer;
  write(writer, review.verdict);
  writer.number(review.turningPoint).number(review.partial ? 1 : 0).number(review.curves.size());
  for (const Review::Curve& curve : review.curves) {
    write(writer.text(curve.id).integer(curve.most), curve.name);
    write(writer, curve.values);
  }
  writer.number(review.moments.size());
  for (const Review::Moment& moment : review.moments) {
    write(writer.text(moment.kind).number(moment.step), moment.words);
    write(writer, moment.better);
    write(writer, moment.line);
  }
  writer.integer(review.accuracy.value_or(-1)).number(review.grades.size());
  for (const std::optional<Grade>& grade : review.grades)
    writer.integer(grade ? static_cast<int>(*grade) : -1);
  for (const Puzzle& puzzle : review.puzzles) writer.text(puzzle.name());
  return writer.bytes();
}

Review unpackReview(std::string_view bytes) {
  core::ByteReader reader(bytes);
  Review review;
  review.verdict = readMessage(reader);
  review.turningPoint = readSize(reader);
  review.partial = reader.number() != 0;
  review.curves.resize(readSize(reader));
  for (Review::Curve& curve : review.curves) {
    curve.id = reader.text();
    curve.most = static_cast<int32_t>(reader.integer());
    curve.name = readMessage(reader);
    curve.values = readValues(reader);
  }
  review.moments.resize(readSize(reader));
  for (Review::Moment& moment : review.moments) {
    moment.kind = reader.text();
    moment.step = readSize(reader);
    moment.words = readMessage(reader);
    moment.better = readValues(reader);
    moment.line = readValues(reader);
  }
  if (const int64_t accuracy = reader.integer(); accuracy >= 0)
    review.accuracy = static_cast<int32_t>(accuracy);
  for (const int32_t grade : readValues(reader))
    review.grades.push_back(grade < 0 ? std::nullopt : std::optional(static_cast<Grade>(grade)));
  while (!reader.done()) review.puzzles.push_back(Puzzle::parse(reader.text()));
  return review;
}

}  // namespace clew::play
