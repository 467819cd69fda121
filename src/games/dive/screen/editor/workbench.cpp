#include "games/dive/screen/editor/workbench.hpp"

#include <array>

#include "games/common/controls.hpp"
#include "games/dive/screen/editor/words.hpp"
#include "games/dive/screen/overlay/hud.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::dive {

using namespace ui;
using Tool = Tools::Tool;

namespace {

constexpr float kBarGap = 6;
constexpr float kToolSide = 52;
constexpr float kWidestBar = 520;

Rect centred(Rect row) { return Rect::around(row.centre(), std::min(row.w, kWidestBar), row.h); }

/// A name that would be too small to read is left to the icon.
void drawTool(const Frame& frame, Rect rect, const Button& each) {
  frame.paint.measure(each.label, {10, true}) > rect.w - 10 ? iconButton(frame, rect, each)
                                                            : tool(frame, rect, each);
}

}  // namespace

Workbench::Workbench(games::GameHost& host, EditHistory& history, std::function<void()> save)
    : host_(host), history_(history), save_(std::move(save)) {
  if (history.cave().things.size() > 1) tools_.take(Tool::Move);
  check_.start(host.context().tasks, history.cave());
}

void Workbench::apply(const std::function<void()>& edit) {
  try {
    edit();
  } catch (const core::Error& refusal) {
    tools_.cancel();
    host_.notify(tr("That cannot be done: {0}", tr(refusal)));
  }
  if (std::exchange(planned_, history_.revision()) != history_.revision()) {
    plan_ = Plan(history_.cave());
    shownFault_.reset();
  }
  if (!tools_.isPressed()) save_();
}

Apply Workbench::applier() {
  return [this](const std::function<void()>& edit) { apply(edit); };
}

void Workbench::suspend() {
  onButtons_ = false;
  apply([this] { viewport_.release(); });
}

bool Workbench::intercept(const Event& event) {
  const bool switches = onButtons_ ? event.pressed(Action::Back) || event.pressed(games::kReel)
                                   : event.pressed(Action::Next) || event.pressed(games::kReel);
  if (event.kind == Event::Kind::PointerDown) onButtons_ = false;
  if (!switches) return false;
  apply([this] { viewport_.release(); });
  onButtons_ = !onButtons_;
  return true;
}

void Workbench::handle(const Event& event) {
  const bool isDown = event.kind == Event::Kind::KeyDown || event.kind == Event::Kind::KeyRepeat;
  const std::string& code = event.key.code;
  apply([&] {
    if (isDown && event.key.means(Action::Undo)) return tools_.undo();
    if (isDown && (code == "KeyY" || code == "PadY")) return tools_.redo();
    if (isDown && code >= "Digit1" && code <= "Digit4") return takeTool(static_cast<Tool>(code.back() - '1'));
    viewport_.handle(event);
  });
}

void Workbench::update(float seconds) {
  if (viewport_.moving()) apply([&] { viewport_.update(seconds); });
  if (!tools_.isPressed() && check_.stage() != LiveCheck::Stage::Failed)
    check_.start(host_.context().tasks, history_.cave());
  check_.update();
}

void Workbench::takeTool(Tool tool) {
  onButtons_ = false;
  shownFault_.reset();
  if (tool != Tool::Add) return tools_.take(tool);
  showPalette(host_, [this](Kind kind) { tools_.startAdding(kind); });
}

void Workbench::showNextFault() {
  if (check_.stage() == LiveCheck::Stage::Failed) return check_.start(host_.context().tasks, history_.cave());
  if (check_.marks().empty())
    return host_.notify(tr("The check finds no fault. Dive to see if it can be won!"));
  shownFault_ = shownFault_ ? (*shownFault_ + 1) % check_.marks().size() : 0;
  const std::optional<Fixed2> at = check_.marks()[*shownFault_].at;
  const Rect clear = viewport_.rect().inset(30, viewport_.rect().h / 5);
  if (at && !clear.contains(viewport_.camera()(metres(*at)))) viewport_.centreOn(metres(*at));
}

const LiveCheck::Mark* Workbench::markInView() const {
  const std::vector<LiveCheck::Mark>& marks = check_.marks();
  if (shownFault_ && *shownFault_ < marks.size()) return &marks[*shownFault_];
  const Thing* thing = tools_.selected();
  const auto found = std::find_if(marks.begin(), marks.end(), [&](const LiveCheck::Mark& mark) {
    return thing != nullptr && mark.at == centreOf(*thing);
  });
  return found == marks.end() ? nullptr : &*found;
}

std::string Workbench::advice() const {
  if (tools_.tool() == Tool::Link) return tr("Press the gate that it should open.");
  if (const LiveCheck::Mark* mark = markInView()) return mark->advice;
  if (const Thing* thing = tools_.selected()) return purposeOf(thing->kind);
  if (tools_.tool() == Tool::Add) return tr("{0}: press where it should go.", nameOfKind(tools_.adding()));
  if (device_ == Device::Keyboard)
    return tr("Arrows move, and Space draws or takes hold. Tab goes to the buttons, and Enter dives.");
  if (tools_.tool() == Tool::Move) return tr("Drag a thing to move it, or the rock to look round.");
  if (tools_.tool() == Tool::Fill) return tr("Draw rock. An island gives the hose something to bend round.");
  return device_ == Device::Touch ? tr("Draw to dig. Two fingers move and zoom.")
                                  : tr("Draw to dig. The right button moves, and the wheel zooms.");
}

void Workbench::drawMarks(const Painter& paint) const {
  const Painter faded = paint.withOpacity(check_.stage() == LiveCheck::Stage::Done ? 1 : 0.5F);
  for (const LiveCheck::Mark& mark : check_.marks()) {
    if (!mark.at) continue;
    const Vec at = viewport_.camera()(metres(*mark.at));
    faded.ring(at, 17, &mark == markInView() ? 4 : 2, colors().danger);
    faded.circle(at + Vec{14, -14}, 10, colors().danger);
    faded.text("!", at + Vec{14, -14}, theme::kButton, kPlate);
  }
}

void Workbench::drawCave(const Frame& frame) {
  viewport_.place(frame.screen, plan_.bounds());
  const Matrix camera = viewport_.camera();
  const Painter world = frame.paint.with(camera);
  plan_.draw(world, Matrix::scale(1 / viewport_.scale())(frame.screen.moved(camera.origin * -1)));
  drawTools(world, tools_, history_.cave(), 1 / viewport_.scale());
  const Vec reach = camera(metres(history_.cave().base + Fixed2{0, history_.cave().hose}));
  frame.paint.text(tr("The hose ends here"), reach + Vec{0, 12}, theme::kCaption, kWhite);
  drawMarks(frame.paint);
  const bool paints = tools_.tool() == Tool::Dig || tools_.tool() == Tool::Fill;
  const std::optional<Vec> cursor = frame.tree.showsFocus() ? frame.screen.centre() : viewport_.hover();
  if (cursor && paints)
    frame.paint.ring(*cursor, metres(tools_.radius()) * viewport_.scale(), 1.5F, kWhite.faded(0.8F));
  if (frame.tree.showsFocus()) frame.paint.ring(frame.screen.centre(), 4, 2, kWhite);
}

void Workbench::drawTopBar(const Frame& frame, Rect bar, const Exits& exits) {
  const auto edit = [this](bool can, void (Tools::*action)()) -> std::function<void()> {
    if (!can) return {};
    return [this, action] { apply([&] { (tools_.*action)(); }); };
  };
  button(frame, bar.cutLeft(bar.h, kBarGap), exits.leave);
  button(frame, bar.cutRight(bar.w > 400 ? 120 : bar.h, kBarGap), exits.dive);
  button(frame, bar.cutRight(bar.h, kBarGap),
         {tr("Redo"), edit(history_.canRedo(), &Tools::redo), "icon-redo"});
  button(frame, bar.cutRight(bar.h, kBarGap),
         {tr("Undo"), edit(history_.canUndo(), &Tools::undo), "icon-undo"});
  Button check = checkButton();
  if (bar.w < 130) check.icon.clear();
  button(frame, bar.cutLeft(std::min(bar.w, 190.F)), check);
}

Button Workbench::checkButton() {
  const auto named = [this](std::string words, const char* icon) {
    return Button{std::move(words), [this] { showNextFault(); }, icon, Button::Kind::Plain, "check"};
  };
  const Cave& cave = history_.cave();
  if (check_.stage() == LiveCheck::Stage::Failed) return named(tr("Check again"), "icon-warning");
  if (cave.count(Kind::Shell) + cave.count(Kind::Lamp) == 0) return named(tr("No shell"), "icon-hint");
  if (!check_.marks().empty()) return named(tr("Faults: {0}", check_.marks().size()), "icon-warning");
  return check_.stage() == LiveCheck::Stage::Done ? named(tr("No faults"), "icon-check")
                                                  : named(tr("Checking"), "icon-watch");
}

void Workbench::drawAdvice(const Frame& frame, Rect area) const {
  const std::string words = advice();
  const float width = std::min(frame.paint.measure(words, theme::kSmall) + 4, area.w - 20);
  const float height = real(frame.paint.wrap(words, theme::kSmall, width).size()) * 20;
  const Rect plate{area.centre().x - width / 2 - 10, area.y, width + 20, height + 10};
  frame.paint.roundRect(plate, 10, kPlate.faded(0.8F));
  paragraph(frame, words, plate.inset(10, 5),
            {theme::kSmall, markInView() != nullptr ? colors().danger : colors().text, Align::Centre});
}

std::vector<Button> Workbench::toolButtons(const Exits& exits) {
  const auto buttonOf = [this](Tool tool, const char* name, const char* icon) {
    const bool isTaken = tools_.tool() == tool || (tool == Tool::Move && tools_.tool() == Tool::Link);
    return Button{tr(name), [this, tool] { takeTool(tool); }, icon,
                  isTaken ? Button::Kind::Primary : Button::Kind::Plain};
  };
  return {buttonOf(Tool::Move, N_("Select"), "icon-move"),
          buttonOf(Tool::Dig, N_("Dig"), "icon-dig"),
          buttonOf(Tool::Fill, N_("Fill"), "icon-fill"),
          buttonOf(Tool::Add, N_("Add"), "icon-add"),
          exits.cave,
          exits.share};
}

void Workbench::askWhichWay() {
  showMenu(host_, nameOfKind(Kind::Wheel), {tr("Each way of turning it can open a gate.")},
           {{tr("Clockwise"), [this] { tools_.startLinking(&Thing::opens); }},
            {tr("Anticlockwise"), [this] { tools_.startLinking(&Thing::opensBack); }}});
}

std::vector<Button> Workbench::thingButtons(const Thing& thing) {
  std::vector<Button> buttons;
  if (hasAdjustments(thing))
    buttons.push_back({tr("Adjust"), [this] { showAdjustments(host_, tools_, applier()); }, "icon-settings"});
  const auto link = [this, kind = thing.kind] {
    onButtons_ = false;
    kind == Kind::Wheel ? askWhichWay() : tools_.startLinking(&Thing::opens);
  };
  if (thing.kind == Kind::Anemone || thing.kind == Kind::Wheel || thing.kind == Kind::Block)
    buttons.push_back({tr("Connect"), link, "icon-link"});
  buttons.push_back({tr("Duplicate"), [this] { apply([this] { tools_.copySelected(); }); }, "icon-paste"});
  buttons.push_back({tr("Delete"), [this] { apply([this] { tools_.removeSelected(); }); }, "icon-delete"});
  return buttons;
}

void Workbench::drawOptions(const Frame& frame, Rect area) {
  if (const Thing* thing = tools_.selected(); thing != nullptr && !tools_.isPressed()) {
    const std::vector<Button> buttons = thingButtons(*thing);
    return toolRow(frame,
                   Rect::around(area.cutBottom(kToolSide).centre(),
                                std::min(area.w, real(buttons.size()) * 84), kToolSide),
                   buttons);
  }
  if (tools_.tool() != Tool::Dig && tools_.tool() != Tool::Fill) return;
  Rect sizes = centred(area.cutBottom(theme::kMinTouchSize, kBarGap));
  if (tools_.tool() == Tool::Fill) {
    const Rect row = sizes.w < kWidestBar ? centred(area.cutBottom(theme::kMinTouchSize))
                                          : sizes.cutRight(sizes.w / 2, kBarGap);
    choice(frame, row, tr("Material"),
           {nameOfKind(Kind::Rock), nameOfKind(Kind::Marble), nameOfKind(Kind::Timber)},
           static_cast<size_t>(tools_.material),
           [this](size_t chosen) { tools_.material = static_cast<Kind>(chosen); });
  }
  choice(frame, sizes, tr("Brush"),
         tools_.tool() == Tool::Dig ? std::vector{tr("Crack"), tr("Tunnel"), tr("Hall")}
                                    : std::vector{tr("Peg"), tr("Boulder"), tr("Cliff")},
         tools_.brush, [this](size_t chosen) { tools_.brush = chosen; });
}

void Workbench::draw(const Frame& frame, const Exits& exits) {
  const theme::Scope night(theme::dark());
  device_ = frame.tree.device();
  drawCave(frame);
  if (onButtons_) frame.tree.beginFocusScope("editor");
  frame.paint.rect({0, 0, frame.screen.w, theme::kMinTouchSize + 16}, kPlate.faded(0.7F));
  Rect area = frame.screen.inset(8);
  const std::vector<Button> buttons = toolButtons(exits);
  // A low screen has more room at its side.
  const bool isBeside = frame.screen.h < 500 && !frame.upright();
  const Rect strip = isBeside ? area.cutLeft(80, kBarGap) : centred(area.cutBottom(kToolSide, kBarGap));
  drawTopBar(frame, area.cutTop(theme::kMinTouchSize, 2 * kBarGap), exits);
  for (size_t i = 0; i < buttons.size(); ++i)
    drawTool(frame, isBeside ? strip.row(i, buttons.size(), 3) : strip.column(i, buttons.size(), 3),
             buttons[i]);
  drawOptions(frame, area);
  drawAdvice(frame, area);
}

Figures Workbench::inspect() const {
  const Cave& cave = history_.cave();
  const Vec base = viewport_.camera()(metres(cave.base));
  size_t corners = 0;
  for (const Thing& thing : cave.things) corners += thing.outline.size();
  return {{"things", std::ssize(cave.things)},
          {"corners", corners},
          {"gates", cave.count(Kind::Gate)},
          {"faults", check_.stage() == LiveCheck::Stage::Done ? std::ssize(check_.marks()) : -1},
          {"base_x", std::lround(base.x)},
          {"base_y", std::lround(base.y)},
          {"scale_percent", std::lround(100 * viewport_.scale())}};
}

}  // namespace clew::dive
