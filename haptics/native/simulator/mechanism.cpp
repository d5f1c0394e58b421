#include "mechanism.h"

namespace decant::simulator {
namespace {

constexpr double kMass = 0.15;
// N·s/m, and N of dry friction.
constexpr double kDrag = 0.3;
constexpr double kFriction = 0.05;
// m from the centre.
constexpr double kEndStop = 0.055;
constexpr double kSubstep = 0.00025;

}  // namespace

Vec3 forceOf(const falcon::Legs& legs, const falcon::Counts& motors) {
  Vec3 force;
  for (std::size_t leg = 0; leg < 3; leg++)
    force -= legs.gradients[leg] * (motors[leg] / falcon::kCountsPerTorque);
  return force;
}

void Mechanism::advance(const Hand& hand, const falcon::Counts& motors, double span) {
  const Vec3 pushed = forceOf(legs_, motors);
  const Vec3 before = position_;
  const int steps = 1 + static_cast<int>(span / kSubstep);
  for (int step = 0; step < steps; step++) {
    const double dt = span / steps;
    const double perForce = dt / (kMass + hand.mass);
    velocity_ +=
        (pushed + (hand.goal - position_) * hand.stiffness - velocity_ * (hand.damping + kDrag)) * perForce;
    velocity_ -= limited(velocity_, kFriction * perForce);
    position_ += velocity_ * dt;
    if (length(position_) > kEndStop) {
      position_ = limited(position_, kEndStop);
      velocity_ -= position_ * (dot(velocity_, position_) / (kEndStop * kEndStop));
    }
  }
  falcon::Legs legs;
  if (falcon::legsAt(position_ + falcon::kWorkspaceCentre, legs)) {
    legs_ = legs;
  } else {
    position_ = before;
    velocity_ = {};
  }
}

falcon::Counts Mechanism::encoders() const {
  falcon::Counts counts{};
  for (std::size_t leg = 0; leg < 3; leg++) {
    counts[leg] = static_cast<int>(std::lround(falcon::countsOf(legs_.angles[leg])));
  }
  return counts;
}

}  // namespace decant::simulator
