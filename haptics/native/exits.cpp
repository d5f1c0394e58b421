#include "exits.h"

#include <array>
#include <csignal>
#include <cstdlib>
#include <mutex>

#if defined(_WIN32)
#include <windows.h>
#else
#include <pthread.h>
#endif

namespace decant {
namespace {

constexpr Nanos kPatience = 200 * kMillisecond;

std::array<std::atomic<Servo*>, kMaxServos> guarded{};
// How many threads are in `stopAll`, and so may be holding a pointer from `guarded`.
std::atomic<int> stopping{0};
thread_local Servo* ownServo = nullptr;

}  // namespace

// It takes no lock and allocates nothing, unless it is a servo's own thread that has crashed.
void stopAll() {
  stopping++;
  for (auto& slot : guarded) {
    if (Servo* servo = slot) servo->stop();
  }
  // Nobody else can speak to this device. Calling libusb from here may fail, but there is nothing to lose.
  if (ownServo != nullptr) ownServo->release();
  Clock& clock = systemClock();
  const Nanos deadline = clock.now() + kPatience;
  for (auto& slot : guarded) {
    const Servo* servo = slot;
    while (servo != nullptr && servo->pushing() && clock.now() < deadline) clock.sleepFor(kPeriod);
  }
  stopping--;
}

namespace {

#if defined(_WIN32)

LPTOP_LEVEL_EXCEPTION_FILTER previousFilter = nullptr;

BOOL WINAPI onConsoleEvent(DWORD /*event*/) {
  stopAll();
  return FALSE;
}

LONG WINAPI onCrash(EXCEPTION_POINTERS* crash) {
  stopAll();
  return previousFilter != nullptr ? previousFilter(crash) : EXCEPTION_CONTINUE_SEARCH;
}

// Windows has already ended every other thread, so this one must send the zero. libusb may be in no state to
// do so, which is why haptics/native.ts calls `stopAll` before any exit that Node announces.
void onExit() {
  for (auto& slot : guarded) {
    Servo* servo = slot;
    if (servo != nullptr && servo->pushing()) servo->release();
  }
}

void arm() {
  static const bool armed = [] {
    // Our handlers must outlive a worker thread that loaded us.
    HMODULE self = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS,
                       reinterpret_cast<LPCWSTR>(&previousFilter), &self);
    previousFilter = SetUnhandledExceptionFilter(onCrash);
    std::signal(SIGABRT, [](int) { stopAll(); });
    return SetConsoleCtrlHandler(onConsoleEvent, TRUE) != 0;
  }();
  static_cast<void>(armed);
}

#else

constexpr std::array kFaults{SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGSYS, SIGABRT};
// The usual ones that end or suspend a process. SIGUSR1 only starts Node's debugger.
constexpr std::array kRequests{SIGINT,    SIGTERM, SIGHUP,  SIGQUIT, SIGUSR2, SIGALRM, SIGPIPE,
                               SIGVTALRM, SIGXCPU, SIGXFSZ, SIGTSTP, SIGTTIN, SIGTTOU};
std::array<struct sigaction, NSIG> previous{};

void onExit() { stopAll(); }

// Hands the signal on to whoever had it before. A real fault needs no raising: it happens again on return.
void onSignal(int number, siginfo_t* info, void* /*context*/) {
  stopAll();
  sigaction(number, &previous[static_cast<std::size_t>(number)], nullptr);
  const bool repeats = number == SIGSEGV || number == SIGBUS || number == SIGILL || number == SIGFPE;
  const bool sent = info->si_code <= 0 || info->si_code == SI_USER;
  if (sent || !repeats) static_cast<void>(raise(number));
}

void armSignal(int number, bool onlyIfFatal = false) {
  struct sigaction now {};
  sigaction(number, nullptr, &now);
  if (now.sa_sigaction == onSignal || now.sa_handler == SIG_IGN || (onlyIfFatal && now.sa_handler != SIG_DFL))
    return;
  previous[static_cast<std::size_t>(number)] = now;
  struct sigaction ours {};
  ours.sa_sigaction = onSignal;
  ours.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
  sigfillset(&ours.sa_mask);
  sigaction(number, &ours, nullptr);
}

void arm() {
  for (const int number : kFaults) armSignal(number);
  for (const int number : kRequests) armSignal(number);
  // The rest are rare, and whoever handles one, such as a profiler, does so often and means to carry on.
  static const bool rareOnesArmed = [] {
    armSignal(SIGPROF, true);
#if defined(__linux__)
    for (const int number : {SIGIO, SIGPWR, SIGSTKFLT}) armSignal(number, true);
    for (int number = SIGRTMIN; number <= SIGRTMAX; number++) armSignal(number, true);
#endif
    return true;
  }();
  static_cast<void>(rareOnesArmed);
}

#endif

}  // namespace

void rearmExits() {
  // Worker threads may each have servos.
  static std::mutex arming;
  const std::lock_guard lock(arming);
  arm();
}

bool guardExits(Servo& servo) {
  static const bool registered = std::atexit(onExit) == 0;
  rearmExits();
  for (auto& slot : guarded) {
    Servo* empty = nullptr;
    if (registered && slot.compare_exchange_strong(empty, &servo)) return true;
  }
  return false;
}

void unguardExits(Servo& servo) {
  for (auto& slot : guarded) {
    if (slot == &servo) slot = nullptr;
  }
  while (stopping > 0) systemClock().sleepFor(kPeriod);
}

void becomeServoThread(Servo& servo) {
  ownServo = &servo;
#if !defined(_WIN32)
  sigset_t requests;
  sigfillset(&requests);
  for (const int number : kFaults) sigdelset(&requests, number);
  pthread_sigmask(SIG_BLOCK, &requests, nullptr);
#endif
}

}  // namespace decant
