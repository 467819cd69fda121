#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "record/rules.hpp"

namespace clew::record {

/// A game's inputs in few bytes, by arithmetic coding. It learns as it goes how each pair of bits, such as a
/// direction, changes from one input to the next.
std::string squeeze(std::span<const Input> inputs);
/// Throws past `most` inputs. Other bytes than squeeze's give other inputs, so they need a checksum.
std::vector<Input> unsqueeze(std::string_view bytes, size_t most);

}  // namespace clew::record
