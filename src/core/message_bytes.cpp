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

void write(ByteWriter& writer, const Error& error) {
  writer.number(error.parts().size());
  for (const Message& part : error.parts()) write(writer, part);
}

Error readError(ByteReader& reader) {
  std::vector<Message> parts(static_cast<size_t>(reader.number()));
  for (Message& part : parts) part = readMessage(reader);
  return Error(std::move(parts));
}

}  // namespace clew::core
