#include "shell/report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "shell/terminal.hpp"

namespace clew::shell {
namespace {

using Row = std::vector<std::string>;

std::string heading(std::string key) {
  std::replace(key.begin(), key.end(), '_', ' ');
  return key;
}

std::string cell(const Report& value) {
  if (value.is_string()) return escapeControls(value.get<std::string>());
  if (value.is_boolean()) return value.get<bool>() ? "yes" : "no";
  if (value.is_number_float()) return fmt::format("{:.1f}", value.get<double>());
  return value.is_null() ? "-" : value.dump();
}

void printTable(const std::vector<Row>& rows) {
  std::vector<size_t> widths;
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  for (const Row& row : rows) {
    std::string line;
    for (size_t i = 0; i + 1 < row.size(); ++i) line += fmt::format("{:<{}}  ", row[i], widths[i]);
    if (!row.empty()) printLine(line + row.back());
  }
}

std::vector<Row> rowsOf(const Report& objects) {
  std::vector<Row> rows(1);
  for (const auto& field : objects.front().items()) rows[0].push_back(heading(field.key()));
  for (const Report& object : objects) {
    rows.emplace_back();
    for (const Report& value : object) rows.back().push_back(cell(value));
  }
  return rows;
}

}  // namespace

void print(const Report& report, bool asJson) {
  if (asJson) {
    // JSON allows DEL and C1 control characters unescaped, so the output is kept to ASCII,
    // which escapes them.
    printLine(report.dump(-1, ' ', true, Report::error_handler_t::replace));
    return;
  }
  std::vector<Row> plain;
  for (const auto& field : report.items()) {
    if (!field.value().is_array()) {
      plain.push_back({heading(field.key()), cell(field.value())});
    } else if (!field.value().empty()) {
      printTable(rowsOf(field.value()));
      if (report.size() > 1) printLine("");
    }
  }
  printTable(plain);
}

}  // namespace clew::shell
