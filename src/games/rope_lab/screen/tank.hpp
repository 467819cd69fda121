#pragma once

#include "games/rope_lab/rules/lab.hpp"
#include "games/rope_lab/screen/switch_panel.hpp"

/// The lab's water and what is in it, in metres from its middle.
namespace clew::rope_lab {

/// The size of the area that is visible on every screen.
constexpr ui::Vec kTankSize{13, 11};

ui::Vec toMetres(rope::Point point);
rope::Point toPoint(ui::Vec metres);

/// A boulder, a blade and some pebbles, with the rope led round them so that the plain method snags on its
/// way home.
Lab firstLab();

/// Adds the rock that the player traced, trimming any overshoot that makes it cross itself.
/// Returns false if no rock fits.
bool addTracedRock(Lab& lab, std::span<const ui::Vec> trace);
std::optional<size_t> rockNear(const Lab& lab, ui::Vec at);

void drawTank(const ui::Painter& paint, ui::Rect view, const Lab& lab, const Display& display);

}  // namespace clew::rope_lab
