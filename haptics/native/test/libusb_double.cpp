// The double as a shared library with libusb's own names and types, for tests of the built addon in a real
// process. FALCON_PORT is a `Port`'s number. FALCON_LOG names a file that gains a line, "on" or "off",
// whenever the motors change between the two. With FALCON_CRASH set, it crashes inside a tick once the motors
// are on.
#include <fcntl.h>
#include <libusb-1.0/libusb.h>
#include <unistd.h>

#include <cstdlib>
#include <utility>

#include "../simulator/double.h"

namespace {

using namespace decant;

static_assert(sizeof(usb::Descriptor) == sizeof(libusb_device_descriptor));
static_assert(offsetof(usb::Descriptor, vendor) == offsetof(libusb_device_descriptor, idVendor));
static_assert(offsetof(usb::Descriptor, product) == offsetof(libusb_device_descriptor, idProduct));
static_assert(sizeof(usb::Transfer) == sizeof(libusb_transfer));
#define SAME_PLACE(ours, theirs) \
  static_assert(offsetof(usb::Transfer, ours) == offsetof(libusb_transfer, theirs))
SAME_PLACE(handle, dev_handle);
SAME_PLACE(flags, flags);
SAME_PLACE(endpoint, endpoint);
SAME_PLACE(type, type);
SAME_PLACE(timeout, timeout);
SAME_PLACE(status, status);
SAME_PLACE(length, length);
SAME_PLACE(actualLength, actual_length);
SAME_PLACE(callback, callback);
SAME_PLACE(user, user_data);
SAME_PLACE(buffer, buffer);
SAME_PLACE(isoPackets, num_iso_packets);
static_assert(usb::kErrorIo == LIBUSB_ERROR_IO && usb::kErrorAccess == LIBUSB_ERROR_ACCESS &&
              usb::kErrorNoDevice == LIBUSB_ERROR_NO_DEVICE &&
              usb::kErrorNotFound == LIBUSB_ERROR_NOT_FOUND && usb::kErrorBusy == LIBUSB_ERROR_BUSY &&
              usb::kErrorTimeout == LIBUSB_ERROR_TIMEOUT &&
              usb::kErrorNotSupported == LIBUSB_ERROR_NOT_SUPPORTED &&
              usb::kBulk == LIBUSB_TRANSFER_TYPE_BULK && usb::kCompleted == LIBUSB_TRANSFER_COMPLETED &&
              usb::kCancelled == LIBUSB_TRANSFER_CANCELLED && usb::kGone == LIBUSB_TRANSFER_NO_DEVICE);

const usb::Api& api() { return simulator::Double::api(); }
usb::Transfer* ours(libusb_transfer* transfer) { return reinterpret_cast<usb::Transfer*>(transfer); }

// NOLINTNEXTLINE(concurrency-mt-unsafe): nothing in these tests changes the environment.
const char* setting(const char* name) { return std::getenv(name); }

int logged(void* handle, int result) {
  static bool wasOn = false;
  static bool crashes = setting("FALCON_CRASH") != nullptr;
  const bool on = static_cast<simulator::Double*>(handle)->board.request().values != falcon::Counts{};
  if (std::exchange(wasOn, on) != on && setting("FALCON_LOG") != nullptr) {
    const int file = open(setting("FALCON_LOG"), O_WRONLY | O_APPEND | O_CREAT, 0600);
    if (write(file, on ? "on\n" : "off\n", on ? 3 : 4) < 0) std::abort();
    close(file);
  }
  if (on && std::exchange(crashes, false)) __builtin_trap();
  return result;
}

}  // namespace

extern "C" {

int libusb_init(libusb_context** context) {
  auto* simulated = new simulator::Double(systemClock());
  if (const char* port = setting("FALCON_PORT")) simulated->port = static_cast<simulator::Port>(*port - '0');
  *context = reinterpret_cast<libusb_context*>(simulated);
  return 0;
}
void libusb_exit(libusb_context* context) { delete reinterpret_cast<simulator::Double*>(context); }
ssize_t libusb_get_device_list(libusb_context* context, libusb_device*** list) {
  return api().getDeviceList(context, reinterpret_cast<void***>(list));
}
void libusb_free_device_list(libusb_device** /*list*/, int /*unreference*/) {}
int libusb_get_device_descriptor(libusb_device* device, libusb_device_descriptor* descriptor) {
  return api().getDeviceDescriptor(device, reinterpret_cast<usb::Descriptor*>(descriptor));
}
int libusb_open(libusb_device* device, libusb_device_handle** handle) {
  return api().open(device, reinterpret_cast<void**>(handle));
}
void libusb_close(libusb_device_handle* handle) { api().close(handle); }
int libusb_kernel_driver_active(libusb_device_handle* handle, int number) {
  return api().kernelDriverActive(handle, number);
}
int libusb_detach_kernel_driver(libusb_device_handle* handle, int number) {
  return api().detachKernelDriver(handle, number);
}
int libusb_claim_interface(libusb_device_handle* handle, int number) {
  return api().claimInterface(handle, number);
}
int libusb_release_interface(libusb_device_handle* handle, int number) {
  return api().releaseInterface(handle, number);
}
int libusb_control_transfer(libusb_device_handle* handle, uint8_t type, uint8_t request, uint16_t value,
                            uint16_t index, unsigned char* data, uint16_t size, unsigned timeout) {
  return api().controlTransfer(handle, type, request, value, index, data, size, timeout);
}
int libusb_bulk_transfer(libusb_device_handle* handle, unsigned char endpoint, unsigned char* data, int size,
                         int* moved, unsigned timeout) {
  return logged(handle, api().bulkTransfer(handle, endpoint, data, size, moved, timeout));
}
libusb_transfer* libusb_alloc_transfer(int packets) {
  return reinterpret_cast<libusb_transfer*>(api().allocTransfer(packets));
}
void libusb_free_transfer(libusb_transfer* transfer) { api().freeTransfer(ours(transfer)); }
int libusb_submit_transfer(libusb_transfer* transfer) {
  return logged(ours(transfer)->handle, api().submitTransfer(ours(transfer)));
}
int libusb_cancel_transfer(libusb_transfer* transfer) { return api().cancelTransfer(ours(transfer)); }
int libusb_handle_events_timeout_completed(libusb_context* context, timeval* timeout, int* completed) {
  return api().handleEvents(context, timeout, completed);
}
}
