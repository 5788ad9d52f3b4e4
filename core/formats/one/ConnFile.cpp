#include "core/formats/one/OnePartitioner.h"

#include "core/formats/one/Ini.h"
#include "core/text/Json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>
#include <cmath>

namespace tomo::one {
namespace {

Piece pieceNamed(const QString& file, const QStringList& inputs, const QStringList& outputs)
{
    static const QRegularExpression pattern(R"(^.*\.\d{5,}_(.+)\.(?:circle|tflite|onnx)$)");
    const QRegularExpressionMatch match = pattern.match(file);
    return {file, match.hasMatch() ? match.captured(1) : file, inputs, outputs};
}

Result<Piece> pieceFromJson(const QJsonValue& value, const QString& place)
{
    if (!value[u"file"].isString())
        return failure(Text::tr("In %1, \"file\" is missing or is not text.").arg(place));
    QStringList lists[2];
    for (const int side : {0, 1}) {
        const QString key = side == 0 ? "inputs" : "outputs";
        const QJsonArray names = value[key].toArray();
        for (const QJsonValue name : names) {
            if (name.isString())
                lists[side].append(name.toString());
        }
        if (!value[key].isArray() || lists[side].size() != names.size())
            return failure(Text::tr("In %1, \"%2\" is missing or is not a list of names.").arg(place, key));
    }
    return pieceNamed(value[u"file"].toString(), lists[0], lists[1]);
}

Result<ConnFile> connFromJson(const QString& text)
{
    const QByteArray json = text.toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (document.isNull()) {
        return failureOnLine(static_cast<int>(json.left(error.offset).count('\n')) + 1,
                             Text::tr("The JSON is not valid: %1.").arg(error.errorString()));
    }
    const auto source = pieceFromJson(document[u"source"], "source");
    if (!source)
        return failure(source.error());
    ConnFile conn{*source};
    for (const QJsonValue part : document[u"parts"].toArray()) {
        auto piece = pieceFromJson(part, "parts[" + QString::number(conn.pieces.size()) + ']');
        if (!piece)
            return failure(piece.error());
        conn.pieces.push_back(std::move(*piece));
    }
    return conn;
}

/// The values of "i1", "i2" and so on, up to the first number that is missing.
QStringList numberedValues(const IniSection& section, QChar letter, LineWarnings& warnings)
{
    QStringList values;
    while (const IniEntry* entry = section.find(letter + QString::number(values.size() + 1)))
        values.append(entry->value);
    for (const IniEntry& entry : section.entries) {
        if (entry.key.startsWith(letter) && QStringView(entry.key).mid(1).toLongLong() > values.size()) {
            warnings.add(entry.line,
                         Text::tr("\"%1\" is ignored, because \"%2\" is missing.")
                             .arg(entry.key, letter + QString::number(values.size() + 1)));
        }
    }
    return values;
}

Result<ConnFile> connFromIni(const QString& text, LineWarnings& warnings)
{
    const auto sections = readIni(text, warnings);
    if (!sections)
        return failure(sections.error());
    QHash<QString, const IniSection*> unread;
    for (const IniSection& section : *sections)
        unread.insert(section.name, &section);
    const IniSection* models = unread.take("models");
    if (!models)
        return failure(Text::tr("The section [%1] is missing.").arg("models"));
    ConnFile conn;
    for (const QString& name : QStringList{"source"} + numberedValues(*models, 'm', warnings)) {
        const IniSection* section = unread.take(name);
        if (!section) {
            return failure(findSection(*sections, name) ? Text::tr("The piece \"%1\" is listed twice.").arg(name)
                                                        : Text::tr("The section [%1] is missing.").arg(name));
        }
        const IniEntry* file = section->find("file");
        if (!file)
            return failureOnLine(section->line, Text::tr("The section [%1] lacks the key \"%2\".").arg(name, "file"));
        (name == "source" ? conn.source : conn.pieces.emplace_back()) =
            pieceNamed(file->value, numberedValues(*section, 'i', warnings), numberedValues(*section, 'o', warnings));
    }
    return conn;
}

/// The text with its comment lines left blank, if it is JSON.
std::optional<QString> asJsonText(const QString& text, LineWarnings& warnings)
{
    QString json;
    int line = 0;
    int firstComment = 0;
    bool hasBegun = false;
    for (const QStringView raw : text.tokenize(u'\n')) {
        const QStringView looks = raw.trimmed();
        ++line;
        if (looks.startsWith('#') || looks.startsWith(';') || looks.startsWith(u"//")) {
            firstComment = firstComment == 0 ? line : firstComment;
        } else if (!looks.isEmpty()) {
            if (!std::exchange(hasBegun, true) && looks[0] != '{')
                return std::nullopt;
            json += looks;
        }
        json += '\n';
    }
    if (hasBegun && firstComment != 0)
        warnings.add(firstComment, Text::tr("JSON has no comments, so other programs will refuse this file."));
    return hasBegun ? std::optional(json) : std::nullopt;
}

} // namespace

QByteArray OnePartitioner::writePieces(const ConnFile& conn) const
{
    // Laid out as ONE does.
    const auto list = [](const QStringList& names) {
        QByteArrayList quoted;
        for (const QString& name : names)
            quoted.append(toJson(name));
        return QByteArray("[ " + quoted.join(", ") + " ]");
    };
    const auto object = [&](const Piece& piece, const QByteArray& indent) {
        return QByteArray("{\n" + indent + "  \"file\" : " + toJson(piece.file) + ",\n" + indent
                          + "  \"inputs\" : " + list(piece.inputs) + ",\n" + indent
                          + "  \"outputs\" : " + list(piece.outputs) + '\n' + indent + '}');
    };
    QByteArrayList parts;
    for (const Piece& piece : conn.pieces)
        parts.append("    " + object(piece, "    "));
    return "{\n  \"source\" : " + object(conn.source, "  ") + ",\n  \"parts\" : [\n" + parts.join(",\n") + "\n  ]\n}\n";
}

Result<ConnFile> OnePartitioner::readPieces(ByteView bytes) const
{
    LineWarnings warnings;
    auto conn = decodeText(bytes, warnings).and_then([&](const QString& text) {
        const auto json = asJsonText(text, warnings);
        return json ? connFromJson(*json) : connFromIni(text, warnings);
    });
    if (!conn)
        return conn;
    if (conn->pieces.empty())
        return failure(Text::tr("The file lists no pieces."));
    conn->warnings = warnings.sentences();
    return conn;
}

Result<void> OnePartitioner::locatePieces(const Model& model, std::vector<Piece>& pieces) const
{
    QHash<QString, TensorId> tensors;
    for (std::uint32_t index = 0; index < model.tensors.size(); ++index) {
        if (model.tensors[index].graph() == GraphId{0} && model.tensors[index].weight() == WeightId::None)
            tensors.insert(model.tensors[index].name(), TensorId{index});
    }
    std::vector<bool> isTaken(model.nodes.size());
    for (Piece& piece : pieces) {
        for (const QString& name : piece.inputs + piece.outputs) {
            if (!tensors.contains(name))
                return failure(Text::tr("The piece \"%1\" names the tensor \"%2\", which this model does not have.")
                                   .arg(piece.file, name));
        }
        const QSet<QString> inputs(piece.inputs.begin(), piece.inputs.end());
        std::vector<TensorId> pending;
        for (const QString& name : piece.outputs)
            pending.push_back(tensors[name]);
        while (!pending.empty()) {
            const Tensor& tensor = model[pending.back()];
            pending.pop_back();
            if (tensor.producer() == NodeId::None || inputs.contains(tensor.name())
                || isTaken[indexOf(tensor.producer())])
                continue;
            isTaken[indexOf(tensor.producer())] = true;
            piece.nodes.push_back(tensor.producer());
            for (const Port& port : model[tensor.producer()].inputs()) {
                if (port.tensor != TensorId::None)
                    pending.push_back(port.tensor);
            }
        }
        std::ranges::sort(piece.nodes);
    }
    return {};
}

Colouring OnePartitioner::backendsOf(const Model& model, const std::vector<Piece>& pieces) const
{
    Colouring colouring{Text::tr("Backend of the piece"), std::vector<double>(model.nodes.size(), NAN)};
    QHash<QString, qsizetype> classes;
    for (const Piece& piece : pieces) {
        if (!classes.contains(piece.backend)) {
            classes.insert(piece.backend, colouring.classes.size());
            colouring.classes.append(piece.backend);
        }
        for (const NodeId node : piece.nodes)
            colouring.values[indexOf(node)] = static_cast<double>(classes[piece.backend]);
    }
    return colouring;
}

QStringList OnePartitioner::differences(const std::vector<Piece>& formed, const std::vector<Piece>& recorded) const
{
    if (formed.size() != recorded.size())
        return {Text::tr("The rules give %1 pieces, but %2 are recorded.").arg(formed.size()).arg(recorded.size())};
    QStringList differences;
    for (std::size_t index = 0; index < formed.size(); ++index) {
        const Piece& ours = formed[index];
        const Piece& theirs = recorded[index];
        if (ours.backend != theirs.backend || ours.inputs != theirs.inputs || ours.outputs != theirs.outputs)
            differences.append(
                Text::tr("The piece \"%1\" has another backend, or other inputs or outputs, than the rules give.")
                    .arg(theirs.file));
    }
    return differences;
}

} // namespace tomo::one
