#include "core/json.hpp"

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::core {
namespace {

/// Checks the nesting before parsing, because the parser's own callback takes quadratic time on long lists.
void checkDepth(std::string_view text) {
  int depth = 0;
  bool inString = false;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '\\') ++i;
    if (c == '"') inString = !inString;
    if (inString) continue;
    if (c == ']' || c == '}') --depth;
    if (c == '[' || c == '{') ++depth;
    if (depth > kMaxJsonDepth) throw Error(N_("it is nested more than {0} deep"), kMaxJsonDepth);
  }
}

Json parse(std::string_view text) {
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    if (error.byte > text.size()) throw Error(N_("it is cut short"));
    // One line may be part of a longer file, whose reader knows its number.
    if (lines(text).size() == 1) throw Error(N_("this is not JSON"));
    throw Error(N_("this is not JSON")).at({N_("line {0}"), lines(text.substr(0, error.byte)).size()});
  } catch (const Json::out_of_range&) {
    throw Error(N_("it holds a number that is too large"));
  }
}

const Json& field(const Json& object, const char* name, bool (Json::*isRight)() const noexcept,
                  const char* complaint) {
  const auto found = object.find(name);
  if (found == object.end()) throw Error(N_("{0} is missing"), quote(name));
  if (!((*found).*isRight)()) throw Error(complaint, quote(name));
  return *found;
}

}  // namespace

void checkSize(size_t size, size_t limit) {
  if (size > limit) throw Error(N_("it is larger than {0} MB"), limit >> 20);
}

Json parseJsonObject(std::string_view bytes) {
  checkSize(bytes.size());
  const std::string_view text = decode(bytes);
  if (trim(text).empty()) throw Error(N_("it is empty"));
  checkDepth(text);
  Json json = parse(text);
  if (!json.is_object()) throw Error(N_("it must be a JSON object"));
  return json;
}

const Json& objectField(const Json& object, const char* name) {
  return field(object, name, &Json::is_object, N_("{0} must be an object"));
}

const Json& listField(const Json& object, const char* name) {
  return field(object, name, &Json::is_array, N_("{0} must be a list"));
}

const std::string& textField(const Json& object, const char* name) {
  return field(object, name, &Json::is_string, N_("{0} must be text")).get_ref<const std::string&>();
}

int64_t integerField(const Json& object, const char* name, int64_t least, int64_t most) {
  const Json& json = field(object, name, &Json::is_number_integer, N_("{0} must be a whole number"));
  const auto value = json.get<int64_t>();
  if (value < least || value > most || (json.is_number_unsigned() && value < 0)) {
    throw Error(N_("{0} must be from {1} to {2}"), quote(name), least, most);
  }
  return value;
}

double numberField(const Json& object, const char* name) {
  return field(object, name, &Json::is_number, N_("{0} must be a number")).get<double>();
}

}  // namespace clew::core
