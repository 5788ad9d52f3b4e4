#include "core/analysis/SearchQuery.h"

#include <QHash>
#include <cmath>

namespace tomo {
namespace {

using SearchField = SearchTerm::Field;

std::optional<SearchField> searchFieldNamed(const QString& name)
{
    static const QHash<QString, SearchField> fields = {
        {"type", SearchField::Type},         {"name", SearchField::Name},
        {"scope", SearchField::Scope},       {"origin", SearchField::Origin},
        {"kernel", SearchField::Kernel},     {"backend", SearchField::Backend},
        {"layout", SearchField::Layout},     {"dtype", SearchField::ElementType},
        {"shape", SearchField::Shape},       {"attr", SearchField::Attribute},
        {"stream", SearchField::Stream},     {"macs", SearchField::Macs},
        {"params", SearchField::Parameters}, {"parameters", SearchField::Parameters},
        {"bytes", SearchField::Bytes},       {"scale", SearchField::Scale},
        {"zero", SearchField::ZeroPoint},    {"zero_point", SearchField::ZeroPoint},
    };
    const auto found = fields.find(name.toLower());
    return found == fields.end() ? std::nullopt : std::optional(*found);
}

Result<SearchTerm> figureTerm(SearchTerm term, const QString& comparison, const QString& text)
{
    static const QRegularExpression scaled(R"(^(.*?)(?:([KMGT])(I?))?B?$)");
    const auto parts = scaled.match(text.toUpper());
    bool isNumber = false;
    term.number = parts.captured(1).toDouble(&isNumber);
    if (!isNumber)
        return failure(Text::tr("\"%1\" is not a number such as 500, 1.5M or 64KiB.").arg(text));
    if (parts.capturedLength(2) > 0)
        term.number *=
            std::pow(parts.capturedLength(3) > 0 ? 1024 : 1000, QStringView(u"KMGT").indexOf(parts.captured(2)) + 1);
    term.comparison = comparison == ":" ? "=" : comparison;
    return term;
}

Result<SearchTerm> textTerm(SearchTerm term, const QString& text)
{
    static const QRegularExpression special(R"([\\^$.|?*+()[{])");
    static const QRegularExpression shape(R"(^[[(]?((?:\d+|\?|-1)(?:[x×,](?:\d+|\?|-1))*)[\])]?$)");
    static const QRegularExpression separator("[x×,]");
    const auto enclosedBy = [&](QChar mark) { return text.size() > 2 && text.startsWith(mark) && text.endsWith(mark); };
    const bool onlyExpression = enclosedBy('/');
    const QString inner = onlyExpression || enclosedBy('"') ? text.mid(1).chopped(1) : text;
    term.text = onlyExpression ? QString() : inner;
    for (const QString& size : shape.match(inner).captured(1).split(separator, Qt::SkipEmptyParts))
        term.shape.push_back(size == u"?" ? -1 : size.toLongLong());
    if (onlyExpression || (!enclosedBy('"') && inner.contains(special))) {
        // Names hold brackets and dots, so what is no valid expression is still good as plain text.
        const QRegularExpression expression(inner, QRegularExpression::CaseInsensitiveOption);
        if (expression.isValid())
            term.expression = expression;
        else if (onlyExpression)
            return failure(Text::tr("The regular expression is not valid: %1.").arg(expression.errorString()));
    }
    // A whole name: "int8" must not find "uint8".
    if (term.field == SearchField::ElementType && !term.expression) {
        term.expression = QRegularExpression(QRegularExpression::anchoredPattern(QRegularExpression::escape(inner)),
                                             QRegularExpression::CaseInsensitiveOption);
        term.text.clear();
    }
    return term;
}

Result<SearchTerm> parseSearchTerm(QString word)
{
    static const QRegularExpression fielded(R"(^([A-Za-z_]+)(<=|>=|[:<>=])(.*)$)");
    SearchTerm term;
    term.negated = word.size() > 1 && word.startsWith('-');
    word.remove(0, term.negated ? 1 : 0);
    const auto parts = fielded.match(word);
    // Names hold colons too, so an unknown field is taken as part of the text.
    const auto field = searchFieldNamed(parts.captured(1));
    if (!field)
        return textTerm(term, word);
    term.field = *field;
    if (*field == SearchField::Stream || *field == SearchField::Macs || *field == SearchField::Parameters
        || *field == SearchField::Bytes || *field == SearchField::Scale || *field == SearchField::ZeroPoint)
        return figureTerm(term, parts.captured(2), parts.captured(3));
    if (parts.captured(2) != ":" && parts.captured(2) != "=")
        return failure(Text::tr("Only macs, params, bytes, stream, scale and zero can be compared with a number."));
    return textTerm(term, parts.captured(3));
}

} // namespace

bool SearchTerm::matches(const QString& candidate) const
{
    if (candidate.isEmpty())
        return false;
    if (!expression)
        return candidate.contains(text, Qt::CaseInsensitive);
    return candidate.contains(*expression) || (!text.isEmpty() && candidate.contains(text, Qt::CaseInsensitive));
}

bool SearchTerm::holdsFor(std::optional<double> figure) const
{
    return figure && comparison.contains(*figure < number ? '<' : *figure > number ? '>' : '=');
}

Result<std::vector<SearchTerm>> parseSearch(const QString& query)
{
    static const QRegularExpression word(R"((?:"[^"]*"|\S)+)", QRegularExpression::UseUnicodePropertiesOption);
    std::vector<SearchTerm> terms;
    for (const auto& match : word.globalMatch(query)) {
        auto term = parseSearchTerm(match.captured());
        if (!term)
            return failure(term.error());
        terms.push_back(std::move(*term));
    }
    std::ranges::stable_sort(terms, {}, &SearchTerm::field);
    return terms;
}

} // namespace tomo
