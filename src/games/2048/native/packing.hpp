#pragma once

#include <map>
#include <string>

#include "games/2048/native/learner.hpp"

namespace clew::twenty48 {

/// The bytes of a Network that approximates the learner. It keeps at most `kept` weights of the embeddings,
/// those that matter most, and rounds the ones that are rarely used more coarsely.
std::string packNetwork(const Learner& learner, size_t kept);

/// The engine's data, from the bytes of a network for each size of board.
std::string joinNetworks(const std::map<int, std::string_view>& networks);

}  // namespace clew::twenty48
