#pragma once

#include <atomic>
#include <cstdint>

#include "channels.h"
#include "clock.h"
#include "device.h"
#include "safety.h"
#include "scene.h"

namespace decant {

// Force ends this long after the last sign of life, which leaves time to reach the motors within 100 ms.
constexpr Nanos kSilence = 80 * kMillisecond;
// A share of libnifalcon's counts per newton, which nobody has measured and which may be twice too many.
constexpr double kUncalibratedScale = 0.4;

// Why there is no force, if there is none. haptics/enums.ts names these in the same order.
enum class Hold : std::uint8_t { kNone, kNoDevice, kNotHomed, kStopped, kNotFinite, kLostTrack, kSilent };

struct Reading {
  Grip grip;
  Vec3 force;
  unsigned buttons = 0;
  unsigned homedLegs = 0;
  Hold hold = Hold::kNoDevice;
  std::uint64_t ticks = 0;
};

struct TraceSample {
  Nanos time = 0;
  Nanos late = 0;
  Nanos cost = 0;
  Vec3 position;
  Vec3 force;
};

// Reads a device, sums the effects, and writes the force. It owns no thread: `run` is the body of one.
class Servo {
 public:
  Servo(Device& device, Clock& clock) : device_(device), clock_(clock), pacer_(clock) {}

  // For one controlling thread.
  void setEffect(std::size_t slot, const Effect& effect) { scene_.set(slot, effect); }
  void setForce(Vec3 force) { direct_.post(force); }
  void setCap(double newtons) { cap_ = newtons; }
  void setScale(double scale) { scale_ = scale; }
  void keepAlive() { aliveUntil_ = clock_.now() + kSilence; }
  void lapse() { aliveUntil_ = 0; }
  void resume() { stopped_ = false; }
  bool stopped() const { return stopped_; }
  Reading reading() { return readings_.latest(); }
  void trace(bool on) { tracing_ = on; }
  bool nextTraceSample(TraceSample& sample) { return trace_.pop(sample); }
  std::uint64_t takeDropped() { return dropped_.exchange(0); }

  // For any thread, and for a signal handler.
  void stop() { stopped_ = true; }
  void quit() { quit_ = true; }
  // After `stop`, once this is false the motors are off and stay off.
  bool pushing() const { return pushing_; }

  // For the servo's thread. A step is one period, or one try at connecting.
  void run();
  void step();
  void release();

 private:
  void tick(Nanos now);
  Vec3 follow(Nanos now);
  Hold holdAt(Nanos now);

  Device& device_;
  Clock& clock_;
  Pacer pacer_;
  Safety safety_;
  Sample sample_;
  Reading reading_;
  bool connected_ = false;
  bool tracking_ = false;
  double easedCap_ = kDefaultCap;
  double easedScale_ = kUncalibratedScale;
  Nanos lastTick_ = 0;
  Nanos lastNews_ = 0;
  Nanos retryAt_ = 0;

  std::atomic<bool> stopped_{false};
  std::atomic<bool> quit_{false};
  std::atomic<bool> pushing_{false};
  std::atomic<bool> tracing_{false};
  std::atomic<Nanos> aliveUntil_{0};
  std::atomic<double> cap_{kDefaultCap};
  std::atomic<double> scale_{kUncalibratedScale};
  std::atomic<std::uint64_t> dropped_{0};
  Mailbox<Vec3> direct_;
  Mailbox<Reading> readings_;
  Scene scene_;
  Ring<TraceSample, 4096> trace_;
};

}  // namespace decant
