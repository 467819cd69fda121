// Rooms' codes and links.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace clew::net {

constexpr size_t kCodeLength = 8;
/// A proxy chooses the server by this many letters at a code's start. A client that opens a room picks them,
/// and the server picks the rest.
constexpr size_t kPrefixLength = 2;
/// Everyone who wants a quick match uses this prefix, so that they meet on one server.
constexpr const char* kQuickPrefix = "QQ";
/// A WebSocket's path is this, and then a code or a prefix.
constexpr std::string_view kRoomsPath = "rooms/";

/// Letters for a code. There are no vowels among them, so they spell no word.
std::string codeLetters(uint64_t random, size_t count);
bool isCode(std::string_view text);
bool isPrefix(std::string_view text);
/// With a hyphen in the middle, to be read aloud.
std::string spaced(const std::string& code);

struct RoomLink {
  /// Empty if the text names none.
  std::string site;
  /// Empty if the text is only a site.
  std::string code;

  std::string text() const { return site + "#room=" + code; }
};

/// Reads a room's link, a site's address, or a code as people type it. Throws if it is none of those.
RoomLink parseRoomLink(std::string_view text);

}  // namespace clew::net
