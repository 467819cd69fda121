// What the worker's instance of the program calls. page/workshop.js drives it.

#include <emscripten.h>

#include "app/workshop.hpp"
#include "platform/web/bridge.hpp"

namespace {

clew::app::Workshop workshop;

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void startJob(uint32_t id, const char* game, const char* bytes, size_t size) {
  workshop.start({id, game, {bytes, size}});
}

EMSCRIPTEN_KEEPALIVE void cancelJob(uint32_t id) { workshop.cancel(id); }

/// Runs one slice. Returns whether there is more to do.
EMSCRIPTEN_KEEPALIVE bool advanceJobs() {
  if (const auto reply = workshop.busy() ? workshop.advance() : std::nullopt) {
    clewReply(reply->id, reply->bytes ? reply->bytes->data() : nullptr,
              reply->bytes ? reply->bytes->size() : 0, reply->finished);
  }
  return workshop.busy();
}
}
