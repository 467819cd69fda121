// Fields that messages of both directions have.
#pragma once

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "net/protocol/messages.hpp"

namespace clew::net {

using core::Json;

inline constexpr std::array<std::string_view, 4> kReactionNames{"hello", "nice", "oops", "good_game"};

/// JavaScript's numbers hold any time up to this.
constexpr Millis kLatest = Millis{1} << 53;

/// The value whose name, in the enum's order, is this field's text.
template <class Enum, size_t Count>
Enum enumField(const Json& json, const char* field, const std::array<std::string_view, Count>& names) {
  const auto* found = std::find(names.begin(), names.end(), core::textField(json, field));
  if (found == names.end()) throw core::Error("{0} has an unknown value", core::quote(field));
  return static_cast<Enum>(found - names.begin());
}

/// False if it is missing.
inline bool flagField(const Json& json, const char* field) {
  if (json.contains(field) && !json[field].is_boolean())
    throw core::Error("{0} must be true or false", core::quote(field));
  return json.value(field, false);
}

inline int countField(const Json& json, const char* field) {
  return static_cast<int>(core::integerField(json, field, 0, 1'000'000));
}

/// Empty if it is missing. It is cut to a name's length, and has no control characters.
inline std::string nameField(const Json& json) {
  if (!json.contains("name")) return "";
  return std::string(
      core::trim(core::printable(core::trim(core::textField(json, "name")), cycles::kLongestRiderName)));
}

inline const Json& seatsField(const Json& json) {
  const Json& seats = core::listField(json, "seats");
  if (seats.size() < 2 || seats.size() > cycles::kMostRiders)
    throw core::Error("a room has two to four seats");
  return seats;
}

}  // namespace clew::net
