#include "core/formats/package/Manifest.h"

#include "core/text/Json.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTextStream>

namespace tomo::package {
namespace {

Result<QString> textOf(ByteView bytes)
{
    if (bytes.size() > maxTextBytes)
        return failure(Text::tr("The file is larger than %1 bytes.").arg(maxTextBytes), "limit");
    return QTextStream(bytes.copy()).readAll();
}

Result<Attributes> manifestFields(const QString& text)
{
    const QByteArray json = text.toUtf8();
    QJsonParseError error;
    if (QJsonDocument::fromJson(json, &error).isNull())
        return failure(Text::tr("The MANIFEST is not valid JSON: %1 near line %2.")
                           .arg(error.errorString(), QString::number(json.left(error.offset).count('\n') + 1)),
                       "package-manifest");
    const Value value = fromJson(json).value_or(Value());
    return value.get<Attributes>() ? *value.get<Attributes>() : Attributes();
}

Value fieldOf(const Attributes& fields, const QString& key)
{
    const Attribute* field = findAttribute(fields, key);
    return field ? field->value : Value();
}

class ManifestReader {
public:
    explicit ManifestReader(Attributes fields) { m_manifest.fields = std::move(fields); }

    Result<Manifest> read()
    {
        const Attributes& fields = m_manifest.fields;
        m_manifest.models = texts(fields, "models");
        if (m_manifest.models.isEmpty())
            return failure(Text::tr("The MANIFEST has no list of \"models\"."), "package-manifest");
        if (m_manifest.models.size() > maxModels)
            return failure(Text::tr("The MANIFEST lists more than %1 models.").arg(maxModels), "limit");
        if (findAttribute(fields, u"major-version"))
            m_manifest.version = fieldOf(fields, "major-version").text() + '.' + fieldOf(fields, "minor-version").text()
                + '.' + fieldOf(fields, "patch-version").text();
        readTypes();
        m_manifest.configs = texts(fields, "configs");
        m_manifest.inputs = endpoints(texts(fields, "pkg-inputs"), false);
        m_manifest.outputs = endpoints(texts(fields, "pkg-outputs"), true);
        for (const Value& connection : list(fields, "model-connect")) {
            const Attributes ends = connection.get<Attributes>() ? *connection.get<Attributes>() : Attributes();
            for (const Endpoint& from : endpoints({fieldOf(ends, "from").text()}, true)) {
                for (const Endpoint& to : endpoints(texts(ends, "to"), false))
                    m_manifest.connections.emplace_back(from, to);
            }
        }
        return m_manifest;
    }

private:
    void readTypes()
    {
        QStringList& types = m_manifest.types;
        types = texts(m_manifest.fields, "model-types");
        if (!types.isEmpty() && types.size() != m_manifest.models.size())
            m_manifest.faults.append(Text::tr("The MANIFEST lists %1 models but %2 model types.")
                                         .arg(m_manifest.models.size())
                                         .arg(types.size()));
        while (types.size() < m_manifest.models.size())
            types.append(QFileInfo(m_manifest.models[types.size()]).suffix().toLower());
    }

    Value::List list(const Attributes& fields, const QString& key)
    {
        const Value value = fieldOf(fields, key);
        if (const auto* elements = value.get<Value::List>())
            return *elements;
        if (!value.isNull())
            m_manifest.faults.append(tomo::Text::tr("In the MANIFEST, \"%1\" is not a list.").arg(key));
        return {};
    }

    QStringList texts(const Attributes& fields, const QString& key)
    {
        QStringList all;
        for (const Value& element : list(fields, key))
            all.append(element.text(maxTextBytes));
        return all;
    }

    std::vector<Endpoint> endpoints(const QStringList& texts, bool areOutputs)
    {
        static const QRegularExpression form(R"(^\s*(\d{1,9})\s*:\s*(\d{1,9})\s*:\s*(\d{1,9})\s*$)");
        std::vector<Endpoint> all;
        for (const QString& text : texts) {
            if (const auto parts = form.match(text); parts.hasMatch())
                all.push_back({text.trimmed(), areOutputs, parts.captured(1).toUInt(), parts.captured(2).toUInt(),
                               parts.captured(3).toUInt()});
            else
                m_manifest.faults.append(
                    Text::tr("In the MANIFEST, \"%1\" is not of the form model:subgraph:position.").arg(text));
        }
        return all;
    }

    Manifest m_manifest;
};

} // namespace

std::vector<Endpoint> Manifest::endpoints() const
{
    std::vector<Endpoint> all = inputs;
    all.insert(all.end(), outputs.begin(), outputs.end());
    for (const auto& [from, to] : connections)
        all.insert(all.end(), {from, to});
    return all;
}

Result<Manifest> readManifest(ByteView bytes)
{
    return textOf(bytes).and_then(manifestFields).and_then([](Attributes fields) {
        return ManifestReader(std::move(fields)).read();
    });
}

Result<Attributes> readConfig(ByteView bytes)
{
    return textOf(bytes).and_then([](const QString& text) -> Result<Attributes> {
        static const QRegularExpression lineEnd("\r\n|[\r\n]");
        const QStringList lines = text.split(lineEnd);
        Attributes settings;
        for (qsizetype index = 0; index < lines.size(); ++index) {
            const QString line = lines[index].section('#', 0, 0).trimmed();
            if (line.isEmpty())
                continue;
            if (!line.contains('='))
                return failure(Text::tr("Line %1 is not of the form key=value.").arg(index + 1));
            settings.push_back({line.section('=', 0, 0).trimmed(), line.section('=', 1).trimmed()});
        }
        return settings;
    });
}

} // namespace tomo::package
