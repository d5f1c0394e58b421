// The real servo and driver over the double, on simulated time.
#pragma once

#include <memory>

#include "../falcon/falcon.h"
#include "../servo.h"
#include "../simulator/double.h"

namespace decant::test {

class FakeClock final : public Clock {
 public:
  Nanos now() override { return time_; }
  void sleepUntil(Nanos deadline) override { time_ = std::max(time_, deadline); }

 private:
  Nanos time_ = 1;
};

constexpr simulator::Hand kLightHand{{}, 100, 1, 0.05};
constexpr simulator::Hand kFirmHand{{}, 1000, 10, 0.5};

struct Rig {
  explicit Rig(std::uint32_t seed = 1, falcon::Bytes firmware = simulator::madeUpFirmware())
      : simulated(clock, seed), driver(simulator::Double::api(), &simulated, clock, std::move(firmware)) {
    servo->setScale(1);
  }

  // `each` runs after every step.
  template <typename Each>
  void run(double span, Each each) {
    for (const Nanos end = clock.now() + std::llround(span * 1e9); clock.now() < end;) {
      if (alive) servo->keepAlive();
      servo->step();
      each();
    }
  }
  void run(double span) {
    run(span, [] {});
  }

  // Long enough to load the firmware, home, and ramp in.
  void start() { run(4); }

  void moveTo(Vec3 goal) {
    hand.goal = goal;
    simulated.steer(hand);
  }

  void set(std::size_t slot, Kind kind, const Values& values) { servo->setEffect(slot, {kind, 1, values}); }
  void floorAt(double y, double stiffness, double damping) {
    set(0, Kind::kSurface, {0, y, 0, 0, 1, 0, stiffness, damping});
  }
  // A 70 mm beaker that weighs nothing itself.
  void hold(double kg, double viscosity, Vec3 gains) {
    const double depth = kg / 998.2 / (3.14159265 * 0.035 * 0.035);
    set(1, Kind::kContainer, {0, kg, 0.035, depth, viscosity, gains.x, gains.y, gains.z});
  }

  // What the motors are really doing, from the last bytes that reached the board.
  Vec3 felt() const { return simulated.motorForce(); }
  bool motorsOff() const { return simulated.board.request().values == falcon::Counts{}; }
  Vec3 position() const { return simulated.mechanism.position(); }
  Hold held() const { return servo->reading().hold; }

  FakeClock clock;
  simulator::Double simulated;
  falcon::Falcon driver;
  std::unique_ptr<Servo> servo = std::make_unique<Servo>(driver, clock);
  simulator::Hand hand;
  bool alive = true;
};

// The least and the greatest of some values.
struct Spread {
  void add(double value) {
    low = std::min(low, value);
    high = std::max(high, value);
  }
  double width() const { return high - low; }
  double low = 1e300;
  double high = -1e300;
};

}  // namespace decant::test
