// The part of libusb-1.0's binary interface that we use. It is declared here and loaded at run time, so that
// building needs only a compiler. test/libusb_double.cpp checks it against libusb's own header.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#if defined(_WIN32)
#include <winsock2.h>
#define DECANT_USB_CALL __stdcall
#else
#include <sys/time.h>
#define DECANT_USB_CALL
#endif

namespace decant::usb {

constexpr int kErrorIo = -1;
constexpr int kErrorAccess = -3;
constexpr int kErrorNoDevice = -4;
constexpr int kErrorNotFound = -5;
constexpr int kErrorBusy = -6;
constexpr int kErrorTimeout = -7;
constexpr int kErrorNotSupported = -12;

constexpr int kCompleted = 0;
constexpr int kCancelled = 3;
constexpr int kGone = 5;
constexpr unsigned char kBulk = 2;

struct Descriptor {
  std::uint8_t head[8];
  std::uint16_t vendor;
  std::uint16_t product;
  std::uint8_t tail[6];
};

struct Transfer {
  void* handle;
  std::uint8_t flags;
  unsigned char endpoint;
  unsigned char type;
  unsigned timeout;
  int status;
  int length;
  int actualLength;
  void(DECANT_USB_CALL* callback)(Transfer*);
  void* user;
  unsigned char* buffer;
  int isoPackets;
};

// Contexts, devices and handles are opaque pointers.
struct Api {
  int(DECANT_USB_CALL* init)(void** context);
  void(DECANT_USB_CALL* exit)(void* context);
  std::ptrdiff_t(DECANT_USB_CALL* getDeviceList)(void* context, void*** list);
  void(DECANT_USB_CALL* freeDeviceList)(void** list, int unreference);
  int(DECANT_USB_CALL* getDeviceDescriptor)(void* device, Descriptor* descriptor);
  int(DECANT_USB_CALL* open)(void* device, void** handle);
  void(DECANT_USB_CALL* close)(void* handle);
  int(DECANT_USB_CALL* kernelDriverActive)(void* handle, int number);
  int(DECANT_USB_CALL* detachKernelDriver)(void* handle, int number);
  int(DECANT_USB_CALL* claimInterface)(void* handle, int number);
  int(DECANT_USB_CALL* releaseInterface)(void* handle, int number);
  int(DECANT_USB_CALL* controlTransfer)(void* handle, std::uint8_t type, std::uint8_t request,
                                        std::uint16_t value, std::uint16_t index, unsigned char* data,
                                        std::uint16_t size, unsigned timeout);
  int(DECANT_USB_CALL* bulkTransfer)(void* handle, unsigned char endpoint, unsigned char* data, int size,
                                     int* moved, unsigned timeout);
  Transfer*(DECANT_USB_CALL* allocTransfer)(int isoPackets);
  void(DECANT_USB_CALL* freeTransfer)(Transfer* transfer);
  int(DECANT_USB_CALL* submitTransfer)(Transfer* transfer);
  int(DECANT_USB_CALL* cancelTransfer)(Transfer* transfer);
  int(DECANT_USB_CALL* handleEvents)(void* context, timeval* timeout, int* completed);
};

// Fills `api` from the library at `path`, or with an empty path from the system's own. It stays loaded.
bool load(const std::string& path, Api& api);

}  // namespace decant::usb
