#include "core/edit/RecipeSteps.h"

#include "core/edit/RecipeKeys.h"
#include "core/edit/RecipeNames.h"
#include "core/text/Json.h"

#include <QCryptographicHash>
#include <utility>

namespace tomo {
namespace {

template <typename T>
concept HasRecipeKeys = requires { edits::keys::of<T>.second; };

template <typename T, typename Visit>
void forEachKey(const Visit& visit)
{
    std::apply([&](const auto&... keys) { (visit(keys), ...); }, edits::keys::of<T>.second);
}

constexpr std::array<std::pair<const char*, Item>, 5> itemKinds{
    {{"node", NodeId{}}, {"tensor", TensorId{}}, {"weight", WeightId{}}, {"graph", GraphId{}}, {"kernel", KernelId{}}}};

class StepWriter {
public:
    explicit StepWriter(const Model& model)
        : m_model(model)
    {
    }

    bool usesPositions = false;

    template <typename T>
    Value write(const T& given)
    {
        if constexpr (HasRecipeKeys<T>) {
            Attributes map;
            forEachKey<T>([&](const auto& key) {
                if (const Value value = write(given.*key.member); !key.isOptional || !isBlank(value))
                    map.push_back({key.name, value});
            });
            return map;
        } else if constexpr (std::is_same_v<T, ElementType>) {
            return nameOf(given);
        } else if constexpr (std::is_enum_v<T>) {
            return referenceTo(m_model, given, usesPositions);
        } else if constexpr (std::is_same_v<T, Item>) {
            for (const auto& [key, kind] : itemKinds) {
                if (kind.index() == given.index())
                    return Attributes{{key, referenceTo(m_model, given, usesPositions)}};
            }
            return "model";
        } else if constexpr (requires { given.has_value(); }) {
            return given ? write(*given) : Value();
        } else if constexpr (std::is_constructible_v<Value, T>) {
            return given;
        } else {
            Value::List list;
            for (const auto& each : given)
                list.push_back(write(each));
            return list;
        }
    }

private:
    static bool isBlank(const Value& value)
    {
        return value.isNull() || value == Value(false) || value == Value("") || value == Value(Value::List())
            || value == Value(Attributes());
    }

    const Model& m_model;
};

/// Keeps the first error, and goes on with blank values.
class StepReader {
public:
    explicit StepReader(const Model& model)
        : m_model(model)
    {
    }

    std::optional<Error> error;

    template <HasRecipeKeys T>
    void read(const Value& value, T& made)
    {
        const auto* map = value.get<Attributes>();
        if (!map)
            return reject(value);
        QStringList known;
        forEachKey<T>([&](const auto& key) { known << key.name; });
        for (const Attribute& entry : *map) {
            if (!known.contains(entry.name))
                fail(Text::tr("\"%1\" is not one of its keys: %2.").arg(entry.name, known.join(", ")));
        }
        forEachKey<T>([&](const auto& key) {
            m_key = key.name;
            if (const Attribute* entry = findAttribute(*map, m_key))
                read(entry->value, made.*key.member);
            else if (!key.isOptional)
                fail(Text::tr("The key \"%1\" is missing.").arg(m_key));
        });
    }

    template <typename Id>
        requires std::is_enum_v<Id>
    void read(const Value& value, Id& id)
    {
        // Only an operand can be left out.
        if (value.isNull() && std::is_same_v<Id, TensorId> && m_key == u"tensor")
            id = Id::None;
        else
            id = std::get<Id>(find(value, Id::None));
    }

    void read(const Value& value, Item& item)
    {
        const auto* map = value.get<Attributes>();
        for (const auto& [key, kind] : itemKinds) {
            if (map && map->size() == 1 && map->front().name == key) {
                item = find(map->front().value, kind);
                return;
            }
        }
        if (value != Value("model"))
            reject(value);
    }

    void read(const Value& value, ElementType& element)
    {
        for (int number = 1; number <= static_cast<int>(ElementType::String); ++number) {
            element = static_cast<ElementType>(number);
            if (value == Value(nameOf(element)))
                return;
        }
        reject(value);
    }

    void read(const Value& value, Bytes& bytes)
    {
        if (const QString* text = value.get<QString>())
            bytes = Bytes(text->toUtf8());
        else
            readExactly(value, bytes);
    }

    void read(const Value& value, double& number)
    {
        if (!value.toNumber())
            reject(value);
        number = value.toNumber().value_or(0);
    }

    template <std::integral T>
    void read(const Value& value, T& number)
    {
        const auto* integer = value.get<std::int64_t>();
        if (!integer || !std::in_range<T>(*integer))
            return reject(value);
        number = static_cast<T>(*integer);
    }

    void read(const Value& value, bool& truth) { readExactly(value, truth); }
    void read(const Value& value, QString& text) { readExactly(value, text); }
    void read(const Value& value, Attributes& map) { readExactly(value, map); }
    static void read(const Value& value, Value& same) { same = value; }
    void read(const Value& value, QStringList& list) { readList(value, list); }

    template <typename T>
    void read(const Value& value, std::vector<T>& list)
    {
        readList(value, list);
    }

    template <typename T>
    void read(const Value& value, std::optional<T>& optional)
    {
        if (!value.isNull())
            read(value, optional.emplace());
    }

private:
    template <typename T>
    void readExactly(const Value& value, T& made)
    {
        if (!value.get<T>())
            return reject(value);
        made = *value.get<T>();
    }

    template <typename List>
    void readList(const Value& value, List& list)
    {
        if (!value.get<Value::List>())
            return reject(value);
        for (const Value& each : *value.get<Value::List>())
            read(each, list.emplace_back());
    }

    Item find(const Value& reference, const Item& kind)
    {
        const Result<Item> item = itemReferredTo(m_model, reference, kind);
        if (!item && !error)
            error = item.error();
        return item.value_or(kind);
    }

    void reject(const Value& value) { fail(Text::tr("%1 is not a value for \"%2\".").arg(value.text(60), m_key)); }
    void fail(const QString& message)
    {
        if (!error)
            error = Error{message};
    }

    const Model& m_model;
    QString m_key;
};

/// Stored bytes mean the same in the next build only under the same type and scales, or over the same old bytes.
QString premiseOf(const Model& model, const Edit& edit)
{
    const auto digest = [](const QByteArray& bytes) {
        return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16));
    };
    if (const auto* overwrite = std::get_if<edits::OverwriteBytes>(&edit))
        return "bytes " + digest(model.has(overwrite->range) ? model.bytesOf(overwrite->range).copy() : QByteArray());
    const auto* change = std::get_if<edits::SetWeight>(&edit);
    if (!change || !model.has(change->weight))
        return {};
    const Weight& weight = model[change->weight];
    if (!model.has(weight.tensor()) || !model[weight.tensor()].quantization())
        return weight.type().text();
    const Quantization& quantization = *model[weight.tensor()].quantization();
    return weight.type().text() + ", scales "
        + digest(toJson(Value::listOf(quantization.scales)) + toJson(Value::listOf(quantization.zeroPoints)));
}

template <std::size_t index = 0>
std::optional<Edit> blankEditNamed(const QString& name)
{
    if constexpr (index == std::variant_size_v<Edit>) {
        return std::nullopt;
    } else {
        using Kind = std::variant_alternative_t<index, Edit>;
        return name == edits::keys::of<Kind>.first ? Edit(Kind{}) : blankEditNamed<index + 1>(name);
    }
}

} // namespace

RecordedStep recipeStepOf(const Model& model, const Edit& edit)
{
    const auto record = [&]<typename Kind>(const Kind& given) -> RecordedStep {
        const QString name = edits::keys::of<Kind>.first;
        if (name.isEmpty())
            return {};
        StepWriter writer(model);
        Attributes map = *writer.write(given).template get<Attributes>();
        map.insert(map.begin(), {"edit", name});
        if (const QString premise = premiseOf(model, edit); !premise.isEmpty())
            map.push_back({"expects", premise});
        const bool isPlaced = requires { given.range; } || requires { given.index; } || requires { given.from; };
        return {std::move(map), writer.usesPositions || isPlaced};
    };
    return std::visit(record, edit);
}

Result<Edit> editOfRecipeStep(const Model& model, const Value& step)
{
    Attributes map = step.get<Attributes>() ? *step.get<Attributes>() : Attributes();
    const auto take = [&](const char* key) {
        const auto entry = std::ranges::find(map, QString(key), &Attribute::name);
        if (entry == map.end())
            return QString();
        const QString text = entry->value.text();
        map.erase(entry);
        return text;
    };
    const QString name = take("edit");
    const QString premise = take("expects");
    if (name.isEmpty())
        return failure(Text::tr("The key \"%1\" is missing.").arg("edit"));
    std::optional<Edit> edit = blankEditNamed(name);
    if (!edit)
        return failure(Text::tr("\"%1\" is not a kind of edit.").arg(name));
    StepReader reader(model);
    std::visit([&](auto& given) { reader.read(map, given); }, *edit);
    if (reader.error)
        return failure(*reader.error);
    if (const QString present = premiseOf(model, *edit); !premise.isEmpty() && premise != present)
        return failure(Text::tr("It was recorded for \"%1\", but this model has \"%2\" there.").arg(premise, present));
    return *edit;
}

} // namespace tomo
