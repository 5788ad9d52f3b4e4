#include "core/formats/circle/Operators.h"

namespace tomo::circle {
namespace {

struct TraitsRow {
    const char* types;
    const char* inputs;
    const char* outputs = "";
    int imageInput = -1;
    const char* weightLayout = "";
};

constexpr TraitsRow traitsRows[] = {
    {"CONV_2D", "input filter bias", "", 0, "OHWI"},
    {"DEPTHWISE_CONV_2D", "input filter bias", "", 0, "IHWO"},
    {"TRANSPOSE_CONV", "output_shape filter input bias", "", 2, "OHWI"},
    {"CONV_3D", "input filter bias"},
    {"CONV_3D_TRANSPOSE", "output_shape filter input bias"},
    {"FULLY_CONNECTED", "input weights bias", "", -1, "OI"},
    {"AVERAGE_POOL_2D MAX_POOL_2D L2_POOL_2D SPACE_TO_DEPTH DEPTH_TO_SPACE", "input", "", 0},
    {"RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR", "input size", "", 0},
    {"ADD SUB MUL DIV POW MAXIMUM MINIMUM FLOOR_DIV FLOOR_MOD SQUARED_DIFFERENCE BATCH_MATMUL EQUAL NOT_EQUAL LESS "
     "LESS_EQUAL GREATER GREATER_EQUAL LOGICAL_AND LOGICAL_OR",
     "x y"},
    {"MEAN SUM REDUCE_MAX REDUCE_MIN REDUCE_PROD REDUCE_ANY REDUCE_ALL ARG_MAX ARG_MIN EXPAND_DIMS CUMSUM REVERSE_V2",
     "input axis"},
    {"RESHAPE BROADCAST_TO", "input shape"},
    {"TRANSPOSE", "input permutation"},
    {"PAD PADV2 MIRROR_PAD", "input paddings value"},
    {"PRELU", "input alpha"},
    {"GATHER GATHER_ND", "input indices"},
    {"SCATTER_ND", "indices updates shape"},
    {"EMBEDDING_LOOKUP", "ids table"},
    {"SLICE", "input begin size"},
    {"STRIDED_SLICE", "input begin end strides"},
    {"DYNAMIC_UPDATE_SLICE", "input update start"},
    {"SPLIT", "axis input"},
    {"SPLIT_V", "input sizes axis"},
    {"TILE", "input multiples"},
    {"FILL", "shape value"},
    {"RANGE", "start limit delta"},
    {"ONE_HOT", "indices depth on_value off_value"},
    {"SELECT SELECT_V2", "condition x y"},
    {"IF", "condition"},
    {"SPACE_TO_BATCH_ND", "input block_shape paddings"},
    {"BATCH_TO_SPACE_ND", "input block_shape crops"},
    {"TOPK_V2", "input k", "values indices"},
    {"UNIQUE", "input", "values indices"},
    {"NON_MAX_SUPPRESSION_V4", "boxes scores max_count iou_threshold score_threshold", "indices count"},
    {"NON_MAX_SUPPRESSION_V5", "boxes scores max_count iou_threshold score_threshold sigma", "indices scores count"},
    {"INSTANCE_NORM RMS_NORM", "input gamma beta"},
    {"ROPE", "input sin_table cos_table"},
    {"SVDF", "input feature_weights time_weights bias state"},
    {"RNN UNIDIRECTIONAL_SEQUENCE_RNN", "input weights recurrent_weights bias state"},
    {"UNIDIRECTIONAL_SEQUENCE_LSTM",
     "input input_to_input input_to_forget input_to_cell input_to_output recurrent_to_input recurrent_to_forget "
     "recurrent_to_cell recurrent_to_output cell_to_input cell_to_forget cell_to_output input_bias forget_bias "
     "cell_bias output_bias projection_weights projection_bias output_state cell_state input_norm forget_norm "
     "cell_norm output_norm"},
    {"READ_VARIABLE ASSIGN_VARIABLE", "resource value"},
};

/// The operators whose options table is not named after them.
constexpr std::pair<const char*, const char*> irregularOptions[] = {
    {"AVERAGE_POOL_2D MAX_POOL_2D L2_POOL_2D", "Pool2D"},
    {"MEAN SUM REDUCE_MAX REDUCE_MIN REDUCE_PROD REDUCE_ANY REDUCE_ALL", "Reducer"},
    {"MAXIMUM MINIMUM", "MaximumMinimum"},
    {"L2_NORMALIZATION", "L2Norm"},
    {"UNIDIRECTIONAL_SEQUENCE_RNN", "SequenceRNN"},
    {"CONV_3D_TRANSPOSE", "Conv3D"},
    {"RANDOM_STANDARD_NORMAL RANDOM_UNIFORM MULTINOMIAL", "Random"},
};

QStringList wordsOf(const char* text)
{
    return QString::fromLatin1(text).split(' ', Qt::SkipEmptyParts);
}

const flat::EnumType& optionsUnion(const flat::Schema& schema, int slot)
{
    const flat::TableType& graph = *schema.root().fields[ModelSlot::Subgraphs].tableType;
    return *graph.fields[GraphSlot::Operators].tableType->fields[slot].enumType;
}

} // namespace

std::int32_t builtinCode(const flat::Table& code)
{
    const auto wide = code.scalar<std::int32_t>(CodeSlot::Code);
    return wide != 0 ? wide : code.scalar<std::int8_t>(CodeSlot::OldCode);
}

QString operatorName(const flat::Schema& schema, const flat::Table& code)
{
    const std::int32_t number = builtinCode(code);
    QString name = number == customCode ? code.text(CodeSlot::CustomName) : QString();
    if (name.isEmpty())
        name = schema.enumeration("BuiltinOperator").nameOf(number);
    return name.isEmpty() ? QString("BUILTIN_%1").arg(number) : name;
}

bool isCustom(const CircleFile& file, const flat::Table& op)
{
    const flat::Tables codes = file.root.tables(ModelSlot::OperatorCodes);
    return builtinCode(codes[op.scalar<std::uint32_t>(OperatorSlot::CodeIndex)]) == customCode;
}

flat::Draft newOperatorCode(std::int32_t code, std::int32_t version)
{
    flat::Draft draft;
    draft.setScalar(CodeSlot::OldCode, static_cast<std::int8_t>(std::min(code, 127))).setScalar(CodeSlot::Code, code);
    if (version != 1)
        draft.setScalar(CodeSlot::Version, version);
    return draft;
}

const OperatorTraits& traitsOf(const QString& type)
{
    static const auto all = [] {
        std::map<QString, OperatorTraits> traits{{QString(), {}}};
        for (const TraitsRow& row : traitsRows) {
            for (const QString& name : wordsOf(row.types))
                traits[name] = {wordsOf(row.inputs), wordsOf(row.outputs), row.imageInput, row.weightLayout};
        }
        traits["LSTM"] = traits["UNIDIRECTIONAL_SEQUENCE_LSTM"];
        return traits;
    }();
    const auto found = all.find(type);
    return (found == all.end() ? all.begin() : found)->second;
}

Options storedOptions(const flat::Schema& schema, const flat::Table& op)
{
    const int slot = op.flag(OperatorSlot::Options2Tag) ? OperatorSlot::Options2 : OperatorSlot::Options;
    const auto tag = op.scalar<std::uint8_t>(slot - 1);
    return {op.table(slot), optionsUnion(schema, slot).member(tag), slot, tag};
}

Options usualOptions(const flat::Schema& schema, const QString& type)
{
    static const QHash<QString, QString> irregular = [] {
        QHash<QString, QString> byType;
        for (const auto& [types, table] : irregularOptions) {
            for (const QString& each : wordsOf(types))
                byType.insert(each, table);
        }
        return byType;
    }();
    const QString name = irregular.value(type, QString(type).remove('_')) + "Options";
    for (const int slot : {OperatorSlot::Options, OperatorSlot::Options2}) {
        const flat::EnumType& members = optionsUnion(schema, slot);
        for (qsizetype index = 0; index < members.names.size(); ++index) {
            if (members.names[index].size() == name.size()
                && members.names[index].compare(name, Qt::CaseInsensitive) == 0)
                return {{}, members.members[index], slot, static_cast<std::uint8_t>(members.values[index])};
        }
    }
    return {};
}

bool hasOldNormOptions(const flat::Table& op, const QString& type)
{
    return op.scalar<std::uint8_t>(OperatorSlot::OptionsTag) == 80 && type == u"INSTANCE_NORM";
}

Options optionsOf(const flat::Schema& schema, const flat::Table& op, const QString& type)
{
    Options options = storedOptions(schema, op);
    if (hasOldNormOptions(op, type))
        options.type = usualOptions(schema, type).type;
    return options.tag != 0 ? options : usualOptions(schema, type);
}

bool holdsSubgraphs(const flat::Field& field)
{
    return field.name.contains(u"subgraph") || field.name == u"called_computations";
}

std::vector<std::int32_t> subgraphsIn(const flat::Table& options, const flat::Field& field)
{
    return field.isOffset() ? options.numbers<std::int32_t>(field.slot)
                            : std::vector{options.scalar<std::int32_t>(field.slot)};
}

} // namespace tomo::circle
