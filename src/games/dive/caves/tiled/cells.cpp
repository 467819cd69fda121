#include "games/dive/caves/tiled/cells.hpp"

#include <boost/beast/zlib/inflate_stream.hpp>
#include <nlohmann/json.hpp>

#include "core/bytes.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "games/dive/caves/tiled/document.hpp"

namespace clew::dive::tiled {
namespace {

using core::Json;

core::Error damagedCells() {
  return core::Error(N_("its tiles are damaged, or are not as many as its size says"));
}

/// The page has no zlib, so this uses Beast's inflater, and skips the two wrappers' headers as Tiled writes
/// them.
std::string inflate(std::string_view packed, const std::string& compression, size_t size) {
  namespace zlib = boost::beast::zlib;
  if (compression != "zlib" && compression != "gzip")
    throw core::Error(
        N_("its tiles are packed with {0}; in the map's properties, choose another Tile Layer Format"),
        core::quote(compression));
  packed.remove_prefix(std::min<size_t>(packed.size(), compression == "zlib" ? 2 : 10));
  // One byte more shows a layer that is too long.
  std::string bytes(size + 1, '\0');
  zlib::z_params stream;
  stream.next_in = packed.data();
  stream.avail_in = packed.size();
  stream.next_out = bytes.data();
  stream.avail_out = bytes.size();
  boost::system::error_code result;
  std::make_unique<zlib::inflate_stream>()->write(stream, zlib::Flush::finish, result);
  if (result != zlib::error::end_of_stream) throw damagedCells();
  bytes.resize(stream.total_out);
  return bytes;
}

std::vector<uint32_t> decodeText(std::string text, const Json& layer, size_t count) {
  std::erase_if(text, [](char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t' || c == '='; });
  std::vector<uint32_t> tiles;
  if (text.empty()) return std::vector<uint32_t>(count);
  if (textOr(layer, "encoding") != "base64") {
    for (const std::string_view word : core::split(text, ',')) {
      const std::optional<uint32_t> tile = core::parseInteger<uint32_t>(word);
      if (!tile) throw damagedCells();
      tiles.push_back(*tile);
    }
    return tiles;
  }
  std::string bytes = core::fromBase64(text);
  if (const std::string compression = textOr(layer, "compression"); !compression.empty())
    bytes = inflate(bytes, compression, 4 * count);
  tiles.resize((bytes.size() + 3) / 4);
  for (size_t i = 0; i < bytes.size(); ++i)
    tiles[i / 4] |= uint32_t{static_cast<uint8_t>(bytes[i])} << (8 * (i % 4));
  return tiles;
}

std::vector<uint32_t> decode(const Json& chunk, const Json& layer, size_t count) {
  if (chunk.contains("data") && chunk["data"].is_string()) return decodeText(chunk["data"], layer, count);
  std::vector<uint32_t> tiles;
  for (const Json& tile : core::listField(chunk, "data")) {
    if (!tile.is_number_unsigned() && tile != 0) throw damagedCells();
    tiles.push_back(tile.get<uint32_t>());
  }
  return tiles;
}

void addChunk(const Json& chunk, const Json& layer, int64_t& cellsLeft, std::vector<Cell>& cells) {
  const auto coordinate = [&](const char* axis) {
    return chunk.contains(axis)
               ? static_cast<int32_t>(core::integerField(chunk, axis, -kMostCells, kMostCells))
               : 0;
  };
  const int64_t width = core::integerField(chunk, "width", 0, kMostCells);
  const int64_t count = width * core::integerField(chunk, "height", 0, kMostCells);
  cellsLeft -= count;
  if (cellsLeft < 0) throw core::Error(N_("the map has more than {0} cells of tiles"), kMostCells);
  const std::vector<uint32_t> tiles = decode(chunk, layer, static_cast<size_t>(count));
  if (std::ssize(tiles) != count) throw damagedCells();
  const Cell corner{coordinate("x"), coordinate("y"), 0};
  for (int64_t i = 0; i < count; ++i) {
    if (const uint32_t tile = tiles[static_cast<size_t>(i)]; tile != 0)
      cells.push_back(
          {corner.x + static_cast<int32_t>(i % width), corner.y + static_cast<int32_t>(i / width), tile});
  }
}

}  // namespace

std::vector<Cell> cellsOf(const Json& layer, int64_t& cellsLeft) {
  std::vector<Cell> cells;
  if (!layer.contains("chunks")) addChunk(layer, layer, cellsLeft, cells);
  for (const Json& chunk : listOr(layer, "chunks")) addChunk(chunk, layer, cellsLeft, cells);
  return cells;
}

}  // namespace clew::dive::tiled
