#pragma once

#include <cstdint>

namespace decant {

using Nanos = std::int64_t;
constexpr Nanos kMillisecond = 1'000'000;
constexpr Nanos kPeriod = kMillisecond;

constexpr double seconds(Nanos span) { return static_cast<double>(span) * 1e-9; }

// Monotonic time. Tests supply one that jumps ahead instead of sleeping.
class Clock {
 public:
  virtual ~Clock() = default;
  virtual Nanos now() = 0;
  virtual void sleepUntil(Nanos deadline) = 0;
  void sleepFor(Nanos span) { sleepUntil(now() + span); }
};

Clock& systemClock();

// Asks for real-time priority for the calling thread, and returns whether the system gave it.
bool askForRealTime();

// Wakes once a period, on absolute deadlines, so that lateness does not add up.
class Pacer {
 public:
  explicit Pacer(Clock& clock) : clock_(clock), deadline_(clock.now()) {}

  // Returns how late it woke.
  Nanos wait() {
    deadline_ += kPeriod;
    clock_.sleepUntil(deadline_);
    const Nanos late = clock_.now() - deadline_;
    // A burst of old ticks would tell the device nothing new.
    if (late > 4 * kPeriod) deadline_ += late - late % kPeriod;
    return late;
  }

  void restart() { deadline_ = clock_.now(); }

 private:
  Clock& clock_;
  Nanos deadline_;
};

}  // namespace decant
