#include "platform/desktop/files/disk_files.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <fstream>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/desktop/sdl.hpp"

namespace clew::desktop {

namespace fs = std::filesystem;

namespace {

using Stream = std::unique_ptr<FILE, int (*)(FILE*)>;

void checkCall(bool worked) {
  if (!worked) throw core::Error("{0}", core::lowercase(std::generic_category().message(errno)));
}

/// A desktop names it in a file, in the player's language.
fs::path namedDownloads(const fs::path& home) {
  constexpr std::string_view kStart = "XDG_DOWNLOAD_DIR=\"";
  constexpr std::string_view kHome = "$HOME/";
  const fs::path config = variable("XDG_CONFIG_HOME");
  std::ifstream file((config.empty() ? home / ".config" : config) / "user-dirs.dirs");
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with(kStart)) continue;
    const std::string path = line.substr(kStart.size(), line.rfind('"') - kStart.size());
    return path.starts_with(kHome) ? home / path.substr(kHome.size()) : fs::path(path);
  }
  return home / "Downloads";
}

fs::path freeName(const fs::path& wanted) {
  std::error_code failure;
  fs::path path = wanted;
  for (int copy = 2; fs::exists(path, failure); ++copy)
    path.replace_filename(wanted.stem().string() + '-' + std::to_string(copy) + wanted.extension().string());
  return path;
}

class DiskReader final : public play::FileReader {
 public:
  explicit DiskReader(const fs::path& path) : file_(std::fopen(path.c_str(), "rb"), std::fclose) {
    checkCall(file_ != nullptr && fseeko(file_.get(), 0, SEEK_END) == 0);
    size_ = static_cast<uint64_t>(ftello(file_.get()));
  }

  uint64_t size() const override { return size_; }

  std::optional<std::string> read(uint64_t offset) override {
    std::string piece(kPieceBytes, '\0');
    const ssize_t count = pread(fileno(file_.get()), piece.data(), piece.size(), static_cast<off_t>(offset));
    checkCall(count >= 0);
    piece.resize(static_cast<size_t>(count));
    return piece;
  }

 private:
  Stream file_;
  uint64_t size_ = 0;
};

class DiskWriter final : public play::FileWriter {
 public:
  DiskWriter(fs::path wanted, std::function<void(const fs::path&)> onSaved)
      : wanted_(std::move(wanted)),
        draft_(freeName(wanted_.string() + ".part")),
        onSaved_(std::move(onSaved)),
        file_(std::fopen(draft_.c_str(), "wbx"), std::fclose) {
    checkCall(file_ != nullptr);
  }
  DiskWriter(const DiskWriter&) = delete;
  DiskWriter& operator=(const DiskWriter&) = delete;
  ~DiskWriter() override {
    if (file_) std::remove(draft_.c_str());
  }

  void append(std::string_view bytes) override {
    checkCall(std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size());
  }

  void finish() override {
    const fs::path path = freeName(wanted_);
    checkCall(std::fflush(file_.get()) == 0 && fsync(fileno(file_.get())) == 0 &&
              std::rename(draft_.c_str(), path.c_str()) == 0);
    file_.reset();
    onSaved_(path);
  }

 private:
  fs::path wanted_;
  fs::path draft_;
  std::function<void(const fs::path&)> onSaved_;
  Stream file_;
};

}  // namespace

fs::path downloadsFolder() {
  std::error_code failure;
  const fs::path home = variable("HOME");
  for (const fs::path& folder : {fs::path(variable("XDG_DOWNLOAD_DIR")), namedDownloads(home), home}) {
    if (fs::is_directory(folder, failure)) return fs::absolute(folder, failure);
  }
  return fs::current_path(failure);
}

std::unique_ptr<play::FileReader> openForReading(const fs::path& path) {
  return std::make_unique<DiskReader>(path);
}

std::unique_ptr<play::FileWriter> openForWriting(const fs::path& wanted,
                                                 std::function<void(const fs::path&)> onSaved) {
  return std::make_unique<DiskWriter>(wanted, std::move(onSaved));
}

}  // namespace clew::desktop
