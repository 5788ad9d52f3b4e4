#include "core/analysis/Macs.h"

#include <QHash>
#include <cmath>

namespace tomo {
namespace {

using Figure = std::optional<std::uint64_t>;

enum class Work : std::uint8_t { Unknown, None, Convolution, Deconvolution, Dense, MatrixProduct, Recurrence };

struct MacRule {
    Work work = Work::Unknown;
    bool channelsLast = false; ///< Otherwise the shapes or a stated layout have to tell.
};

// Names are in lower case, without underscores and without the endings that formats add to a name.
constexpr char operatorsWithoutMacs[] =
    "abs acos acosh activation add addn aipp aippconfig all and any argmax argmaxwithvalue argmin argminwithvalue "
    "ascenddequant ascendquant ascendrequant asin asinh assert assign assignadd assignsub assignvariable atan atan2 "
    "atanh atomicaddrclean averagepool averagepool2d avgpool avgpool3d adaptiveavgpool2d adaptivemaxpool2d batchnorm "
    "batchnormalization batchtospace batchtospacend biasadd bitcast bitshift bitwiseand bitwiseor bitwisexor "
    "bninference broadcastargs broadcastto cast castlike castt ceil celu clamp clip clipbyvalue compress concat "
    "concatenate concatenation constant constantofshape cos cosh crop cropandresize cumsum densify depend "
    "depthtospace dequantize dequantizelinear div dropout dynamicquantizelinear dynamicupdateslice eltwise elu "
    "embeddinglookup equal erf exp expand expanddims eyelike fakequant fastgelu fill flatten floor floordiv floormod "
    "fusedbatchnorm gather gatherelements gathernd gelu globalaveragepool globallppool globalmaxpool greater "
    "greaterequal greaterorequal groupnorm hardmax hardsigmoid hardswish hsigmoid hswish identity instancenorm "
    "instancenormalization isinf isnan l2normalization l2normalize l2pool2d layernorm layernormalization leakyrelu "
    "less lessequal lessorequal load localresponsenormalization log log1p logicaland logicalnot logicalor logistic "
    "logsoftmax lppool lrn makelist maketuple max maximum maxpool maxpool2d maxpool3d maxpoolwithargmax mean "
    "memcpyaddrasync memcpyasync memset merge min minimum mirrorpad mish mod mul nchw2nhwc neg nhwc2nchw "
    "nonmaxsuppression nonzero noop not notequal onehot oneslike or pack pad permute pooling pow power prelu "
    "quantdtypecast quantize quantizelinear range rank readvariable realdiv reciprocal recv reduce reduceall "
    "reduceany reducel1 reducel2 reducelogsum reducelogsumexp reducemax reducemean reducemin reduceprod reducesum "
    "reducesumsquare relu relu0to1 relu6 relun1to1 reshape resize resizebilinear resizenearestneighbor reverse "
    "reversesequence rightshift rmsnorm rope round rsqrt scalaradd scalarmul scale scatter scatterelements scatternd "
    "segmentsum select selu send shape shrink sigmoid sign silu sin sinh size slice softmax softplus softsign "
    "spacetobatch spacetobatchnd spacetodepth sparsetodense split splitv sqrt square squareddifference squeeze stack "
    "stopgradient streamactive streamswitch streamswitchn stridedslice sub sum swish switch tan tanh tensoradd "
    "tensormove tensorshape thresholdedrelu tile topk transdata transpose trilu tuplegetitem unique unpack unsqueeze "
    "unstack cacheupdate updatestate upsample upsamplenearest3d varhandle where xor zeroslike";

const QHash<QString, MacRule>& macRules()
{
    static const QHash<QString, MacRule> rules = [] {
        QHash<QString, MacRule> table;
        const auto add = [&](MacRule rule, const char* names) {
            for (const QString& name : QString::fromLatin1(names).split(' '))
                table.insert(name, rule);
        };
        add({Work::None}, operatorsWithoutMacs);
        add({Work::Convolution},
            "conv conv2d conv3d convolution convolutiondepthwise convinteger qlinearconv fusedconv depthwiseconv2d "
            "depthwiseconv2dnative conv2dcompress quantizedconvolution quantizedconvolutiondepthwise");
        add({Work::Convolution, true}, "CONV_2D CONV_3D DEPTHWISE_CONV_2D Conv2DFusion");
        add({Work::Deconvolution},
            "convtranspose conv2dtranspose conv3dtranspose deconvolution deconv2d dedepthwiseconv2d "
            "conv2dbackpropinput conv3dbackpropinput depthwiseconv2dbackpropinput");
        add({Work::Deconvolution, true}, "TRANSPOSE_CONV CONV_3D_TRANSPOSE Conv2dTransposeFusion");
        add({Work::Dense}, "fullyconnected fullconnection fullyconnection innerproduct dense quantizedfullconnection");
        add({Work::MatrixProduct},
            "matmul matmulext batchmatmul batchmatmulext gemm fusedgemm fusedmatmul matmulinteger qlinearmatmul");
        add({Work::Recurrence},
            "lstm gru rnn svdf unidirectionalsequencelstm unidirectionalsequencernn bidirectionalsequencelstm "
            "bidirectionalsequencernn");
        return table;
    }();
    return rules;
}

MacRule macRuleOf(const QString& type)
{
    const QHash<QString, MacRule>& rules = macRules();
    if (const auto exact = rules.find(type); exact != rules.end())
        return *exact;
    QString name = type.toLower().remove('_');
    for (const QStringView prefix : {u"s-prim-", u"stablehlo"}) {
        if (name.startsWith(prefix))
            name.remove(0, prefix.size());
    }
    for (const QStringView ending : {u"fusion", u"d", u"v2", u"v3", u"v4", u"v5"}) {
        if (name.endsWith(ending) && !rules.contains(name))
            name.chop(ending.size());
    }
    return rules.value(name);
}

struct MacOperand {
    Shape shape;
    std::uint64_t count = 0;
    QString layout;
    bool isWeight = false;
};

std::optional<MacOperand> macOperandAt(const Model& model, std::span<const Port> ports, std::size_t position)
{
    if (position >= ports.size() || ports[position].tensor == TensorId::None)
        return std::nullopt;
    const Port& port = ports[position];
    const Tensor& source = model[model.resolved(port.tensor)];
    const bool isWeight = source.weight() != WeightId::None;
    const TensorType& own = model[port.tensor].type();
    const TensorType& type = isWeight ? model[source.weight()].type()
        : port.seenAs()               ? *port.seenAs()
        : own.shape                   ? own
                                      : source.type();
    const auto& shape = logicalShapeOf(type);
    const Figure count = shape ? elementCount(*shape) : std::nullopt;
    if (count.value_or(0) == 0)
        return std::nullopt;
    return MacOperand{*shape, *count, type.logicalLayout.isEmpty() ? type.layout : type.logicalLayout, isWeight};
}

Figure checkedProduct(std::uint64_t left, std::uint64_t right)
{
    std::uint64_t product = 0;
    return __builtin_mul_overflow(left, right, &product) ? std::nullopt : Figure(product);
}

/// Every value of the filter is applied once at each position of `map`: the result, or a deconvolution's input.
Figure filterMacs(const MacOperand& map, const MacOperand& filter, bool channelsLast)
{
    if (map.shape.size() < 3 || filter.shape.size() < 3)
        return std::nullopt;
    const auto rank = static_cast<qsizetype>(map.shape.size());
    std::int64_t channels = 0;
    if (channelsLast)
        channels = map.shape.back();
    else if (map.layout.size() == rank && map.layout.count('C') == 1 && map.layout.startsWith('N'))
        channels = map.shape[map.layout.indexOf('C')];
    // A layout can be a mere default, so the filter has the last word.
    if (channels == 0 || filter.count % channels != 0) {
        if (filter.shape[0] == map.shape[1] || filter.shape[0] == map.shape.back())
            channels = filter.shape[0];
        else if (filter.shape.back() == map.shape.back())
            channels = map.shape.back();
        else
            return std::nullopt;
    }
    return checkedProduct(map.count / channels, filter.count);
}

Figure deconvolutionMacs(const Model& model, const Node& node, bool channelsLast)
{
    // Formats order the map, the filter and the result's size in every possible way.
    std::vector<MacOperand> operands;
    for (std::size_t position = 0; position < 3; ++position) {
        if (auto operand = macOperandAt(model, node.inputs(), position); operand && operand->shape.size() >= 3)
            operands.push_back(std::move(*operand));
    }
    if (operands.size() < 2)
        return std::nullopt;
    const bool startsWithSize = node.type().contains(u"TRANSPOSE");
    const std::size_t filter = operands[0].isWeight || (startsWithSize && !operands[1].isWeight) ? 0 : 1;
    return filterMacs(operands[1 - filter], operands[filter], channelsLast);
}

/// K of an M×K by K×N product, from the three counts. That holds whichever operands are transposed.
Figure innerLength(std::uint64_t left, std::uint64_t right, std::uint64_t result)
{
    const double square = static_cast<double>(left) * static_cast<double>(right) / static_cast<double>(result);
    const auto length = static_cast<std::uint64_t>(std::round(std::sqrt(std::min(square, 1e36))));
    const bool fits = length > 0 && left % length == 0 && right % length == 0
        && checkedProduct(left / length, right / length) == result;
    return fits ? Figure(length) : std::nullopt;
}

Figure productMacs(const MacOperand& left, const MacOperand& right, const MacOperand& result, bool isBatched)
{
    const auto matrix = [](const MacOperand& operand) {
        return static_cast<std::uint64_t>(operand.shape.back()) * operand.shape[operand.shape.size() - 2];
    };
    Figure length;
    if (isBatched && (left.shape.size() == 1 || right.shape.size() == 1))
        length = left.shape.size() == 1 ? left.count : right.count;
    else if (isBatched && std::min({left.shape.size(), right.shape.size(), result.shape.size()}) >= 2)
        length = innerLength(matrix(left), matrix(right), matrix(result));
    if (!length)
        length = innerLength(left.count, right.count, result.count);
    return length ? checkedProduct(result.count, *length) : std::nullopt;
}

/// Each weight matrix is applied once for each time step and batch entry.
Figure recurrenceMacs(const Model& model, const Node& node)
{
    const auto input = macOperandAt(model, node.inputs(), 0);
    const auto first = macOperandAt(model, node.inputs(), 1);
    const auto second = macOperandAt(model, node.inputs(), 2);
    if (!input || !second || input->shape.empty())
        return std::nullopt;
    const std::uint64_t steps = input->count / input->shape.back();
    if (first && first->shape.size() == 3 && second->shape.size() == 3) {
        // All gates in two weights, [direction, gates × hidden, input] and [direction, gates × hidden, hidden].
        const bool fits = first->isWeight && first->shape[2] == input->shape.back()
            && first->shape[1] == second->shape[1] && first->count <= UINT64_MAX - second->count;
        return fits ? checkedProduct(steps, first->count + second->count) : std::nullopt;
    }
    std::uint64_t values = 0;
    for (std::size_t position = 1; position < node.inputs().size(); ++position) {
        const auto operand = macOperandAt(model, node.inputs(), position);
        if (operand && operand->isWeight && operand->shape.size() == 2
            && __builtin_add_overflow(values, operand->count, &values))
            return std::nullopt;
    }
    return second->isWeight && values > 0 ? checkedProduct(steps, values) : std::nullopt;
}

} // namespace

const std::optional<Shape>& logicalShapeOf(const TensorType& type)
{
    return type.logicalShape ? type.logicalShape : type.shape;
}

std::optional<std::uint64_t> macsOf(const Model& model, const Node& node)
{
    const MacRule rule = node.role() == NodeRole::Operator ? macRuleOf(node.type()) : MacRule{Work::None};
    if (rule.work == Work::Unknown || rule.work == Work::None)
        return rule.work == Work::None ? Figure(0) : std::nullopt;
    if (rule.work == Work::Deconvolution)
        return deconvolutionMacs(model, node, rule.channelsLast);
    if (rule.work == Work::Recurrence)
        return recurrenceMacs(model, node);

    const auto result = macOperandAt(model, node.outputs(), 0);
    const auto second = macOperandAt(model, node.inputs(), node.type().startsWith(u"QLinear") ? 3 : 1);
    if (!result || !second)
        return std::nullopt;
    if (rule.work == Work::Convolution)
        return filterMacs(*result, *second, rule.channelsLast);
    const auto first = macOperandAt(model, node.inputs(), 0);
    return first ? productMacs(*first, *second, *result, rule.work == Work::MatrixProduct) : std::nullopt;
}

bool multipliesWeights(const Node& node)
{
    const Work work = macRuleOf(node.type()).work;
    return work != Work::Unknown && work != Work::None && work != Work::Deconvolution;
}

} // namespace tomo
