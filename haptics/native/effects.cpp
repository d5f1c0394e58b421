#include "effects.h"

namespace decant {
namespace {

constexpr double kGravity = 9.80665;
// s. A little over one step of the lab, so that one update runs into the next.
constexpr double kGlide = 0.02;
// m/s at which a surface may move into the grip.
constexpr double kSurfaceSpeed = 0.05;
// m over which damping comes in at a boundary. A step in it would be felt as a click.
constexpr double kSkin = 0.0005;
// The first zero of the derivative of the Bessel function J₁.
constexpr double kXi = 1.8411838;
// Tuned: N·s/m of drag on a beaker of honey at gain 1, and the viscosity and mass that this is for.
constexpr double kHoneyDrag = 4;
constexpr double kHoneyViscosity = 10;
constexpr double kBeakerful = 0.2;

Vec3 vectorAt(const Values& values, std::size_t at) { return {values[at], values[at + 1], values[at + 2]}; }
double positive(double value) { return std::max(0.0, value); }

void addDamping(Load& load, Vec3 velocity, double damping) {
  load.viscous -= velocity * damping;
  load.damping += damping;
}

// A line from an anchor to the grip. At the anchor itself it has no direction.
struct Ray {
  Ray(Vec3 anchor, Vec3 grip) : distance(length(grip - anchor)) {
    if (distance > 1e-9) outwards = (grip - anchor) * (1 / distance);
  }
  double distance;
  Vec3 outwards;
};

void addSpring(Load& load, const Grip& grip, const Values& values, double presence) {
  const Ray ray(vectorAt(values, 0), grip.position);
  const double rest = positive(values[3]);
  const double stiffness = positive(values[4]) * presence;
  const double stretch = ray.distance - rest;
  load.elastic -= ray.outwards * (stiffness * stretch);
  load.stiffness += stiffness;
  load.stored += 0.5 * stiffness * stretch * stretch;
  // With no rest length it holds the grip in every direction, and must damp them all.
  const Vec3 velocity = rest == 0 ? grip.velocity : ray.outwards * dot(grip.velocity, ray.outwards);
  addDamping(load, velocity, positive(values[5]) * presence);
}

// A spring up to the break length; from there the pull falls to nothing at the same slope.
void addIntermolecular(Load& load, const Grip& grip, const Values& values, double presence) {
  const Ray ray(vectorAt(values, 0), grip.position);
  const double bond = positive(values[3]);
  const double span = positive(values[4] - bond);
  const double strength = positive(values[5]) * presence;
  const double stretch = ray.distance - bond;
  const double toFree = positive(2 * span - stretch);
  const bool broken = stretch > span;
  load.stored += strength * (broken ? span * span - 0.5 * toFree * toFree : 0.5 * stretch * stretch);
  if (toFree == 0) return;
  const double hold = rise(toFree, 0, span + kSkin);
  load.elastic -= ray.outwards * (strength * (broken ? toFree : stretch));
  load.stiffness += strength * hold;
  addDamping(load, ray.outwards * dot(grip.velocity, ray.outwards), positive(values[6]) * presence * hold);
}

void addViscosity(Load& load, const Grip& grip, const Values& values, double presence) {
  const Vec3 offset = grip.position - vectorAt(values, 0);
  const Vec3 half = vectorAt(values, 3);
  const double inside =
      std::min({half.x - std::abs(offset.x), half.y - std::abs(offset.y), half.z - std::abs(offset.z)});
  addDamping(load, grip.velocity, positive(values[6]) * presence * rise(inside, 0, kSkin));
}

Vec3 normalOf(const Values& surface) {
  const Vec3 normal = vectorAt(surface, 3);
  return normal * (1 / std::max(length(normal), 1e-9));
}

double depthBelow(const Values& surface, Vec3 point) {
  return dot(vectorAt(surface, 0) - point, normalOf(surface));
}

}  // namespace

void LiveEffect::receive(const Effect& effect) {
  leaving_ = effect.kind == Kind::kNone;
  poisoned_ =
      !std::all_of(effect.values.begin(), effect.values.end(), [](double v) { return std::isfinite(v); });
  if (leaving_) return;
  if (effect.serial != serial_ || effect.kind != kind_) {
    kind_ = effect.kind;
    serial_ = effect.serial;
    presence_ = glideLeft_ = slack_ = 0;
    started_ = false;
    now_ = goal_ = {};
  }
  if (poisoned_) return;
  goal_ = effect.values;
  if (started_) glideLeft_ = kGlide;
  else now_ = goal_;
}

void LiveEffect::glide(double dt) {
  if (glideLeft_ == 0) return;
  const double share = std::min(1.0, dt / glideLeft_);
  for (std::size_t i = 0; i < now_.size(); i++) now_[i] = now_[i] * (1 - share) + goal_[i] * share;
  glideLeft_ = positive(glideLeft_ - dt);
}

void LiveEffect::addTo(Load& load, const Grip& grip, double dt) {
  presence_ = std::clamp(presence_ + (leaving_ ? -dt : dt) / kGlide, 0.0, 1.0);
  if (leaving_ && presence_ == 0) kind_ = Kind::kNone;
  if (poisoned_) return;
  const bool pressed = kind_ == Kind::kSurface && started_;
  const double depthBefore = pressed ? positive(depthBelow(now_, grip.position) - slack_) : 0;
  glide(dt);
  switch (kind_) {
    case Kind::kSpring: addSpring(load, grip, now_, presence_); break;
    case Kind::kIntermolecular: addIntermolecular(load, grip, now_, presence_); break;
    case Kind::kSurface: addSurface(load, grip, depthBefore, dt); break;
    case Kind::kViscosity: addViscosity(load, grip, now_, presence_); break;
    case Kind::kContainer: addContainer(load, grip, dt); break;
    case Kind::kNone: break;
  }
  started_ = true;
}

// `depthBefore` is how deep the grip would be if the plane had not moved in this tick.
void LiveEffect::addSurface(Load& load, const Grip& grip, double depthBefore, double dt) {
  const double asked = depthBelow(now_, grip.position);
  const double depth = std::min(asked, depthBefore + kSurfaceSpeed * dt);
  slack_ = asked - depth;
  if (depth <= 0) return;
  const Vec3 normal = normalOf(now_);
  const double stiffness = positive(now_[6]) * presence_;
  const double damping = positive(now_[7]) * presence_ * rise(depth, 0, kSkin);
  load.elastic += normal * (stiffness * depth);
  load.stiffness += stiffness;
  load.stored += 0.5 * stiffness * depth * depth;
  // A surface only pushes, so it does not hold on to a grip that is leaving.
  const double speed = dot(grip.velocity, normal);
  if (damping > 0) addDamping(load, normal * std::min(speed, stiffness * depth / damping), damping);
}

// The first sloshing mode of an upright cylinder, as a mass on a spring (Abramson, NASA SP-106).
void LiveEffect::addContainer(Load& load, const Grip& grip, double dt) {
  const double mass = positive(now_[1]);
  const double radius = std::max(now_[2], 0.002);
  const double depth = std::max(now_[3], 0.001);
  const double viscosity = positive(now_[4]);
  load.driven.y -= (positive(now_[0]) + mass) * kGravity * positive(now_[5]) * presence_;
  const double drag = kHoneyDrag * std::sqrt(viscosity / kHoneyViscosity) * std::min(1.0, mass / kBeakerful);
  addDamping(load, grip.velocity, drag * positive(now_[7]) * presence_);

  const Grip level{{grip.position.x, 0, grip.position.z}, {grip.velocity.x, 0, grip.velocity.z}};
  if (!started_ || mass < 1e-4 || !isFinite(slosh_.position)) {
    slosh_ = level;
    return;
  }
  const double shallow = std::tanh(kXi * depth / radius);
  const double omega = std::sqrt(kGravity * kXi * shallow / radius);
  const double moving = mass * 2 * radius * shallow / (kXi * (kXi * kXi - 1) * depth);
  const double density = mass / (3.14159265358979 * radius * radius * depth);
  const double thickness = viscosity / density / std::sqrt(kGravity * radius * radius * radius);
  // The same terms as the wave that is drawn: boundary layer, creeping flow, and the contact line.
  const double zeta = 0.79 * std::sqrt(thickness) + 2 * thickness + 0.035;

  // The damper is taken implicitly, so that it is stable for any liquid.
  const double decay = 2 * zeta * omega * dt;
  const Vec3 offset = limited(slosh_.position - level.position, radius / 2);
  const Vec3 velocity =
      (slosh_.velocity - offset * (omega * omega * dt) + level.velocity * decay) * (1 / (1 + decay));
  // Only the spring's part is felt as a wave. The damper's would be rigid inertia, which cannot be rendered.
  load.driven += offset * (moving * omega * omega * positive(now_[6]) * presence_);
  slosh_ = {level.position + offset + velocity * dt, velocity};
}

}  // namespace decant
