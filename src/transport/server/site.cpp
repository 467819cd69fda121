#include "transport/server/site.hpp"

#include "core/error.hpp"
#include "shell/files.hpp"
#include "shell/gzip.hpp"

namespace clew::transport {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMostSiteBytes = size_t{64} << 20;

struct FileType {
  std::string_view extension;
  const char* name;
  bool compresses = true;
};

FileType typeOf(const fs::path& path) {
  constexpr std::array<FileType, 9> kTypes{{{".html", "text/html; charset=utf-8"},
                                            {".js", "text/javascript"},
                                            {".wasm", "application/wasm"},
                                            {".json", "application/json"},
                                            {".svg", "image/svg+xml"},
                                            {".txt", "text/plain; charset=utf-8"},
                                            {".mo", "application/octet-stream"},
                                            {".png", "image/png", false},
                                            {".woff2", "font/woff2", false}}};
  for (const FileType& type : kTypes) {
    if (path.extension() == type.extension) return type;
  }
  return {"", "application/octet-stream", false};
}

/// The build names a release's folder, and the engine's data, by ten digits of a hash.
bool isHashed(const fs::path& relative) {
  const std::string name = relative.begin()->stem();
  return name.size() >= 10 &&
         name.find_first_not_of("0123456789abcdef", name.size() - 10) == std::string::npos;
}

Site::File readSiteFile(const fs::path& path, const fs::path& relative) {
  const FileType type = typeOf(path);
  Site::File file{
      .type = type.name, .bytes = shell::readFile(path, kMostSiteBytes), .immutable = isHashed(relative)};
  if (type.compresses) file.zipped = shell::gzip(file.bytes);
  if (file.zipped.size() >= file.bytes.size()) file.zipped.clear();
  file.zipped.shrink_to_fit();
  return file;
}

}  // namespace

Site::Site(const fs::path& folder) try {
  if (!fs::is_regular_file(folder / "index.html"))
    throw core::Error("it is no site, since it has no index.html");
  size_t size = 0;
  for (fs::recursive_directory_iterator next(folder), end; next != end; ++next) {
    const bool hidden = next->path().filename().string().starts_with('.');
    if (hidden) next.disable_recursion_pending();
    if (hidden || next->is_symlink() || !next->is_regular_file()) continue;
    size += next->file_size();
    if (size > kMostSiteBytes) throw core::Error("a site is at most {0} MB", kMostSiteBytes >> 20);
    const fs::path relative = next->path().lexically_relative(folder);
    files_['/' + relative.generic_string()] = readSiteFile(next->path(), relative);
  }
} catch (const fs::filesystem_error& fault) {
  throw core::Error("{0}", fault.code().message());
}

const Site::File* Site::find(std::string_view path) const {
  const auto found = files_.find(path == "/" ? "/index.html" : path);
  return found == files_.end() ? nullptr : &found->second;
}

}  // namespace clew::transport
