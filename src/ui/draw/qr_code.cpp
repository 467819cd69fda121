#include "ui/draw/qr_code.hpp"

namespace clew::ui {

void drawQrCode(const Painter& paint, Rect box, const std::vector<std::string>& rows) {
  constexpr float kBorder = 3;
  paint.roundRect(box, 8, kWhite);
  if (rows.empty()) return;
  const float pixel = paint.pixel();
  const float module = std::max(1.F, std::floor(box.w / (real(rows.size()) + 2 * kBorder) / pixel)) * pixel;
  const float half = module * real(rows.size()) / 2;
  const Painter grid = paint.with(Matrix::move(box.centre() - Vec{half, half})).aligned();
  for (size_t y = 0; y < rows.size(); ++y) {
    for (size_t end = 0, x = 0; (x = rows[y].find('#', end)) != std::string::npos;) {
      end = std::min(rows[y].find(' ', x), rows[y].size());
      grid.rect({real(x) * module, real(y) * module, real(end - x) * module, module}, kBlack);
    }
  }
}

}  // namespace clew::ui
