#include "games/rope_lab/screen/toys/toy.hpp"
#include "ui/text/translate.hpp"

namespace clew::rope_lab {

using namespace ui;

namespace {

/// A crab on a leash that is tied to a wall of a tile map, seen from above.
class Leash final : public Toy {
 public:
  Leash()
      : Toy(rope::Rope::tie(
            yard(), toPoint({-kHalfRoom.x, 0}), toPoint({-1.2F, 0.3F}),
            {.link = units(0.25F), .radius = units(0.38F), .limit = units(13), .hang = true})) {}

  Caption caption(bool /*byTouch*/) const override {
    if (rope_.length() + units(0.05F) >= rope_.options().limit) return {tr("That is all 13 m of the leash.")};
    return {tr("Drag the crab round the walls. Its leash keeps its length.")};
  }

 private:
  static rope::World yard() {
    constexpr std::array<std::string_view, 8> kMap{
        "..##....#.",  //
        "..##....#.",  //
        "......###.",  //
        "..........",  //
        "..........",  //
        ".....#....",  //
        ".#...#..##",  //
        ".....##...",
    };
    return walled(rope::tiles({10, 8, units(1), toPoint({-5, -4})}, [&](int column, int row) {
      return kMap.at(static_cast<size_t>(row))[static_cast<size_t>(column)] == '#';
    }));
  }

  std::vector<Vec> grips() const override { return {end()}; }

  void advance(std::optional<Vec> goal, Vec /*way*/) override {
    if (goal) rope_.slide(toPoint(end() + toward(end(), *goal)));
    rope_.relax();
  }

  void drawThings(const Painter& paint) const override {
    drawRope(paint);
    drawKnot(paint, base());
    paint.glow(end(), 1.3F, kLibrary.faded(0.25F));
    paint.sprite("crab", end(), 1.2F);
  }
};

}  // namespace

std::unique_ptr<Exhibit> makeLeash() { return std::make_unique<Leash>(); }

}  // namespace clew::rope_lab
