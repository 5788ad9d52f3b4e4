#include "ui/editing/ValueEditor.h"

#include "core/drawing/Theme.h"
#include "core/edit/EditText.h"
#include "core/text/Json.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace tomo {
namespace {

constexpr int unlimitedLength = std::numeric_limits<int>::max();

bool isRealValue(const Value& value)
{
    return value.get<float>() || value.get<double>();
}

bool isNumberList(const Value& value)
{
    const auto* list = value.get<Value::List>();
    return list && !list->empty()
        && std::ranges::all_of(*list, [](const Value& element) { return element.toNumber() && !element.get<bool>(); });
}

Result<Value> numberLike(const Value& example, const QString& text)
{
    bool isNumber = false;
    if (isRealValue(example)) {
        const double real = text.toDouble(&isNumber);
        return isNumber ? Result<Value>(real) : failure(ValueEditor::tr("\"%1\" is not a number.").arg(text));
    }
    if (const auto natural = parseNumber(text))
        return Value(static_cast<std::uint64_t>(*natural));
    const std::int64_t integer = text.toLongLong(&isNumber);
    return isNumber ? Result<Value>(integer) : failure(ValueEditor::tr("\"%1\" is not a whole number.").arg(text));
}

} // namespace

ValueEditor::ValueEditor(QWidget* parent)
    : QWidget(parent)
    , m_choice(new QComboBox)
    , m_line(new QLineEdit)
    , m_text(new QPlainTextEdit)
{
    m_line->setMaxLength(unlimitedLength);
    m_text->setFont(Theme::monospace());
    m_text->setTabChangesFocus(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* field : std::initializer_list<QWidget*>{m_choice, m_line, m_text}) {
        field->setAccessibleName(tr("Value"));
        layout->addWidget(field);
    }
    showAttribute({});
}

void ValueEditor::showAttribute(const Attribute& attribute)
{
    m_original = attribute.value;
    const auto* string = m_original.get<QString>();
    QWidget* shown = m_line;
    QString text = m_original.text(unlimitedLength);
    if (m_original.get<bool>() || (!attribute.choices.isEmpty() && !m_original.get<Value::List>())) {
        shown = m_choice;
        m_choice->clear();
        m_choice->addItems(m_original.get<bool>() ? QStringList{"false", "true"} : attribute.choices);
        m_choice->setCurrentIndex(m_choice->findText(text));
    } else if (isNumberList(m_original)) {
        text = text.mid(1).chopped(1);
    } else if (m_original.get<Bytes>() || (string && string->contains('\n'))) {
        shown = m_text;
    } else if (!string && !m_original.toNumber()) {
        shown = m_text;
        text = m_original.isNull() ? QString() : QString::fromUtf8(toJson(m_original));
    }
    m_line->setText(shown == m_line ? text : QString());
    m_line->selectAll();
    m_text->setPlainText(shown == m_text ? text : QString());
    m_text->setPlaceholderText(m_original.get<Bytes>() ? "4D 4F" : tr("JSON, such as [1, 2] or [\"a\", \"b\"]"));
    for (QWidget* field : std::initializer_list<QWidget*>{m_choice, m_line, m_text})
        field->setVisible(field == shown);
    setFocusProxy(shown);
}

Result<Value> ValueEditor::value() const
{
    if (focusProxy() == m_choice) {
        if (m_choice->currentIndex() < 0)
            return failure(tr("Choose a value."));
        return m_original.get<bool>() ? Value(m_choice->currentIndex() == 1) : Value(m_choice->currentText());
    }
    if (focusProxy() == m_text)
        return structuredValue();
    if (m_original.get<QString>())
        return Value(m_line->text());
    if (!isNumberList(m_original))
        return numberLike(m_original, m_line->text());
    const auto& old = *m_original.get<Value::List>();
    const Value example = std::ranges::any_of(old, isRealValue) ? Value(0.0) : Value(0);
    Value::List list;
    for (const QString& word :
         m_line->text().remove('[').remove(']').replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        auto element = numberLike(example, word);
        if (!element)
            return element;
        list.push_back(*element);
    }
    return Value(list);
}

Result<Value> ValueEditor::structuredValue() const
{
    const QString text = m_text->toPlainText();
    if (m_original.get<QString>())
        return Value(text);
    if (m_original.get<Bytes>())
        return parseHexBytes(text).map([](const QByteArray& bytes) { return Value(Bytes(bytes)); });
    return fromJson(text.toUtf8());
}

} // namespace tomo
