#include "ui/draw/theme.hpp"

#include <utility>

namespace clew::ui::theme {
namespace {

constexpr Palette kDark{.ground = rgb(0x14152e),
                        .panel = rgb(0x202246),
                        .well = rgb(0x171935),
                        .raised = rgb(0x31346a),
                        .line = rgb(0x474b8c),
                        .text = rgb(0xf5f3ff),
                        .muted = rgb(0xb4b7e0),
                        .accent = rgb(0xffc24b),
                        .onAccent = rgb(0x2b1d00),
                        .danger = rgb(0xff9aa8),
                        .good = rgb(0x8ff0b8)};
constexpr Palette kLight{.ground = rgb(0xf5efe4),
                         .panel = rgb(0xfffdf8),
                         .well = rgb(0xefe8da),
                         .raised = rgb(0xe6dcc9),
                         .line = rgb(0xd2c4a9),
                         .text = rgb(0x221f3d),
                         .muted = rgb(0x57536f),
                         .accent = rgb(0xad4400),
                         .onAccent = kWhite,
                         .danger = rgb(0xae1538),
                         .good = rgb(0x116636),
                         .light = true};
constexpr Palette kStarkDark{.ground = kBlack,
                             .panel = rgb(0x101018),
                             .well = kBlack,
                             .raised = rgb(0x262636),
                             .line = rgb(0x55557a),
                             .text = kWhite,
                             .muted = rgb(0xececf8),
                             .accent = rgb(0xffdd55),
                             .onAccent = kBlack,
                             .danger = rgb(0xffb8c2),
                             .good = rgb(0xa8ffcc),
                             .highContrast = true};
constexpr Palette kStarkLight{.ground = kWhite,
                              .panel = rgb(0xf6f6f8),
                              .well = kWhite,
                              .raised = rgb(0xe4e4ec),
                              .line = rgb(0xb0b0c0),
                              .text = kBlack,
                              .muted = rgb(0x1c1c28),
                              .accent = rgb(0x742e00),
                              .onAccent = kWhite,
                              .danger = rgb(0x8a0020),
                              .good = rgb(0x004d24),
                              .light = true,
                              .highContrast = true};

const Palette* inUse = &kDark;

}  // namespace

const Palette& palette(bool light, bool highContrast) {
  if (highContrast) return light ? kStarkLight : kStarkDark;
  return light ? kLight : kDark;
}

const Palette& colors() { return *inUse; }

Scope::Scope(const Palette& palette) : before_(std::exchange(inUse, &palette)) {}

Scope::~Scope() { inUse = before_; }

}  // namespace clew::ui::theme
