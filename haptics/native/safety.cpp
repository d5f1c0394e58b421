#include "safety.h"

namespace decant {
namespace {

// s. What a direct force has held for about this long counts as a weight. The rest must be passive, since it
// may be a wall that some slower loop is switching on and off.
constexpr double kSteadyTime = 0.3;

}  // namespace

Vec3 Safety::pass(const Demand& demand, const Grip& grip, Vec3 moved, double dt) {
  const Load& load = demand.load;
  const double cap = std::clamp(demand.cap, 0.0, kDeviceLimit);
  const double softening = shareWithin(load.stiffness, kMaxStiffness);
  const double thinning = shareWithin(load.damping, kMaxDamping);
  const Vec3 direct = limited(demand.direct, kDeviceLimit);
  steadyDirect_ += (direct - steadyDirect_) * (dt / kSteadyTime);
  ramp_ = std::min(1.0, ramp_ + dt / kRampTime);

  const Vec3 wanted = load.elastic * softening + load.viscous * thinning + load.driven + direct;
  const double share = shareWithin(length(wanted), cap) * ramp_ * demand.reach;
  passivity_.observe(moved, load.stored * softening, dt);
  const double braking = passivity_.damping(grip.velocity, kMaxDamping - load.damping * thinning * share, dt);
  const Vec3 goal = limited(wanted * share - grip.velocity * (braking * demand.reach), cap * ramp_);

  // The cap is applied last as well, so that lowering it takes effect at once.
  force_ = limited(force_ + limited(goal - force_, kSlewRate * dt), cap);
  passivity_.record(force_ - (load.driven + steadyDirect_) * share);
  return force_;
}

}  // namespace decant
