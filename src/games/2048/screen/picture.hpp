#pragma once

#include "games/common/view.hpp"

namespace clew::twenty48 {

std::unique_ptr<games::Picture> makePicture(const record::Playthrough& game);

}  // namespace clew::twenty48
