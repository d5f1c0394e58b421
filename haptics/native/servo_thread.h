#pragma once

#include <atomic>
#include <thread>
#include <vector>

#include "servo.h"

namespace decant {

// Runs a servo for as long as it lives, and guards it against the end of the process.
class ServoThread {
 public:
  explicit ServoThread(Servo& servo);
  ~ServoThread();
  ServoThread(const ServoThread&) = delete;
  ServoThread& operator=(const ServoThread&) = delete;

  // False if there were too many servos to guard, in which case it never ran.
  bool running() const { return thread_.joinable(); }
  bool realTime() const { return realTime_; }

 private:
  Servo& servo_;
  std::atomic<bool> realTime_{false};
  std::thread thread_;
};

// The baseline for the benchmark: how late each tick of an empty loop wakes, at the same priority.
std::vector<Nanos> measureBareLoop(std::size_t ticks);

}  // namespace decant
