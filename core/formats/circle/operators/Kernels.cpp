#include "core/formats/circle/operators/Kernels.h"

#include <QHash>
#include <algorithm>

namespace tomo::circle {
namespace {

struct KernelRow {
    const char* types;
    /// f: float32, b: bool, i: int32, l: int64. With a scale, q: int8, u: uint8, s: int16. Capitals are those without.
    const char* elements;
    std::size_t lowestRank = 0;
    std::size_t highestRank = 6;
    std::size_t operandCount = 0; ///< Where the kind has optional operands that the kernel needs.
};

// clang-format off
constexpr KernelRow kernelRows[] = {
    {"CEIL COS FLOOR ROUND SIN SQRT SQUARE ATAN2", "f"},
    {"LOG RSQRT EXP", "fqs"},
    {"ABS", "fqsi"},
    {"NEG ZEROS_LIKE", "fil"},
    {"SIGN POW FLOOR_DIV FLOOR_MOD", "fi", 0, 4},
    {"ELU", "fq"},
    {"GELU HARD_SWISH RELU_0_TO_1 RELU_N1_TO_1", "fqu"},
    {"LEAKY_RELU LOGISTIC RELU RELU6 TANH", "fqus"},
    {"SOFTMAX", "fqus", 1},
    {"LOG_SOFTMAX", "fqu", 1},
    {"PRELU", "fqu", 0, 4},
    {"L2_NORMALIZATION", "fqu", 1, 4},
    {"LOCAL_RESPONSE_NORMALIZATION L2_POOL_2D", "f", 4, 4},
    {"ADD SUB MUL", "fqusil"},
    {"DIV", "fi", 0, 5},
    {"SQUARED_DIFFERENCE", "fqi"},
    {"MAXIMUM MINIMUM", "fqusil", 0, 5},
    {"ADD_N", "fi"},
    {"EQUAL NOT_EQUAL", "fquilb", 0, 4},
    {"GREATER GREATER_EQUAL LESS LESS_EQUAL", "fquil", 0, 4},
    {"LOGICAL_AND LOGICAL_NOT LOGICAL_OR", "b", 0, 4},
    {"REDUCE_ALL REDUCE_ANY", "b"},
    {"BITWISE_XOR RIGHT_SHIFT", "i", 0, 4},
    {"SELECT SELECT_V2", "fqusilb", 0, 5},
    {"MEAN SUM REDUCE_MAX REDUCE_MIN", "fqusil"},
    {"REDUCE_PROD", "fil"},
    {"CUMSUM", "fil", 1, 6, 2},
    {"ARG_MAX ARG_MIN", "fquib", 1, 6, 2},
    {"TOPK_V2", "fquil", 1},
    {"UNIQUE", "fil", 1, 1},
    {"CONV_2D", "fqus", 4, 4, 3},
    {"DEPTHWISE_CONV_2D", "fqus", 4, 4, 3},
    {"TRANSPOSE_CONV", "fqus", 4, 4},
    {"CONV_3D CONV_3D_TRANSPOSE", "f", 5, 5},
    {"FULLY_CONNECTED", "fqus", 1},
    {"BATCH_MATMUL", "fq", 2, 5},
    {"AVERAGE_POOL_2D MAX_POOL_2D RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR", "fqus", 4, 4},
    {"DEPTH_TO_SPACE SPACE_TO_DEPTH", "fquil", 4, 4},
    {"BATCH_TO_SPACE_ND SPACE_TO_BATCH_ND", "fqusil", 3, 4},
    {"SQUEEZE EXPAND_DIMS SHAPE RANK", "fqusilbQUS", 0, 8},
    {"RESHAPE TRANSPOSE BROADCAST_TO", "fqusilbQUS", 0, 6, 2},
    {"CONCATENATION GATHER TILE REVERSE_V2", "fqusilb", 1},
    {"PACK", "fqusil"},
    {"UNPACK SPLIT GATHER_ND", "fqusi", 1},
    {"SPLIT_V", "fqusi", 1, 6, 3},
    {"SLICE", "fqusilb", 1, 5, 3},
    {"STRIDED_SLICE", "fqusilb", 1, 5, 4},
    {"PAD MIRROR_PAD", "fqusil", 1, 5},
    {"PADV2", "fqusil", 1, 5, 3},
    {"ONE_HOT", "il", 0, 6, 4},
    {"FILL", "il", 1, 1, 2},
    {"RANGE", "fi", 0, 0, 3},
    {"WHERE", "fbil", 1},
    {"MATRIX_DIAG MATRIX_SET_DIAG", "fil", 1},
    {"CAST", "fqusilbQUS", 0, 8},
    {"QUANTIZE", "fqus", 0, 8},
    {"DEQUANTIZE", "qush", 0, 8},
};
// clang-format on

const KernelRow* kernelRowOf(const QString& type)
{
    static const auto rows = [] {
        QHash<QString, const KernelRow*> byType;
        for (const KernelRow& row : kernelRows) {
            for (const QString& each : QString::fromLatin1(row.types).split(' '))
                byType.insert(each, &row);
        }
        return byType;
    }();
    return rows.value(type);
}

char letterOf(const KernelPort& port)
{
    using enum ElementType;
    static const std::map<ElementType, const char*> letters{{Float32, "ff"}, {Float16, "hh"}, {Bool, "bb"},
                                                            {Int32, "ii"},   {Int64, "ll"},   {Int8, "Qq"},
                                                            {UInt8, "Uu"},   {Int16, "Ss"}};
    const auto found = letters.find(port.type.element);
    return found == letters.end() ? '?' : found->second[port.scales ? 1 : 0];
}

bool isListed(const QString& word, const char* words)
{
    return QString::fromLatin1(words).split(' ').contains(word);
}

} // namespace

QStringList addableOperators()
{
    QStringList types;
    for (const KernelRow& row : kernelRows)
        types += QString::fromLatin1(row.types).split(' ');
    return types;
}

QString whyNoKernel(const KernelCall& call)
{
    const KernelRow* row = kernelRowOf(call.type);
    if (!row)
        return {};
    if (call.operands.size() < row->operandCount
        || (row->operandCount != 0 && call.operands[row->operandCount - 1].type.element == ElementType::Unknown))
        return Text::tr("The runtime needs %1 inputs for it.").arg(row->operandCount);
    const KernelPort& data = call.operands[call.data];
    if (!QByteArrayView(row->elements).contains(letterOf(data)))
        return Text::tr("The runtime has no %1 for %2.").arg(call.type, data.type.elementName());
    for (const std::size_t position : call.alike) {
        if (const KernelPort& other = call.operands[position]; letterOf(other) != letterOf(data))
            return Text::tr("The runtime has no %1 for %2.")
                .arg(call.type, data.type.elementName() + " + " + other.type.elementName());
    }
    const char result = letterOf(call.result);
    const char* results = isListed(call.type, "ARG_MAX ARG_MIN SHAPE") ? "il"
        : call.type == u"CAST"                                         ? "fhilbQUS"
        : call.type != u"QUANTIZE"                                     ? nullptr
        : letterOf(data) == 's'                                        ? "qs"
                                                                       : "qus";
    if (results && !QByteArrayView(results).contains(result))
        return Text::tr("Its result cannot be %1.").arg(call.result.type.elementName());
    return {};
}

QString whyNoRank(const KernelCall& call)
{
    const KernelRow* row = kernelRowOf(call.type);
    const std::optional<Shape>& shape = call.operands[call.data].type.shape;
    if (!row || !shape || (shape->size() >= row->lowestRank && shape->size() <= row->highestRank))
        return {};
    return Text::tr("The runtime has no %1 for %2.").arg(call.type, shapeText(*shape));
}

QString whyNoMultiplier(const KernelCall& call)
{
    const Quantization* input = call.operands[call.data].scales;
    if (!input || !call.result.scales)
        return {};
    const double output = call.result.scales->scales[0];
    const Quantization* second = call.operands.size() > 1 ? call.operands[1].scales : nullptr;
    const auto isWithin = [](double ratio, double lowest) { return ratio >= lowest && ratio < 256; };
    bool fits = true;
    if (second && isListed(call.type, "ADD SUB"))
        fits = isWithin(input->scales[0] / output, 0x1p-14) && isWithin(second->scales[0] / output, 0x1p-14);
    else if (second && isListed(call.type, "MUL CONV_2D DEPTHWISE_CONV_2D TRANSPOSE_CONV FULLY_CONNECTED BATCH_MATMUL"))
        fits = isWithin(input->scales[0] * std::ranges::max(second->scales) / output, 0x1p-32);
    return fits ? QString() : Text::tr("The scales of its inputs and of its result are too far apart for the runtime.");
}

Attributes usualOptionValues(const QString& type)
{
    if (type == u"SOFTMAX")
        return {{"beta", 1.0F}};
    if (type == u"LEAKY_RELU")
        return {{"alpha", 0.2F}};
    if (type == u"LOCAL_RESPONSE_NORMALIZATION")
        return {{"radius", 5}, {"bias", 1.0F}, {"alpha", 1.0F}, {"beta", 0.5F}};
    if (type == u"ONE_HOT")
        return {{"axis", -1}};
    if (isListed(type, "ADD SUB"))
        return {{"pot_scale_int16", false}};
    return {{"stride_w", 1}, {"stride_h", 1}, {"stride_d", 1}, {"epsilon", 1e-5F}};
}

} // namespace tomo::circle
