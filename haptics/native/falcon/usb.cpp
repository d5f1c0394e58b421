#include "usb.h"

#include <vector>

#if defined(_WIN32)
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace decant::usb {
namespace {

#if defined(_WIN32)

std::vector<std::string> usualNames() { return {"libusb-1.0.dll"}; }

void* openLibrary(const std::string& name) {
  std::wstring wide(name.size() + 1, L'\0');
  MultiByteToWideChar(CP_UTF8, 0, name.c_str(), -1, wide.data(), static_cast<int>(wide.size()));
  // Beside the program or in the system's folder, and never in whatever folder we were started from.
  return LoadLibraryExW(wide.c_str(), nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
}

void* symbol(void* library, const char* name) {
  return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(library), name));
}

#else

std::vector<std::string> usualNames() {
#if defined(__APPLE__)
  return {"/opt/homebrew/lib/libusb-1.0.0.dylib", "/usr/local/lib/libusb-1.0.0.dylib",
          "/opt/local/lib/libusb-1.0.0.dylib"};
#else
  return {"libusb-1.0.so.0"};
#endif
}

void* openLibrary(const std::string& name) { return dlopen(name.c_str(), RTLD_NOW | RTLD_LOCAL); }
void* symbol(void* library, const char* name) { return dlsym(library, name); }

#endif

bool bindAll(void* library, Api& api) {
  const auto bind = [library](auto*& function, const char* name) {
    function = reinterpret_cast<std::remove_reference_t<decltype(function)>>(symbol(library, name));
    return function != nullptr;
  };
  return bind(api.init, "libusb_init") && bind(api.exit, "libusb_exit") &&
         bind(api.getDeviceList, "libusb_get_device_list") &&
         bind(api.freeDeviceList, "libusb_free_device_list") &&
         bind(api.getDeviceDescriptor, "libusb_get_device_descriptor") && bind(api.open, "libusb_open") &&
         bind(api.close, "libusb_close") && bind(api.kernelDriverActive, "libusb_kernel_driver_active") &&
         bind(api.detachKernelDriver, "libusb_detach_kernel_driver") &&
         bind(api.claimInterface, "libusb_claim_interface") &&
         bind(api.releaseInterface, "libusb_release_interface") &&
         bind(api.controlTransfer, "libusb_control_transfer") &&
         bind(api.bulkTransfer, "libusb_bulk_transfer") && bind(api.allocTransfer, "libusb_alloc_transfer") &&
         bind(api.freeTransfer, "libusb_free_transfer") &&
         bind(api.submitTransfer, "libusb_submit_transfer") &&
         bind(api.cancelTransfer, "libusb_cancel_transfer") &&
         bind(api.handleEvents, "libusb_handle_events_timeout_completed");
}

}  // namespace

bool load(const std::string& path, Api& api) {
  for (const std::string& name : path.empty() ? usualNames() : std::vector{path}) {
    void* library = openLibrary(name);
    if (library != nullptr && bindAll(library, api)) return true;
  }
  api = {};
  return false;
}

}  // namespace decant::usb
