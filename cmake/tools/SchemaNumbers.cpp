// schema_numbers NAMESPACE SCHEMA OUTPUT.h writes the numbers of a compiled schema as constants. SCHEMA is a .bfbs file
// of flatc, or a descriptor set of protoc. The readers walk bytes themselves, so they need nothing else of it.

#include <algorithm>
#include <cctype>
#include <flatbuffers/reflection_generated.h>
#include <fstream>
#include <google/protobuf/descriptor.pb.h>
#include <iostream>
#include <sstream>

namespace {

/// "src_name", "srcName" and "SRC_NAME" all give "SrcName".
std::string camelCase(std::string_view name)
{
    const bool hasLowerCase = std::ranges::any_of(name, [](unsigned char letter) { return std::islower(letter) != 0; });
    std::string camel;
    unsigned char previous = '_';
    for (const unsigned char letter : name) {
        if (letter != '_')
            camel += static_cast<char>(previous == '_'    ? std::toupper(letter)
                                           : hasLowerCase ? letter
                                                          : std::tolower(letter));
        previous = letter;
    }
    return camel;
}

void writeConstant(std::ostream& out, const char* type, std::string_view name, std::int64_t number)
{
    out << "    static constexpr " << type << ' ' << camelCase(name) << " = " << number << ";\n";
}

void writeEnum(std::ostream& out, const std::string& scope, const google::protobuf::EnumDescriptorProto& type)
{
    out << "struct " << scope << type.name() << " {\n";
    for (const auto& value : type.value())
        writeConstant(out, "std::uint32_t", value.name(), value.number());
    out << "};\n";
}

void writeMessage(std::ostream& out, const std::string& scope, const google::protobuf::DescriptorProto& message)
{
    const std::string name = scope + message.name();
    out << "struct " << name << "Field {\n";
    for (const auto& field : message.field())
        writeConstant(out, "std::uint32_t", field.name(), field.number());
    out << "    static constexpr const char* nameOf(std::uint32_t number)\n    {\n        switch (number) {\n";
    for (const auto& field : message.field())
        out << "        case " << field.number() << ": return \"" << field.name() << "\";\n";
    out << "        default: return \"\";\n        }\n    }\n};\n";
    for (const auto& nested : message.nested_type())
        writeMessage(out, name, nested);
    for (const auto& type : message.enum_type())
        writeEnum(out, name, type);
}

bool writeProtobuf(std::ostream& out, const std::string& compiled)
{
    google::protobuf::FileDescriptorSet files;
    if (!files.ParseFromString(compiled))
        return false;
    for (const auto& file : files.file()) {
        for (const auto& message : file.message_type())
            writeMessage(out, {}, message);
        for (const auto& type : file.enum_type())
            writeEnum(out, {}, type);
    }
    return true;
}

void writeFlatBuffer(std::ostream& out, const reflection::Schema& schema)
{
    for (const reflection::Object* table : *schema.objects()) {
        out << "struct " << table->name()->str() << "Slot {\n";
        for (const reflection::Field* field : *table->fields())
            writeConstant(out, "int", field->name()->str(), field->id());
        out << "};\n";
    }
    for (const reflection::Enum* type : *schema.enums()) {
        out << "struct " << type->name()->str() << "Code {\n";
        for (const reflection::EnumVal* value : *type->values())
            writeConstant(out, "int", value->name()->str(), value->value());
        out << "};\n";
    }
}

} // namespace

int main(int count, char** words)
{
    if (count != 4) {
        std::cerr << "Usage: schema_numbers NAMESPACE SCHEMA OUTPUT.h\n";
        return 2;
    }
    std::stringstream read;
    read << std::ifstream(words[2], std::ios::binary).rdbuf();
    const std::string compiled = read.str();
    std::ofstream out(words[3]);
    out << "#pragma once\n#include <cstdint>\nnamespace tomo::numbers::" << words[1] << " {\n";
    if (std::string_view(words[2]).ends_with(".bfbs"))
        writeFlatBuffer(out, *reflection::GetSchema(compiled.data()));
    else if (compiled.empty() || !writeProtobuf(out, compiled))
        return 1;
    return out << "}\n" << std::flush ? 0 : 1;
}
