// A message or an error as bytes, in which it can come back from the background and be translated then.
#pragma once

#include "core/bytes.hpp"
#include "core/error.hpp"

namespace clew::core {

void write(ByteWriter& writer, const Message& message);
Message readMessage(ByteReader& reader);
void write(ByteWriter& writer, const Error& error);
Error readError(ByteReader& reader);

}  // namespace clew::core
