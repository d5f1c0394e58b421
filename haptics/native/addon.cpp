// The Node-API face of the servo. haptics/native.ts types it, and haptics/servo.ts checks what it is given.
#include <napi.h>

#include <memory>
#include <utility>

#include "exits.h"
#include "falcon/falcon.h"
#include "relay.h"
#include "servo_thread.h"
#include "simulator/double.h"

namespace decant {
namespace {

using Call = const Napi::CallbackInfo&;

// Anything that is not a number becomes NaN, for which the thread gives no force.
double numberAt(Call call, std::size_t index) {
  return call[index].IsNumber() ? call[index].As<Napi::Number>().DoubleValue() : std::nan("");
}

Vec3 vectorAt(Call call, std::size_t index) {
  return {numberAt(call, index), numberAt(call, index + 1), numberAt(call, index + 2)};
}

// A whole number below `limit`, or else `limit` itself.
std::uint32_t indexAt(Call call, std::size_t index, std::uint32_t limit) {
  const double value = numberAt(call, index);
  return value >= 0 && value < limit ? static_cast<std::uint32_t>(value) : limit;
}

std::string textAt(Call call, std::size_t index) {
  return call[index].IsString() ? call[index].As<Napi::String>().Utf8Value() : "";
}

Napi::Value arrayOf(Napi::Env env, const std::vector<double>& values) {
  auto array = Napi::Float64Array::New(env, values.size());
  std::copy(values.begin(), values.end(), array.Data());
  return array;
}

// A device with its servo running. The members go in this order so that the thread ends first.
struct Rig {
  std::unique_ptr<simulator::Double> simulated;
  std::unique_ptr<Device> device;
  Relay* relay = nullptr;
  std::unique_ptr<Servo> servo;
  std::unique_ptr<ServoThread> thread;
};

std::unique_ptr<Rig> makeRig(const std::string& kind, const std::string& library, falcon::Bytes firmware) {
  auto rig = std::make_unique<Rig>();
  Clock& clock = systemClock();
  if (kind == "falcon") {
    usb::Api api{};
    usb::load(library, api);
    rig->device = std::make_unique<falcon::Falcon>(api, nullptr, clock, std::move(firmware));
  } else if (kind == "simulated") {
    rig->simulated = std::make_unique<simulator::Double>(clock);
    rig->device = std::make_unique<falcon::Falcon>(simulator::Double::api(), rig->simulated.get(), clock,
                                                   simulator::madeUpFirmware());
  } else {
    auto relay = std::make_unique<Relay>();
    rig->relay = relay.get();
    rig->device = std::move(relay);
  }
  rig->servo = std::make_unique<Servo>(*rig->device, clock);
  rig->thread = std::make_unique<ServoThread>(*rig->servo);
  return rig;
}

class NativeServo : public Napi::ObjectWrap<NativeServo> {
 public:
  static Napi::Function define(Napi::Env env) {
    return DefineClass(
        env, "NativeServo",
        {method<setEffect>("setEffect"), method<setForce>("setForce"), method<setLimits>("setLimits"),
         method<keepAlive>("keepAlive"), method<lapse>("lapse"), method<setStopped>("setStopped"),
         method<read>("read"), method<trace>("trace"), method<steer>("steer"), method<setPort>("setPort"),
         method<place>("place"), method<sendTo>("sendTo"), InstanceMethod<&NativeServo::close>("close")});
  }

  explicit NativeServo(Call call) : ObjectWrap(call) {
    falcon::Bytes firmware;
    if (call[2].IsTypedArray()) {
      const auto bytes = call[2].As<Napi::Uint8Array>();
      firmware.assign(bytes.Data(), bytes.Data() + bytes.ByteLength());
    }
    rig_ = makeRig(textAt(call, 0), textAt(call, 1), std::move(firmware));
    if (rig_->thread->running()) return;
    Napi::RangeError::New(call.Env(),
                          "There may be at most " + std::to_string(kMaxServos) + " servos at once.")
        .ThrowAsJavaScriptException();
  }

 private:
  template <auto Body>
  static PropertyDescriptor method(const char* name) {
    return InstanceMethod<&NativeServo::whileOpen<Body>>(name);
  }

  template <auto Body>
  Napi::Value whileOpen(Call call) {
    if (!rig_) {
      Napi::Error::New(call.Env(), "This servo has been closed.").ThrowAsJavaScriptException();
    } else if constexpr (std::is_void_v<decltype(Body(*rig_, call))>) {
      Body(*rig_, call);
    } else {
      return Body(*rig_, call);
    }
    return call.Env().Undefined();
  }

  void close(Call /*call*/) { rig_.reset(); }

  static void setEffect(Rig& rig, Call call) {
    constexpr auto kKinds = static_cast<std::uint32_t>(Kind::kContainer) + 1;
    const std::size_t slot = indexAt(call, 0, kMaxEffects);
    Effect effect{static_cast<Kind>(indexAt(call, 1, kKinds) % kKinds), indexAt(call, 2, UINT32_MAX)};
    for (std::size_t i = 0; i < effect.values.size() && 3 + i < call.Length(); i++) {
      effect.values[i] = numberAt(call, 3 + i);
    }
    if (slot < kMaxEffects) rig.servo->setEffect(slot, effect);
  }

  static void setForce(Rig& rig, Call call) { rig.servo->setForce(vectorAt(call, 0)); }

  static void setLimits(Rig& rig, Call call) {
    rig.servo->setCap(numberAt(call, 0));
    rig.servo->setScale(numberAt(call, 1));
  }

  static void keepAlive(Rig& rig, Call /*call*/) {
    rearmExits();
    rig.servo->keepAlive();
  }

  static void lapse(Rig& rig, Call /*call*/) { rig.servo->lapse(); }

  static void setStopped(Rig& rig, Call call) {
    if (call[0].ToBoolean()) rig.servo->stop();
    else rig.servo->resume();
  }

  static Napi::Value read(Rig& rig, Call call) {
    const Reading now = rig.servo->reading();
    const auto& [position, velocity] = now.grip;
    const auto number = [](auto value) { return static_cast<double>(value); };
    return arrayOf(call.Env(),
                   {position.x, position.y, position.z, velocity.x, velocity.y, velocity.z, now.force.x,
                    now.force.y, now.force.z, number(now.buttons), number(now.homedLegs), number(now.hold),
                    number(rig.device->link.load()), rig.device->progress, number(rig.thread->realTime()),
                    number(now.ticks), number(rig.servo->stopped())});
  }

  // The count of dropped samples, and then nine numbers for each tick.
  static Napi::Value trace(Rig& rig, Call call) {
    rig.servo->trace(call[0].ToBoolean());
    std::vector<double> values{static_cast<double>(rig.servo->takeDropped())};
    for (TraceSample tick; rig.servo->nextTraceSample(tick);) {
      values.insert(values.end(),
                    {seconds(tick.time), seconds(tick.late), seconds(tick.cost), tick.position.x,
                     tick.position.y, tick.position.z, tick.force.x, tick.force.y, tick.force.z});
    }
    return arrayOf(call.Env(), values);
  }

  static void steer(Rig& rig, Call call) {
    // Firm, so that a heavy glass stays near the pointer.
    simulator::Hand hand{vectorAt(call, 0), 2500, 45};
    hand.buttons = indexAt(call, 3, 16);
    if (rig.simulated && isFinite(hand.goal)) rig.simulated->steer(hand);
  }

  static void setPort(Rig& rig, Call call) {
    constexpr auto kLast = static_cast<std::uint32_t>(simulator::Port::kBusy);
    if (rig.simulated) rig.simulated->port = static_cast<simulator::Port>(indexAt(call, 0, kLast));
  }

  static void place(Rig& rig, Call call) {
    if (rig.relay != nullptr) rig.relay->place(vectorAt(call, 0));
  }

  static Napi::Value sendTo(Rig& rig, Call call) {
    const int socket = numberAt(call, 0) >= 0 ? static_cast<int>(indexAt(call, 0, INT32_MAX)) : -1;
    return Napi::Boolean::New(call.Env(), rig.relay != nullptr && rig.relay->sendTo(socket));
  }

  std::unique_ptr<Rig> rig_;
};

class BareLoop : public Napi::AsyncWorker {
 public:
  static Napi::Value start(Call call) {
    // It deletes itself when it has finished.
    auto* loop = new BareLoop(call.Env(), indexAt(call, 0, 60'000));
    loop->Queue();
    return loop->result_.Promise();
  }

 private:
  BareLoop(Napi::Env env, std::size_t ticks) : AsyncWorker(env), result_(env), ticks_(ticks) {}

  void Execute() override {
    for (const Nanos late : measureBareLoop(ticks_)) lateness_.push_back(seconds(late));
  }
  void OnOK() override { result_.Resolve(arrayOf(Env(), lateness_)); }

  Napi::Promise::Deferred result_;
  std::size_t ticks_;
  std::vector<double> lateness_;
};

Napi::Object init(Napi::Env env, Napi::Object exports) {
  exports["NativeServo"] = NativeServo::define(env);
  exports["bareLoop"] = Napi::Function::New<BareLoop::start>(env);
  exports["stopAll"] = Napi::Function::New(env, [](Call /*call*/) { stopAll(); });
  return exports;
}

}  // namespace
}  // namespace decant

using decant::init;
NODE_API_MODULE(servo, init)
