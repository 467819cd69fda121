#include "games/2048/rules/typed_rows.hpp"

#include <utf8/checked.h>

#include <algorithm>
#include <iterator>

#include "core/text.hpp"
#include "games/2048/rules/margins.hpp"
#include "games/2048/rules/typed_cell.hpp"

namespace clew::twenty48 {
namespace {

using Pieces = std::vector<std::string_view>;
using Rows = std::vector<TypedRow>;

/// The possible separators of cells or rows. A row is split at the first one that gives three cells or more.
constexpr std::string_view kSeparators = "|;/\t, ";
constexpr size_t kNowhere = std::string_view::npos;

bool isOnly(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == kNowhere;
}

/// The ASCII character for a word processor's space or dash, or for a piece of a drawn box.
char32_t plainCharacter(char32_t c) {
  const auto isAny = [c](std::u32string_view set) { return set.find(c) != kNowhere; };
  if (isAny(U"\u00a0\u2009\u202f")) return ' ';
  if (isAny(U"–—")) return '-';
  if (isAny(U"│┃║┆┊")) return '|';
  return c >= U'─' && c <= U'╿' ? U'=' : c;
}

/// Applies plainCharacter to the text, and turns NumPy's `np.int64(8)` into `8`.
std::string plainText(std::string_view text) {
  std::string plain;
  bool inCall = false;
  for (auto next = text.begin(); next != text.end();) {
    const char32_t c = plainCharacter(utf8::next(next, text.end()));
    const size_t word = c == '(' ? plain.find_last_of(" ,([\n") + 1 : plain.size();
    if (std::string_view(plain).substr(word).starts_with("np.")) {
      plain.erase(word);
      inCall = true;
    }
    if (inCall && (c == '(' || c == ')')) {
      inCall = c == '(';
      plain += ' ';
    } else {
      utf8::append(c, std::back_inserter(plain));
    }
  }
  return plain;
}

bool isFramed(std::string_view line) {
  line = core::trim(line);
  return line.size() > 1 && line.front() == '|' && line.back() == '|';
}

/// The line without a frame that has no bars between its cells.
std::string_view withoutBox(std::string_view line) {
  const Pieces pieces = core::split(line, '|');
  return isFramed(line) && pieces.size() == 3 && core::words(pieces[1]).size() >= 3 ? pieces[1] : line;
}

/// Splits a line at the separator, but keeps a quoted cell whole.
Pieces splitAt(std::string_view line, char separator) {
  Pieces cells;
  bool inQuotes = false;
  for (const std::string_view piece : core::split(line, separator)) {
    if (inQuotes) {
      cells.back() = {cells.back().data(), cells.back().size() + 1 + piece.size()};
    } else {
      cells.push_back(piece);
    }
    inQuotes ^= std::count(piece.begin(), piece.end(), '"') % 2 == 1;
  }
  return cells;
}

Pieces cellsOf(std::string_view line) {
  const auto isPadded = [](std::string_view cell) {
    return readCell(cell).find(' ') != kNowhere || cell.ends_with(',');
  };
  for (const char separator : kSeparators.substr(0, kSeparators.find(' '))) {
    Pieces cells = splitAt(line, separator);
    // Tabs among other separators only line the columns up.
    if (separator == '\t' && std::any_of(cells.begin(), cells.end(), isPadded)) continue;
    if (cells.size() >= 3) return cells;
  }
  Pieces words = core::words(line);
  std::erase_if(words, [](std::string_view word) { return isOnly(word, "<>[]()"); });
  return words;
}

TypedRow rowOf(std::string_view line) {
  TypedRow row;
  for (const std::string_view cell : cellsOf(line)) row.push_back(readCell(cell));
  return row;
}

bool isTyped(const std::string& cell) { return !cell.empty(); }
bool isNumber(const std::string& cell) { return isTyped(cell) && isOnly(cell, "0123456789"); }
/// Digits and separators do not make a word, because one cell may hold part of a board written on one line.
bool isWord(const std::string& cell) { return !isOnly(cell, "0123456789|;/\t, .-_\"k"); }

size_t count(const TypedRow& row, bool (*test)(const std::string&)) {
  return static_cast<size_t>(std::count_if(row.begin(), row.end(), test));
}

/// The innermost lists or tuples, as JSON and Python write them. Brackets round a single tile do not count.
Rows listsOf(std::string_view text, char opener, char closer) {
  Rows lists;
  for (const std::string_view piece :
       core::split(text.substr(std::min(text.size(), text.find(opener))), opener)) {
    if (piece.find(closer) == kNowhere) continue;
    std::string list(core::trim(piece.substr(0, piece.find(closer))));
    std::replace_if(list.begin(), list.end(), [](char c) { return c == '\r' || c == '\n'; }, ' ');
    if (TypedRow row = rowOf(list); row.size() > 1) lists.push_back(std::move(row));
  }
  const auto isRow = [](const TypedRow& row) { return row.size() >= 3 && count(row, isWord) == 0; };
  return std::any_of(lists.begin(), lists.end(), isRow) ? lists : Rows();
}

/// Whether a line is a table rule, such as `|---|:-:|` or `+----+----+`. A line with one dash in each cell is
/// a row of empty cells instead.
bool isRule(std::string_view line) {
  return isOnly(line, "|+-=:_ \t") &&
         (line.find("--") != kNowhere || line.find("__") != kNowhere || !isOnly(line, "|-_ \t"));
}

/// A Markdown table needs a heading and a rule, which may have only one dash in each cell. They are dropped
/// if the table has more rows than the board needs.
void dropHeading(Pieces& lines) {
  const auto heading = std::find_if(lines.begin(), lines.end(), isFramed);
  const auto rows = static_cast<size_t>(std::count_if(heading, lines.end(), isFramed));
  if (rows < 2 || heading[1].find('-') == kNowhere || !isOnly(heading[1], "|-: \t") || isRule(*heading))
    return;
  const size_t width = core::split(*heading, '|').size() - 2;
  if (rows > width) lines.erase(rows == width + 2 ? heading : heading + 1, heading + 2);
}

/// Row and column labels count up from 0, 1 or a, which three tiles never do.
bool areLabels(const TypedRow& cells) {
  std::string text;
  for (const std::string& cell : cells) text += cell.size() > 1 ? "?" : core::lowercase(cell);
  return text.size() >= 3 &&
         (std::string_view("012345").starts_with(text) || std::string_view("12345").starts_with(text) ||
          std::string_view("abcde").starts_with(text));
}

void dropLabels(Rows& rows) {
  if (rows.size() > 3 && areLabels(rows.front())) rows.erase(rows.begin());
  TypedRow column;
  for (const TypedRow& row : rows) column.push_back(row.size() > rows.size() ? row.front() : "?");
  if (!areLabels(column)) return;
  for (TypedRow& row : rows) row.erase(row.begin());
}

/// Splits a board written on one line, at the first separator that gives a plausible number of rows.
Rows rowsOfLine(std::string_view line) {
  const TypedRow whole = rowOf(line);
  const auto isSeveral = [](const std::string& cell) { return cell.find_first_of(kSeparators) != kNowhere; };
  if (count(whole, isSeveral) == 0) return {whole};
  for (const char separator : kSeparators) {
    Rows rows;
    for (const std::string_view piece : core::split(line, separator)) {
      if (!core::trim(piece).empty()) rows.push_back(rowOf(piece));
    }
    if (rows.size() > 1 && rows.size() <= 6 && rows.front().size() > 1) return rows;
  }
  return {whole};
}

/// A separator at the end of a row starts no cell.
Rows withoutLastSeparators(Rows rows) {
  for (TypedRow& row : rows) {
    const bool isWhole = row.size() == 10 || row.size() == 17 || row.size() == 26;
    if ((rows.size() == 1 ? isWhole : row.size() == rows.size() + 1) && row.back().empty()) row.pop_back();
  }
  return rows;
}

Rows tableOf(Pieces lines) {
  if (lines.size() == 1) return withoutLastSeparators(rowsOfLine(lines.front()));
  Rows rows;
  for (const std::string_view line : lines) rows.push_back(rowOf(line));
  // If a row has the right length as it stands, the bars at its ends are no frame: they stand beside blank
  // cells.
  bool framed = false;
  for (size_t y = 0; y < rows.size(); ++y) {
    if (!isFramed(lines[y]) || rows[y].size() == rows.size() || rows[y].size() < 3) continue;
    rows[y] = {rows[y].begin() + 1, rows[y].end() - 1};
    framed = true;
  }
  dropLabels(rows);
  const bool hasEdges = framed || lines.front().find('|') != kNowhere;
  return hasEdges && rows.size() == rows.front().size() ? rows : withoutMargins(std::move(rows));
}

/// Drops the lines of words above and below the rows. One that could be a mistyped row stays, so that it is
/// reported: it has as many cells as the rows, and either starts with a number or makes up their count.
Pieces withoutTitles(const Pieces& lines) {
  const auto hasWords = [](std::string_view line) { return count(rowOf(line), isWord) > 0; };
  const auto isRow = [&](std::string_view line) {
    const TypedRow row = rowOf(line);
    return row.size() > 1 && !line.starts_with("# ") && count(row, isNumber) > count(row, isWord);
  };
  auto first = std::find_if(lines.begin(), lines.end(), isRow);
  if (first == lines.end()) return lines;
  auto end = std::find_if(lines.rbegin(), lines.rend(), isRow).base();
  while (end != lines.end() && !hasWords(*end)) ++end;
  while (first != lines.begin() && !hasWords(first[-1]) && rowOf(first[-1]).size() > 1) --first;

  const TypedRow model = rowOf(*first);
  const size_t side = isFramed(*first) ? model.size() - 2 : model.size();
  const auto isMistyped = [&](std::string_view line) {
    const TypedRow row = rowOf(line);
    const auto rows = static_cast<size_t>(end - first);
    if (row.size() == model.size()) return rows < side || isNumber(row.front());
    return rows < count(model, isTyped) && !row.empty() && isNumber(row.front());
  };
  while (end != lines.end() && isMistyped(*end)) ++end;
  while (first != lines.begin() && isMistyped(first[-1])) --first;
  return {first, end};
}

}  // namespace

bool isBlank(const TypedRow& row) { return count(row, isTyped) == 0; }

std::vector<TypedRow> splitRows(std::string_view text) {
  const std::string plain = plainText(text);
  for (const std::string_view brackets : {"[]", "()"}) {
    if (Rows lists = listsOf(plain, brackets[0], brackets[1]); !lists.empty())
      return withoutLastSeparators(std::move(lists));
  }
  Pieces lines = core::lines(plain);
  std::erase_if(lines, [](std::string_view line) { return isOnly(line, " "); });
  std::transform(lines.begin(), lines.end(), lines.begin(), withoutBox);
  dropHeading(lines);
  std::erase_if(lines, isRule);
  return lines.empty() ? Rows() : tableOf(withoutTitles(lines));
}

}  // namespace clew::twenty48
