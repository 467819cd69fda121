/* Two players on 5 m of rope, in C. One walks round a pillar, and tows the other. */
#include <clew/rope.h>
#include <stdio.h>

enum { METRE = 4096 };

int main(void) {
  ClewPoint pillar[32];
  const ClewLine outline = {pillar, clew_circle((ClewPoint){0, 0}, METRE, 32, pillar)};
  ClewWorld* world = clew_world_create(&outline, 1, NULL);

  ClewOptions options = clew_default_options();
  options.link = METRE / 4;
  options.limit = 5 * METRE;
  options.radius = options.baseRadius = METRE / 3;
  ClewRope* rope =
      clew_rope_create(world, (ClewPoint){-2 * METRE, 4 * METRE}, (ClewPoint){-2 * METRE, 0}, &options);
  clew_world_destroy(world);
  if (rope == NULL) {
    puts(clew_error());
    return 1;
  }

  for (int step = 0; step < 200; ++step) {
    const ClewPoint at = clew_rope_at(rope, CLEW_END);
    const ClewPoint wanted = step < 30 ? (ClewPoint){at.x, at.y - 200} : (ClewPoint){at.x + 200, at.y};
    clew_rope_drag(rope, CLEW_END, wanted); /* the other player would drag CLEW_BASE */
    clew_rope_relax(rope, (ClewPoint){0, 0});
  }
  const ClewPoint towed = clew_rope_at(rope, CLEW_BASE);
  printf("towed to %.1f, %.1f\n", (double)towed.x / METRE, (double)towed.y / METRE);
  clew_rope_destroy(rope);
  return 0;
}
