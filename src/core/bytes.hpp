#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace clew::core {

/// Writes values in a form that is the same on every platform: for records, and for hashing a state.
class ByteWriter {
 public:
  /// Writes seven bits in each byte, lowest first (LEB128).
  ByteWriter& number(uint64_t value);
  /// Zigzag-encodes the value, and writes it as `number` does.
  ByteWriter& integer(int64_t value);
  /// Writes the text's length, then its bytes.
  ByteWriter& text(std::string_view value);

  const std::string& bytes() const { return bytes_; }
  /// XXH64 of the bytes, with seed 0.
  uint64_t hash() const;

 private:
  std::string bytes_;
};

/// Reads what a ByteWriter wrote. Throws when the bytes run out.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  uint64_t number();
  int64_t integer();
  std::string_view text();
  bool done() const { return rest_.empty(); }

 private:
  std::string_view take(uint64_t count);

  std::string_view rest_;
};

/// Base64 without padding.
std::string toBase64(std::string_view bytes);
std::string fromBase64(std::string_view text);
/// The same with "-" and "_" for "+" and "/", as a link needs.
std::string toBase64Url(std::string_view bytes);
std::string fromBase64Url(std::string_view text);

/// Always gives sixteen digits.
std::string toHex(uint64_t value);

}  // namespace clew::core
