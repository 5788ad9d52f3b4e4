#include "core/formats/circle/operators/CircleVocabulary.h"

#include "core/formats/circle/operators/Kernels.h"
#include "core/formats/circle/operators/RuntimeRules.h"
#include "core/formats/circle/operators/Spellings.h"
#include "core/tensor/Elements.h"

namespace tomo::circle {
namespace {

class CircleVocabulary final : public ops::Vocabulary {
public:
    explicit CircleVocabulary(bool isTflite)
        : Vocabulary({builtinOperators}, {.staleShape = isTflite ? Severity::Warning : Severity::Error})
        , m_isTflite(isTflite)
    {
    }

    /// The names of built-in operators have no small letter.
    const ops::Binding* find(QStringView type) const override
    {
        const bool isCustom = std::ranges::any_of(type.left(100), [](QChar letter) { return letter.isLower(); });
        return findExactly(isCustom ? QString("custom:" + type.toString()) : type);
    }

    QStringList operatorTypes() const override
    {
        return addableOperators() + (m_isTflite ? QStringList() : QStringList{"INSTANCE_NORM", "RMS_NORM", "ROPE"});
    }

    Attributes attributes(const Model& model, NodeId node, const Attributes* /*caller*/) const override
    {
        Attributes all = model.attributes(node);
        const Attribute* options = findAttribute(all, u"custom_options");
        if (const Bytes* bytes = options ? options->value.get<Bytes>() : nullptr) {
            // MediaPipe stores the start of TFLite's C struct for a window.
            Attributes window{{"padding", bytes->read<std::int32_t>(0) == 1 ? "SAME" : "VALID"}};
            for (const char* name : {"stride_w", "stride_h", "filter_width", "filter_height"})
                window.push_back({name, bytes->read<std::int32_t>(4 * window.size())});
            return window;
        }
        return all;
    }

    std::optional<Shape> usualShape(const Model& model, TensorId tensor) const override
    {
        const Attributes fields = model.attributes(tensor);
        const Attribute* shape = findAttribute(fields, u"shape");
        return shape ? std::optional(ops::sizesOf(literal(shape->value).values)) : std::nullopt;
    }

    std::optional<Finding> check(const Model& model, NodeId node, ops::Operation& op) const override
    {
        if (m_isTflite)
            checkElements(op);
        if (op.violation())
            return Finding{*op.violation()};
        auto finding = checkQuantization(model, node, op);
        if (finding && !m_isTflite)
            finding->severity = Severity::Warning;
        return finding;
    }

    /// The kernel of a dense layer drops the values that fill no whole row.
    Severity severityOf(ops::Operation& op) const override
    {
        const ops::Dims* weights = op.shape("weights");
        const bool dropsValues = op.kind().name == "dense" && weights && weights->size() == 2 && !op.flag("keep_dims")
            && !(op.in("input").count() / weights->back()).is(0)
            && !(op.in("input").count() / weights->back() * weights->back()).sameAs(op.in("input").count());
        return dropsValues && m_isTflite ? Severity::Warning : Severity::Error;
    }

    std::optional<Severity> judgeElement(const ops::Kind& kind, ElementType inferred, ElementType stored) const override
    {
        const bool areIntegers =
            bitsOf(inferred) >= 8 && isInteger(inferred) && isInteger(stored) && stored != ElementType::Bool;
        if (!m_isTflite && (areIntegers || kind.name == "gather" || kind.name == "dequantize"))
            return std::nullopt;
        return judgeResultElement(kind, inferred, stored);
    }

    bool keepsStoredElement(const ops::Kind& kind) const override { return !overwritesElement(kind); }

    std::optional<Quantization> requiredQuantization(const ops::Kind& kind, ElementType element,
                                                     const Quantization* input) const override
    {
        return resultQuantization(kind, element, input);
    }

private:
    bool m_isTflite;
};

} // namespace

const ops::Vocabulary& circleVocabulary()
{
    static const CircleVocabulary vocabulary(false);
    return vocabulary;
}

const ops::Vocabulary& tfliteVocabulary()
{
    static const CircleVocabulary vocabulary(true);
    return vocabulary;
}

} // namespace tomo::circle
