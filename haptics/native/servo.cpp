#include "servo.h"

namespace decant {
namespace {

constexpr Nanos kRetry = 500 * kMillisecond;
// A position older than this is too old to push against.
constexpr Nanos kStale = 12 * kMillisecond;
// s. Smooths the encoders' steps, of which one in a tick would read as 41 mm/s.
constexpr double kVelocityLag = 0.004;
// m/s and m. No hand moves a grip further than this, so a longer jump is a fault.
constexpr double kTopSpeed = 3;
constexpr double kJumpMargin = 0.008;
// 1/m. The same motor values give more force as the grip moves on, by up to this share, so the cap allows for
// it.
constexpr double kLeverageDrift = 25;

// Moves a limit one tick towards its setting. It falls at once, but rises as gently as force comes in.
double eased(double limit, double setting, double most, double dt) {
  if (!std::isfinite(setting)) return limit;
  const double goal = std::clamp(setting, 0.0, most);
  return std::min(goal, limit + goal * dt / kRampTime);
}

}  // namespace

void Servo::run() {
  while (!quit_) step();
  release();
}

void Servo::step() {
  if (!connected_) {
    if (clock_.now() < retryAt_) return clock_.sleepFor(10 * kMillisecond);
    device_.connect(quit_);
    connected_ = device_.link == Link::kConnected;
    lastTick_ = clock_.now();
    retryAt_ = lastTick_ + kRetry;
    return pacer_.restart();
  }
  const Nanos late = pacer_.wait();
  const Nanos now = clock_.now();
  tick(now);
  if (tracing_ && !trace_.push({now, late, clock_.now() - now, reading_.grip.position, reading_.force})) {
    dropped_++;
  }
  if (device_.link != Link::kConnected) {
    release();
    retryAt_ = clock_.now() + kRetry;
  }
}

void Servo::release() {
  if (connected_) device_.disconnect();
  connected_ = tracking_ = false;
  pushing_ = false;
  safety_.cut();
  sample_ = {};
  reading_ = {{reading_.grip.position, {}}, {}, 0, 0, Hold::kNoDevice, reading_.ticks};
  readings_.post(reading_);
}

void Servo::tick(Nanos now) {
  // A late tick must not take a long stride in the ramp, the slew or the slosh.
  const double dt = seconds(std::min(now - lastTick_, 2 * kPeriod));
  lastTick_ = now;
  const Vec3 moved = follow(now);
  if ((sample_.buttons & kStopButton) != 0) stopped_ = true;

  const double unseenTravel = length(reading_.grip.velocity) * seconds(now - lastNews_ + 2 * kPeriod);
  const double cap = cap_;
  const double scale = scale_;
  easedCap_ = eased(easedCap_, cap, kDeviceLimit, dt);
  // The scale multiplies the force after the slew limit, so a step in it would be a step at the motors.
  easedScale_ = eased(easedScale_, scale, 1, dt);
  Demand demand{{}, direct_.latest(), easedCap_ / (1 + kLeverageDrift * unseenTravel), sample_.reach};
  const bool sound = scene_.sum(demand.load, reading_.grip, dt) && isFinite(demand.direct) &&
                     std::isfinite(cap) && std::isfinite(scale);
  Hold hold = holdAt(now);
  Vec3 force = hold == Hold::kNone && sound ? safety_.pass(demand, reading_.grip, moved, dt) : Vec3{};
  if (hold == Hold::kNone && !(sound && isFinite(force))) hold = Hold::kNotFinite;

  // Whoever stops us looks at `pushing_` after setting `stopped_`, so one of us sees the other.
  if (!isZero(force)) pushing_ = true;
  if (hold == Hold::kNone && stopped_) hold = Hold::kStopped;
  if (hold != Hold::kNone) {
    force = {};
    safety_.cut();
  }
  device_.write(force, easedScale_, hold == Hold::kStopped);
  if (device_.skipped()) safety_.unsent();
  if (device_.slack()) pushing_ = false;

  reading_ = {reading_.grip, force, sample_.buttons, sample_.homedLegs, hold, reading_.ticks + 1};
  readings_.post(reading_);
}

// Reads the device, and returns how far the grip has moved.
Vec3 Servo::follow(Nanos now) {
  if (!device_.read(sample_)) return {};
  Grip& grip = reading_.grip;
  const double span = seconds(now - lastNews_);
  const Vec3 moved = sample_.position - grip.position;
  const bool wasTracking = tracking_ && now - lastNews_ <= kStale;
  lastNews_ = now;
  tracking_ = sample_.located && isFinite(sample_.position);
  if (tracking_) grip.position = sample_.position;
  if (tracking_ && wasTracking && length(moved) <= kTopSpeed * span + kJumpMargin) {
    grip.velocity += (moved - grip.velocity * span) * (1 / (kVelocityLag + span));
    return moved;
  }
  grip.velocity = {};
  safety_.cut();
  return {};
}

Hold Servo::holdAt(Nanos now) {
  if (device_.link != Link::kConnected) return Hold::kNoDevice;
  if (stopped_) return Hold::kStopped;
  if (sample_.homedLegs != kAllLegs) return Hold::kNotHomed;
  if (!tracking_ || now - lastNews_ > kStale) return Hold::kLostTrack;
  return now < aliveUntil_ ? Hold::kNone : Hold::kSilent;
}

}  // namespace decant
