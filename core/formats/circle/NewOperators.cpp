#include "core/formats/circle/NewOperators.h"

#include "core/formats/flatbuffer/Assign.h"
#include "core/formats/flatbuffer/Describe.h"
#include "core/operators/Vocabulary.h"

namespace tomo::circle {
namespace {

const QStringList resultTypeOptions{"out_data_type", "output_type", "out_type"};

} // namespace

QString spellingOfOperator(const CircleFile& file, const QString& typed)
{
    const auto plain = [](QString name) { return name.remove('_').toUpper(); };
    const QStringList types = file.vocabulary()->operatorTypes();
    const auto found = std::ranges::find(types, plain(typed), plain);
    return found == types.end() ? QString() : *found;
}

Result<Attributes> completeOptions(const flat::Schema& schema, const QString& type, const Attributes& given)
{
    const flat::TableType* table = usualOptions(schema, type).type;
    Attributes all = table ? flat::describe({}, {}, *table) : Attributes();
    const Attributes usual = usualOptionValues(type);
    for (Attribute& option : all) {
        if (const Attribute* own = findAttribute(usual, option.name))
            option = *own;
    }
    std::erase_if(all, [](const Attribute& option) { return resultTypeOptions.contains(option.name); });
    for (const Attribute& each : given) {
        if (each.name == u"to" || (table && table->field(each.name) && resultTypeOptions.contains(each.name))) {
            all.push_back({"to", each.value});
            continue;
        }
        const flat::Field* field = table ? table->field(each.name) : nullptr;
        if (!field) {
            QStringList names;
            if (table)
                std::ranges::transform(table->fields, std::back_inserter(names), &flat::Field::name);
            return failure(Text::tr("%1 has no option \"%2\". It has: %3.")
                               .arg(type, each.name, (names << "to" << "scale" << "zero_point").join(", ")));
        }
        flat::Draft trial;
        if (const auto fits = flat::assign(trial, *field, each.value); !fits)
            return failure(fits.error());
        const bool isNumbered = field->enumType && each.value.toInteger();
        std::erase_if(all, [&](const Attribute& option) { return option.name == each.name; });
        all.push_back({each.name, isNumbered ? Value(field->enumType->nameOf(*each.value.toInteger())) : each.value});
    }
    const auto textOf = [&](QStringView name) {
        const Attribute* option = findAttribute(all, name);
        return option ? option->value.text() : QString();
    };
    // The kernels ignore the first two, and refuse the last.
    for (const char* name : {"TANH", "SIGN_BIT"}) {
        if (textOf(u"fused_activation_function") == name)
            return failure(Text::tr("%1 is not possible here.").arg(name));
    }
    if (type == u"RESIZE_BILINEAR" && textOf(u"align_corners") == u"true" && textOf(u"half_pixel_centers") == u"true")
        return failure(Text::tr("%1 and %2 exclude each other.").arg("align_corners", "half_pixel_centers"));
    return all;
}

Result<void> writeOptions(flat::Draft& op, const flat::Schema& schema, const KernelCall& call, Attributes options)
{
    const Options usual = usualOptions(schema, call.type);
    if (!usual.type)
        return {};
    const TensorType& input = call.operands[call.data].type;
    for (const QString& name : resultTypeOptions)
        options.push_back({name, storedElement(schema, call.result.type.element)});
    options.push_back({"in_data_type", storedElement(schema, input.element)});
    if (const auto& result = call.result.type.shape;
        input.shape && result && !input.shape->empty() && !result->empty() && input.shape->back() > 0)
        options.push_back({"depth_multiplier", result->back() / input.shape->back()});
    flat::Draft& table = op.setScalar(usual.slot - 1, usual.tag).table(usual.slot);
    for (const Attribute& option : options) {
        const flat::Field* field = option.isDefault || option.value.isNull() ? nullptr : usual.type->field(option.name);
        if (auto set = field ? flat::assign(table, *field, option.value) : Result<void>(); !set)
            return set;
    }
    return {};
}

std::optional<std::int64_t> storedElement(const flat::Schema& schema, ElementType element)
{
    return schema.enumeration("TensorType").valueOf(nameOf(element).toUpper());
}

} // namespace tomo::circle
