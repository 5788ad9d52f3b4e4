#include "core/formats/mindir/Schema.h"

#include <QStringList>
#include <array>

namespace tomo::mindir {
namespace {

constexpr std::array elementsByDataType = {
    ElementType::Unknown,    ElementType::Float32,  ElementType::UInt8,   ElementType::Int8,   ElementType::UInt16,
    ElementType::Int16,      ElementType::Int32,    ElementType::Int64,   ElementType::String, ElementType::Bool,
    ElementType::Float16,    ElementType::Float64,  ElementType::UInt32,  ElementType::UInt64, ElementType::Complex64,
    ElementType::Complex128, ElementType::BFloat16, ElementType::Float64, ElementType::Int4,
};

} // namespace

QString nameOfKind(Kind kind)
{
    if (kind != Kind::Undefined && kind <= Kind::BFloat16)
        return nameOf(elementsByDataType[static_cast<std::size_t>(kind)]);
    static const QStringList names = {"tensor",   "graph",      "tensor",     "tuple",      "list",     "dict",
                                      "UMonad",   "IOMonad",    "None",       "function",   "function", "function",
                                      "function", "CSR tensor", "COO tensor", "row tensor", "class",    "namespace",
                                      "symbol",   "null",       "map tensor", "functor",    "scalar",   "scalar graph"};
    return names.value(static_cast<int>(kind) - static_cast<int>(Kind::Tensor));
}

TensorType typeOfElement(std::int64_t dataType)
{
    if (dataType < 0 || dataType >= std::ssize(elementsByDataType))
        return {.otherElement = "type " + QString::number(dataType)};
    return {.element = elementsByDataType[dataType]};
}

std::int64_t dataTypeOf(ElementType element)
{
    const auto* found = std::ranges::find(elementsByDataType, element);
    return found == elementsByDataType.end() ? 0 : found - elementsByDataType.begin();
}

std::int64_t dataTypeNamed(const QString& name)
{
    const auto* found = std::ranges::find(elementsByDataType, name, [](ElementType type) { return nameOf(type); });
    return found == elementsByDataType.end() ? 0 : dataTypeOf(*found);
}

QString shortWeightName(const QString& name)
{
    return name.mid(name.indexOf(':') + 1);
}

QString variablesFolderOf(const QString& mainName)
{
    QString name = mainName.mid(mainName.lastIndexOf('/') + 1);
    // "net.mindir" must not take the folder of "net_graph.mindir", which may lie beside it.
    return (name.endsWith(graphFileEnding) ? name.chopped(graphFileEnding.size()) : name.replace('.', '_'))
        + "_variables";
}

} // namespace tomo::mindir
