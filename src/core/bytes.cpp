#include "core/bytes.hpp"

#define XXH_INLINE_ALL
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <xxhash.h>

#include <array>
#include <cinttypes>
#include <cstdio>

#include "core/error.hpp"

namespace clew::core {

namespace iterators = boost::archive::iterators;

ByteWriter& ByteWriter::number(uint64_t value) {
  for (; value >= 0x80; value >>= 7) bytes_ += static_cast<char>(value | 0x80);
  bytes_ += static_cast<char>(value);
  return *this;
}

ByteWriter& ByteWriter::integer(int64_t value) {
  return number((static_cast<uint64_t>(value) << 1) ^ static_cast<uint64_t>(value >> 63));
}

ByteWriter& ByteWriter::text(std::string_view value) {
  number(value.size());
  bytes_ += value;
  return *this;
}

uint64_t ByteWriter::hash() const {
  const char& first = bytes_[0];  // unlike data(), the analyzer knows this is valid for an empty string
  return XXH64(&first, bytes_.size(), 0);
}

uint64_t ByteReader::number() {
  uint64_t value = 0;
  for (int shift = 0; shift < 64; shift += 7) {
    const auto byte = static_cast<uint8_t>(take(1).front());
    value |= uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) return value;
  }
  throw Error(N_("it holds a number that is too large"));
}

int64_t ByteReader::integer() {
  const uint64_t zigzag = number();
  return static_cast<int64_t>(zigzag >> 1) ^ -static_cast<int64_t>(zigzag & 1);
}

std::string_view ByteReader::text() { return take(number()); }

std::string_view ByteReader::take(uint64_t count) {
  if (count > rest_.size()) throw Error(N_("it is cut short"));
  const std::string_view taken = rest_.substr(0, static_cast<size_t>(count));
  rest_.remove_prefix(taken.size());
  return taken;
}

std::string toBase64(std::string_view bytes) {
  using Encoder = iterators::base64_from_binary<iterators::transform_width<std::string_view::iterator, 6, 8>>;
  return {Encoder(bytes.begin()), Encoder(bytes.end())};
}

std::string fromBase64(std::string_view text) {
  using Decoder = iterators::transform_width<iterators::binary_from_base64<std::string_view::iterator>, 8, 6>;
  std::string bytes(text.size() * 3 / 4, '\0');
  try {
    // The loop counts bytes, because the decoder reads past the end of text that stops in mid-byte.
    Decoder next(text.begin());
    for (char& byte : bytes) {
      byte = *next;
      ++next;
    }
  } catch (const iterators::dataflow_exception&) {
    throw Error(N_("it is not base64"));
  }
  return bytes;
}

std::string toBase64Url(std::string_view bytes) {
  std::string text = toBase64(bytes);
  for (char& c : text) c = c == '+' ? '-' : c == '/' ? '_' : c;
  return text;
}

std::string fromBase64Url(std::string_view text) {
  std::string usual(text);
  for (char& c : usual) c = c == '-' ? '+' : c == '_' ? '/' : c;
  return fromBase64(usual);
}

std::string toHex(uint64_t value) {
  std::array<char, 17> digits{};
  std::snprintf(digits.data(), digits.size(), "%016" PRIx64, value);
  return digits.data();
}

}  // namespace clew::core
