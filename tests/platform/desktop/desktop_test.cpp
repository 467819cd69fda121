#include <rapidcheck.h>

#include "platform/desktop/draw/mesh.hpp"
#include "platform/desktop/draw/triangulate.hpp"
#include "platform/desktop/events.hpp"
#include "support/checks.hpp"

namespace clew::desktop {
namespace {

using ui::Vec;

/// The area of the triangles, each weighted by its mean alpha.
float ink(const Mesh& mesh) {
  float total = 0;
  for (size_t i = 0; i < mesh.indices().size(); i += 3) {
    const auto corner = [&](size_t k) { return mesh.vertices()[static_cast<size_t>(mesh.indices()[i + k])]; };
    const float alpha = ui::real(corner(0).color.a + corner(1).color.a + corner(2).color.a) / (3 * 255);
    total += alpha * std::abs(signedArea(std::array{corner(0).at, corner(1).at, corner(2).at}));
  }
  return total;
}

TEST(Triangulate, CoversAJaggedPolygonExactlyInEitherWinding) {
  EXPECT_TRUE(rc::check([](std::vector<uint8_t> radii, bool clockwise) {
    radii.insert(radii.end(), {9, 200, 9, 200});
    std::vector<Vec> outline;
    outline.reserve(radii.size());
    for (const uint8_t radius : radii) {
      outline.push_back(
          ui::polar(ui::real(outline.size()) * (clockwise ? 2 : -2) * ui::kPi / ui::real(radii.size()),
                    ui::real(radius + 5)));
    }
    const std::vector<size_t> corners = triangulate(outline);
    float area = 0;
    for (size_t i = 0; i < corners.size(); i += 3) {
      area += std::abs(
          signedArea(std::array{outline[corners[i]], outline[corners[i + 1]], outline[corners[i + 2]]}));
    }
    RC_ASSERT(std::abs(area / std::abs(signedArea(outline)) - 1) < 0.001F);
  }));
}

TEST(Mesh, AFeatheredShapeHasAsMuchInkAsTheSharpOne) {
  Mesh mesh;
  mesh.fill(std::vector<Vec>{{0, 0}, {0, 20}, {30, 20}, {30, 0}}, ui::kWhite);
  EXPECT_NEAR(ink(mesh), 600, 2);
  mesh.clear();
  mesh.stroke(std::vector<Vec>{{0, 0}, {60, 80}}, 10, ui::kWhite);
  EXPECT_NEAR(ink(mesh), 1000 + 25 * ui::kPi, 6);
}

TEST(Events, KeysBindByPositionWhateverTheLayout) {
  SDL_Event event{SDL_KEYDOWN};
  event.key.keysym = {SDL_SCANCODE_W, U'ц', KMOD_CAPS, 0};
  EXPECT_EQ(translate(event, {})->key.code, "KeyW");
  EXPECT_EQ(translate(event, {})->kind, ui::Event::Kind::KeyDown);
  event.key.repeat = 1;
  EXPECT_EQ(translate(event, {})->kind, ui::Event::Kind::KeyRepeat);
  event.key.keysym.mod = KMOD_LCTRL;
  EXPECT_FALSE(translate(event, {}).has_value());
}

std::optional<ui::Event> keyDown(SDL_Scancode place, SDL_Keycode typed, Uint16 modifiers) {
  SDL_Event event{SDL_KEYDOWN};
  event.key.keysym = {place, typed, modifiers, 0};
  return translate(event, {});
}

TEST(Events, CtrlZUndoesByItsLetterOrElseByItsPlace) {
  EXPECT_TRUE(keyDown(SDL_SCANCODE_Z, 'z', KMOD_LCTRL).value().pressed(ui::Action::Undo));
  EXPECT_TRUE(keyDown(SDL_SCANCODE_Z, U'я', KMOD_RCTRL).value().pressed(ui::Action::Undo));
  const ui::Event azerty = keyDown(SDL_SCANCODE_W, 'z', KMOD_LGUI).value();
  EXPECT_TRUE(azerty.pressed(ui::Action::Undo) && !azerty.key.direction());
  EXPECT_FALSE(keyDown(SDL_SCANCODE_Z, 'w', KMOD_LCTRL));
  EXPECT_FALSE(keyDown(SDL_SCANCODE_Z, 'z', KMOD_LCTRL | KMOD_LSHIFT));
}

TEST(Events, TheNumberPadMovesAndAnUnknownKeyDoesNothing) {
  for (const Uint16 lock : {KMOD_NONE, KMOD_NUM})
    EXPECT_TRUE(keyDown(SDL_SCANCODE_KP_4, SDLK_KP_4, lock).value().pressed(ui::Action::Left));
  EXPECT_FALSE(keyDown(SDL_SCANCODE_UNKNOWN, SDLK_UNKNOWN, KMOD_NONE));
}

}  // namespace
}  // namespace clew::desktop
