#pragma once

#include <nlohmann/json_fwd.hpp>

namespace clew::shell {

/// A command's result. Its fields keep the order in which they were set.
using Report = nlohmann::ordered_json;

/// Prints one JSON object, or tables: a row for each plain field, and a table for each list of objects.
void print(const Report& report, bool asJson);

}  // namespace clew::shell
