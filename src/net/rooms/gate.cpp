#include "net/rooms/gate.hpp"

namespace clew::net {
namespace {

constexpr Millis kMinute = 60'000;
constexpr size_t kRightCodesKept = 64;

}  // namespace

std::optional<Cause> Gate::knock(const std::string& address, Millis now) {
  Visitor& visitor = visitors_[address];
  visitor.lastSeen = now;
  if (visitor.connections >= kMostConnections || !visitor.knocks.allow(now)) return Cause::Crowded;
  return std::nullopt;
}

bool Gate::mayTry(const std::string& address, const std::string& code, Millis now) {
  Visitor& visitor = visitors_[address];
  if (now - visitor.wrongSince > kMinute) visitor.wrongCodes.clear();
  return visitor.wrongCodes.size() < kMostWrongCodes ||
         std::find(visitor.rightCodes.begin(), visitor.rightCodes.end(), code) != visitor.rightCodes.end();
}

void Gate::noteCode(const std::string& address, const std::string& code, bool right, Millis now) {
  Visitor& visitor = visitors_[address];
  if (!right) {
    if (visitor.wrongCodes.empty()) visitor.wrongSince = now;
    visitor.wrongCodes.insert(code);
    return;
  }
  std::erase(visitor.rightCodes, code);
  if (visitor.rightCodes.size() == kRightCodesKept) visitor.rightCodes.erase(visitor.rightCodes.begin());
  visitor.rightCodes.push_back(code);
}

void Gate::leave(const std::string& address, Millis now) {
  Visitor& visitor = visitors_[address];
  --visitor.connections;
  visitor.lastSeen = now;
}

void Gate::forgetIdle(Millis now) {
  std::erase_if(visitors_, [&](const auto& entry) {
    const Visitor& visitor = entry.second;
    return visitor.connections == 0 && now - visitor.lastSeen > kMinute && visitor.rooms.isFull(now);
  });
}

}  // namespace clew::net
