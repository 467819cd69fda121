#include "shell/gzip.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <memory>

#include "core/error.hpp"

namespace clew::shell {
namespace {

constexpr int kGzipWindow = 16 + MAX_WBITS;
constexpr uInt kBlock = 1 << 20;

using Ending = std::unique_ptr<z_stream, int (*)(z_stream*)>;

/// Puts all of `input` through deflate or inflate.
std::string pump(z_stream& stream, int (*work)(z_stream*, int), int flush, std::string_view input) {
  stream.next_in = reinterpret_cast<const Bytef*>(input.data());
  stream.avail_in = static_cast<uInt>(input.size());
  std::string output;
  for (int status = Z_OK; status != Z_STREAM_END;) {
    if (output.size() >= kMaxUnzippedBytes)
      throw core::Error("it unpacks to over {0} MB", kMaxUnzippedBytes >> 20);
    output.resize(stream.total_out + kBlock);
    stream.next_out = reinterpret_cast<Bytef*>(&output[stream.total_out]);
    stream.avail_out = kBlock;
    status = work(&stream, flush);
    if (status == Z_BUF_ERROR) throw core::Error("it is cut short");
    if (status != Z_OK && status != Z_STREAM_END) throw core::Error("it is damaged, or not a gzip file");
  }
  output.resize(stream.total_out);
  return output;
}

}  // namespace

std::string gzip(std::string_view bytes, Repeats repeats) {
  z_stream stream{};
  if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, kGzipWindow, 8,
                   repeats == Repeats::Few ? Z_RLE : Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();
  const Ending ending(&stream, deflateEnd);
  return pump(stream, deflate, Z_FINISH, bytes);
}

std::string gunzip(std::string_view bytes) {
  z_stream stream{};
  if (inflateInit2(&stream, kGzipWindow) != Z_OK) throw std::bad_alloc();
  const Ending ending(&stream, inflateEnd);
  return pump(stream, inflate, Z_NO_FLUSH, bytes);
}

}  // namespace clew::shell
