#include "record/squeeze.hpp"

#include <array>

#include "core/bytes.hpp"
#include "core/error.hpp"

namespace clew::record {
namespace {

constexpr size_t kMostPairs = 16;

/// How often a bit has been 0 and 1 in one context, each counted in halves from a half.
struct Odds {
  std::array<uint32_t, 2> halves{1, 1};

  void learn(uint32_t bit) {
    halves[bit] += 2;
    // Old counts fade, which also keeps them small.
    if (halves[bit] > 2000) halves = {(halves[0] + 1) / 2, (halves[1] + 1) / 2};
  }
};

/// The interval that a coder narrows. Its leading byte leaves once both ends agree on it.
class Interval {
 protected:
  /// The highest number that means 0.
  uint32_t split(const Odds& odds) const {
    return low_ +
           static_cast<uint32_t>(uint64_t{high_ - low_} * odds.halves[0] / (odds.halves[0] + odds.halves[1]));
  }

  template <class Shift>
  void narrow(Odds& odds, uint32_t bit, Shift shift) {
    const uint32_t middle = split(odds);
    (bit == 0 ? high_ : low_) = middle + bit;
    odds.learn(bit);
    for (; (low_ ^ high_) >> 24 == 0; low_ <<= 8, high_ = high_ << 8 | 255) shift();
  }

  uint32_t low_ = 0;
  uint32_t high_ = UINT32_MAX;
};

class Encoder : Interval {
 public:
  uint32_t code(Odds& odds, uint32_t bit) {
    narrow(odds, bit, [this] { bytes_ += static_cast<char>(low_ >> 24); });
    return bit;
  }

  /// Followed by zeros, this last byte lies within the interval.
  std::string finish() const { return bytes_ + static_cast<char>(high_ >> 24); }

 private:
  std::string bytes_;
};

class Decoder : Interval {
 public:
  explicit Decoder(std::string_view bytes) : rest_(bytes) {
    for (int i = 0; i < 4; ++i) shift();
  }

  uint32_t code(Odds& odds, uint32_t /*unknown*/) {
    const uint32_t bit = number_ > split(odds) ? 1 : 0;
    narrow(odds, bit, [this] { shift(); });
    return bit;
  }

 private:
  void shift() {
    number_ = number_ << 8 | (rest_.empty() ? 0U : static_cast<uint8_t>(rest_.front()));
    rest_.remove_prefix(rest_.empty() ? 0 : 1);
  }

  std::string_view rest_;
  uint32_t number_ = 0;
};

/// Predicts how a pair of bits changes, which for a direction is its turn, from its last two changes.
class Pair {
 public:
  template <class Coder>
  uint32_t code(Coder& coder, uint32_t turn) {
    std::array<Odds, 3>& odds = odds_[history_];
    const uint32_t low = coder.code(odds[0], turn & 1);
    turn = coder.code(odds[1 + low], turn >> 1 & 1) << 1 | low;
    history_ = (history_ << 2 | turn) & 15;
    return turn;
  }

 private:
  std::array<std::array<Odds, 3>, 16> odds_{};
  uint32_t history_ = 0;
};

/// One walk serves both ways: an Encoder reads the inputs, and a Decoder fills them in.
template <class Coder>
void codeAll(Coder& coder, std::vector<Input>& inputs, size_t pairs) {
  std::array<Odds, 4> changes{};  // by the last two changes
  std::array<Pair, kMostPairs> models{};
  uint32_t history = 0;
  Input last = 0;
  for (Input& input : inputs) {
    // Wide inputs mostly repeat, which one bit can say for all their pairs.
    const uint32_t changed = pairs <= 2 ? 1 : coder.code(changes[history], input != last ? 1 : 0);
    history = (history << 1 | changed) & 3;
    Input next = changed == 0 ? last : 0;
    for (size_t pair = 0; changed != 0 && pair < pairs; ++pair) {
      const size_t shift = 2 * pair;
      next |= (((last >> shift) + models[pair].code(coder, (input >> shift) - (last >> shift))) & 3) << shift;
    }
    last = input = next;
  }
}

}  // namespace

std::string squeeze(std::span<const Input> inputs) {
  std::vector<Input> copy(inputs.begin(), inputs.end());
  size_t pairs = 0;
  for (const uint64_t input : inputs) {
    while (input >> (2 * pairs) != 0) ++pairs;
  }
  Encoder encoder;
  codeAll(encoder, copy, pairs);
  return core::ByteWriter().number(inputs.size()).number(pairs).text(encoder.finish()).bytes();
}

std::vector<Input> unsqueeze(std::string_view bytes, size_t most) {
  core::ByteReader reader(bytes);
  const uint64_t count = reader.number();
  if (count > most) throw core::Error(N_("it has more than {0} steps"), most);
  const uint64_t pairs = reader.number();
  if (pairs > kMostPairs) throw core::Error(N_("its packed numbers are damaged"));
  std::vector<Input> inputs(static_cast<size_t>(count));
  Decoder decoder(reader.text());
  codeAll(decoder, inputs, static_cast<size_t>(pairs));
  return inputs;
}

}  // namespace clew::record
