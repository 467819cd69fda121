#include "games/cycles/screen/sounds.hpp"

namespace clew::cycles {

using namespace ui;

const Sound kReady{{{Wave::Saw, 0, 1, 55, 165, 0.2F, 0.8F}, {Wave::Sine, 0, 0.14F, 587, 587, 0.2F}}};
const Sound kGo{{{Wave::Sine, 0, 0.25F, 1175, 1175, 0.2F}, {Wave::Saw, 0, 0.5F, 165, 110, 0.2F}}};
const Sound kTurn{{{Wave::Saw, 0, 0.07F, 330, 480, 0.16F}}};
const Sound kCrash{{{Wave::Noise, 0, 0.9F, 3200, 120, 0.8F},
                    {Wave::Sine, 0, 0.5F, 130, 35, 0.7F},
                    {Wave::Saw, 0, 0.3F, 900, 70, 0.2F}}};
const Sound kRoundWon = melody(Wave::Triangle, {5, 12}, 0.12F, 0.5F, 0.25F);
const Sound kMatchWon = melody(Wave::Saw, {-7, -3, 0, 5, 9, 12, 17}, 0.1F, 0.55F, 0.2F);
const Sound kMatchLost = melody(Wave::Saw, {-7, -9, -12, -19}, 0.2F, 0.6F, 0.2F);

}  // namespace clew::cycles
