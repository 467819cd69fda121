#include "record/packing.hpp"

#include <algorithm>
#include <bit>

#include "core/bytes.hpp"
#include "core/error.hpp"

namespace clew::record {
namespace {

constexpr uint64_t kRuns = 0;  // stands where the width of a value would

[[noreturn]] void refuse() { throw core::Error(N_("its packed numbers are damaged")); }

std::string packBits(std::span<const uint32_t> values) {
  uint32_t all = 1;
  for (const uint32_t value : values) all |= value;
  const auto width = static_cast<size_t>(std::bit_width(all));
  std::string bits;
  uint64_t waiting = 0;
  size_t count = 0;
  for (const uint32_t value : values) {
    waiting |= uint64_t{value} << count;
    for (count += width; count >= 8; count -= 8, waiting >>= 8) bits += static_cast<char>(waiting);
  }
  if (count > 0) bits += static_cast<char>(waiting);
  return core::ByteWriter().number(values.size()).number(width).text(bits).bytes();
}

std::string packRuns(std::span<const uint32_t> values) {
  core::ByteWriter writer;
  writer.number(values.size()).number(kRuns);
  for (auto run = values.begin(); run != values.end();) {
    const auto end = std::find_if(run, values.end(), [&](uint32_t value) { return value != *run; });
    writer.number(*run).number(static_cast<uint64_t>(end - run));
    run = end;
  }
  return writer.bytes();
}

std::vector<uint32_t> unpackBits(std::string_view bits, size_t size, uint64_t width) {
  if (width > 32 || bits.size() != (size * width + 7) / 8) refuse();
  std::vector<uint32_t> values(size);
  uint64_t waiting = 0;
  uint64_t count = 0;
  size_t next = 0;
  for (uint32_t& value : values) {
    for (; count < width; count += 8) waiting |= uint64_t{static_cast<uint8_t>(bits[next++])} << count;
    value = static_cast<uint32_t>(waiting & ((uint64_t{1} << width) - 1));
    waiting >>= width;
    count -= width;
  }
  return values;
}

std::vector<uint32_t> unpackRuns(core::ByteReader& reader, size_t size) {
  std::vector<uint32_t> values;
  while (values.size() < size) {
    const uint64_t value = reader.number();
    const uint64_t count = reader.number();
    if (value > UINT32_MAX || count > size - values.size()) refuse();
    values.insert(values.end(), static_cast<size_t>(count), static_cast<uint32_t>(value));
  }
  return values;
}

int32_t nextCoordinate(core::ByteReader& reader, int32_t last) {
  const int64_t change = reader.integer();
  if (change < int64_t{INT32_MIN} - last || change > int64_t{INT32_MAX} - last) refuse();
  return static_cast<int32_t>(last + change);
}

}  // namespace

std::string pack(std::span<const uint32_t> values) {
  std::string bits = packBits(values);
  std::string runs = packRuns(values);
  return runs.size() < bits.size() ? runs : bits;
}

std::vector<uint32_t> unpack(std::string_view bytes) {
  core::ByteReader reader(bytes);
  const uint64_t count = reader.number();
  if (count > kMaxSteps) throw core::Error(N_("it has more than {0} steps"), kMaxSteps);
  const auto size = static_cast<size_t>(count);
  const uint64_t width = reader.number();
  auto values = width == kRuns ? unpackRuns(reader, size) : unpackBits(reader.text(), size, width);
  if (!reader.done()) refuse();
  return values;
}

std::string packPath(std::span<const core::Fixed2> path) {
  core::ByteWriter writer;
  core::Fixed2 last;
  for (const core::Fixed2 point : path) {
    writer.integer(int64_t{point.x} - last.x).integer(int64_t{point.y} - last.y);
    last = point;
  }
  return writer.bytes();
}

std::vector<core::Fixed2> unpackPath(std::string_view bytes) {
  std::vector<core::Fixed2> path;
  core::Fixed2 last;
  for (core::ByteReader reader(bytes); !reader.done(); path.push_back(last)) {
    last.x = nextCoordinate(reader, last.x);
    last.y = nextCoordinate(reader, last.y);
  }
  return path;
}

}  // namespace clew::record
