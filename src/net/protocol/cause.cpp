#include "net/protocol/cause.hpp"

namespace clew::net {
namespace {

struct CauseText {
  std::string_view name;
  const char* sentence;
};

constexpr std::array<CauseText, kCauses> kCauseTexts{{
    {"no_room", N_("There is no room with this code. It may have closed.")},
    {"full", N_("This room is full.")},
    {"version", N_("The server runs another release of Clew.")},
    {"closing", N_("The server is shutting down.")},
    {"busy", N_("The server is too busy for that now.")},
    {"guessing", N_("Too many wrong codes came from your network. Wait a minute.")},
    {"crowded", N_("Too many connections or new rooms came from your network. Wait a minute.")},
    {"replaced", N_("You have taken your seat in another window.")},
    {"idle", N_("The room has closed, since nobody rode for half an hour.")},
    {"malformed", N_("A message could not be understood.")},
    {"oversized", N_("A message was too long.")},
    {"flooding", N_("Too many messages were sent.")},
    {"silent", N_("Nothing was sent for too long.")},
    {"slow", N_("The server's messages were not read in time.")},
    {"no_server", N_("This site has no server for online play.")},
    {"unreachable", N_("The server does not answer. It may be down, or you may be offline.")},
}};

}  // namespace

std::string_view name(Cause cause) { return kCauseTexts[static_cast<size_t>(cause)].name; }

std::optional<Cause> findCause(std::string_view text) {
  for (size_t i = 0; i < kCauses; ++i) {
    if (kCauseTexts[i].name == text) return static_cast<Cause>(i);
  }
  return std::nullopt;
}

core::Message explain(Cause cause) { return kCauseTexts[static_cast<size_t>(cause)].sentence; }

}  // namespace clew::net
