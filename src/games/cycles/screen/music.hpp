#pragma once

#include "ui/sound/music.hpp"

namespace clew::cycles {

inline constexpr ui::Tune kTune{-7,
                                ui::kMinor,
                                124,
                                ui::Instrument::Synth,
                                ui::Instrument::Marimba,
                                "11671365",
                                "1.15.58. 5.3.5-3- 6.68.A8. 9.7.4-2- 8.85.35. 7.5.3-5- 6.8.6.3. 5-7-9---",
                                0.98F};

}  // namespace clew::cycles
