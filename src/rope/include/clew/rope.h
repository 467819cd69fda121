/* The rope for C, and for any language that can call C. It gives the same bits as <clew/rope.hpp>, whose
 * comments state each call's contract.
 *
 * No exception crosses this API. A call that can refuse returns false or NULL, changes nothing, and leaves
 * its cause for clew_error(). A pointer named `out...` may be NULL. A list that is returned is valid until
 * the next call that takes the same rope. The calls that only read, and cannot refuse, must not be given
 * NULL. */
#ifndef CLEW_ROPE_H
#define CLEW_ROPE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ClewWorld ClewWorld;
typedef struct ClewRope ClewRope;

typedef struct ClewPoint {
  int32_t x;
  int32_t y;
} ClewPoint;

typedef struct ClewLine {
  const ClewPoint* points;
  size_t count;
} ClewLine;

/* A full circle is 2^32. */
typedef int32_t ClewAngle;

typedef struct ClewPose {
  ClewPoint at;
  ClewAngle angle;
} ClewPose;

/* Start from zeros: only the outline is needed. */
typedef struct ClewRock {
  ClewLine outline;
  const ClewLine* holes;
  size_t holeCount;
  ClewPose pose;
} ClewRock;

/* `solid` has a byte for each tile, row after row, which is not 0 for rock. */
typedef struct ClewTiles {
  const uint8_t* solid;
  int32_t columns;
  int32_t rows;
  int32_t size;
  ClewPoint origin;
} ClewTiles;

/* Start from clew_default_options(). */
typedef struct ClewOptions {
  int64_t limit;
  int32_t link;
  int32_t radius;
  int32_t baseRadius;
  int32_t settle;
  bool hang;
} ClewOptions;

typedef int32_t ClewSide;
enum { CLEW_BASE, CLEW_END };

typedef int32_t ClewStop;
enum { CLEW_STOP_NONE, CLEW_STOP_CRUSH, CLEW_STOP_LIMIT, CLEW_STOP_BASE, CLEW_STOP_END };

/* In place of a rock's index. */
enum { CLEW_NO_ROCK = -1 };
/* The length of the vectors that stand for directions. */
enum { CLEW_UNIT = 65536 };

typedef struct ClewPull {
  ClewPoint at;
  ClewPoint force;
  int32_t rock;
  /* At a corner, +1 if the path turns from +x toward +y, else -1. At an end, 0. */
  int32_t turn;
} ClewPull;

/* Start from zeros, with `gravity` and `stepsPerSecond` set. */
typedef struct ClewSwing {
  ClewPoint gravity;
  ClewPoint offset;
  int64_t speedX;
  int64_t speedY;
  int32_t stepsPerSecond;
} ClewSwing;

/* Why this thread's last refused call was refused. */
const char* clew_error(void);

bool clew_angle(double radians, ClewAngle* outAngle);
/* Writes up to `sides` points, and returns how many, or 0 if it refuses. */
size_t clew_circle(ClewPoint centre, int32_t radius, int32_t sides, ClewPoint* points);

/* Worlds. The polygons come first among the rocks, and then those made from `tiles`, which may be NULL. */
ClewWorld* clew_world_create(const ClewLine* polygons, size_t count, const ClewTiles* tiles);
void clew_world_destroy(ClewWorld* world);
bool clew_world_add(ClewWorld* world, const ClewRock* rock, int32_t* outRock);
bool clew_world_inside(const ClewWorld* world, ClewPoint point, bool* outInside);
/* `outStop` is `to` if the way is clear. */
bool clew_world_cast(const ClewWorld* world, ClewPoint from, ClewPoint to, bool* outHit, ClewPoint* outStop);
int32_t clew_world_size(const ClewWorld* world);
/* Copies up to `room` points of a rock's outline (ring 0) or of a hole, and tells how many the ring has: 0 if
 * there is no such ring. */
bool clew_world_ring(const ClewWorld* world, int32_t rock, size_t ring, ClewPoint* points, size_t room,
                     size_t* outCount);
bool clew_world_pose(const ClewWorld* world, int32_t rock, ClewPose* outPose);

/* Ropes. Each has its own copy of the world. `options` may be NULL. */
ClewOptions clew_default_options(void);
ClewRope* clew_rope_create(const ClewWorld* world, ClewPoint base, ClewPoint end, const ClewOptions* options);
ClewRope* clew_rope_copy(const ClewRope* rope);
ClewRope* clew_rope_load(const uint8_t* bytes, size_t size);
const uint8_t* clew_rope_save(ClewRope* rope, size_t* outSize);
void clew_rope_destroy(ClewRope* rope);

bool clew_rope_move_to(ClewRope* rope, ClewSide side, ClewPoint to);
bool clew_rope_slide(ClewRope* rope, ClewSide side, ClewPoint wanted);
bool clew_rope_drag(ClewRope* rope, ClewSide side, ClewPoint wanted);
bool clew_rope_follow(ClewRope* rope, ClewPoint base, ClewPoint end);
bool clew_rope_reel(ClewRope* rope, ClewSide side, int64_t distance, bool* outHome);
bool clew_rope_retie(ClewRope* rope, ClewPoint base, int64_t limit);
bool clew_rope_set_limit(ClewRope* rope, int64_t limit);

bool clew_rope_relax(ClewRope* rope, ClewPoint drift);
bool clew_rope_relax_in(ClewRope* rope, ClewPoint (*drift)(ClewPoint place, void* context), void* context);
bool clew_rope_straighten(ClewRope* rope);

/* Rock, for one rope or for several that share it: pass `&rope, 1` for one. `outRock` is CLEW_NO_ROCK if a
 * rope is in the way. `outStopper` is the place in `ropes` of the one that was. */
bool clew_rock_add(ClewRope* const* ropes, size_t count, const ClewRock* rock, int32_t* outRock);
bool clew_rock_remove(ClewRope* const* ropes, size_t count, int32_t rock);
bool clew_rock_move(ClewRope* const* ropes, size_t count, int32_t rock, ClewPoint by, ClewStop* outStop,
                    size_t* outStopper);
bool clew_rock_turn(ClewRope* const* ropes, size_t count, int32_t rock, ClewPoint pivot, ClewAngle by,
                    ClewStop* outStop, size_t* outStopper);
bool clew_rock_place(ClewRope* const* ropes, size_t count, int32_t rock, ClewPose pose, ClewStop* outStop,
                     size_t* outStopper);
bool clew_rope_pack(ClewRope* rope);

/* The rope's own world, which lasts as long as the rope. */
const ClewWorld* clew_rope_world(const ClewRope* rope);
ClewOptions clew_rope_options(const ClewRope* rope);
ClewPoint clew_rope_at(const ClewRope* rope, ClewSide side);
ClewLine clew_rope_track(const ClewRope* rope, ClewSide side);
ClewLine clew_rope_slack(const ClewRope* rope);
ClewLine clew_rope_taut(const ClewRope* rope);
int64_t clew_rope_length(const ClewRope* rope);
bool clew_rope_way_home(const ClewRope* rope, ClewSide side, int64_t* outDistance);
const ClewPull* clew_rope_pulls(ClewRope* rope, size_t* outCount);
ClewPoint clew_rope_point_at(const ClewRope* rope, int64_t distance);
ClewPoint clew_rope_slack_point_at(const ClewRope* rope, int64_t distance);

bool clew_swing_step(ClewSwing* swing, ClewRope* rope);
bool clew_swing_climb(ClewRope* rope, int64_t distance);
void clew_swing_push(ClewSwing* swing, ClewPoint change);
ClewPoint clew_swing_velocity(const ClewSwing* swing);

#ifdef __cplusplus
}
#endif

#endif
