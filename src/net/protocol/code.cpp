#include "net/protocol/code.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::net {
namespace {

constexpr std::string_view kLetters = "BCDFGHJKLMNPQRSTVWXZ";

bool hasLetters(std::string_view text, size_t count) {
  return text.size() == count && text.find_first_not_of(kLetters) == std::string_view::npos;
}

std::string parseCode(std::string_view typed) {
  std::string code;
  for (const char c : typed) {
    if (c != '-' && c != ' ') code += c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  }
  if (!isCode(code))
    throw core::Error(N_("{0} is not a room's code, which is eight consonants such as BCDF-GHJK"),
                      core::quote(typed));
  return code;
}

std::string parseSite(std::string_view address) {
  if (address.empty() || address == "clew:") return "";
  std::string site(address.substr(0, address.find('?')));
  if (site.find("://") == std::string::npos) site.insert(0, "http://");
  const bool isWeb = site.starts_with("http://") || site.starts_with("https://");
  if (!isWeb || std::any_of(site.begin(), site.end(), [](unsigned char c) { return c <= ' '; }))
    throw core::Error(N_("{0} is not a web address"), core::quote(address));
  // An address that names no file is a folder, however it was typed.
  const size_t slash = site.rfind('/');
  const bool namesFile = slash > site.find("://") + 2 && site.find('.', slash) != std::string::npos;
  return namesFile || site.ends_with('/') ? site : site + '/';
}

}  // namespace

std::string codeLetters(uint64_t random, size_t count) {
  std::string letters;
  for (; letters.size() < count; random /= kLetters.size()) letters += kLetters[random % kLetters.size()];
  return letters;
}

bool isCode(std::string_view text) { return hasLetters(text, kCodeLength); }
bool isPrefix(std::string_view text) { return hasLetters(text, kPrefixLength); }

std::string spaced(const std::string& code) {
  return isCode(code) ? code.substr(0, kCodeLength / 2) + '-' + code.substr(kCodeLength / 2) : code;
}

RoomLink parseRoomLink(std::string_view text) {
  constexpr std::string_view kMark = "#room=";
  text = core::trim(text);
  if (const size_t mark = text.find(kMark); mark != std::string_view::npos) {
    // A sentence may stand round the link.
    const std::string_view before = text.substr(0, mark);
    const std::string_view after = text.substr(mark + kMark.size());
    return {parseSite(before.substr(before.find_last_of(" \t\r\n(<\"'") + 1)),
            parseCode(after.substr(0, after.find_first_of(" \t\r\n/.,;:!?)>\"'")))};
  }
  if (text.find_first_of(".:/") == std::string_view::npos) return {"", parseCode(text)};
  return {parseSite(text.substr(0, text.find('#'))), ""};
}

}  // namespace clew::net
