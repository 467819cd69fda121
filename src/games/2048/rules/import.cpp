#include "games/2048/rules/import.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "games/2048/rules/typed_rows.hpp"

namespace clew::twenty48 {
namespace {

using Rows = std::vector<TypedRow>;

std::string joined(const TypedRow& cells, char separator) {
  std::string text;
  for (const std::string& cell : cells) {
    if (!text.empty()) text += separator;
    text += cell.empty() ? "0" : cell;
  }
  return text;
}

void checkShape(const Rows& rows) {
  if (rows.empty()) throw core::Error(N_("it holds no board"));
  if (rows.size() == 1) return;
  const auto countWide = [&](size_t width) {
    return std::count_if(rows.begin(), rows.end(), [&](const TypedRow& row) { return row.size() == width; });
  };
  size_t usual = rows.size();
  for (const TypedRow& row : {rows.front(), rows.back()}) {
    if (countWide(row.size()) > countWide(usual)) usual = row.size();
  }
  for (size_t y = 0; y < rows.size(); ++y) {
    if (rows[y].size() == usual) continue;
    throw core::Error(N_("{0} should be {1} cells, not {2}"), core::quote(joined(rows[y], ' ')), usual,
                      rows[y].size())
        .at({N_("row {0}"), y + 1});
  }
  if (usual != rows.size() || usual < 3 || usual > kLargestSize) {
    throw core::Error(N_("a board is 3 x 3, 4 x 4 or 5 x 5, not {0} rows of {1}"), rows.size(), usual);
  }
}

Board boardOf(const Rows& rows) {
  checkShape(rows);
  TypedRow cells;
  for (const TypedRow& row : rows) cells.insert(cells.end(), row.begin(), row.end());
  // A comma would split the cell in two. As a full stop it is still refused, and is easy to
  // find from the error.
  for (std::string& cell : cells) std::replace(cell.begin(), cell.end(), ',', '.');
  return parseBoard(joined(cells, ','));
}

/// A browser's console shows the save as a string, in either kind of quotes, escaped or not.
core::Json parseState(std::string_view text) {
  if (text.starts_with('{')) return core::parseJsonObject(text);
  if (text.starts_with('"') && text.find("\\\"") != std::string_view::npos) {
    const core::Json wrapped = core::parseJsonObject("{\"state\":" + std::string(text) + "}");
    return core::parseJsonObject(core::textField(wrapped, "state"));
  }
  return core::parseJsonObject(text.substr(1, text.size() - (text.back() == text.front() ? 2 : 1)));
}

std::string cellOfState(const core::Json& cell) {
  if (cell.is_null()) return "0";
  return cell.is_object() && cell.contains("value") ? cell["value"].dump() : cell.dump();
}

/// The original game's `gameState`, which lists columns.
Imported readState(std::string_view text) {
  const core::Json state = parseState(text);
  const core::Json& columns = core::listField(core::objectField(state, "grid"), "cells");
  Rows rows(columns.size());
  for (size_t x = 0; x < columns.size(); ++x) {
    if (!columns[x].is_array() || columns[x].size() != columns.size()) {
      throw core::Error(N_("column {0} must be a list of {1} cells"), x + 1, columns.size());
    }
    for (size_t y = 0; y < rows.size(); ++y) rows[y].push_back(cellOfState(columns[x][y]));
  }
  return {boardOf(rows), state.contains("score") ? core::integerField(state, "score", 0, kHighestScore) : 0};
}

/// GNOME 2048's `saved`: its counts of rows and columns, the rows, and the score.
std::optional<Imported> readGnomeSave(std::string_view text) {
  const std::vector<std::string_view> head = core::words(core::lines(text).front());
  const auto sideOf = [](std::string_view word) { return core::parseInteger<uint8_t>(word).value_or(0); };
  if (head.size() != 2 || sideOf(head[0]) < 3 || sideOf(head[1]) < 3) return std::nullopt;
  Rows rows;
  for (const std::string_view line : core::lines(text)) {
    const std::vector<std::string_view> cells = core::words(line);
    if (!cells.empty()) rows.emplace_back(cells.begin(), cells.end());
  }
  if (rows.back().size() != 1) throw core::Error(N_("its last line must be the score"));
  const int64_t score = parseScore(rows.back().front());
  const Board board = boardOf({rows.begin() + 1, rows.end() - 1});
  if (board.size != sideOf(head[0]) || board.size != sideOf(head[1])) {
    throw core::Error(N_("its first line says {0} x {1}, but the board is {2} x {2}"), head[0], head[1],
                      board.size);
  }
  return Imported{board, score};
}

std::string_view hexDigits(std::string_view text) {
  return text.substr(core::lowercase(text.substr(0, 2)) == "0x" ? 2 : 0);
}

Board readHexCode(std::string_view text) {
  Board board{4};
  for (int cell = 0; cell < board.cells(); ++cell)
    board[cell] =
        core::parseInteger<Rank>(hexDigits(text).substr(static_cast<size_t>(cell), 1), 16).value_or(0);
  return board;
}

/// The contents of the text's Markdown code block, or the whole text if it has none.
std::string_view unfenced(std::string_view text) {
  const size_t first = text.find_first_of("\r\n", text.find("```"));
  const size_t last = text.rfind("```");
  return first < last ? text.substr(first, last - first) : text;
}

}  // namespace

bool isHexCode(std::string_view text) {
  return hexDigits(text).size() == 16 && core::parseInteger<uint64_t>(hexDigits(text), 16).has_value();
}

Imported importBoard(std::string_view bytes) {
  if (bytes.size() > kMaxImportBytes)
    throw core::Error(N_("it is larger than {0} KB"), kMaxImportBytes >> 10);
  const std::string_view text = unfenced(core::decode(bytes));
  const std::string_view bare = core::trim(text);
  if (bare.empty()) throw core::Error(N_("it is empty"));
  if (bare.starts_with('{') || bare.starts_with("\"{") || bare.starts_with("'{")) return readState(bare);
  if (isHexCode(bare)) return {readHexCode(bare)};
  if (const std::optional<Imported> save = readGnomeSave(bare)) return *save;
  return {boardOf(splitRows(text))};
}

}  // namespace clew::twenty48
