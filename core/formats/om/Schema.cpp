#include "core/formats/om/Schema.h"

#include "core/bytes/Result.h"
#include "core/formats/protobuf/Wire.h"

#include <QStringDecoder>
#include <google/protobuf/descriptor.h>
#include <google/protobuf/descriptor.pb.h>
#include <google/protobuf/dynamic_message.h>
#include <google/protobuf/io/tokenizer.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>
#include <google/protobuf/text_format.h>

namespace tomo::om {
namespace {

namespace pb = google::protobuf;

const pb::DescriptorPool& schemaPool()
{
    static const auto pool = [] {
        static constexpr unsigned char stored[] = {
#include "om_schema.inc"
        };
        pb::FileDescriptorSet files;
        std::ignore = files.ParseFromArray(stored, sizeof stored);
        auto built = std::make_unique<pb::DescriptorPool>();
        for (const pb::FileDescriptorProto& file : files.file())
            built->BuildFile(file);
        return built;
    }();
    return *pool;
}

const pb::Descriptor& messageType(const char* name)
{
    return *schemaPool().FindMessageTypeByName(std::string("tomo.om.") + name);
}

QString enumText(const pb::EnumDescriptor& names, std::int64_t code)
{
    const auto* value = code == static_cast<int>(code) ? names.FindValueByNumber(static_cast<int>(code)) : nullptr;
    return value ? QString::fromUtf8(value->name()) : QString::number(code);
}

struct ElementCodes {
    ElementType element;
    std::int64_t inDesc;
    std::int64_t atRuntime;
};

// Where two rows have one element type, the first is written.
// clang-format off
constexpr auto elementCodes = std::to_array<ElementCodes>({
    {ElementType::Float32, 1, 0}, {ElementType::Float16, 2, 1}, {ElementType::Int8, 3, 2}, {ElementType::UInt8, 4, 4},
    {ElementType::Int16, 5, 6}, {ElementType::UInt16, 6, 7}, {ElementType::Int32, 7, 3}, {ElementType::Int64, 8, 9},
    {ElementType::UInt32, 9, 8}, {ElementType::UInt64, 10, 10}, {ElementType::Bool, 11, 12},
    {ElementType::Float64, 12, 11}, {ElementType::String, 13, 13}, {ElementType::Complex64, 16, 16},
    {ElementType::Complex128, 17, 17}, {ElementType::Int8, 18, 18}, {ElementType::Int16, 19, 19},
    {ElementType::Int32, 20, 20}, {ElementType::UInt8, 21, 21}, {ElementType::UInt16, 22, 22},
    {ElementType::BFloat16, 27, 27}, {ElementType::Int4, 28, 29}, {ElementType::Int2, 30, 31},
    {ElementType::UInt2, 31, 32}, {ElementType::Complex32, 32, 33}, {ElementType::Float8E5M2, 34, 35},
    {ElementType::Float8E4M3Fn, 35, 36}, {ElementType::Float8E8M0, 36, 37}, {ElementType::Float4E2M1, 39, 40},
    {ElementType::Unknown, 0, 28},
});
// clang-format on

QString otherElementName(const QString& enumName)
{
    return enumName.startsWith("DT_") ? enumName.mid(3).toLower() : "type " + enumName;
}

// No message of the schemas holds itself, except through attribute maps, so the recursion is shallow.
Attributes decodeFields(const pb::Descriptor& type, const Bytes& message, const EntryDecoder& decodeEntry);

void appendFieldValues(const pb::FieldDescriptor* known, const wire::Field& field, const Bytes& owner,
                       const EntryDecoder& decodeEntry, Value::List& values)
{
    const bool isBytes = field.type == wire::Type::Bytes;
    const auto kind = known ? known->type()
        : isBytes           ? pb::FieldDescriptor::TYPE_BYTES
                            : pb::FieldDescriptor::TYPE_UINT64;
    if (kind == pb::FieldDescriptor::TYPE_MESSAGE) {
        values.emplace_back(decodeFields(*known->message_type(), owner.share(field.payload), decodeEntry));
    } else if (kind == pb::FieldDescriptor::TYPE_STRING) {
        values.push_back(textOrBytes(owner.share(field.payload)));
    } else if (kind == pb::FieldDescriptor::TYPE_BYTES) {
        values.emplace_back(owner.share(field.payload));
    } else if (kind == pb::FieldDescriptor::TYPE_FLOAT) {
        values.emplace_back(field.real32());
    } else {
        std::vector<std::int64_t> numbers;
        if (isBytes)
            wire::appendIntegers(field, numbers);
        else
            numbers.push_back(field.integer());
        for (const std::int64_t number : numbers) {
            values.push_back(kind == pb::FieldDescriptor::TYPE_BOOL       ? Value(number != 0)
                                 : kind == pb::FieldDescriptor::TYPE_ENUM ? Value(enumText(*known->enum_type(), number))
                                 : kind == pb::FieldDescriptor::TYPE_UINT64 ? Value(static_cast<std::uint64_t>(number))
                                                                            : Value(number));
        }
    }
}

Attributes decodeFields(const pb::Descriptor& type, const Bytes& message, const EntryDecoder& decodeEntry)
{
    struct Gathered {
        Value::List values;
        Attributes entries;
        ByteView bytes;
    };
    std::map<std::uint32_t, Gathered> byNumber;
    wire::Reader fields(message);
    while (fields.next()) {
        const auto* known = type.FindFieldByNumber(static_cast<int>(fields->number));
        Gathered& gathered = byNumber[fields->number];
        gathered.bytes = fields->whole;
        if (!known || !known->is_map() || known->message_type()->map_value()->message_type() == nullptr
            || known->message_type()->map_value()->message_type()->name() != "AttrDef")
            appendFieldValues(known, *fields, message, decodeEntry, gathered.values);
        else if (decodeEntry)
            gathered.entries.push_back(decodeEntry(*fields));
    }
    Attributes decoded;
    for (auto& [number, gathered] : byNumber) {
        const auto* known = type.FindFieldByNumber(static_cast<int>(number));
        const bool isSingle = gathered.values.size() == 1 && !(known && known->is_repeated());
        decoded.push_back({.name = known ? QString::fromUtf8(known->name()) : "field " + QString::number(number),
                           .value = !gathered.entries.empty() ? Value(std::move(gathered.entries))
                               : isSingle                     ? std::move(gathered.values.front())
                                                              : Value(std::move(gathered.values)),
                           .bytes = known && known->is_repeated() ? ByteView() : gathered.bytes});
    }
    if (fields.failed())
        decoded.push_back(
            {.name = Text::tr("Unreadable bytes"), .value = message.share(fields.rest()), .bytes = fields.rest()});
    return decoded;
}

} // namespace

QString codeName(const char* set, std::int64_t code)
{
    return enumText(*messageType(set).enum_type(0), code);
}

QStringList codeNames(const char* set)
{
    const pb::EnumDescriptor& codes = *messageType(set).enum_type(0);
    QStringList names;
    for (int index = 0; index < codes.value_count(); ++index)
        names.append(QString::fromUtf8(codes.value(index)->name()));
    return names;
}

std::optional<std::int64_t> codeOf(const char* set, const QString& name)
{
    const auto* value = messageType(set).enum_type(0)->FindValueByName(name.toStdString());
    return value ? std::optional<std::int64_t>(value->number()) : std::nullopt;
}

void setDescElement(TensorType& type, std::int64_t code)
{
    if (const auto* row = std::ranges::find(elementCodes, code, &ElementCodes::inDesc); row != elementCodes.end())
        type.element = row->element;
    else
        type.otherElement = otherElementName(enumText(*schemaPool().FindEnumTypeByName("tomo.om.DataType"), code));
}

void setRuntimeElement(TensorType& type, std::int64_t code)
{
    if (const auto* row = std::ranges::find(elementCodes, code, &ElementCodes::atRuntime); row != elementCodes.end())
        type.element = row->element;
    else
        type.otherElement = otherElementName(codeName("AscendElement", code));
}

std::int64_t descElementCode(ElementType element)
{
    const auto* row = std::ranges::find(elementCodes, element, &ElementCodes::element);
    return (row == elementCodes.end() ? elementCodes.back() : *row).inDesc;
}

std::int64_t runtimeElementCode(ElementType element)
{
    return std::ranges::find(elementCodes, descElementCode(element), &ElementCodes::inDesc)->atRuntime;
}

Attributes decodeMessage(const char* type, const Bytes& message, const EntryDecoder& decodeEntry)
{
    return decodeFields(messageType(type), message, decodeEntry);
}

Value textOrBytes(const Bytes& bytes)
{
    QStringDecoder utf8(QStringDecoder::Utf8,
                        QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
    const QString text = utf8(QByteArrayView(bytes.data(), static_cast<qsizetype>(bytes.size())));
    return utf8.hasError() || text.contains(QChar(0)) ? Value(bytes) : Value(text);
}

Result<QByteArray> encodeText(const char* type, const QByteArray& text)
{
    struct FirstError final : pb::io::ErrorCollector {
        QString message;
#if GOOGLE_PROTOBUF_VERSION >= 4022000
        void RecordError(int line, pb::io::ColumnNumber, absl::string_view cause) override
#else
        const pb::LogSilencer quiet;
        void AddError(int line, pb::io::ColumnNumber, const std::string& cause) override
#endif
        {
            if (message.isEmpty())
                message = Text::tr("Line %1 cannot be read: %2").arg(line + 1).arg(QString::fromUtf8(cause).left(300));
        }
    } errors;
    constexpr int maxTextNesting = 100;
    pb::DynamicMessageFactory factory;
    const std::unique_ptr<pb::Message> message(factory.GetPrototype(&messageType(type))->New());
    pb::TextFormat::Parser parser;
    parser.RecordErrorsTo(&errors);
    parser.AllowUnknownField(true);
    parser.SetRecursionLimit(maxTextNesting);
    pb::io::ArrayInputStream input(text.constData(), static_cast<int>(text.size()));
    if (!parser.Parse(&input, message.get()))
        return failure(errors.message, "bad-text");
    std::string encoded;
    {
        pb::io::StringOutputStream output(&encoded);
        pb::io::CodedOutputStream coded(&output);
        // Otherwise attributes come in another order each time.
        coded.SetSerializationDeterministic(true);
        std::ignore = message->SerializeToCodedStream(&coded);
    }
    return QByteArray::fromStdString(encoded);
}

std::optional<std::int64_t> descElementCode(const QString& name)
{
    const auto* value = schemaPool().FindEnumTypeByName("tomo.om.DataType")->FindValueByName(name.toStdString());
    return value ? std::optional<std::int64_t>(value->number()) : std::nullopt;
}

} // namespace tomo::om
