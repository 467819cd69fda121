#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace clew::transport {

/// The page's files, in memory. A request is only ever looked up among them, so it can reach nothing else.
class Site {
 public:
  struct File {
    const char* type = "";
    std::string bytes;
    /// Empty unless that is shorter.
    std::string zipped = {};
    /// Its path changes with its content.
    bool immutable = false;
  };

  Site() = default;
  /// Leaves out links and hidden files. Throws unless the folder holds a page.
  explicit Site(const std::filesystem::path& folder);

  /// The path starts with a slash.
  const File* find(std::string_view path) const;

 private:
  std::map<std::string, File, std::less<>> files_;
};

}  // namespace clew::transport
