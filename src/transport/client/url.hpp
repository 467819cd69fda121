#pragma once

#include <string>
#include <string_view>

namespace clew::transport {

/// A folder on a web server.
struct FolderUrl {
  bool secure = false;
  /// The host, with its port if it was given one.
  std::string authority;
  /// It starts and ends with a slash.
  std::string path;

  /// Without the brackets of an IPv6 address.
  std::string host() const;
  std::string port() const;
};

/// The folder of a site whose address net::parseRoomLink has read.
FolderUrl folderOf(std::string_view site);

}  // namespace clew::transport
