#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace clew::core {

using Json = nlohmann::json;

constexpr size_t kMaxFileBytes = size_t{16} << 20;
constexpr int kMaxJsonDepth = 64;

/// Throws if a file is larger than its limit.
void checkSize(size_t size, size_t limit = kMaxFileBytes);

/// A user's JSON file, whose top level is an object. Throws past kMaxFileBytes or kMaxJsonDepth.
Json parseJsonObject(std::string_view bytes);

// Each of these throws an Error that names the field when it is missing or of another kind.
const Json& objectField(const Json& object, const char* name);
const Json& listField(const Json& object, const char* name);
const std::string& textField(const Json& object, const char* name);
int64_t integerField(const Json& object, const char* name, int64_t least = INT64_MIN,
                     int64_t most = INT64_MAX);
double numberField(const Json& object, const char* name);

}  // namespace clew::core
