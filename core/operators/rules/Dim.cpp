#include "core/operators/rules/Dim.h"

#include <QHashFunctions>
#include <algorithm>

namespace tomo::ops {
namespace {

// Beyond these a formula helps no reader, and becomes unknown.
constexpr std::size_t maxTerms = 6;
constexpr std::size_t maxDegree = 6;
constexpr std::size_t maxFormulas = 1 << 16;
constexpr double largestFactor = 1e15;

Polynomial termsOf(double number, const Formula* formula)
{
    return formula ? *formula->terms : number == 0 ? Polynomial() : Polynomial{{{}, number}};
}

void addProduct(Polynomial& sum, const Polynomial& terms, const Monomial& symbols, double factor)
{
    for (const auto& [own, ownFactor] : terms) {
        Monomial product;
        std::ranges::merge(own, symbols, std::back_inserter(product));
        sum[product] += ownFactor * factor;
        if (sum[product] == 0)
            sum.erase(product);
    }
}

} // namespace

std::int64_t Dim::integer() const
{
    constexpr auto limit = static_cast<double>(std::int64_t{1} << 60);
    return isKnown() ? static_cast<std::int64_t>(std::clamp(m_number, -limit, limit)) : -1;
}

bool Dim::isNeverNegative() const
{
    return m_formula ? std::ranges::all_of(*m_formula->terms, [](const auto& term) { return term.second > 0; })
                     : m_number >= 0;
}

QString Dim::text() const
{
    if (isKnown() && static_cast<double>(integer()) == m_number && std::abs(m_number) < 1e15)
        return QString::number(integer());
    if (!m_formula)
        return isKnown() ? QString::number(m_number, 'g', 16) : QStringLiteral("?");
    QString sum;
    for (const auto& [symbols, factor] : *m_formula->terms) {
        QStringList parts;
        if (std::abs(factor) != 1 || symbols.empty())
            parts.append(Dim(std::abs(factor)).text());
        for (const std::uint32_t symbol : symbols)
            parts.append(m_formula->symbols->nameOf(symbol));
        if (parts.contains(QString()))
            return QStringLiteral("?");
        sum += (factor < 0 ? "-" : sum.isEmpty() ? "" : "+") + parts.join('*');
    }
    return sum;
}

std::size_t Dim::hash() const
{
    return isKnown() ? static_cast<std::size_t>(integer()) ^ (m_number == std::floor(m_number) ? 0 : qHash(m_number))
                     : qHash(m_formula, 1);
}

bool Dim::operator==(const Dim& other) const
{
    return isKnown() ? m_number == other.m_number : !other.isKnown() && m_formula == other.m_formula;
}

Dim operator+(Dim left, Dim right)
{
    const Formula* formula = left.m_formula ? left.m_formula : right.m_formula;
    if (!formula || left.isUnknown() || right.isUnknown())
        return left.m_number + right.m_number;
    if (left.is(0) || right.is(0))
        return left.is(0) ? right : left;
    Polynomial sum = termsOf(left.m_number, left.m_formula);
    addProduct(sum, termsOf(right.m_number, right.m_formula), {}, 1);
    return formula->symbols->dimOf(std::move(sum));
}

Dim operator*(Dim left, Dim right)
{
    if (left.is(0) || right.is(0))
        return 0;
    const Formula* formula = left.m_formula ? left.m_formula : right.m_formula;
    if (!formula || left.isUnknown() || right.isUnknown())
        return left.m_number * right.m_number;
    if (left.is(1) || right.is(1))
        return left.is(1) ? right : left;
    Polynomial product;
    const Polynomial terms = termsOf(left.m_number, left.m_formula);
    for (const auto& [symbols, factor] : termsOf(right.m_number, right.m_formula))
        addProduct(product, terms, symbols, factor);
    return formula->symbols->dimOf(std::move(product));
}

Dim operator/(Dim left, Dim right)
{
    if (left.isUnknown() || right.isUnknown() || right.is(0))
        return {};
    const Formula* formula = left.m_formula ? left.m_formula : right.m_formula;
    if (!formula)
        return std::floor(left.m_number / right.m_number);
    if (right.is(1))
        return left;
    // Long division. Only a number may remain, and only of a division by a number.
    Polynomial rest = termsOf(left.m_number, left.m_formula);
    const Polynomial divisor = termsOf(right.m_number, right.m_formula);
    const auto& [leading, leadingFactor] = *divisor.begin();
    Polynomial quotient;
    while (!rest.empty()) {
        const auto [symbols, factor] = *rest.begin();
        if (symbols.empty() && right.isKnown()) {
            addProduct(quotient, {{{}, 1}}, {}, std::floor(factor / leadingFactor));
            break;
        }
        if (quotient.size() > maxTerms || !std::ranges::includes(symbols, leading)
            || std::fmod(factor, leadingFactor) != 0)
            return {};
        Monomial remaining;
        std::ranges::set_difference(symbols, leading, std::back_inserter(remaining));
        quotient[remaining] = factor / leadingFactor;
        addProduct(rest, divisor, remaining, -factor / leadingFactor);
        rest.erase(symbols);
    }
    return formula->symbols->dimOf(std::move(quotient));
}

Dim Symbols::named(const QString& name)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_byName.find(name); known != m_byName.end())
        return known->second;
    if (m_formulas.size() >= maxFormulas)
        return {};
    m_names.append(name);
    const Dim symbol = dimOf({{{static_cast<std::uint32_t>(m_names.size() - 1)}, 1}});
    if (!name.isEmpty())
        m_byName.emplace(name, symbol);
    return symbol;
}

Dim Symbols::dimOf(Polynomial terms)
{
    if (terms.empty() || terms.begin()->first.empty())
        return terms.empty() ? 0 : terms.begin()->second;
    const bool isWhole = std::ranges::all_of(terms, [](const auto& term) {
        return std::abs(term.second) < largestFactor && term.second == std::floor(term.second);
    });
    const std::scoped_lock lock(m_mutex);
    if (!isWhole || terms.size() > maxTerms || terms.begin()->first.size() > maxDegree
        || (m_formulas.size() >= maxFormulas && !m_formulas.contains(terms)))
        return {};
    const auto [entry, isNew] = m_formulas.try_emplace(std::move(terms));
    if (isNew)
        entry->second = {this, &entry->first};
    Dim dim;
    dim.m_formula = &entry->second;
    return dim;
}

QString Symbols::nameOf(std::uint32_t symbol)
{
    const std::scoped_lock lock(m_mutex);
    return m_names[symbol];
}

} // namespace tomo::ops
