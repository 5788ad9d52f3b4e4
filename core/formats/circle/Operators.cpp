#include "core/formats/circle/Operators.h"

#include <QHash>

namespace tomo::circle {
namespace {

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
