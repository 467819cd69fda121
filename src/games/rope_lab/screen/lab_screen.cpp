#include "games/rope_lab/screen/lab_screen.hpp"

#include "games/rope_lab/screen/lesson/lesson.hpp"
#include "games/rope_lab/screen/toys/toy.hpp"
#include "ui/text/translate.hpp"

namespace clew::rope_lab {

using namespace ui;

namespace {

constexpr float kStepsPerSecond = 60;
/// The rope has settled this long after it was last touched.
constexpr float kSettleSeconds = 8;

struct Entry {
  const char* route;
  const char* name;
  /// Null for the lesson.
  std::unique_ptr<Exhibit> (*make)();
};

constexpr std::array<Entry, 6> kExhibits{{{"", N_("Door and crate"), makeDoorAndCrate},
                                          {"/ninja", N_("Ninja rope"), makeNinja},
                                          {"/leash", N_("Leash"), makeLeash},
                                          {"/two", N_("Two divers"), makeTwoPlayers},
                                          {"/pulley", N_("Pulley"), makePulley},
                                          {"/lesson", N_("Lesson"), nullptr}}};

}  // namespace

LabScreen::LabScreen(games::GameHost& host) : host_(host) { show(0); }

void LabScreen::show(size_t index) {
  pointer_.reset();
  idle_ = 0;
  index_ = index;
  const auto make = kExhibits[index].make;
  auto lesson = make == nullptr ? std::make_unique<Lesson>(host_) : nullptr;
  lesson_ = lesson.get();
  exhibit_ = lesson ? std::move(lesson) : make();
}

std::string LabScreen::route() const { return kExhibits[index_].route; }

void LabScreen::goTo(std::string_view place) {
  for (size_t i = 0; i < kExhibits.size(); ++i) {
    if (place == kExhibits[i].route && i != index_) show(i);
  }
}

bool LabScreen::intercept(const Event& event) {
  if (event.kind != Event::Kind::PointerMove) idle_ = 0;
  const bool tab = event.pressed(Action::Next) || event.pressed(Action::Previous);
  if (event.kind == Event::Kind::PointerDown) tabbing_ = false;
  if (tabbing_ ? !event.pressed(Action::Pause) : !tab) return false;
  tabbing_ = !tabbing_;
  held_.clear();
  return true;
}

void LabScreen::handle(const Event& event) {
  if (event.isKey()) {
    handleKey(event);
  } else if (event.kind != Event::Kind::Stick) {
    handlePointer(event);
  }
}

void LabScreen::handleKey(const Event& event) {
  if (event.kind == Event::Kind::KeyUp) {
    held_.erase(event.key.code);
  } else if (const auto direction = event.key.direction()) {
    tapped_ = held_[event.key.code] = toVec(*direction);
  } else if (lesson_ == nullptr && event.pressed(Action::New)) {
    show(index_);
  } else {
    exhibit_->press(event);
  }
}

void LabScreen::handlePointer(const Event& event) {
  using Touch = Exhibit::Touch;
  const bool down = event.kind == Event::Kind::PointerDown;
  if (down && !pointer_ && stage_.contains(event.at)) pointer_ = event.pointer;
  if (pointer_ != event.pointer || event.kind == Event::Kind::Wheel) return;
  const Rect view = reach();
  const Vec at = toTank_(event.at);
  const Touch lifted = event.kind == Event::Kind::PointerUp ? Touch::Up : Touch::Cancel;
  exhibit_->touch(down            ? Touch::Down
                  : event.lifts() ? lifted
                                  : Touch::Move,
                  {std::clamp(at.x, view.x, view.right()), std::clamp(at.y, view.y, view.bottom())});
  if (event.lifts()) pointer_.reset();
}

void LabScreen::suspend() {
  if (pointer_) exhibit_->touch(Exhibit::Touch::Cancel, {});
  held_.clear();
  pointer_.reset();
  idle_ = 0;
}

bool LabScreen::moving() const {
  return idle_ < kSettleSeconds || exhibit_->busy() || pointer_ || !held_.empty();
}

void LabScreen::update(float seconds) {
  idle_ = exhibit_->busy() || pointer_ || !held_.empty() ? 0 : idle_ + seconds;
  for (owed_ += seconds * kStepsPerSecond; owed_ >= 1; owed_ -= 1) {
    Vec way;
    for (const auto& key : held_) way += key.second;
    exhibit_->step(held_.empty() ? tapped_ : way, reach());
    tapped_ = {};
  }
}

std::string LabScreen::status() const {
  return tr("Rope lab. {0}", tr(kExhibits[index_].name) + ". " + exhibit_->caption(false).text);
}

Button LabScreen::scenesButton(std::string label) {
  const auto open = [this] {
    std::vector<Button> choices;
    choices.reserve(kExhibits.size());
    for (size_t i = 0; i < kExhibits.size(); ++i) {
      choices.push_back({tr(kExhibits[i].name), [this, i] { show(i); }, "",
                         i == index_ ? Button::Kind::Primary : Button::Kind::Plain});
    }
    showMenu(host_, tr("Scenes"), {}, std::move(choices));
  };
  return {std::move(label), open, "icon-grid", Button::Kind::Plain, "scenes"};
}

std::vector<Button> LabScreen::commands() {
  std::vector<Button> all{scenesButton(tr("Scenes"))};
  if (lesson_ != nullptr) all.insert(all.end(), {lesson_->switchesButton(), lesson_->tangleButton()});
  return all;
}

std::vector<Button> LabScreen::actions(bool roomy) {
  if (lesson_ == nullptr) {
    return {{tr("Start again"), [this] { show(index_); }, "icon-new"},
            {tr("Next scene"), [this] { show(index_ + 1); }, "icon-forward", Button::Kind::Primary}};
  }
  std::vector<Button> all{lesson_->reelButton(), lesson_->tangleButton(), lesson_->newRopeButton()};
  if (!roomy) all.insert(all.begin() + 1, lesson_->switchesButton());
  return all;
}

void LabScreen::draw(const Frame& frame) {
  frame.paint.rect(frame.screen, colors().ground);
  if (tabbing_) frame.tree.beginFocusScope("lab");
  frame.screen.w >= 1000 && frame.screen.h >= 700 ? drawRoomy(frame) : drawCompact(frame);
}

void LabScreen::drawBar(const Frame& frame, Rect bar, bool roomy) {
  button(frame, bar.cutLeft(theme::kMinTouchSize, 6),
         {tr("All games"), [this] { host_.go(""); }, "icon-home", Button::Kind::Quiet});
  button(frame, bar.cutRight(theme::kMinTouchSize, 6),
         {tr("How to play"), [this] { host_.showHelp(lesson_ == nullptr ? 0 : 1); }, "icon-help",
          Button::Kind::Quiet});
  if (!roomy) return button(frame, bar, scenesButton(tr(kExhibits[index_].name)));
  label(frame, tr("Rope lab"), bar.cutLeft(150, 10), {theme::kTitle});
  std::vector<std::string> names;
  names.reserve(kExhibits.size());
  for (const Entry& entry : kExhibits) names.push_back(tr(entry.name));
  choice(frame, bar, tr("Scenes"), names, index_, [this](size_t chosen) { show(chosen); });
}

// Tab starts at the main button, so the switches come next.
void LabScreen::drawRoomy(const Frame& frame) {
  Rect area = frame.screen.inset(24);
  const Rect bar = area.cutTop(theme::kMinTouchSize, 16);
  const Rect panel = lesson_ != nullptr ? area.cutRight(290, 28) : Rect{};
  Rect row = area.cutBottom(48, 14);
  if (lesson_ != nullptr) lesson_->drawTools(frame, row.cutLeft(std::min(row.w / 3, 300.F), 14));
  const std::vector<Button> all = actions(true);
  row = row.cutRight(std::min(row.w, 190 * real(all.size())));
  for (size_t i = 0; i < all.size(); ++i) button(frame, row.column(i, all.size(), 8), all[i]);
  if (lesson_ != nullptr) lesson_->drawSwitches(frame, panel);
  drawBar(frame, bar, true);
  drawStage(frame, area);
}

void LabScreen::drawCompact(const Frame& frame) {
  Rect area = frame.screen.inset(10);
  Rect side = frame.upright() ? area : area.cutRight(240, 10);
  Rect& rest = frame.upright() ? area : side;
  const Rect bar = rest.cutTop(theme::kMinTouchSize, 10);
  const std::vector<Button> all = actions(false);
  const size_t columns = frame.upright() ? 2 : 1;
  const size_t rows = all.size() / columns;
  const Rect grid = rest.cutBottom(48 * real(rows) - 4, 6);
  for (size_t i = 0; i < all.size(); ++i)
    button(frame, grid.row(i / columns, rows, 4).column(i % columns, columns, 6), all[i]);
  if (lesson_ != nullptr) lesson_->drawTools(frame, rest.cutBottom(theme::kMinTouchSize, 8));
  drawBar(frame, bar, false);
  drawStage(frame, area);
}

void LabScreen::drawStage(const Frame& frame, Rect stage) {
  Rect water = stage;
  const Rect strip = water.cutBottom(stage.w > 700 ? 40 : 52);
  const float scale = std::min(water.w / kTankSize.x, water.h / kTankSize.y);
  toTank_ = Matrix::scale(1 / scale) * Matrix::move(water.centre() * -1);
  exhibit_->draw(frame.paint.withClip(water).with(Matrix::move(water.centre()) * Matrix::scale(scale)),
                 toTank_(water));
  stage_ = water;

  using Tone = Exhibit::Caption::Tone;
  const auto [text, tone] = exhibit_->caption(frame.touch());
  frame.paint.rect(strip, tone == Tone::Advice  ? colors().panel
                          : tone == Tone::Fault ? rgb(0x8c1f33)
                                                : rgb(0x14683f));
  fittedParagraph(frame, text, strip.inset(10, 6),
                  {theme::kSmall, tone == Tone::Advice ? colors().text : kWhite, Align::Centre});
  frame.paint.maskCorners(stage, 16, colors().ground);
}

}  // namespace clew::rope_lab
