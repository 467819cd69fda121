#include <rapidcheck.h>
#include <unistd.h>

#include "platform/desktop/events.hpp"
#include "platform/desktop/file_storage.hpp"
#include "platform/desktop/mesh.hpp"
#include "platform/desktop/triangulate.hpp"
#include "shell/files.hpp"
#include "support/checks.hpp"

namespace clew::desktop {
namespace {

namespace fs = std::filesystem;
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
  EXPECT_TRUE(translate(event, {})->pressed(ui::Action::Up));
  event.key.repeat = 1;
  EXPECT_FALSE(translate(event, {})->pressed(ui::Action::Up));
  event.key.keysym.mod = KMOD_LCTRL;
  EXPECT_FALSE(translate(event, {}).has_value());
}

class FileStorageTest : public testing::Test {
 protected:
  void TearDown() override { fs::remove_all(folder); }
  FileStorage open() {
    return {folder, [this](const std::string& fault) { faults.push_back(fault); }};
  }

  fs::path folder = fs::temp_directory_path() / ("clew-test-" + std::to_string(getpid()));
  std::vector<std::string> faults;
};

TEST_F(FileStorageTest, RemovesWhatAnItemReplacesOnlyOnceItIsWritten) {
  open().write({"playing/a.clew", "one"}, {});
  shell::writeFile(folder / "games", "a file where the folder should be");
  open().write({"games/b.clew", "two"}, {"playing/a.clew"});
  EXPECT_THAT(faults, testing::ElementsAre(testing::HasSubstr("games/b.clew: ")));
  EXPECT_EQ(open().load().at(0).bytes, "one");

  open().write({"playing/c.clew", "three"}, {"playing/a.clew"});
  const std::vector<ui::StoredItem> items = open().load();
  ASSERT_EQ(items.size(), 1);
  EXPECT_EQ(items[0].key, "playing/c.clew");
}

TEST_F(FileStorageTest, NeverOverwritesWhatItHasSetAside) {
  for (const char* bytes : {"first", "second"}) {
    FileStorage storage = open();
    storage.write({"settings.json", bytes}, {});
    storage.setAside("settings.json");
  }
  EXPECT_TRUE(open().load().empty());
  EXPECT_EQ(shell::readFile(folder / "damaged/settings.json"), "first");
  EXPECT_EQ(shell::readFile(folder / "damaged/settings.json.2"), "second");
}

}  // namespace
}  // namespace clew::desktop
