// The engines' module, which page/jobs.js drives in a worker.

#include <emscripten.h>

#include "games/catalog/engines.hpp"
#include "platform/web/bridge.hpp"
#include "play/work/worker.hpp"

namespace {

clew::play::Worker worker(clew::games::makeEngine);
std::string arriving;

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void startJob(uint32_t id, int kind, const char* game, const char* bytes, size_t size) {
  using Kind = clew::play::WorkRequest::Kind;
  if (static_cast<Kind>(kind) == Kind::Data)
    return worker.supply({id, Kind::Data, game, {}}, std::move(arriving));
  worker.start({id, static_cast<Kind>(kind), game, {bytes, size}});
}

/// Makes room for an engine's data, which the next job of that kind takes, and returns its address.
EMSCRIPTEN_KEEPALIVE char* roomForData(size_t size) {
  arriving = std::string(size, '\0');
  return arriving.data();
}

EMSCRIPTEN_KEEPALIVE void cancelJob(uint32_t id) { worker.cancel(id); }

/// Runs one slice. Returns whether there is more to do.
EMSCRIPTEN_KEEPALIVE bool advanceJobs() {
  if (const auto reply = worker.busy() ? worker.advance() : std::nullopt) {
    clewReply(reply->id, reply->bytes ? reply->bytes->data() : nullptr,
              reply->bytes ? reply->bytes->size() : 0, reply->finished);
  }
  return worker.busy();
}
}
