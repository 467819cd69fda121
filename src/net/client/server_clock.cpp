#include "net/client/server_clock.hpp"

#include <algorithm>

namespace clew::net {
namespace {

constexpr size_t kSamplesKept = 11;
/// The clock is corrected by 1 ms in this long, which no rider notices. A larger error than the second is
/// corrected at once.
constexpr Millis kSlewPeriod = 20;
constexpr Millis kLargestSlew = 150;

void keep(std::vector<Millis>& samples, Millis sample) {
  if (samples.size() == kSamplesKept) samples.erase(samples.begin());
  samples.push_back(sample);
}

Millis medianOf(std::vector<Millis> samples) {
  std::sort(samples.begin(), samples.end());
  return samples.empty() ? 0 : samples[(samples.size() - 1) / 2];
}

}  // namespace

void ServerClock::sample(const Pong& pong, std::optional<Millis> roundTrip) {
  keep(leads_, pong.now - pong.sent);
  if (roundTrip) keep(roundTrips_, *roundTrip);
  target_ = medianOf(leads_);
  if (!lead_ || (settled() && std::abs(target_ - *lead_) > kLargestSlew)) lead_ = target_;
}

void ServerClock::update(Millis now) {
  const Millis most = (now - slewedAt_) / kSlewPeriod;
  slewedAt_ += most * kSlewPeriod;
  if (lead_) *lead_ += std::clamp(target_ - *lead_, -most, most);
}

Millis ServerClock::roundTrip() const { return medianOf(roundTrips_); }

}  // namespace clew::net
