#include "clock.h"

#if defined(_WIN32)
#include <windows.h>

#include <chrono>
#elif defined(__APPLE__)
#include <mach/mach.h>
#include <mach/mach_time.h>
#include <mach/thread_policy.h>
#include <pthread.h>
#else
#include <pthread.h>
#include <sched.h>
#include <sys/prctl.h>

#include <cerrno>
#include <ctime>
#endif

namespace decant {
namespace {

#if defined(_WIN32)

class Timer {
 public:
  Timer() {
    // CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, from Windows 10 1803. An ordinary timer is good to 15 ms.
    constexpr DWORD kHighResolution = 0x2;
    handle = CreateWaitableTimerExW(nullptr, nullptr, kHighResolution, TIMER_ALL_ACCESS);
    if (handle == nullptr) handle = CreateWaitableTimerExW(nullptr, nullptr, 0, TIMER_ALL_ACCESS);
  }
  ~Timer() { CloseHandle(handle); }
  HANDLE handle;
};

class SystemClock final : public Clock {
 public:
  Nanos now() override {
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
  }

  // Windows' absolute timers follow the calendar, so each wait is worked out from the monotonic deadline.
  void sleepUntil(Nanos deadline) override {
    thread_local const Timer timer;
    LARGE_INTEGER due;
    due.QuadPart = (now() - deadline) / 100;
    if (due.QuadPart < 0 && SetWaitableTimer(timer.handle, &due, 0, nullptr, nullptr, FALSE)) {
      WaitForSingleObject(timer.handle, INFINITE);
    }
  }
};

#elif defined(__APPLE__)

mach_timebase_info_data_t timebase() {
  mach_timebase_info_data_t base;
  mach_timebase_info(&base);
  return base;
}

const mach_timebase_info_data_t kTimebase = timebase();

std::uint64_t machTime(Nanos time) {
  return static_cast<std::uint64_t>(time) * kTimebase.denom / kTimebase.numer;
}

class SystemClock final : public Clock {
 public:
  Nanos now() override {
    return static_cast<Nanos>(mach_absolute_time() * kTimebase.numer / kTimebase.denom);
  }
  void sleepUntil(Nanos deadline) override { mach_wait_until(machTime(deadline)); }
};

#else

constexpr Nanos kSecond = 1000 * kMillisecond;

class SystemClock final : public Clock {
 public:
  Nanos now() override {
    timespec time{};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * kSecond + time.tv_nsec;
  }

  void sleepUntil(Nanos deadline) override {
    const timespec time{static_cast<time_t>(deadline / kSecond), static_cast<long>(deadline % kSecond)};
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, nullptr) == EINTR) continue;
  }
};

#endif

}  // namespace

Clock& systemClock() {
  // Never destroyed: a servo's thread may still be ticking while the process ends.
  static auto* const clock = new SystemClock;
  return *clock;
}

bool askForRealTime() {
#if defined(_WIN32)
  return SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_TIME_CRITICAL) != 0;
#elif defined(__APPLE__)
  thread_time_constraint_policy_data_t policy;
  policy.period = static_cast<std::uint32_t>(machTime(kPeriod));
  policy.computation = static_cast<std::uint32_t>(machTime(kPeriod / 5));
  policy.constraint = static_cast<std::uint32_t>(machTime(kPeriod / 2));
  policy.preemptible = 1;
  return thread_policy_set(pthread_mach_thread_np(pthread_self()), THREAD_TIME_CONSTRAINT_POLICY,
                           reinterpret_cast<thread_policy_t>(&policy),
                           THREAD_TIME_CONSTRAINT_POLICY_COUNT) == KERN_SUCCESS;
#else
  // An ordinary thread's timers may otherwise be put off by 50 µs.
  prctl(PR_SET_TIMERSLACK, 1UL);
  sched_param priority{};
  // Below the kernel's interrupt threads, at 50, which carry our own USB traffic.
  priority.sched_priority = 40;
  return pthread_setschedparam(pthread_self(), SCHED_FIFO, &priority) == 0;
#endif
}

}  // namespace decant
