#pragma once

// Before Qt, whose macro "slots" is a name in Python's headers.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "core/bytes/Progress.h"
#include "core/model/Model.h"

#include <future>

namespace nanobind::detail {

template <>
struct type_caster<QString> {
    NB_TYPE_CASTER(QString, const_name("str"))

    bool from_python(handle text, std::uint32_t, cleanup_list*) noexcept
    {
        Py_ssize_t size = 0;
        const char* utf8 = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
        if (utf8)
            value = QString::fromUtf8(utf8, size);
        else
            PyErr_Clear();
        return utf8 != nullptr;
    }
    static handle from_cpp(const QString& text, rv_policy, cleanup_list*) noexcept
    {
        const QByteArray utf8 = text.toUtf8();
        return PyUnicode_FromStringAndSize(utf8.constData(), utf8.size());
    }
};

template <>
struct type_caster<QStringList> : list_caster<QStringList, QString> {};

} // namespace nanobind::detail

namespace tomo::python {

namespace nb = nanobind;

struct OpenModel {
    ModelPtr model;
};

/// Raises _core.Failure if there is no value.
template <typename T>
T valueOf(Result<T> result)
{
    if (!result) {
        const Error& error = result.error();
        PyErr_SetObject(nb::module_::import_("tomograph._core").attr("Failure").ptr(),
                        nb::make_tuple(error.text(), error.code, error.file, error.offset).ptr());
        throw nb::python_error();
    }
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// Does `work` without the interpreter's lock. Ctrl-C cancels it through `progress`.
template <typename Work>
auto unlocked(Progress& progress, Work work)
{
    auto result = std::async(std::launch::async, std::move(work));
    const auto isReady = [&] {
        const nb::gil_scoped_release release;
        return result.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
    };
    while (!isReady()) {
        if (PyErr_CheckSignals() != 0) {
            progress.cancel();
            {
                const nb::gil_scoped_release release;
                result.wait();
            }
            throw nb::python_error();
        }
    }
    return valueOf(result.get());
}

nb::object objectOf(const Value& value);
/// The elements with their type and shape, in place where the file has them as NumPy does; otherwise an .npy file.
nb::object arrayObjectOf(const ModelPtr& model, WeightId weight, bool isLogical, bool isReal);

void bindModel(nb::module_& module);
void bindCall(nb::module_& module);

} // namespace tomo::python
