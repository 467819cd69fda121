#include "games/cycles/screen/chrome/panel.hpp"

#include <numeric>

#include "games/cycles/screen/chrome/window_style.hpp"
#include "games/cycles/screen/field_view.hpp"
#include "games/cycles/screen/wording.hpp"
#include "ui/text/translate.hpp"

namespace clew::cycles {

using namespace ui;

namespace {

constexpr Color kChosenInk = rgb(0x9c1610);
constexpr Color kWell = rgb(0x0b1430);
constexpr float kStrip = 34;
constexpr float kLargestCell = 40;

/// Draws a lamp for each win that a match needs, and lights those already won.
void drawLamps(const Painter& paint, Rect rect, Side side, int wins) {
  for (int i = 0; i < kWinsInMatch; ++i) {
    const Rect place = rect.column(static_cast<size_t>(i), kWinsInMatch);
    const float radius = std::min(place.w * 0.36F, 8.F);
    if (i < wins) {
      paint.glow(place.centre(), radius * 2.6F, kNeon[side].faded(0.8F));
      paint.circle(place.centre(), radius, mix(kNeon[side], kWhite, 0.25F));
    } else {
      paint.ring(place.centre(), radius - 0.75F, 1.5F, kNeon[side].faded(0.55F));
    }
  }
}

std::string inFigures(int won, int lost) { return std::to_string(won) + ':' + std::to_string(lost); }

/// A level's box, with its matches in words, or in figures where another box has the words.
void drawTally(const Frame& frame, Rect box, Level level, const Statistics& count, bool chosen) {
  window::sunken(frame.paint, box, 1);
  frame.paint.rect(box, kWhite.faded(chosen ? 0.85F : 0.3F));
  Rect inside = box.inset(box.w > 200 ? 10 : 3, 2);
  const bool stacked = box.h > 34;
  const float size = box.w > 200 ? 15 : 12;
  const std::string name = levelName(level);
  const float nameWidth = std::min(frame.paint.measure(name, {size, true}) + 1, inside.w * 0.6F);
  label(frame, name, stacked ? inside.cutTop(inside.h / 2) : inside.cutLeft(nameWidth, 4),
        {{size, true}, chosen ? kChosenInk : window::kInk, stacked ? Align::Centre : Align::Left});
  const TextStyle style{{size, false}, window::kInk, stacked ? Align::Centre : Align::Right};
  std::string words = wonAndLost(count.won, count.lost);
  const std::string eased =
      tr(plural("{1} · {0} eased", "{1} · {0} eased", count.wonEased + count.lostEased), words);
  if (count.wonEased + count.lostEased > 0 && frame.paint.measure(eased, {11, false}) < inside.w)
    words = eased;
  abridgedLabel(frame, words, inFigures(count.won, count.lost), inside, style);
}

}  // namespace

Layout::Layout(Rect screen, const Round& round, float pixel) : turned(screen.h > screen.w) {
  const bool beside = screen.w > screen.h * 1.55F;
  const float gap = screen.h > 500 && !turned ? 12 : 7;
  screen.cutTop(window::kBarHeight);
  Rect area = screen.inset(gap);
  const float footer = turned ? 38 : screen.h > 500 ? 32 : 22;
  const size_t riders = round.bikes.size();
  const size_t columns = turned ? 2 : riders;
  const size_t rows = (riders + columns - 1) / columns;
  const float header = beside ? 0 : (kStrip + gap) * real(rows);
  const auto asShown = [this](Vec size) { return turned ? Vec{size.y, size.x} : size; };
  // The panel is laid out for the classic field, and another is fitted into its place.
  const Vec cells = asShown({real(kClassicWidth), real(kClassicHeight)});
  const float fit =
      std::min((area.w - (beside ? 180 : 0)) / cells.x, (area.h - footer - gap - header) / cells.y);
  const float cell = std::max(1.F, std::floor(fit / pixel)) * pixel;

  Rect column = Rect::around(area.centre(), cells.x * cell, header + cells.y * cell + gap + footer);
  column.x = std::round(column.x / pixel) * pixel;
  column.y = std::round(column.y / pixel) * pixel;
  const Rect strip = column.cutTop(std::round(header / pixel) * pixel);
  field = column.cutTop(cells.y * cell, gap);
  statistics = Rect{column.x, column.y, column.w, footer}.inset(
      turned ? 0 : std::min(0.F, column.w - std::min(area.w, 600.F)) / 2, 0);
  placeGrid(asShown({real(round.field.width()), real(round.field.height())}), pixel);

  if (beside) {
    placeScoresBeside(screen.w, gap, riders);
    return;
  }
  for (const Side side : round.sides()) {
    const size_t row = side / columns;
    scores[side] = Rect{strip.x, strip.y + (kStrip + gap) * real(row), strip.w, kStrip}.column(side % columns,
                                                                                               columns, 8);
  }
}

void Layout::placeScoresBeside(float screenWidth, float gap, size_t riders) {
  const size_t rows = (riders + 1) / 2;
  const float width = std::min({field.x - 2 * gap - 4, 150.F, field.h / 1.6F});
  for (const Side side : sidesOf(riders)) {
    const float x = side % 2 == 0 ? field.x / 2 : screenWidth - field.x / 2;
    const Rect row = field.row(side / 2, rows, gap + 4);
    scores[side] = Rect::around({x, row.centre().y}, width, std::min(width * 1.6F, row.h));
  }
}

void Layout::placeGrid(Vec cells, float pixel) {
  const float fit = std::min({field.w / cells.x, field.h / cells.y, kLargestCell});
  // Cells are a whole number of pixels, unless that would waste much of a small screen.
  const float cell = fit < 5 * pixel ? fit : std::floor(fit / pixel + 0.01F) * pixel;
  Rect grid = Rect::around(field.centre(), cells.x * cell, cells.y * cell);
  grid.x = std::round(grid.x / pixel) * pixel;
  grid.y = std::round(grid.y / pixel) * pixel;
  filled = grid.w + pixel > field.w && grid.h + pixel > field.h;
  fromCells = turned ? Matrix{{0, -cell}, {cell, 0}, {grid.x, grid.bottom()}}
                     : Matrix::move(grid.corner()) * Matrix::scale(cell);
}

Painter fieldPainter(const Frame& frame, const Layout& layout, Vec shake) {
  if (shake != Vec{} || !layout.filled) frame.paint.rect(layout.field, layout.filled ? kBlack : kWall);
  return frame.paint.withClip(layout.field).with(layout.fromCells).with(Matrix::move(shake));
}

void drawPanel(const Frame& frame, const Layout& layout) {
  // The background is drawn in four pieces round the field, since filling pixels is the main cost.
  const auto shade = [&](float y) {
    return mix(window::kPanelTop, window::kPanelBottom, y / frame.screen.h);
  };
  Rect rest = frame.screen;
  rest.cutTop(window::kBarHeight);
  for (const Rect piece :
       {rest.cutTop(layout.field.y - rest.y), rest.cutBottom(rest.bottom() - layout.field.bottom()),
        rest.cutLeft(layout.field.x), rest.cutRight(rest.right() - layout.field.right())}) {
    frame.paint.gradient(piece, shade(piece.y), shade(piece.bottom()));
  }
  window::sunken(frame.paint, layout.field, 3);
}

void drawName(const Painter& paint, const std::string& name, Rect rect, TextStyle style) {
  constexpr float kSmallestName = 11;
  const Font font{std::max(kSmallestName, paint.fitted(name, style.font, rect.w).size), style.font.bold};
  const Vec at{style.align == Align::Left ? rect.x : rect.centre().x, rect.centre().y};
  paint.text(paint.elided(name, font, rect.w + 2), at, font, style.color, style.align);
}

void drawScore(const Frame& frame, Rect rect, Side side, const std::string& player, int wins,
               const std::string& strength) {
  window::sunken(frame.paint, rect, 2);
  frame.paint.rect(rect, kWell);
  const Color ink = mix(kNeon[side], kWhite, 0.35F);
  const std::string name = strength.empty() ? player : player + ' ' + strength;
  const std::string spoken = tr("{0}: {1}", name, wins);
  frame.tree.add({Role::Text, spoken, rect});
  if (rect.w > 2 * rect.h) {
    Rect row = rect.inset(8, 0);
    drawLamps(frame.paint, row.cutRight(std::min(row.w * 0.52F, 110.F), 4), side, wins);
    // A long name needs the room more than the picture does.
    if (frame.paint.measure(player, {12, true}) < row.w - 26)
      frame.paint.sprite(kBikeArt[side], row.cutLeft(22, 4).centre(), 24);
    if (!strength.empty())
      drawName(frame.paint, strength, row.cutBottom(row.h * 0.5F).cutTop(13), {{11, false}, ink});
    drawName(frame.paint, player, strength.empty() ? row : row.moved({0, 2}), {{15, true}, ink});
    return;
  }
  Rect rest = rect.inset(rect.w * 0.08F);
  const float unit = rest.h;
  frame.paint.sprite(kBikeArt[side], rest.cutTop(unit * 0.24F).centre(), rect.w * 0.56F, kWhite,
                     side % 2 == 0 ? 0 : kPi);
  drawName(frame.paint, name, rest.cutTop(unit * 0.16F), {{unit * 0.07F + 7, true}, ink, Align::Centre});
  frame.paint.text(std::to_string(wins), rest.cutTop(unit * 0.42F).centre(), {unit * 0.36F, true}, kWhite);
  drawLamps(frame.paint, rest, side, wins);
}

void drawFigure(const Frame& frame, Rect rect, const std::string& name, int value, Color color) {
  window::sunken(frame.paint, rect, 2);
  frame.paint.rect(rect, kWell);
  frame.tree.add({Role::Text, tr("{0}: {1}", name, value), rect});
  const bool wide = rect.w > rect.h;
  Rect rest = wide ? rect.inset(10, 0) : rect.inset(6, rect.h * 0.25F);
  const Rect caption = wide ? rest.cutLeft(rest.w * 0.62F) : rest.cutTop(rest.h * 0.4F);
  const std::string figure = std::to_string(value);
  frame.paint.text(name, caption.centre(), frame.paint.fitted(name, {wide ? 15.F : 20.F, true}, caption.w),
                   mix(color, kWhite, 0.35F));
  frame.paint.text(figure, rest.centre(), frame.paint.fitted(figure, {rest.h * 0.66F, true}, rest.w), kWhite);
}

void drawCaption(const Frame& frame, Rect rect, const std::string& text) {
  window::sunken(frame.paint, rect, 1);
  frame.paint.rect(rect, kWhite.faded(0.5F));
  const Rect room = rect.inset(8, 2);
  const TextStyle style{{15, false}, window::kInk, Align::Centre};
  frame.tree.add({Role::Text, text, room});
  const bool wraps = room.h > 30 && frame.paint.fitted(text, style.font, room.w).size < 12;
  wraps ? drawInTwoLines(frame.paint, text, room, {{13, false}, style.color, style.align})
        : drawName(frame.paint, text, room, style);
}

void drawStatistics(const Frame& frame, Rect rect, const std::array<Statistics, kLevels.size()>& all,
                    std::optional<Level> current) {
  const bool stacked = rect.h > 34;
  const float gap = rect.w > 400 ? 6 : 3;
  std::array<float, kLevels.size()> widths{};
  widths.fill((rect.w + gap) / real(all.size()) - gap);
  // Where the boxes are too narrow for words, the others make room for one, whose words explain their
  // figures.
  if (rect.w < (stacked ? 520.F : 800.F)) {
    for (size_t i = 0; i < all.size(); ++i)
      widths[i] =
          std::max(44.F, frame.paint.measure(levelName(kLevels[i]), {11, true}) + (stacked ? 8.F : 62.F));
    widths[static_cast<size_t>(current.value_or(kLevels.front()))] +=
        rect.w - std::accumulate(widths.begin(), widths.end(), gap * real(all.size() - 1));
  }
  for (size_t i = 0; i < all.size(); ++i)
    drawTally(frame, rect.cutLeft(widths[i], gap), kLevels[i], all[i], current == kLevels[i]);
}

}  // namespace clew::cycles
