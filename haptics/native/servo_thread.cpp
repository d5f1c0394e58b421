#include "servo_thread.h"

#include "exits.h"

namespace decant {

ServoThread::ServoThread(Servo& servo) : servo_(servo) {
  if (!guardExits(servo)) return;
  thread_ = std::thread([this] {
    becomeServoThread(servo_);
    realTime_ = askForRealTime();
    servo_.run();
  });
}

ServoThread::~ServoThread() {
  if (!running()) return;
  servo_.stop();
  servo_.quit();
  thread_.join();
  unguardExits(servo_);
}

std::vector<Nanos> measureBareLoop(std::size_t ticks) {
  std::vector<Nanos> lateness(ticks);
  std::thread([&lateness] {
    askForRealTime();
    Pacer pacer(systemClock());
    for (Nanos& late : lateness) late = pacer.wait();
  }).join();
  return lateness;
}

}  // namespace decant
