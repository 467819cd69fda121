#pragma once

#include <map>
#include <variant>

#include "play/store/storage.hpp"

namespace clew::web {

/// Hands each call to page/storage.js with a ticket, and keeps what comes back until the next poll.
class PageStorage final : public play::Storage {
 public:
  enum class Fault : uint8_t { None, Full, Blocked };

  void add(play::StorageChange change) { news_.emplace_back(std::move(change)); }
  void answer(uint32_t ticket, Fault fault, std::optional<std::string> bytes);
  std::optional<std::string> runEdit(uint32_t ticket, const std::optional<std::string>& bytes);

  void poll(const std::function<void(const play::StorageChange&)>& onChange) override;
  void refresh(Scope scope, Done done) override;
  void read(const std::string& key, Done done) override;
  void write(play::StoredItem item, std::vector<std::string> replaces, Done done) override;
  void edit(const std::string& key, Edit change, Done done) override;
  void remove(std::vector<std::string> keys, Done done) override;
  void setAside(const std::string& key, Done done) override;
  void clear(Done done) override;

 private:
  struct Call {
    Done done;
    Edit change;
    play::StorageResult result = {};
  };

  uint32_t ticketFor(Done done, Edit change = {});

  std::map<uint32_t, Call> calls_;
  uint32_t lastTicket_ = 0;
  /// A number is the ticket of a call that has its result.
  std::vector<std::variant<play::StorageChange, uint32_t>> news_;
};

}  // namespace clew::web
