#include "games/dive/screen/editor/forms.hpp"

#include <array>

#include "core/text.hpp"
#include "games/dive/screen/editor/plan.hpp"
#include "games/dive/screen/editor/words.hpp"
#include "games/dive/screen/story/stories.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::dive {

using namespace ui;

namespace {

constexpr float kFormRow = 48;
constexpr float kFormGap = 6;

constexpr std::array kPaletteKinds{Kind::Shell, Kind::Pearl,   Kind::Lamp,  Kind::Gate,   Kind::Anemone,
                                   Kind::Wheel, Kind::Urchin,  Kind::Jelly, Kind::Clam,   Kind::Eel,
                                   Kind::Bell,  Kind::Current, Kind::Block, Kind::Sluice, Kind::Mill};

/// A small one, round the origin.
Thing sampleOf(Kind kind) {
  Thing thing = makeThing(kind);
  const int32_t half = kind == Kind::Gate ? kMetre / 4 : kind == Kind::Sluice ? kMetre / 2 : centimetres(80);
  if (speciesOf(kind).isShape())
    thing.outline = rope::box({kind == Kind::Block ? -half : -5 * kMetre / 4, -half},
                              {kind == Kind::Block ? half : 5 * kMetre / 4, half});
  thing.dx = kind == Kind::Current ? centimetresPerSecond(110) : 0;
  thing.dy = 0;
  if (kind == Kind::Mill) thing.radius = 5 * kMetre / 4;
  return thing;
}

class PaletteDialog final : public Dialog {
 public:
  PaletteDialog(Host& host, std::function<void(Kind)> choose)
      : Dialog(host, tr("Add"), {420}), choose_(std::move(choose)) {}

 private:
  float drawContent(const Frame& frame, Rect area) override {
    constexpr float kCell = 76;
    const size_t columns = area.w > 340 ? 5 : 3;
    for (size_t i = 0; i < kPaletteKinds.size(); ++i) {
      const size_t row = i / columns;
      drawCell(frame,
               Rect{area.x, area.y + real(row) * (kCell + kFormGap), area.w, kCell}.column(i % columns,
                                                                                           columns, kFormGap),
               kPaletteKinds[i]);
    }
    const size_t rows = kPaletteKinds.size() / columns;
    return real(rows) * (kCell + kFormGap);
  }

  void drawCell(const Frame& frame, Rect cell, Kind kind) {
    const auto press = [this, kind] {
      choose_(kind);
      host().close();
    };
    const WidgetState look = frame.tree.add({.role = Role::Button,
                                             .label = nameOfKind(kind),
                                             .rect = cell,
                                             .value = purposeOf(kind),
                                             .press = press});
    frame.paint.roundRect(cell, theme::kRadius, look.hovered || look.held ? rgb(0x27618c) : rgb(0x1b4668));
    focusRing(frame, cell, theme::kRadius, look);
    const Rect name = cell.cutBottom(22).inset(3, 0);
    drawThing(frame.paint.withClip(cell).with(Matrix::move(cell.centre()) * Matrix::scale(19)),
              sampleOf(kind));
    frame.paint.text(nameOfKind(kind), name.centre() - Vec{0, 2},
                     frame.paint.fitted(nameOfKind(kind), theme::kCaption, name.w), kWhite);
  }

  std::function<void(Kind)> choose_;
};

/// A number with a slider for the rough value, and a button on each side for the exact one.
struct Stepper {
  std::string name;
  std::string shown;
  int value;
  int least;
  int most;
  std::function<void(int)> set;
  /// The slider may end before the range does.
  int sliderMost = most;

  void draw(const Frame& frame, Rect& area) const {
    Rect words = area.cutTop(22);
    label(frame, shown, words.cutRight(110), {theme::kButton, colors().text, Align::Right});
    label(frame, name, words, {theme::kSmall, colors().muted});
    Rect row = area.cutTop(theme::kMinTouchSize, kFormGap + 2);
    const auto setTo = [*this](int wanted) { set(std::clamp(wanted, least, most)); };
    button(frame, row.cutLeft(row.h, kFormGap),
           {tr("Less: {0}", name), [setTo, to = value - 1] { setTo(to); }, "icon-less"});
    button(frame, row.cutRight(row.h, kFormGap),
           {tr("More: {0}", name), [setTo, to = value + 1] { setTo(to); }, "icon-add"});
    const Rect track = Rect::around(row.centre(), row.w - 26, 6);
    const float share = std::min(1.F, real(value - least) / real(sliderMost - least));
    const WidgetState look = frame.tree.add(
        {.role = Role::Slider,
         .label = name,
         .rect = row,
         .value = shown,
         .adjust = [setTo, from = value](int step) { setTo(from + step); },
         .drag =
             [setTo, track, from = least, span = real(sliderMost - least)](float x) {
               setTo(from + static_cast<int>(std::lround(std::min((x - track.x) / track.w, 1.F) * span)));
             },
         .level = share});
    focusRing(frame, row, theme::kRadius, look);
    progressBar(frame.paint, track, share);
    frame.paint.circle({track.x + track.w * share, track.centre().y}, look.held ? 13 : 11, colors().accent);
  }
};

/// How much of a property one press gives, and how a value reads.
std::pair<int32_t, std::string> scaleOfProperty(const Property& property, int32_t value) {
  const auto tenths = [](int64_t count) { return tr("{0}.{1}", count / 10, count % 10); };
  switch (property.unit) {
    case Property::Unit::Seconds:
      return {kTicksPerSecond / 2, tr("{0} s", tenths(int64_t{value} * 10 / kTicksPerSecond))};
    case Property::Unit::Metres: return {kMetre / 2, tr("{0} m", tenths((inCentimetres(value) + 5) / 10))};
    case Property::Unit::MetresPerSecond:
      return {centimetresPerSecond(40),
              tr("{0} m/s", tenths((inCentimetres(int64_t{value} * kTicksPerSecond) + 5) / 10))};
    case Property::Unit::Hundredths: return {10, tenths(value / 10)};
    default: return {1, std::to_string(value)};
  }
}

class AdjustDialog final : public Dialog {
 public:
  AdjustDialog(Host& host, Tools& tools, Apply apply)
      : Dialog(host, nameOfKind(tools.selected()->kind), {}), tools_(tools), apply_(std::move(apply)) {}

 private:
  float drawContent(const Frame& frame, Rect area) override {
    const float top = area.y;
    const Thing& thing = *tools_.selected();
    for (const Property& property : speciesOf(thing.kind).properties) {
      const std::string name = nameOfProperty(property);
      const int32_t value = thing.*property.member;
      const auto set = [this, &property](int32_t wanted) {
        apply_([&] { tools_.setSelected(property, wanted); });
      };
      if (property.member == &Thing::spin) {
        toggle(frame, area.cutTop(kFormRow, kFormGap), name, value >= 0,
               [set](bool on) { set(on ? 1 : -1); });
      } else if (!name.empty()) {
        const auto scale = scaleOfProperty(property, value);
        const int32_t step = scale.first;
        const int32_t most = property.member == &Thing::shut || property.member == &Thing::phase
                                 ? thing.period
                                 : property.most;
        Stepper{name,
                scale.second,
                (value + step / 2) / step,
                property.least / step,
                most / step,
                [set, step](int steps) { set(steps * step); }}
            .draw(frame, area);
      }
    }
    return area.y - top;
  }

  Tools& tools_;
  Apply apply_;
};

class CaveDialog final : public Dialog {
 public:
  CaveDialog(games::GameHost& host, EditHistory& history, Apply apply, std::vector<Button> buttons)
      : Dialog(host, tr("Cave"), {}),
        history_(history),
        apply_(std::move(apply)),
        buttons_(std::move(buttons)) {}

 private:
  static constexpr int32_t kUsualBuddyLine = 12 * kMetre;

  /// Par and the second diver's share give way to a shorter hose.
  template <class Member, class Value>
  void set(Member member, Value value, const void* run) {
    apply_([&] {
      history_.edit(
          [&](Cave& cave) {
            cave.*member = value;
            cave.par = std::min(cave.par, cave.hose);
            cave.buddy = std::min(cave.buddy, cave.hose - kMetre);
          },
          run);
    });
  }

  void drawLength(const Frame& frame, Rect& area, const char* name, int32_t Cave::* member,
                  std::array<int, 3> range) {
    const auto length = static_cast<int>(metresUp(history_.cave().*member));
    Stepper{tr(name), length == 0 ? tr("None") : tr("{0} m", length),
            length,   range[0],
            range[2], [this, member, name](int wanted) { set(member, wanted * kMetre, name); },
            range[1]}
        .draw(frame, area);
  }

  void drawLook(const Frame& frame, Rect& area) {
    size_t region = 0;
    while (lookOfRegion(region) != history_.cave().look) ++region;
    Stepper{tr("Look"),
            tr(storyOfRegion(region).title),
            static_cast<int>(region),
            0,
            kRegions - 1,
            [this](int wanted) { set(&Cave::look, lookOfRegion(static_cast<size_t>(wanted)), this); }}
        .draw(frame, area);
  }

  float drawContent(const Frame& frame, Rect area) override {
    const float top = area.y;
    const Cave& cave = history_.cave();
    const int hose = static_cast<int>(metresUp(cave.hose));
    drawLength(frame, area, N_("Hose"), &Cave::hose, {5, 150, kLongestHose / kMetre});
    drawLength(frame, area, N_("Par, for the hose medal"), &Cave::par, {0, hose, hose});
    drawLook(frame, area);
    toggle(frame, area.cutTop(kFormRow, kFormGap), tr("Two divers"), cave.buddy > 0,
           [this](bool on) { set(&Cave::buddy, on ? kUsualBuddyLine : 0, nullptr); });
    if (cave.buddy > 0)
      drawLength(frame, area, N_("Hose between them"), &Cave::buddy,
                 {1, kLongestBuddyLine / kMetre, kLongestBuddyLine / kMetre});
    for (Button each : buttons_) {
      each.press = [this, press = each.press] {
        host().close();
        press();
      };
      button(frame, area.cutTop(kFormRow, kFormGap), each);
    }
    return area.y - top;
  }

  EditHistory& history_;
  Apply apply_;
  std::vector<Button> buttons_;
};

}  // namespace

void showPalette(Host& host, std::function<void(Kind)> choose) {
  host.show(std::make_unique<PaletteDialog>(host, std::move(choose)));
}

bool hasAdjustments(const Thing& thing) {
  const std::vector<Property>& all = speciesOf(thing.kind).properties;
  return std::any_of(all.begin(), all.end(),
                     [](const Property& property) { return !nameOfProperty(property).empty(); });
}

void showAdjustments(Host& host, Tools& tools, Apply apply) {
  host.show(std::make_unique<AdjustDialog>(host, tools, std::move(apply)));
}

void showCaveForm(games::GameHost& host, EditHistory& history, Apply apply, std::vector<Button> buttons) {
  host.show(std::make_unique<CaveDialog>(host, history, std::move(apply), std::move(buttons)));
}

void askForName(games::GameHost& host, const std::string& name, std::function<void(std::string)> then) {
  host.online().askForLine(tr("The cave's name"), name, [then = std::move(then)](const std::string& line) {
    then(std::string(core::trim(core::printable(core::trim(line), kLongestName))));
  });
}

}  // namespace clew::dive
