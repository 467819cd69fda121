#include "games/2048/engine/network/networks.hpp"

namespace clew::twenty48 {
namespace {

core::ByteReader afterSignature(std::string_view data) {
  if (!data.starts_with(Networks::kSignature)) throw notEngineData();
  return core::ByteReader(data.substr(Networks::kSignature.size()));
}

}  // namespace

std::map<int, std::string_view> splitNetworks(std::string_view data) {
  core::ByteReader reader = afterSignature(data);
  const uint64_t version = reader.number();
  if (version == 1) return {};
  if (version != Networks::kVersion) throw core::NewerVersion();
  std::map<int, std::string_view> parts;
  for (uint64_t left = reader.number(); left > 0; --left) {
    const uint64_t size = reader.number();
    if (size < 3 || size > kLargestSize || !parts.emplace(static_cast<int>(size), reader.text()).second)
      throw notEngineData();
  }
  if (!reader.done()) throw notEngineData();
  return parts;
}

Networks::Networks(std::string data) {
  if (core::ByteReader reader = afterSignature(data); reader.number() == 1) {
    tuples_.emplace(reader);
    if (!reader.done()) throw notEngineData();
    return;
  }
  data_ = std::move(data);
  for (const auto& [size, bytes] : splitNetworks(data_))
    networks_.try_emplace(size, size, std::span(data_.data() + (bytes.data() - data_.data()), bytes.size()));
}

const Network* Networks::forSize(int size) const {
  const auto found = networks_.find(size);
  return found == networks_.end() ? nullptr : &found->second;
}

}  // namespace clew::twenty48
