// What is particular to the C API: its errors, and the lists that it hands out.
#include <clew/rope.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <memory>

namespace {

using testing::HasSubstr;

using OwnRope = std::unique_ptr<ClewRope, decltype(&clew_rope_destroy)>;

OwnRope ropeUnderARock() {
  const std::array<ClewPoint, 3> rock{{{400, -200}, {600, -200}, {500, -100}}};
  const ClewLine outline{rock.data(), rock.size()};
  ClewWorld* world = clew_world_create(&outline, 1, nullptr);
  OwnRope rope(clew_rope_create(world, {0, 0}, {1000, 0}, nullptr), clew_rope_destroy);
  clew_world_destroy(world);
  return rope;
}

TEST(RopeInC, ARefusalIsFalseOrNullWithItsCause) {
  const OwnRope own = ropeUnderARock();
  ClewRope* rope = own.get();
  EXPECT_FALSE(clew_rope_move_to(rope, CLEW_END, {500, -150}));
  EXPECT_THAT(clew_error(), HasSubstr("goes through rock"));
  EXPECT_FALSE(clew_rope_slide(rope, 7, {}));
  EXPECT_THAT(clew_error(), HasSubstr("CLEW_BASE or CLEW_END"));
  EXPECT_FALSE(clew_rock_remove(&rope, 1, CLEW_NO_ROCK));
  EXPECT_THAT(clew_error(), HasSubstr("polygon -1 does not exist"));
  EXPECT_FALSE(clew_rope_relax(nullptr, {}));
  EXPECT_THAT(clew_error(), HasSubstr("the rope is NULL"));
  EXPECT_EQ(clew_rope_save(nullptr, nullptr), nullptr);
  EXPECT_EQ(clew_world_create(nullptr, 2, nullptr), nullptr);
  EXPECT_EQ(clew_rope_load(nullptr, 0), nullptr);
  EXPECT_THAT(clew_error(), HasSubstr("not a saved rope"));
  EXPECT_EQ(clew_rope_length(rope), 1000);
}

TEST(RopeInC, TellsOfRocksAndPulls) {
  const OwnRope own = ropeUnderARock();
  ClewRope* rope = own.get();
  ClewStop stop = CLEW_STOP_CRUSH;
  ASSERT_TRUE(clew_rock_move(&rope, 1, 0, {0, 600}, &stop, nullptr));
  EXPECT_EQ(stop, CLEW_STOP_NONE);
  size_t count = 0;
  const ClewPull* pulls = clew_rope_pulls(rope, &count);
  ASSERT_EQ(count, 3);
  EXPECT_EQ(pulls[0].rock, CLEW_NO_ROCK);
  EXPECT_EQ(pulls[1].rock, 0);
  EXPECT_EQ(pulls[1].turn, -1);
  EXPECT_NEAR(pulls[1].force.y, -1.4142 * int{CLEW_UNIT}, 3);

  std::array<ClewPoint, 2> ring{};
  ASSERT_TRUE(clew_world_ring(clew_rope_world(rope), 0, 0, ring.data(), ring.size(), &count));
  EXPECT_EQ(count, 3);
  EXPECT_EQ(ring[1].y, 400);
}

TEST(RopeInC, AsksForTheDriftAtEachPlace) {
  const OwnRope rope = ropeUnderARock();
  int32_t down = 9;
  const auto drift = [](ClewPoint /*place*/, void* context) {
    return ClewPoint{0, *static_cast<int32_t*>(context)};
  };
  for (int i = 0; i < 20; ++i) ASSERT_TRUE(clew_rope_relax_in(rope.get(), drift, &down));
  EXPECT_GT(clew_rope_slack_point_at(rope.get(), 500).y, 50);
}

}  // namespace
