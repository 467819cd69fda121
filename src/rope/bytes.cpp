// A rope and its world as bytes. The manual describes the form.
#include "state.hpp"

namespace clew::rope {

using namespace detail;

namespace {

constexpr std::array<uint8_t, 4> kMagic{'R', 'O', 'P', 'E'};
constexpr int64_t kVersion = 1;
constexpr size_t kChecksumSize = 4;

// How a rock stands, against the rock as it was last packed.
constexpr int64_t kPacked = 0;
constexpr int64_t kPackedBody = 1;
constexpr int64_t kMoved = 2;
constexpr int64_t kRemoved = 3;

/// 32-bit FNV-1a.
uint32_t checksumOf(std::span<const uint8_t> bytes) {
  uint32_t hash = 2'166'136'261U;
  for (const uint8_t byte : bytes) hash = (hash ^ byte) * 16'777'619U;
  return hash;
}

void require(bool holds, const char* cause) {
  if (!holds) throw Error(std::string("the saved rope is damaged: ") + cause);
}

class Writer {
 public:
  /// A signed LEB128 in zigzag form.
  void number(int64_t n) {
    uint64_t rest = (static_cast<uint64_t>(n) << 1) ^ static_cast<uint64_t>(n >> 63);
    for (; rest >= 0x80; rest >>= 7) bytes_.push_back(static_cast<uint8_t>(rest | 0x80));
    bytes_.push_back(static_cast<uint8_t>(rest));
  }
  void numbers(std::initializer_list<int64_t> list) {
    for (const int64_t n : list) number(n);
  }
  void point(Point p) { numbers({p.x, p.y}); }
  void bend(Bend bend) { numbers({bend.at.x, bend.at.y, static_cast<int64_t>(bend.corner)}); }

  template <class List, class WriteOne>
  void list(const List& items, WriteOne writeOne) {
    number(static_cast<int64_t>(items.size()));
    for (const auto& item : items) writeOne(item);
  }
  void line(std::span<const Point> points) {
    list(points, [&](Point p) { point(p); });
  }
  void shape(const Shape& rings) {
    list(rings, [&](const Polygon& ring) { line(ring); });
  }

  std::vector<uint8_t> finish() {
    const uint32_t checksum = checksumOf(bytes_);
    for (size_t i = 0; i < kChecksumSize; ++i) bytes_.push_back(static_cast<uint8_t>(checksum >> (8 * i)));
    return std::move(bytes_);
  }

 private:
  std::vector<uint8_t> bytes_{kMagic.begin(), kMagic.end()};
};

class Reader {
 public:
  explicit Reader(std::span<const uint8_t> bytes) : rest_(bytes) {}

  [[nodiscard]] bool done() const { return rest_.empty(); }

  int64_t number(int64_t least = INT64_MIN, int64_t most = INT64_MAX) {
    uint64_t bits = 0;
    for (int shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      require(!done() && shift < 64, "a number has no end");
      byte = rest_.front();
      rest_ = rest_.subspan(1);
      bits |= static_cast<uint64_t>(byte & 0x7F) << shift;
    }
    const auto n = static_cast<int64_t>((bits >> 1) ^ (0 - (bits & 1)));
    require(n >= least && n <= most, "a number is out of range");
    return n;
  }
  int32_t narrow(int32_t most = INT32_MAX) { return static_cast<int32_t>(number(-int64_t{most} - 1, most)); }
  Vec pair(int64_t most) { return {number(-most, most), number(-most, most)}; }
  Point point() { return shifted({}, pair(kMaxCoordinate)); }
  Bend bend(const Terrain& terrain) {
    const Bend bend{point(), static_cast<CornerId>(number())};
    const std::span<const Edge> edges = terrain.edgesOf(rockOf(bend.corner));
    require(bend.corner == kNoCorner ||
                (vertexOf(bend.corner) < edges.size() && edges[vertexOf(bend.corner)].a == bend.at),
            "the rope is caught on a corner that is not there");
    return bend;
  }

  /// Every item takes a byte or more, so a false count cannot take much memory.
  template <class ReadOne>
  auto list(ReadOne readOne) {
    std::vector<decltype(readOne())> items;
    for (int64_t left = number(0, static_cast<int64_t>(rest_.size())); left > 0; --left)
      items.push_back(readOne());
    return items;
  }
  Polygon line() {
    return list([&] { return point(); });
  }
  Shape shape(size_t rock) {
    Shape rings = list([&] { return line(); });
    requireShape(rings, rock);
    return rings;
  }

 private:
  std::span<const uint8_t> rest_;
};

void writeRocks(Writer& out, const Rocks& rocks) {
  const Terrain& terrain = rocks.terrain();
  out.number(static_cast<int64_t>(terrain.packedRocks()));
  for (uint32_t rock = 0; rock < terrain.packedRocks(); ++rock)
    out.shape(shapeOf(terrain.packedEdgesOf(rock)));
  out.number(rocks.size());
  for (uint32_t rock = 0; rock < rocks.size(); ++rock) {
    const Body* body = rocks.findBody(rock);
    if (body == nullptr) {
      out.number(terrain.changed(rock) ? kRemoved : kPacked);
      continue;
    }
    out.number(terrain.changed(rock) ? kMoved : kPackedBody);
    out.shape(body->model->shape);
    out.point(body->placement.anchor);
    out.point(body->placement.at);
    out.number(body->placement.angle);
  }
}

void readBody(Reader& in, Rocks& rocks, uint32_t rock, bool packed) {
  Shape shape = in.shape(rock);
  require(!shape.empty(), "a rock has no outline");
  const Body body{std::make_shared<const Model>(std::move(shape), rock),
                  {in.point(), in.point(), in.narrow()}};
  body.model->requireFits(body.placement, false);
  std::vector<Edge> edges;
  body.model->place(body.placement, edges);
  if (!packed) return rocks.put(rock, body, edges);
  require(shapeOf(edges) == shapeOf(rocks.terrain().edgesOf(rock)), "a rock is not where it was put");
  rocks.adopt(rock, body);
}

World readWorld(Reader& in) {
  size_t next = 0;
  World world;
  Rocks& rocks = Tether::rocksOf(world);
  rocks = Rocks(in.list([&] { return in.shape(next++); }));
  const auto count = static_cast<uint32_t>(in.number(rocks.size(), INT32_MAX));
  for (uint32_t rock = 0; rock < count; ++rock) {
    const int64_t standing = in.number(rock < next ? kPacked : kMoved, kRemoved);
    if (standing == kRemoved) rocks.remove(rock);
    if (standing == kPackedBody || standing == kMoved) readBody(in, rocks, rock, standing == kPackedBody);
  }
  return world;
}

void writeSlack(Writer& out, const RopeState& state) {
  out.list(state.slack.nodes(), [&](const Slack::Node& node) {
    const Vec rest = node.fine - between({}, node.at) * kFine;
    out.bend({node.at, node.corner});
    out.numbers({rest.x, rest.y, node.bead, node.pace, node.waited});
  });
  out.numbers({state.slack.tension(), state.reeled ? 1 : 0});
  for (const Hanging::Memory& memory : state.hanging) {
    for (const Vec velocity : memory.velocities) out.numbers({velocity.x, velocity.y});
    out.number(memory.trim);
  }
}

void readSlack(Reader& in, RopeState& state) {
  const Terrain& rock = state.tether.rock();
  const std::vector<Slack::Node> nodes = in.list([&] {
    const Bend bend = in.bend(rock);
    return Slack::Node{bend.at,
                       bend.corner,
                       between({}, bend.at) * kFine + in.pair(kFine / 2),
                       static_cast<uint32_t>(in.number(0, Hanging::kMostLinks - 1)),
                       static_cast<uint8_t>(in.number(1, Slack::kSlowestPace)),
                       static_cast<uint8_t>(in.number(0, Slack::kSlowestPace))};
  });
  const auto together = [](const Slack::Node& a, const Slack::Node& b) { return a.at == b.at; };
  require(!nodes.empty() && nodes.front().at == state.tether.base() &&
              std::adjacent_find(nodes.begin(), nodes.end(), together) == nodes.end(),
          "the slack rope is no line from the base");
  state.slack.splice(0, state.slack.nodes().size() - 1, nodes);
  require(state.slack.agreesWith(rock, state.tether.hose()), "the slack rope has left the taut path");
  state.slack.setTension(in.number(0, kFullTension));
  state.reeled = in.number(0, 1) == 1;
  for (Hanging::Memory& memory : state.hanging) {
    for (Vec& velocity : memory.velocities) velocity = in.pair(Hanging::kMostLength * kFine);
    memory.trim = in.number(0, Hanging::kMostTrim);
  }
}

std::unique_ptr<RopeState> readRope(Reader& in) {
  const Options options{in.narrow(), in.narrow(), in.number(),
                        in.narrow(), in.narrow(), in.number(0, 1) == 1};
  World world = readWorld(in);
  const std::vector<Bend> hose = in.list([&] { return in.bend(Tether::rocksOf(world).terrain()); });
  require(!hose.empty(), "there is no taut path");
  auto state = std::make_unique<RopeState>(std::move(world), hose, options);
  for (const Side side : {Side::Base, Side::End}) {
    const auto routed = static_cast<Routed>(in.number(0, static_cast<int64_t>(Routed::Planned)));
    const std::vector<Bend> route = in.list([&] { return Bend{in.point()}; });
    require(state->tether.restoreRoute(side == Side::Base, routed, route),
            "a disc's way home goes through rock");
    (side == Side::Base ? state->baseTrack : state->endTrack) = in.line();
  }
  readSlack(in, *state);
  require(in.done(), "there are bytes left over");
  return state;
}

}  // namespace

std::vector<uint8_t> Rope::save() const {
  Writer out;
  const Options& set = options();
  out.numbers({kVersion, set.link, set.radius, set.limit, set.settle, set.baseRadius, set.hang ? 1 : 0});
  writeRocks(out, state_->tether.rocks());
  out.list(state_->tether.hose().bends(), [&](const Bend& bend) { out.bend(bend); });
  for (const Side side : {Side::Base, Side::End}) {
    out.number(static_cast<int64_t>(state_->tip(side).routed));
    out.line(state_->tip(side).route.points());
    out.line(track(side));
  }
  writeSlack(out, *state_);
  return out.finish();
}

Rope Rope::load(std::span<const uint8_t> bytes) {
  if (bytes.size() <= kMagic.size() + kChecksumSize ||
      !std::equal(kMagic.begin(), kMagic.end(), bytes.begin())) {
    throw Error("these bytes are not a saved rope");
  }
  const std::span<const uint8_t> body = bytes.first(bytes.size() - kChecksumSize);
  Reader in(body.subspan(kMagic.size()));
  if (const int64_t version = in.number(1); version > kVersion) {
    throw Error("the saved rope is of version " + std::to_string(version) + ", and needs a later release");
  }
  uint32_t checksum = 0;
  for (size_t i = 0; i < kChecksumSize; ++i) checksum |= uint32_t{bytes[body.size() + i]} << (8 * i);
  require(checksum == checksumOf(body), "its checksum is wrong");
  return Rope(readRope(in));
}

}  // namespace clew::rope
