#pragma once

#include "games/rope_lab/rules/lab.hpp"
#include "games/rope_lab/screen/lesson/switch_panel.hpp"

/// The lesson's rocks and its two ropes.
namespace clew::rope_lab {

/// A boulder, a blade and some pebbles, with the rope led round them so that the plain method snags on its
/// way home.
Lab firstLab();

/// Adds the rock that the player traced, trimming any overshoot that makes it cross itself.
/// Returns false if no rock fits.
bool addTracedRock(Lab& lab, std::span<const ui::Vec> trace);
std::optional<size_t> rockNear(const Lab& lab, ui::Vec at);

void drawTangle(const ui::Painter& paint, const Lab& lab, const Display& display);

}  // namespace clew::rope_lab
