#include "core/operators/ShownTypes.h"

#include <algorithm>

#include <QRegularExpression>

namespace tomo {
namespace {

bool lacksType(const Tensor& tensor)
{
    const TensorType& type = tensor.type();
    return !tensor.isOrdering() && tensor.literalText().isEmpty() && type.otherElement.isEmpty()
        && (type.element == ElementType::Unknown || !type.shape || !elementCount(*type.shape));
}

/// Each view asks, and the graph does again whenever a group opens.
bool lacksTypes(const Model& model)
{
    struct Answer {
        bool lacks;
    };
    const auto ask = [&] { return std::make_shared<Answer>(Answer{std::ranges::any_of(model.tensors, lacksType)}); };
    return model.cached<Answer>(ask)->lacks;
}

} // namespace

QString logicalText(TensorType type)
{
    if (type.logicalShape)
        type.shape = type.logicalShape;
    return type.text();
}

ShownTypes::ShownTypes(const Model& model, const Assumptions& assumptions, Progress& progress)
    : m_model(&model)
    , m_assumes(!assumptions.isEmpty())
    , m_types(m_assumes || lacksTypes(model) ? typesOf(model, assumptions, progress) : nullptr)
{
}

bool ShownTypes::usesInference(TensorId tensor) const
{
    return m_types && (m_assumes || lacksType((*m_model)[tensor]));
}

TensorType ShownTypes::type(TensorId tensor) const
{
    return usesInference(tensor) ? m_types->type(tensor) : (*m_model)[tensor].type();
}

bool ShownTypes::isUnknown(TensorId tensor) const
{
    const auto saysNothing = [](const TensorType& type) { return !type.shape && type.element == ElementType::Unknown; };
    return usesInference(tensor) ? saysNothing(m_types->type(tensor)) : saysNothing((*m_model)[tensor].type());
}

QString ShownTypes::text(TensorId tensor) const
{
    return usesInference(tensor) ? m_types->text(tensor) : (*m_model)[tensor].type().text();
}

QString ShownTypes::shortText(TensorId tensor) const
{
    constexpr qsizetype roomInLabel = 22;
    static const QRegularExpression laterWords(R"(([A-Za-z]{2,})_[A-Za-z_]+(?=.* ))");
    static const QRegularExpression longWord(R"(([A-Za-z]{3})[A-Za-z]{4,}(?=.* ))");
    if (const TensorType& stored = (*m_model)[tensor].type(); stored.logicalShape && !usesInference(tensor))
        return logicalText(stored);
    QString whole = text(tensor);
    return whole.size() <= roomInLabel || !usesInference(tensor)
        ? whole
        : whole.replace(laterWords, "\\1").replace(longWord, "\\1.");
}

QString ShownTypes::mark(TensorId tensor) const
{
    return !isInferred(tensor) ? QString() : m_assumes ? Text::tr("assumed") : Text::tr("inferred");
}

QString ShownTypes::markedText(TensorId tensor) const
{
    return isInferred(tensor) ? text(tensor) + " (" + mark(tensor) + ')' : text(tensor);
}

} // namespace tomo
