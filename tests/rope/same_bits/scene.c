/* The twin of scene.cpp. */
#include <clew/rope.h>
#include <stdio.h>

static ClewRope* tieRope(void) {
  ClewPoint round[32];
  const ClewLine circle = {round, clew_circle((ClewPoint){4000, 5000}, 1500, 32, round)};
  const uint8_t solid[] = {1, 1, 0, 1};
  ClewWorld* world = clew_world_create(&circle, 1, &(ClewTiles){solid, 4, 1, 4000, {-8000, 12000}});
  const ClewPoint outer[] = {{-31000, -31000}, {31000, -31000}, {31000, 31000}, {-31000, 31000}};
  const ClewPoint inner[] = {{-30000, -30000}, {30000, -30000}, {30000, 30000}, {-30000, 30000}};
  clew_world_add(world, &(ClewRock){.outline = {outer, 4}, .holes = &(ClewLine){inner, 4}, .holeCount = 1},
                 NULL);
  ClewOptions options = clew_default_options();
  options.link = 800;
  options.radius = 900;
  options.limit = 20000;
  options.baseRadius = 500;
  options.hang = true;
  ClewRope* rope = clew_rope_create(world, (ClewPoint){0, 0}, (ClewPoint){9000, 0}, &options);
  clew_world_destroy(world);
  return rope;
}

int main(void) {
  ClewRope* rope = tieRope();
  const ClewPoint blade[] = {{-3000, -100}, {3000, -100}, {3000, 100}, {-3000, 100}};
  int32_t paddle = 0;
  clew_rock_add(&rope, 1, &(ClewRock){.outline = {blade, 4}, .pose = {{-6000, 3000}, 0}}, &paddle);
  ClewSwing swing = {.gravity = {0, 40000}, .stepsPerSecond = 60};
  clew_swing_push(&swing, (ClewPoint){9000, -9000});
  ClewAngle angle = 0;
  for (int step = 0; step < 300; ++step) {
    clew_swing_step(&swing, rope);
    if (step % 3 == 0) clew_swing_climb(rope, 20);
    const ClewPoint base = clew_rope_at(rope, CLEW_BASE);
    clew_rope_drag(rope, CLEW_BASE, (ClewPoint){base.x - 30, base.y - 10});
    clew_rock_move(&rope, 1, 0, (ClewPoint){-20, -5}, NULL, NULL);
    clew_angle(step * 0.01, &angle);
    clew_rock_place(&rope, 1, paddle, (ClewPose){{-6000, 3000 + step}, angle}, NULL, NULL);
    clew_rope_relax(rope, (ClewPoint){0, 11});
  }
  clew_angle(0.5, &angle);
  clew_rock_turn(&rope, 1, 1, (ClewPoint){-4000, 14000}, angle, NULL, NULL);
  clew_rope_reel(rope, CLEW_END, 700, NULL);
  size_t size = 0;
  const uint8_t* bytes = clew_rope_save(rope, &size);
  for (size_t i = 0; i < size; ++i) printf("%02x", bytes[i]);
  printf("\n");
  clew_rope_destroy(rope);
  return 0;
}
