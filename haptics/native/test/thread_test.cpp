#include <doctest/doctest.h>

#include "../exits.h"
#include "../relay.h"
#include "../servo_thread.h"
#include "rig.h"

// The sanitizers own the allocator, and call this from it for `new` and `malloc` alike.
extern "C" int __sanitizer_install_malloc_and_free_hooks(  // NOLINT(bugprone-reserved-identifier,cert-dcl*)
    void (*)(const volatile void*, std::size_t), void (*)(const volatile void*));

namespace decant::test {
namespace {

template <typename Met>
void waitUntil(Met met) {
  while (!met()) systemClock().sleepFor(kPeriod);
}

thread_local long allocations = 0;

TEST_CASE("a tick allocates nothing") {
  __sanitizer_install_malloc_and_free_hooks([](const volatile void*, std::size_t) { allocations++; },
                                            [](const volatile void*) {});
  Rig rig;
  const long atFirst = allocations;
  rig.start();
  REQUIRE(allocations > atFirst);
  rig.simulated.faults = {0.1, 0.1, 0.1, 0.1, 0};
  rig.servo->trace(true);
  const long before = allocations;
  for (std::size_t slot = 0; slot < kMaxEffects; slot++) {
    rig.set(slot, static_cast<Kind>(slot % 6), {0.01, 0.01, 0.01, 0.02, 0.03, 1, 1, 1});
    rig.run(0.002);
  }
  const long after = allocations;
  CHECK(after == before);
  CHECK_FALSE(rig.motorsOff());
}

TEST_CASE("the trace keeps every tick, and counts those that nobody came for") {
  Rig rig;
  rig.start();
  rig.servo->trace(true);
  rig.run(5);
  long kept = 0;
  TraceSample sample;
  for (Nanos last = 0; rig.servo->nextTraceSample(sample); last = sample.time) {
    REQUIRE((kept++ == 0 || sample.time - last == kPeriod));
  }
  CHECK(kept == 4096);
  CHECK(rig.servo->takeDropped() == 5000 - 4096);
}

TEST_CASE("deadlines are absolute, and those long past are skipped") {
  FakeClock clock;
  Pacer pacer(clock);
  const Nanos start = clock.now();
  for (int tick = 0; tick < 1000; tick++) {
    pacer.wait();
    clock.sleepFor(tick % 100 == 50 ? 2500000 : 300000);
  }
  CHECK(clock.now() - start == 1000 * kPeriod + 300000);
  clock.sleepFor(50 * kPeriod);
  CHECK(pacer.wait() == 49 * kPeriod + 300000);
  CHECK(pacer.wait() == 0);
}

TEST_CASE("a mailbox never gives half of one value and half of another, nor an older one") {
  Mailbox<std::array<int, 32>> mailbox;
  constexpr int kLast = 50000;
  std::thread writer([&mailbox] {
    std::array<int, 32> value{};
    for (int i = 1; i <= kLast; i++) {
      value.fill(i);
      mailbox.post(value);
    }
  });
  bool sound = true;
  for (int seen = 0; seen < kLast;) {
    const auto value = mailbox.latest();
    sound = sound && value.front() == value.back() && value.front() >= seen;
    seen = value.front();
  }
  writer.join();
  CHECK(sound);
}

TEST_CASE("on a real thread, it ticks by itself, takes changes as it runs, and ends with the motors off") {
  simulator::Double simulated(systemClock());
  simulated.board.skipBoot();
  falcon::Falcon driver(simulator::Double::api(), &simulated, systemClock(), {});
  const auto servo = std::make_unique<Servo>(driver, systemClock());
  {
    const ServoThread thread(*servo);
    waitUntil([&] { return servo->reading().hold == Hold::kSilent; });
    servo->trace(true);
    std::uint32_t changes = 0;
    waitUntil([&] {
      servo->keepAlive();
      for (std::size_t slot = 0; slot < 64; slot++) {
        servo->setEffect(slot,
                         {static_cast<Kind>(changes++ % 6), changes / 999, {0.01, 0, 0, 0.005, 1, 1, 1, 1}});
      }
      servo->setForce({1, 0, 0});
      simulated.steer({{0.001 * (changes % 7), 0, 0}});
      for (TraceSample sample; servo->nextTraceSample(sample);) continue;
      return changes > 20000 && servo->pushing();
    });
  }
  CHECK(simulated.board.request().values == falcon::Counts{});
  CHECK(simulated.board.homedLegs() == kAllLegs);
}

TEST_CASE("a servo that cannot be guarded does not run") {
  Relay relay;
  const auto servo = std::make_unique<Servo>(relay, systemClock());
  for (std::size_t i = 0; i < kMaxServos; i++) REQUIRE(guardExits(*servo));
  CHECK_FALSE(ServoThread(*servo).running());
  unguardExits(*servo);
  CHECK(ServoThread(*servo).running());
}

}  // namespace
}  // namespace decant::test
