#pragma once

#include <array>
#include <atomic>

#include "channels.h"
#include "device.h"

namespace decant {

// Stands for a device at the far end of a haptic_v1 link, so that a remote grip gets the same effects and the
// same safety. Its owner brings positions. Forces go out from the servo's own thread, which can still send a
// zero when JavaScript cannot.
class Relay final : public Device {
 public:
  ~Relay() override;

  // For one controlling thread. `sendTo` takes its own copy of a socket, or with -1 lets go. It returns false
  // where that cannot be done, and the owner must then send the forces itself.
  void place(Vec3 position) { samples_.post({position, true, 0, kAllLegs, 1}); }
  bool sendTo(int socket);

  void connect(const std::atomic<bool>& /*quit*/) override { link = Link::kConnected; }
  bool read(Sample& sample) override;
  void write(Vec3 force, double scale, bool stopped) override;
  bool slack() const override { return socket_ < 0 || (sentZero_ && unsent_ == 0); }
  void disconnect() override;

 private:
  static constexpr int kNoChange = -2;
  void flush();

  Mailbox<Sample> samples_;
  std::atomic<int> offered_{kNoChange};
  int socket_ = -1;
  unsigned ticks_ = 0;
  bool sentZero_ = true;
  std::size_t unsent_ = 0;
  std::array<char, 300> record_{};
};

}  // namespace decant
