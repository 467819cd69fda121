#include "platform/web/files.hpp"

#include <map>
#include <utility>

#include "core/error.hpp"
#include "platform/web/bridge.hpp"

namespace clew::web {
namespace {

struct Piece {
  std::string fault;
  std::string bytes;
};

/// The piece that each open upload has asked for, once it has come.
std::map<uint32_t, std::optional<Piece>> pieces;

class Upload final : public play::FileReader {
 public:
  Upload(uint32_t file, uint64_t size) : file_(file), size_(size) {}
  Upload(const Upload&) = delete;
  Upload& operator=(const Upload&) = delete;
  ~Upload() override {
    pieces.erase(file_);
    clewCloseFile(file_, nullptr);
  }

  uint64_t size() const override { return size_; }

  std::optional<std::string> read(uint64_t offset) override {
    const auto [asked, isNew] = pieces.try_emplace(file_);
    if (isNew) clewReadFile(file_, static_cast<double>(offset), kPieceBytes);
    if (!asked->second) return std::nullopt;
    Piece piece = std::move(*pieces.extract(asked).mapped());
    if (!piece.fault.empty()) throw core::Error("{0}", piece.fault);
    return std::move(piece.bytes);
  }

 private:
  uint32_t file_;
  uint64_t size_;
};

class Download final : public play::FileWriter {
 public:
  Download(uint32_t file, std::string name) : file_(file), name_(std::move(name)) {}
  Download(const Download&) = delete;
  Download& operator=(const Download&) = delete;
  ~Download() override { clewCloseFile(file_, nullptr); }

  void append(std::string_view bytes) override {
    buffer_ += bytes;
    if (buffer_.size() >= play::FileReader::kPieceBytes) flush();
  }

  void finish() override {
    flush();
    clewCloseFile(file_, name_.c_str());
  }

 private:
  void flush() {
    clewAppendToFile(file_, buffer_.data(), buffer_.size());
    buffer_.clear();
  }

  uint32_t file_;
  std::string name_;
  std::string buffer_;
};

}  // namespace

std::unique_ptr<play::FileReader> openUpload(uint32_t file, uint64_t size) {
  return std::make_unique<Upload>(file, size);
}

void takePiece(uint32_t file, std::string_view fault, std::string_view bytes) {
  if (const auto asked = pieces.find(file); asked != pieces.end())
    asked->second = {std::string(fault), std::string(bytes)};
}

std::unique_ptr<play::FileWriter> createDownload(std::string name) {
  // The page gives odd numbers to the files that it opens.
  static uint32_t last = 0;
  return std::make_unique<Download>(last += 2, std::move(name));
}

}  // namespace clew::web
