#include <doctest/doctest.h>

#include "rig.h"

namespace decant::test {
namespace {

// The grip's height and the upward force over the last second of three.
std::pair<Spread, Spread> settle(Rig& rig) {
  rig.run(2);
  Spread height;
  Spread force;
  rig.run(1, [&] {
    height.add(rig.position().y);
    force.add(rig.felt().y);
  });
  return {height, force};
}

// Starts above a floor at zero, and then leans on it with about 1.5 N.
void leanOnFloor(Rig& rig, const simulator::Hand& hand) {
  rig.hand = hand;
  rig.moveTo({0, 0.005, 0});
  rig.run(6);
  rig.moveTo({0, -0.0015 - 1.5 / hand.stiffness, 0});
}

TEST_CASE("a 1000 N/m wall stays quiet under a light and a firm hand, with or without damping of its own") {
  for (const simulator::Hand& hand : {kLightHand, kFirmHand}) {
    for (const double damping : {0.0, 4.0}) {
      CAPTURE(hand.stiffness);
      CAPTURE(damping);
      Rig rig;
      rig.floorAt(0, 1000, damping);
      leanOnFloor(rig, hand);
      const auto [height, force] = settle(rig);
      CHECK(height.width() < 1e-4);
      CHECK(force.width() < 0.15);
      CHECK(std::abs(force.low - 1.5) < 0.15);
      CHECK(std::abs(height.low + 0.0015) < 2e-4);
    }
  }
}

TEST_CASE("that wall stays quiet when each reply takes two ticks") {
  for (const simulator::Hand& hand : {kLightHand, kFirmHand}) {
    CAPTURE(hand.stiffness);
    Rig rig;
    rig.simulated.faults.late = 1;
    rig.floorAt(0, 1000, 0);
    leanOnFloor(rig, hand);
    const auto [height, force] = settle(rig);
    CHECK(height.width() < 2e-4);
    CHECK(force.width() < 0.3);
  }
}

TEST_CASE("the passivity controller quiets a wall that rings without it") {
  const auto ringing = [](bool controlled) {
    simulator::Mechanism grip;
    simulator::Hand hand = kLightHand;
    hand.goal.y = -0.01;
    Safety safety;
    Grip seen;
    Vec3 moved;
    Spread height;
    for (int tick = 0; tick < 4000; tick++) {
      Demand demand;
      const double depth = std::max(0.0, -seen.position.y);
      demand.load = {{0, 2000 * depth, 0}, {}, {}, 2000, 0, 1000 * depth * depth};
      const Vec3 force =
          controlled ? safety.pass(demand, seen, moved, 0.001) : limited(demand.load.elastic, 4);
      moved = grip.position() - seen.position;
      seen = {grip.position(), moved * 1000};
      falcon::Legs legs;
      falcon::legsAt(grip.position() + falcon::kWorkspaceCentre, legs);
      grip.advance(hand, falcon::motorsFor(legs, force), 0.001);
      if (tick > 3000) height.add(grip.position().y);
    }
    return height.width();
  };
  CHECK(ringing(false) > 0.002);
  CHECK(ringing(true) < 0.0002);
}

TEST_CASE("64 stiff springs, or 64 thick fluids, are as steady as one") {
  for (const Kind kind : {Kind::kSpring, Kind::kViscosity}) {
    Rig rig;
    rig.hand = kLightHand;
    rig.moveTo({0, 0.01, 0});
    rig.run(6);
    for (std::size_t slot = 0; slot < 64; slot++) {
      rig.set(slot, kind, kind == Kind::kSpring ? Values{0, 0, 0, 0, 2000, 0} : Values{0, 0, 0, 1, 1, 1, 15});
    }
    rig.moveTo({0, -0.01, 0});
    CHECK(settle(rig).first.width() < 3e-4);
  }
}

TEST_CASE("a wall made of direct forces by a 50 Hz loop does not shake the grip") {
  Rig rig;
  leanOnFloor(rig, kLightHand);
  Spread height;
  for (int step = 0; step < 250; step++) {
    rig.servo->setForce({0, std::max(0.0, -500 * rig.servo->reading().grip.position.y), 0});
    rig.run(0.02);
    if (step > 150) height.add(rig.position().y);
  }
  CHECK(height.width() < 0.001);
}

TEST_CASE("force ramps in over a second, is capped, and changes by at most 0.4 N a tick") {
  Rig rig;
  rig.alive = false;
  rig.servo->setForce({0, 1000, 0});
  rig.start();
  CHECK((rig.motorsOff() && rig.held() == Hold::kSilent));
  rig.alive = true;
  rig.run(0.25);
  CHECK((rig.felt().y > 0.8 && rig.felt().y <= 1));
  rig.run(1);
  CHECK(rig.felt().y == doctest::Approx(4).epsilon(0.003));

  rig.servo->setForce({0, -1000, 0});
  rig.run(0.005);
  CHECK(rig.felt().y == doctest::Approx(2).epsilon(0.01));
  rig.servo->setForce({0, 0, -1000});
  rig.servo->setCap(1000);
  rig.run(1);
  CHECK(rig.felt().z == doctest::Approx(-8).epsilon(0.003));
  rig.servo->setCap(1);
  rig.run(0.001);
  CHECK(length(rig.felt()) <= 1.01);
  rig.servo->setCap(4);
  rig.run(0.1);
  CHECK(length(rig.felt()) <= 1.41);
}

TEST_CASE("a calibration that is raised comes in over a second, and one that is lowered acts at once") {
  Rig rig;
  rig.servo->setScale(0.1);
  rig.servo->setForce({0, 4, 0});
  rig.start();
  REQUIRE(std::abs(rig.felt().y - 0.4) < 0.02);
  rig.servo->setScale(1);
  rig.run(0.1);
  CHECK(rig.felt().y < 0.85);
  rig.run(1);
  CHECK(rig.felt().y > 3.9);
  rig.servo->setScale(0.1);
  rig.run(0.001);
  CHECK(length(rig.felt()) < 0.42);
}

TEST_CASE("force fades out towards the end stops") {
  Rig rig;
  rig.servo->setForce({0, -3, 0});
  rig.start();
  rig.moveTo({0, -0.08, 0});
  rig.run(1);
  CHECK(length(rig.felt()) < 0.4);
}

TEST_CASE("every stop takes the whole force away at once") {
  Rig rig;
  rig.servo->setForce({0, 4, 0});
  rig.start();
  REQUIRE(rig.felt().y > 3.9);
  Hold expected = Hold::kNotFinite;
  double allowed = 0.001;
  SUBCASE("stop") {
    rig.servo->stop();
    expected = Hold::kStopped;
  }
  SUBCASE("the grip's top button, even once it is let go") {
    rig.hand.buttons = kStopButton;
    rig.moveTo({});
    rig.run(0.002);
    rig.hand.buttons = 0;
    rig.moveTo({});
    expected = Hold::kStopped;
  }
  SUBCASE("silence") {
    rig.alive = false;
    rig.run(0.06);
    REQUIRE(rig.felt().y > 3.9);
    expected = Hold::kSilent;
    allowed = 0.03;
  }
  SUBCASE("a direct force that is not finite") { rig.servo->setForce({0, INFINITY, 0}); }
  SUBCASE("an effect that is not finite, even one that is not being touched") { rig.floorAt(-1, NAN, 0); }
  SUBCASE("a sum that overflows") { rig.set(0, Kind::kContainer, {1e300, 0, 0, 0, 0, 1e300, 0, 0}); }
  SUBCASE("a cap that is not finite") { rig.servo->setCap(NAN); }
  SUBCASE("a scale that is not finite") { rig.servo->setScale(NAN); }
  rig.run(allowed);
  rig.run(2, [&rig] { REQUIRE(rig.motorsOff()); });
  CHECK(rig.held() == expected);
  CHECK_FALSE(rig.servo->pushing());

  rig.alive = true;
  rig.servo->setForce({0, 4, 0});
  rig.servo->setEffect(0, {});
  rig.servo->setCap(4);
  rig.servo->setScale(1);
  rig.servo->resume();
  rig.run(0.1);
  CHECK((rig.felt().y > 0.2 && rig.felt().y < 0.45));
}

TEST_CASE("closing tells the motors zero") {
  Rig rig;
  rig.servo->setForce({0, 4, 0});
  rig.start();
  REQUIRE_FALSE(rig.motorsOff());
  rig.servo->release();
  CHECK(rig.motorsOff());
}

// Does one random thing at a time to a rig: a wild effect or force, a move, or a fault on the link.
class Fuzzer {
 public:
  explicit Fuzzer(std::uint32_t seed) : random_(seed) {}

  void disturb(Rig& rig) {
    const unsigned choice = below(100);
    if (choice < 50) {
      Effect effect{static_cast<Kind>(below(6)), below(3)};
      for (double& value : effect.values) value = number();
      rig.servo->setEffect(below(8), effect);
    } else if (choice < 70) {
      rig.servo->setForce({number(), number(), number()});
    } else if (choice < 85) {
      rig.moveTo(Vec3{share() - 0.5, share() - 0.5, share() - 0.5} * 0.1);
    } else if (choice < 93) {
      const double level = share() * share();
      rig.simulated.faults = {share(), level * share(), level * share(), level * share(),
                              garbles ? level / 50 : 0};
    } else if (choice == 93) {
      rig.clock.sleepFor(below(30) * kMillisecond);
    } else if (choice == 94 && below(10) == 0) {
      rig.simulated.port = simulator::Port::kUnplugged;
    } else {
      rig.simulated.port = simulator::Port::kReady;
    }
  }

  double share() { return below(1001) / 1000.0; }
  unsigned below(unsigned limit) { return static_cast<unsigned>(random_() % limit); }
  bool garbles = false;

 private:
  double number() {
    if (below(500) == 0) return std::array<double, 4>{NAN, INFINITY, 1e308, -1e-310}[below(4)];
    return (share() - 0.2) * std::pow(10, 6 * share() - 2);
  }

  std::minstd_rand random_;
};

TEST_CASE("no sequence of effects, packets or faults takes the motors past the cap") {
  int ticksNearCap = 0;
  for (std::uint32_t seed = 1; seed <= 24; seed++) {
    CAPTURE(seed);
    Rig rig(seed);
    Fuzzer fuzzer(seed);
    fuzzer.garbles = seed % 2 == 0;
    const double cap = 0.5 + 5 * fuzzer.share();
    rig.servo->setCap(cap);
    rig.start();
    double asked = 0;
    double sent = 0;
    double felt = 0;
    for (int round = 0; round < 600; round++) {
      fuzzer.disturb(rig);
      rig.run(0.001 * (1 + fuzzer.below(20)), [&] {
        const double force = length(rig.servo->reading().force);
        if (!(force <= asked)) asked = force;
        const Vec3 seen = rig.servo->reading().grip.position + falcon::kWorkspaceCentre;
        if (falcon::Legs legs; falcon::legsAt(seen, legs)) {
          sent = std::max(sent, length(simulator::forceOf(legs, rig.simulated.board.request().values)));
        }
        felt = std::max(felt, length(rig.felt()));
        ticksNearCap += force > 0.9 * cap ? 1 : 0;
      });
    }
    CHECK(asked <= cap * (1 + 1e-12));
    // Motor values are whole counts, each worth up to 0.005 N.
    CHECK(sent <= cap + 0.005);
    // At the grip's true position, which the driver learns a moment late.
    CHECK(felt <= 1.01 * cap);
  }
  CHECK(ticksNearCap > 3000);
}

}  // namespace
}  // namespace decant::test
