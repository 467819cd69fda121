#include "play/store/slots.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace clew::play {
namespace {

bool sameGame(const Save& a, const Save& b) { return GameId(a.record) == GameId(b.record); }

/// Whether `older` is an earlier point of `newer`'s line: the same window played on from it, or the two part
/// by no more than one move that was undone.
bool supersedes(const Save& newer, const Save& older) {
  if (!sameGame(newer, older)) return false;
  if (newer.window == older.window) return newer.stamp >= older.stamp;
  const std::vector<record::Input>& line = newer.record.inputs;
  const std::vector<record::Input>& earlier = older.record.inputs;
  return earlier.end() - std::mismatch(earlier.begin(), earlier.end(), line.begin(), line.end()).first <= 1;
}

bool anySupersedes(const std::vector<Save>& saves, const Save& older) {
  return std::any_of(saves.begin(), saves.end(), [&](const Save& newer) { return supersedes(newer, older); });
}

/// The newest save, unless two windows have played its game two ways: then the longer line goes on.
const Save& bestOf(const std::vector<Save>& saves) {
  const Save* best = &saves.front();
  for (auto save = saves.begin() + 1; save != saves.end(); ++save) {
    const bool isLine = sameGame(*best, *save) && std::none_of(saves.begin(), save, [&](const Save& newer) {
                          return supersedes(newer, *save);
                        });
    if (isLine && save->record.inputs.size() > best->record.inputs.size()) best = &*save;
  }
  return *best;
}

Save parseSave(const std::string& key, std::string_view bytes) {
  const std::vector<std::string_view> parts = core::split(key, '.');
  Save save{.key = key,
            .window = std::string(parts.size() > 2 ? parts[2] : ""),
            .record = record::readRecord(bytes)};
  save.stamp = core::parseInteger<int64_t>(parts[1]).value_or(0);
  save.checksum = checksum(save.record);
  return save;
}

}  // namespace

void Slots::insert(Save save) {
  // The record says which slot it belongs in, whatever its key is called.
  Saves& saves = slots_[catalog_.slotOf(save.record)];
  stamp_ = std::max(stamp_, std::min(save.stamp, INT64_MAX / 2));
  const auto older = std::find_if(saves.begin(), saves.end(), [&](const Save& other) {
    return std::tie(other.stamp, other.key) < std::tie(save.stamp, save.key);
  });
  saves.insert(older, std::move(save));
  ++revision_;
}

void Slots::drop(const std::string& key) {
  for (auto& slot : slots_)
    revision_ += std::erase_if(slot.second, [&](const Save& save) { return save.key == key; });
}

void Slots::take(const StorageChange& change) {
  if (!change.key.starts_with(kPlayingFolder) || !change.key.ends_with(".clew")) return;
  drop(change.key);
  if (!change.removed) queue_.tryLoading(change.key, [&] { insert(parseSave(change.key, change.bytes)); });
}

const Save* Slots::current(const std::string& slot) const {
  const auto found = slots_.find(slot);
  return found == slots_.end() || found->second.empty() ? nullptr : &bestOf(found->second);
}

const Save* Slots::waiting(const std::string& slot) const {
  const Save* save = current(slot);
  return save != nullptr && save->underWay() ? save : nullptr;
}

std::vector<std::string> Slots::names() const {
  std::vector<std::string> all;
  for (const auto& [name, saves] : slots_) {
    if (!saves.empty()) all.push_back(name);
  }
  return all;
}

std::string Slots::latest(std::string_view game) const {
  std::pair<int64_t, std::string> last{INT64_MIN, ""};
  for (const auto& [name, saves] : slots_) {
    if (!saves.empty() && saves.front().record.game == game)
      last = std::max(last, {saves.front().stamp, name});
  }
  return last.second;
}

std::optional<record::Playthrough> Slots::open(const std::string& slot) {
  std::optional<record::Playthrough> game;
  while (const Save* save = current(slot)) {
    if (queue_.tryLoading(save->key, [&] { game = catalog_.replay(save->record); })) break;
    drop(std::string(save->key));
  }
  return game;
}

std::vector<std::string> Slots::archiveOthers(Saves& saves, const Saves& kept) {
  std::vector<std::string> superseded;
  std::vector<std::pair<Save, std::vector<std::string>>> lines;
  for (Save& save : saves) {
    const auto line = std::find_if(lines.begin(), lines.end(),
                                   [&](const auto& other) { return supersedes(other.first, save); });
    if (anySupersedes(kept, save) || (line == lines.end() && save.record.inputs.empty())) {
      superseded.push_back(save.key);
    } else if (line != lines.end()) {
      line->second.push_back(save.key);
    } else {
      lines.emplace_back(save, std::vector{save.key});
    }
  }
  for (auto& [newest, keys] : lines) {
    std::erase_if(saves, [&line = keys](const Save& save) {
      return std::find(line.begin(), line.end(), save.key) != line.end();
    });
    history_.add(newest.record, keys);
  }
  return superseded;
}

void Slots::recover() {
  for (const std::string& slot : names()) {
    const Save best = *current(slot);
    if (record::isOver(best.record.result) && !best.record.inputs.empty()) history_.add(best.record);
    archiveOthers(slots_[slot], {best});
  }
  ++revision_;
}

void Slots::save(const record::Record& record, int64_t now) {
  const std::string slot = catalog_.slotOf(record);
  stamp_ = std::max(stamp_ + 1, now);
  Saves kept{{std::string(kPlayingFolder) + slot + '.' + std::to_string(stamp_) + '.' + window_ + ".clew",
              stamp_, window_, record, checksum(record)}};
  if (const Save* last = current(slot); last != nullptr && supersedes(kept.front(), *last))
    kept.push_back(*last);
  std::vector<std::string> stale = archiveOthers(slots_[slot], kept);
  std::erase(stale, kept.back().key);
  queue_.write({kept.front().key, writeRecord(record)}, stale);
  slots_[slot] = std::move(kept);
  ++revision_;
  if (record::isOver(record.result) && !record.inputs.empty()) history_.add(record);
}

void Slots::replace(const record::Record& record, int64_t now) {
  if (const Save* own = current(catalog_.slotOf(record));
      own != nullptr && GameId(own->record) == GameId(record)) {
    const std::vector<record::Input>& line = own->record.inputs;
    const bool parts =
        std::mismatch(line.begin(), line.end(), record.inputs.begin(), record.inputs.end()).first !=
        line.end();
    // A score that was reached without help still ranks.
    if (parts || (marksOf(record).ranksApart() && !marksOf(own->record).ranksApart() && !line.empty()))
      history_.add(own->record);
  }
  save(record, now);
}

void Slots::archive(const std::string& slot) {
  queue_.remove(archiveOthers(slots_[slot], {}));
  slots_.erase(slot);
  ++revision_;
}

void Slots::remove(const GameId& id) {
  std::vector<std::string> keys;
  for (const auto& slot : slots_) {
    for (const Save& save : slot.second) {
      if (GameId(save.record) == id) keys.push_back(save.key);
    }
  }
  for (const std::string& key : keys) drop(key);
  queue_.remove(std::move(keys));
}

void Slots::forget() {
  slots_.clear();
  ++revision_;
}

}  // namespace clew::play
