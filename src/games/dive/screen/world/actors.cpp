#include "games/dive/screen/world/actors.hpp"

#include <array>

namespace clew::dive {

using namespace ui;

namespace {

constexpr Color kShell = rgb(0xff7a4d);
constexpr Color kDarkShell = rgb(0xd9482f);
constexpr Color kPupil = rgb(0x1a1030);

/// Both eyes, on either side of `centre`. They blink now and then.
void drawEyes(const Painter& paint, Vec centre, float radius, Vec look, float time, bool shut) {
  const bool blinking = shut || std::fmod(time, 3.7F) > 3.57F;
  for (const float side : {-1.F, 1.F}) {
    const Vec eye = centre + Vec{side * radius * 1.1F, 0};
    if (blinking) {
      paint.line(eye - Vec{radius * 0.7F, 0}, eye + Vec{radius * 0.7F, 0}, radius * 0.45F, kWhite);
      continue;
    }
    paint.circle(eye, radius, kWhite);
    paint.circle(eye + look * (radius * 0.4F), radius * 0.55F, kPupil);
  }
}

/// Draws the right half of a body, then its mirror image.
template <class Draw>
void bothSides(const Painter& paint, Draw draw) {
  draw(paint, 0.F);
  draw(paint.with(Matrix::scale(-1, 1)), kPi);
}

}  // namespace

void drawDiver(const Painter& paint, const DiverPose& pose) {
  const float tilt =
      std::clamp(pose.velocity.x * 0.07F, -0.5F, 0.5F) + (pose.dazed ? 0.35F * std::sin(pose.time * 9) : 0);
  const Painter body = paint.with(Matrix::move(pose.at) * Matrix::rotate(tilt));
  const Color limbs = pose.isBuddy ? rgb(0x7a48c8) : kDarkShell;
  bothSides(body, [&](const Painter& half, float offbeat) {
    for (int leg = 0; leg < 3; ++leg) {
      const float angle =
          0.35F + 0.38F * real(leg) + 0.3F * std::sin(pose.stroke + real(leg) * 1.3F + offbeat);
      const Vec hip{0.24F - 0.06F * real(leg), 0.26F};
      const Vec knee = hip + polar(angle, 0.2F);
      half.stroke(std::array{hip, knee, knee + polar(angle + 0.8F, 0.17F)}, 0.065F, limbs);
    }
    const float wave = 0.25F * std::sin(pose.stroke * 0.5F + offbeat);
    const Vec wrist = Vec{0.28F, 0.16F} + polar(wave - 0.3F, 0.2F);
    half.line({0.26F, 0.17F}, wrist, 0.075F, limbs);
    half.sprite("claw", wrist + polar(wave - 1, 0.1F), 0.34F, kWhite, wave + 0.5F);
  });
  body.sprite(pose.isBuddy ? "buddy" : "diver", {0, -0.06F}, 1.1F);
  const Vec look = polar(pose.gaze - tilt);
  drawEyes(body, Vec{0, -0.14F} + look * 0.035F, 0.078F + 0.022F * pose.fright, look, pose.time, pose.dazed);
}

void drawCrab(const Painter& paint, const CrabPose& pose, const std::vector<const char*>& finds) {
  const Painter raft =
      paint.with(Matrix::move(pose.at) * Matrix::rotate(0.025F * std::sin(pose.time * 1.2F)));
  raft.sprite("raft", {0, -0.95F}, 4.2F);
  raft.sprite("winch", {0, -0.72F}, 0.92F, kWhite, pose.winch);
  float shelf = 0.72F;
  for (const char* art : finds) {
    const float size = std::string_view(art) == "lamp" || std::string_view(art) == "chest" ? 1.5F : 0.5F;
    raft.sprite(art, {shelf + size / 2 - 0.25F, -0.2F - size / 2}, size);
    shelf = std::min(shelf + 0.2F, 1.8F);
  }

  const float pump = 0.5F + 0.5F * std::sin(pose.pump);
  const Vec handle{-1.72F, -1.02F - 0.26F * pump};
  raft.line({handle.x, -0.8F}, handle, 0.06F, rgb(0xdfe6f2));
  raft.line(handle - Vec{0.17F, 0}, handle + Vec{0.17F, 0}, 0.08F, rgb(0x5a3620));

  const Vec body{-1.0F, -0.66F - 0.04F * pump - 0.3F * pose.joy * std::abs(std::sin(pose.time * 9))};
  const Vec free = body + Vec{0.48F, -0.2F - 0.42F * pose.joy} + polar(pose.winch, 0.08F);
  for (const Vec claw : {handle + Vec{0.14F, 0}, free}) {
    raft.line(body + Vec{claw.x < body.x ? -0.3F : 0.3F, 0}, claw, 0.1F, kShell);
    raft.sprite("claw", claw, 0.46F, kWhite, claw.x < body.x ? -1.2F : 0.5F);
  }
  raft.sprite("crab", body - Vec{0, 0.14F}, 1.25F, kWhite, 0.12F * pose.worry * std::sin(pose.time * 11));
  // Drops of sweat.
  for (const float side : {-1.F, 1.F}) {
    const float age = std::fmod(pose.time * 1.6F + side / 4 + 1, 1.F);
    raft.circle(body + Vec{side * (0.4F + 0.4F * age), -0.7F + age * (age * 1.1F - 0.7F)}, 0.06F,
                rgb(0xd8f8ff).faded(pose.worry * (1 - age)));
  }
}

void drawFind(const Painter& paint, const Story& story, Kind kind, Vec at, float tilt) {
  paint.sprite(story.artOf(kind), at,
               kind == Kind::Lamp    ? 2.2F
               : kind == Kind::Shell ? 1.05F
                                     : 0.7F,
               kWhite, tilt);
}

void drawHook(const Painter& paint, Vec diver, Vec tip) {
  paint.line(diver, tip, 0.04F, rgb(0xf3e3b8));
  paint.sprite("hook", tip - unit(tip - diver) * 0.18F, 0.6F, kWhite, angleOf(tip - diver));
}

}  // namespace clew::dive
