#pragma once

#include <clew/rope.hpp>

#include "ui/draw/painter.hpp"

/// The lab's water and what is drawn in it, in metres from its middle.
namespace clew::rope_lab {

/// The size of the area that is visible on every screen.
constexpr ui::Vec kTankSize{13, 11};
constexpr ui::Color kWater = ui::rgb(0x0d2440);
constexpr ui::Color kRock = ui::rgb(0x3d4873);
constexpr ui::Color kRim = ui::rgb(0x8f9cc4);
constexpr ui::Color kFault = ui::rgb(0xff5a6b);
constexpr ui::Color kLibrary = ui::rgb(0x7ff0ff);

ui::Vec toMetres(rope::Point point);
rope::Point toPoint(ui::Vec metres);
rope::Polygon toPolygon(std::span<const ui::Vec> corners);
std::vector<ui::Vec> toPath(std::span<const rope::Point> points);

void drawGrid(const ui::Painter& paint, ui::Rect view);
void drawRocks(const ui::Painter& paint, std::span<const rope::Polygon> rocks, ui::Color color = kRock);
void drawDiver(const ui::Painter& paint, ui::Vec at);

}  // namespace clew::rope_lab
