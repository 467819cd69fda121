#include "ui/draw/tiled_picture.hpp"

#include "core/bytes.hpp"

namespace clew::ui {

void drawTiled(const Painter& paint, Rect view, const TiledPicture& picture) {
  if (!paint.cachesLayers()) return picture.draw(paint, view);
  const float pixels = std::round(picture.side / paint.pixel());
  const float side = pixels * paint.pixel();
  const auto index = [side](float coordinate) { return static_cast<int>(std::floor(coordinate / side)); };
  // The layers form a ring buffer that holds the view and a margin of one tile.
  const int columns = index(view.w) + 4;
  const int rows = index(view.h) + 4;
  const auto wrap = [](int value, int count) { return (value % count + count) % count; };

  bool prepared = false;
  for (int row = index(view.y) - 1; row <= index(view.bottom()) + 1; ++row) {
    for (int column = index(view.x) - 1; column <= index(view.right()) + 1; ++column) {
      const Rect tile{real(column) * side, real(row) * side, side, side};
      const bool seen = tile.overlaps(view);
      // Each frame draws one off-screen tile in advance, so that no frame has to draw a whole row.
      if (!seen && prepared) continue;
      const int id = picture.firstLayer + wrap(row, rows) * columns + wrap(column, columns);
      const uint64_t stamp = core::ByteWriter()
                                 .number(picture.stamp)
                                 .integer(row)
                                 .integer(column)
                                 .integer(std::lround(16 / paint.pixel()))
                                 .hash();
      const bool drawn =
          paint.keepLayer(id, stamp, tile, [&](const Painter& layer) { picture.draw(layer, tile); });
      prepared |= drawn && !seen;
      if (seen) paint.showLayer(id, tile);
    }
  }
}

}  // namespace clew::ui
