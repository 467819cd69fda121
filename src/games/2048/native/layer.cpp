#include "games/2048/native/layer.hpp"

#include <cmath>

#include "games/2048/engine/network.hpp"

namespace clew::twenty48 {

int Layer::add(uint32_t index, float amount) {
  const auto steps = static_cast<int>(std::lround(amount / static_cast<float>(step_)));
  if (steps == 0) return 0;
  gaps_.number(index - end_);
  amounts_.integer(steps);
  end_ = index + 1;
  return steps * step_;
}

void Layer::write(core::ByteWriter& writer) const {
  writer.number(static_cast<uint64_t>(step_)).text(gaps_.bytes()).text(amounts_.bytes());
}

std::string joinLayers(const std::vector<Layer>& ofFamilies, const std::vector<Layer>& ofMembers) {
  core::ByteWriter writer;
  writer.number(Network::kVersion);
  for (const std::vector<Layer>* layers : {&ofFamilies, &ofMembers}) {
    writer.number(layers->size());
    for (const Layer& layer : *layers) layer.write(writer);
  }
  return std::string(Network::kSignature) + writer.bytes();
}

}  // namespace clew::twenty48
