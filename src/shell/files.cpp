#include "shell/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <iostream>
#include <memory>

#include "core/json.hpp"
#include "core/text.hpp"
#include "shell/terminal.hpp"

namespace clew::shell {
namespace {

namespace fs = std::filesystem;

constexpr const char* kDraftExtension = ".tmp";
/// The most symbolic links that Linux follows.
constexpr int kMostLinks = 40;

using File = std::unique_ptr<FILE, int (*)(FILE*)>;

core::Error systemError(const std::error_code& code = {errno, std::generic_category()}) {
  return core::Error("{0}", core::lowercase(code.message()));
}

File open(const fs::path& path, const char* mode) {
  File file(std::fopen(path.c_str(), mode), std::fclose);
  if (!file) throw systemError();
  return file;
}

std::string readAll(FILE* file, size_t limit) {
  std::string bytes;
  std::array<char, 65536> block{};
  while (std::feof(file) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file));
    if (std::ferror(file) != 0) throw systemError();
    core::checkSize(bytes.size(), limit);
  }
  return bytes;
}

File adopt(int descriptor) {
  if (descriptor < 0) throw systemError();
  File file(fdopen(descriptor, "wb"), std::fclose);
  if (file) return file;
  const std::error_code code(errno, std::generic_category());
  close(descriptor);
  throw systemError(code);
}

void writeAll(const File& file, std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() || std::fflush(file.get()) != 0)
    throw systemError();
}

/// The descriptor that a path such as /proc/PID/fd/1 stands for, once the links of its folder are followed.
std::optional<int> descriptorAt(const fs::path& path) {
  std::error_code absent;
  if (path.parent_path() != fs::canonical("/dev/fd", absent)) return std::nullopt;
  return core::parseInteger<int>(path.filename().native());
}

/// Where an absolute path leads. Unlike fs::weakly_canonical, it follows a link whose target is missing, and
/// stops at one of this program's descriptors.
fs::path followLinks(const fs::path& path, int links = 0) {
  if (links > kMostLinks) throw systemError(std::make_error_code(std::errc::too_many_symbolic_link_levels));
  fs::path place;
  for (const fs::path& part : path) {
    place = (place / part).lexically_normal();
    if (fs::is_symlink(place) && !descriptorAt(place))
      place = followLinks(place.parent_path() / fs::read_symlink(place), links + 1);
  }
  return place;
}

/// The descriptor through which this program already writes to that file, if any.
std::optional<int> descriptorOf(const fs::path& path) {
  if (path == "-") return STDOUT_FILENO;
  if (const std::optional<int> named = descriptorAt(followLinks(fs::absolute(path)))) return named;
  for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
    std::error_code absent;
    if (fs::equivalent(path, "/dev/fd/" + std::to_string(descriptor), absent)) return descriptor;
  }
  return std::nullopt;
}

/// A new file with the owner and the mode of the one that it will replace, as far as the disk and the user's
/// rights allow.
File createDraft(const fs::path& draft, const fs::path& target) {
  struct stat old{};
  const bool replaces = stat(target.c_str(), &old) == 0;
  unlink(draft.c_str());
  File file = adopt(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : 0666));
  if (!replaces) return file;
  const int descriptor = fileno(file.get());
  const bool sameGroup = fchown(descriptor, old.st_uid, old.st_gid) == 0 ||
                         fchown(descriptor, static_cast<uid_t>(-1), old.st_gid) == 0;
  // If the group could not be kept, the new group must not gain the old one's rights.
  fchmod(descriptor, old.st_mode & (sameGroup ? 0777 : 0707));
  return file;
}

void replace(const fs::path& path, std::string_view bytes) {
  fs::create_directories(path.parent_path());
  const fs::path draft = path.string() + '.' + std::to_string(getpid()) + kDraftExtension;
  try {
    const File file = createDraft(draft, path);
    writeAll(file, bytes);
    if (fsync(fileno(file.get())) != 0 || std::rename(draft.c_str(), path.c_str()) != 0) throw systemError();
  } catch (const core::Error&) {
    std::remove(draft.c_str());
    throw;
  }
  // The new name must be on the disk before the caller removes an older file. Not every file system can sync
  // a folder, so a failure is ignored.
  if (const File folder(std::fopen(path.parent_path().c_str(), "r"), std::fclose); folder)
    fsync(fileno(folder.get()));
}

void writeTo(const fs::path& path, std::string_view bytes) {
  if (const std::optional<int> descriptor = descriptorOf(path)) {
    // Reopening it would lose its position in the file, and so overwrite a log.
    std::cout.flush();
    writeAll(adopt(dup(*descriptor)), bytes);
  } else if (fs::is_other(path)) {
    writeAll(open(path, "wb"), bytes);
  } else {
    replace(followLinks(fs::absolute(path)), bytes);
  }
}

}  // namespace

std::string readFile(const std::string& name, size_t limit) {
  return name == "-" ? readAll(stdin, limit) : readAll(open(name, "rb").get(), limit);
}

std::vector<std::string> filesIn(const std::string& folder, const std::string& extension) {
  return core::within(placeOf(folder), [&] {
    std::error_code failure;
    std::vector<std::string> files;
    for (const auto& entry : fs::directory_iterator(folder, failure)) {
      // macOS leaves a hidden twin beside each file that it copies to a foreign disk.
      const bool hidden = entry.path().filename().string().starts_with('.');
      if (!hidden && core::lowercase(entry.path().extension().string()) == extension)
        files.push_back(entry.path());
    }
    if (failure) throw core::Error("{0}", failure.message());
    if (files.empty()) throw core::Error("it has no {0} files", extension);
    std::sort(files.begin(), files.end());
    return files;
  });
}

std::function<std::optional<std::string>(const std::string&)> filesBeside(const std::filesystem::path& file) {
  if (file == "-") return {};
  return [folder = std::filesystem::absolute(file).parent_path()](const std::string& path) {
    std::error_code failure;
    return std::filesystem::is_regular_file(folder / path, failure) ? std::optional(readFile(folder / path))
                                                                    : std::nullopt;
  };
}

core::Message placeOf(const std::string& name) { return {"{0}", name == "-" ? "standard input" : name}; }

void writeFile(const fs::path& path, std::string_view bytes) {
  core::within(placeOf(path == "-" ? "standard output" : path), [&] {
    try {
      writeTo(path, bytes);
    } catch (const fs::filesystem_error& error) {
      throw systemError(error.code());
    }
  });
}

void appendToFile(const fs::path& path, std::string_view bytes) {
  core::within(placeOf(path), [&] {
    std::error_code failure;
    fs::create_directories(fs::absolute(path).parent_path(), failure);
    if (failure) throw systemError(failure);
    // The "e" keeps a program that another thread starts from inheriting the file.
    writeAll(open(path, "abe"), bytes);
  });
}

bool writeOrComplain(const fs::path& path, std::string_view bytes) try {
  writeFile(path, bytes);
  return true;
} catch (const core::Error& error) {
  printError(error.what());
  return false;
}

bool isStandardOutput(const fs::path& path) try {
  return descriptorOf(path) == STDOUT_FILENO;
} catch (const std::runtime_error&) {
  return false;
}

fs::path targetOfDraft(const fs::path& path) {
  return path.extension() == kDraftExtension ? path.parent_path() / path.stem().stem() : fs::path();
}

std::optional<std::string> readLine() {
  std::string line;
  int c = std::getchar();
  if (c == EOF) return std::nullopt;
  for (; c != EOF && c != '\n'; c = std::getchar()) {
    if (line.size() == kMaxLineBytes) throw core::Error("it is longer than {0} bytes", kMaxLineBytes);
    line += static_cast<char>(c);
  }
  if (line.ends_with('\r')) line.pop_back();
  return std::string(core::decode(line));
}

}  // namespace clew::shell
