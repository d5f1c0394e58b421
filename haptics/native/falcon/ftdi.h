#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "../clock.h"
#include "../device.h"
#include "packets.h"
#include "usb.h"

namespace decant::falcon {

constexpr std::uint16_t kVendor = 0x0403;
constexpr std::uint16_t kProduct = 0xCB48;
constexpr unsigned char kEndpointOut = 0x02;
constexpr unsigned char kEndpointIn = 0x81;
// Each USB packet from the chip has up to this many bytes, of which the first two are its own status.
constexpr int kUsbPacket = 64;
constexpr int kStatusBytes = 2;

// A vendor request to the FT232R.
struct Setting {
  std::uint8_t request;
  std::uint16_t value;
  bool operator==(const Setting& other) const { return request == other.request && value == other.value; }
};

constexpr Setting kPurgeRx{0x00, 0x0001};
constexpr Setting kPurgeTx{0x00, 0x0002};
constexpr Setting kDtrLow{0x01, 0x0100};
constexpr Setting kDtrHigh{0x01, 0x0101};
constexpr Setting kRtsLow{0x01, 0x0200};
constexpr Setting kNoFlowControl{0x02, 0x0000};
constexpr Setting kGreetingBaud{0x03, 0x4138};  // 9,600
constexpr Setting kUploadBaud{0x03, 0x0015};    // 142,857
constexpr Setting kNormalBaud{0x03, 0x0002};    // 1,500,000
constexpr Setting k8N1{0x04, 0x0008};
constexpr Setting kSlowLatency{0x09, 16};
constexpr Setting kFastLatency{0x09, 1};

using Bytes = std::vector<std::uint8_t>;

// The serial bridge in front of the Falcon's processor. Setting up uses calls that wait. Streaming does not:
// a read and a write that each waited for their USB frame would halve the rate.
class Ftdi {
 public:
  // With no context, it makes its own.
  Ftdi(const usb::Api& api, void* context, Clock& clock);
  ~Ftdi();
  Ftdi(const Ftdi&) = delete;
  Ftdi& operator=(const Ftdi&) = delete;

  // Claims the first Falcon that is free.
  Link open();
  void close();
  bool gone() const { return gone_; }
  Clock& clock() { return clock_; }

  bool apply(std::initializer_list<Setting> settings);
  bool enterNormalMode() { return apply({kFastLatency, kNormalBaud, kPurgeRx, kPurgeTx}); }
  bool send(Bytes bytes);
  // Returns what has come once there are `wanted` bytes, or when the time is up.
  Bytes receive(std::size_t wanted, Nanos patience);

  bool startStream(ReplyParser& parser);
  // Feeds the parser whatever has arrived.
  void pump(long microseconds = 0);
  // Returns false if the last packet is still on its way.
  bool post(const Packet& packet);
  // Whether the last packet that was posted has reached the chip.
  bool delivered() const { return delivered_; }
  void endStream();

 private:
  struct Lane {
    Ftdi* owner = nullptr;
    usb::Transfer* transfer = nullptr;
    bool busy = false;
    std::array<unsigned char, std::size_t{4} * kUsbPacket> buffer{};
  };

  static void DECANT_USB_CALL onTransfer(usb::Transfer* transfer);
  Link claim(void* device);
  bool submit(Lane& lane, unsigned char endpoint, std::size_t size, unsigned timeout);
  bool succeeded(int result);

  usb::Api api_;
  void* context_;
  bool ownsContext_;
  Clock& clock_;
  void* handle_ = nullptr;
  bool gone_ = false;
  bool delivered_ = true;
  ReplyParser* parser_ = nullptr;
  // The first writes. The others read, several deep, since the chip sends a packet every millisecond.
  std::array<Lane, 5> lanes_{};
};

}  // namespace decant::falcon
