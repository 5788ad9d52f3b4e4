#include "python/binding/Binding.h"

#include "core/export/TensorFile.h"

#include <QBuffer>

namespace tomo::python {
namespace {

/// It keeps the mapping or the buffer alive.
nb::object readOnlyArrayOf(const Bytes& bytes)
{
    const nb::capsule owner(new Bytes(bytes), [](void* kept) noexcept { delete static_cast<Bytes*>(kept); });
    return nb::ndarray<nb::numpy, const std::uint8_t, nb::ndim<1>>(bytes.data(), {bytes.size()}, owner).cast();
}

} // namespace

nb::object objectOf(const Value& value)
{
    const auto convert = []<typename T>(const T& held) -> nb::object {
        if constexpr (std::is_same_v<T, std::monostate>) {
            return nb::none();
        } else if constexpr (std::is_same_v<T, Bytes>) {
            return nb::bytes(held.charData(), held.size());
        } else if constexpr (std::is_same_v<T, Value::List>) {
            nb::list list;
            for (const Value& each : held)
                list.append(objectOf(each));
            return list;
        } else if constexpr (std::is_same_v<T, Attributes>) {
            nb::dict map;
            for (const Attribute& each : held)
                map[nb::cast(each.name)] = objectOf(each.value);
            return map;
        } else {
            return nb::cast(held);
        }
    };
    return std::visit(convert, value.data());
}

nb::object arrayObjectOf(const ModelPtr& model, WeightId weight, bool isLogical, bool isReal)
{
    Progress progress;
    const TensorValues values =
        unlocked(progress, [&] { return valuesToExport(*model, weight, {.logical = isLogical, .real = isReal}); });
    const bool isPlain = values.isNumeric() && numpyTypeOf(values.element()) == values.element() && values.count() > 0;
    if (const auto stored = isPlain ? values.contiguous() : std::nullopt)
        return nb::make_tuple(readOnlyArrayOf(*stored), nameOf(values.element()),
                              std::vector(values.shape().begin(), values.shape().end()), values.notes());
    const Bytes npy = unlocked(progress, [&] {
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        return writeNpy(file, values, [&](std::int64_t) { return !progress.isCancelled(); }).map([&] {
            return Bytes(file.data());
        });
    });
    return nb::make_tuple(readOnlyArrayOf(npy), nb::none(), nb::list(), values.notes());
}

} // namespace tomo::python
