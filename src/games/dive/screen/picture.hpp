#pragma once

#include "games/common/view.hpp"

namespace clew::dive {

std::unique_ptr<games::Picture> makePicture(const record::Playthrough& game);

}  // namespace clew::dive
