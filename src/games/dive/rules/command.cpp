#include "games/dive/rules/command.hpp"

namespace clew::dive {
namespace {

constexpr int kAimShift = 12;
constexpr int kBuddyShift = 21;
/// The bits of an angle that the buddy does without.
constexpr int kFineBits = 3;
constexpr record::Input kWithoutAim = (1U << kAimShift) - 1;

record::Input packWithoutAim(const Command& command) {
  return record::Input{command.swim} | record::Input{command.effort} << 8 |
         record::Input{command.hook} << 10 | record::Input{command.reel} << 11;
}

}  // namespace

record::Input packCommand(const Command& lead, const Command& buddy) {
  const record::Input aim = lead.aim ? 1U | record::Input{*lead.aim} << 1 : 0;
  return packWithoutAim(lead) | aim << kAimShift | packWithoutAim(buddy) >> kFineBits << kBuddyShift;
}

Command unpackCommand(record::Input input, size_t diver) {
  if (diver > 0) input = input >> kBuddyShift << kFineBits & kWithoutAim;
  const auto bit = [input](int index) { return (input >> index & 1) != 0; };
  Command command{static_cast<core::Angle>(input), static_cast<uint8_t>(input >> 8 & 3), bit(10), bit(11)};
  if (bit(kAimShift)) command.aim = static_cast<core::Angle>(input >> (kAimShift + 1));
  return command;
}

}  // namespace clew::dive
