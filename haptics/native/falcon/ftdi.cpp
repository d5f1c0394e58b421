#include "ftdi.h"

#include <algorithm>

namespace decant::falcon {
namespace {

constexpr std::uint8_t kVendorOut = 0x40;
// In milliseconds.
constexpr unsigned kControlTimeout = 1000;
constexpr unsigned kBulkTimeout = 50;

template <typename Take>
void forEachDataByte(const unsigned char* buffer, int size, Take take) {
  for (int i = 0; i < size; i++) {
    if (i % kUsbPacket >= kStatusBytes) take(buffer[i]);
  }
}

Link causeOf(int error) {
  switch (error) {
    case usb::kErrorAccess: return Link::kNoPermission;
    case usb::kErrorBusy: return Link::kBusy;
    // Windows gives these when the device is bound to FTDI's or Novint's driver, and not to WinUSB.
    case usb::kErrorNotSupported:
    case usb::kErrorNotFound: return Link::kWrongDriver;
    case usb::kErrorNoDevice: return Link::kAbsent;
    default: return Link::kNoReply;
  }
}

}  // namespace

Ftdi::Ftdi(const usb::Api& api, void* context, Clock& clock)
    : api_(api), context_(context), ownsContext_(context == nullptr), clock_(clock) {}

Ftdi::~Ftdi() {
  close();
  for (const Lane& lane : lanes_) {
    if (lane.transfer != nullptr && !lane.busy) api_.freeTransfer(lane.transfer);
  }
  if (ownsContext_ && context_ != nullptr) api_.exit(context_);
}

Link Ftdi::open() {
  close();
  if (api_.init == nullptr) return Link::kNoLibusb;
  // libusb does not start on a computer with no USB at all.
  if (context_ == nullptr && api_.init(&context_) != 0) {
    context_ = nullptr;
    return Link::kAbsent;
  }
  void** devices = nullptr;
  const std::ptrdiff_t count = api_.getDeviceList(context_, &devices);
  Link link = Link::kAbsent;
  for (std::ptrdiff_t i = 0; i < count && link != Link::kConnected; i++) {
    usb::Descriptor found{};
    const bool described = api_.getDeviceDescriptor(devices[i], &found) == 0;
    if (described && found.vendor == kVendor && found.product == kProduct) link = claim(devices[i]);
  }
  if (count >= 0) api_.freeDeviceList(devices, 1);
  gone_ = false;
  if (link != Link::kConnected || (apply({kPurgeRx, kPurgeTx}) && enterNormalMode())) return link;
  close();
  return Link::kNoReply;
}

Link Ftdi::claim(void* device) {
  void* handle = nullptr;
  if (const int error = api_.open(device, &handle)) return causeOf(error);
  Link link = Link::kConnected;
  if (api_.kernelDriverActive(handle, 0) == 1 && api_.detachKernelDriver(handle, 0) != 0) {
    link = Link::kWrongDriver;
  } else if (const int error = api_.claimInterface(handle, 0)) {
    link = causeOf(error);
  }
  if (link == Link::kConnected) handle_ = handle;
  else api_.close(handle);
  return link;
}

void Ftdi::close() {
  if (handle_ == nullptr) return;
  endStream();
  api_.releaseInterface(handle_, 0);
  api_.close(handle_);
  handle_ = nullptr;
}

bool Ftdi::succeeded(int result) {
  gone_ = gone_ || result == usb::kErrorNoDevice;
  return result >= 0;
}

bool Ftdi::apply(std::initializer_list<Setting> settings) {
  return std::all_of(settings.begin(), settings.end(), [this](Setting setting) {
    return succeeded(api_.controlTransfer(handle_, kVendorOut, setting.request, setting.value, 0, nullptr, 0,
                                          kControlTimeout));
  });
}

bool Ftdi::send(Bytes bytes) {
  const int size = static_cast<int>(bytes.size());
  int moved = 0;
  return succeeded(api_.bulkTransfer(handle_, kEndpointOut, bytes.data(), size, &moved, kBulkTimeout)) &&
         moved == size;
}

Bytes Ftdi::receive(std::size_t wanted, Nanos patience) {
  Bytes bytes;
  std::array<unsigned char, 512> buffer{};
  for (const Nanos deadline = clock_.now() + patience; bytes.size() < wanted && clock_.now() < deadline;) {
    int moved = 0;
    const int result = api_.bulkTransfer(handle_, kEndpointIn, buffer.data(), static_cast<int>(buffer.size()),
                                         &moved, kBulkTimeout);
    if (!succeeded(result) && result != usb::kErrorTimeout) break;
    forEachDataByte(buffer.data(), moved, [&bytes](std::uint8_t byte) { bytes.push_back(byte); });
  }
  return bytes;
}

bool Ftdi::startStream(ReplyParser& parser) {
  for (Lane& lane : lanes_) {
    lane.owner = this;
    if (lane.transfer == nullptr) lane.transfer = api_.allocTransfer(0);
    if (lane.transfer == nullptr) return false;
  }
  parser_ = &parser;
  delivered_ = true;
  pump();
  return !gone_;
}

bool Ftdi::submit(Lane& lane, unsigned char endpoint, std::size_t size, unsigned timeout) {
  *lane.transfer = {handle_, 0,          endpoint, usb::kBulk,         timeout, 0, static_cast<int>(size),
                    0,       onTransfer, &lane,    lane.buffer.data(), 0};
  lane.busy = succeeded(api_.submitTransfer(lane.transfer));
  return lane.busy;
}

void DECANT_USB_CALL Ftdi::onTransfer(usb::Transfer* transfer) {
  Lane& lane = *static_cast<Lane*>(transfer->user);
  Ftdi& self = *lane.owner;
  lane.busy = false;
  self.gone_ = self.gone_ || transfer->status == usb::kGone;
  if (transfer->status != usb::kCompleted) return;
  if (transfer->endpoint == kEndpointOut) self.delivered_ = transfer->actualLength == transfer->length;
  else if (self.parser_ != nullptr) {
    forEachDataByte(transfer->buffer, transfer->actualLength,
                    [&self](std::uint8_t byte) { self.parser_->feed(byte); });
  }
}

void Ftdi::pump(long microseconds) {
  timeval wait{0, static_cast<decltype(timeval::tv_usec)>(microseconds)};
  api_.handleEvents(context_, &wait, nullptr);
  for (std::size_t i = 1; i < lanes_.size() && parser_ != nullptr && !gone_; i++) {
    if (!lanes_[i].busy) submit(lanes_[i], kEndpointIn, lanes_[i].buffer.size(), 0);
  }
}

bool Ftdi::post(const Packet& packet) {
  Lane& lane = lanes_[0];
  if (lane.busy) return false;
  std::copy(packet.begin(), packet.end(), lane.buffer.begin());
  delivered_ = false;
  return submit(lane, kEndpointOut, packet.size(), kBulkTimeout);
}

void Ftdi::endStream() {
  parser_ = nullptr;
  // A write is left to finish or time out: half a packet would spoil the zero that follows it.
  for (std::size_t i = 1; i < lanes_.size(); i++) {
    if (lanes_[i].busy) api_.cancelTransfer(lanes_[i].transfer);
  }
  const auto busy = [](const Lane& lane) { return lane.busy; };
  for (int tries = 0; tries < 1000 && std::any_of(lanes_.begin(), lanes_.end(), busy); tries++) pump(1000);
}

}  // namespace decant::falcon
