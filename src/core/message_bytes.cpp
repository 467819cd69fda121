#include "core/message_bytes.hpp"

namespace clew::core {

void write(ByteWriter& writer, const Message& message) {
  writer.text(message.pattern).text(message.many).integer(message.count).number(message.verbatim ? 1 : 0);
  writer.number(message.arguments.size());
  for (const Message& argument : message.arguments) write(writer, argument);
}

Message readMessage(ByteReader& reader) {
  Message message;
  message.pattern = reader.text();
  message.many = reader.text();
  message.count = reader.integer();
  message.verbatim = reader.number() != 0;
  message.arguments.resize(static_cast<size_t>(reader.number()));
  for (Message& argument : message.arguments) argument = readMessage(reader);
  return message;
}

}  // namespace clew::core
