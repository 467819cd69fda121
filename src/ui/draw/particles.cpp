#include "ui/draw/particles.hpp"

#include <array>

#include "ui/draw/motion.hpp"

namespace clew::ui {

float between(core::Random& random, float least, float most) {
  constexpr int kSteps = 1 << 16;
  return mix(least, most, real(random.below(kSteps)) / kSteps);
}

void Particles::add(const Burst& burst) {
  for (int i = 0; i < burst.count; ++i) {
    const float angle = between(random_, 0, 2 * kPi);
    const Vec velocity = polar(angle, burst.speed * between(random_, 0.15F, 1));
    const float size = burst.size * between(random_, 0.45F, 1);
    const float life = burst.seconds * between(random_, 0.5F, 1);
    particles_.push_back({burst.shape, burst.at, velocity, burst.gravity, burst.color, size, life, 0,
                          between(random_, -9, 9)});
  }
}

void Particles::update(float seconds) {
  const float kept = 1 - approach(seconds, 0.25F);
  for (Particle& particle : particles_) {
    particle.velocity = particle.velocity * kept + particle.gravity * seconds;
    particle.at += particle.velocity * seconds;
    particle.age += seconds;
  }
  std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::draw(const Painter& paint) const {
  for (const Particle& p : particles_) {
    const Color color = p.color.faded(2 * (1 - p.age / p.life));
    if (p.shape == Shape::Spark) {
      paint.line(p.at, p.at - p.velocity * 0.05F, p.size, color);
    } else if (p.shape == Shape::Chip) {
      const Vec along = polar(p.spin * (1 + p.age), p.size);
      const Vec across = normal(along) * (0.7F * std::cos(p.spin * p.age * 1.3F));
      paint.fill(std::array{p.at + along, p.at + across, p.at - along, p.at - across}, color);
    } else {
      paint.sprite("bubble", p.at + Vec{std::sin(p.age * 5 + p.spin) * p.size * 0.6F, 0}, p.size * 2, color);
    }
  }
}

}  // namespace clew::ui
