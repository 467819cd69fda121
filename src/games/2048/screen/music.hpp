#pragma once

#include "ui/sound/music.hpp"

namespace clew::twenty48 {

inline constexpr ui::Tune kTune{-9,
                                ui::kMajor,
                                76,
                                ui::Instrument::Harp,
                                ui::Instrument::Marimba,
                                "16453625",
                                "3---5-8- 6---3--- 4-6-8-9- 7---5--- 5-7-A--- 8---6-3- 4--6-9-8 7---2---",
                                1.14F};

}  // namespace clew::twenty48
