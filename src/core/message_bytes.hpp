// A message as bytes, in which it can come back from the background and be translated then.
#pragma once

#include "core/bytes.hpp"
#include "core/message.hpp"

namespace clew::core {

void write(ByteWriter& writer, const Message& message);
Message readMessage(ByteReader& reader);

}  // namespace clew::core
