#pragma once

#include <QString>
#include <QStringList>
#include <cmath>
#include <cstdint>
#include <limits>
#include <map>
#include <mutex>
#include <vector>

namespace tomo::ops {

class Symbols;
struct Formula;

/// A dimension, or an element of a small tensor: a number, a formula of named dimensions such as 2*seq+1, or unknown.
/// Arithmetic never fails. What it cannot express is unknown.
class Dim {
public:
    Dim() = default;
    template <typename T>
        requires std::is_arithmetic_v<T>
    Dim(T number)
        : m_number(static_cast<double>(number))
    {
    }

    bool isKnown() const { return !std::isnan(m_number); }
    bool isFormula() const { return m_formula != nullptr; }
    bool isUnknown() const { return !isKnown() && !isFormula(); }
    bool is(double number) const { return m_number == number; }
    bool isNegative() const { return m_number < 0; }
    /// NaN unless it is known.
    double number() const { return m_number; }
    /// -1 unless it is known. Exporters write the largest integer for "to the end", so this saturates at ±2^60.
    std::int64_t integer() const;
    /// Whether it is known, or a formula without a negative term, and cannot be below 0.
    bool isNeverNegative() const;
    /// Whether both are certainly one number.
    bool sameAs(Dim other) const { return !isUnknown() && *this == other; }
    bool differsFrom(Dim other) const { return isKnown() && other.isKnown() && m_number != other.m_number; }
    /// "224", "batch", "past+seq", or "?" where a part has no name.
    QString text() const;
    std::size_t hash() const;

    /// As descriptions, so unknown equals unknown.
    bool operator==(const Dim& other) const;
    friend Dim operator+(Dim left, Dim right);
    friend Dim operator*(Dim left, Dim right);
    friend Dim operator-(Dim left, Dim right) { return left + right * -1; }
    /// Rounds down.
    friend Dim operator/(Dim left, Dim right);

private:
    friend class Symbols;
    double m_number = std::numeric_limits<double>::quiet_NaN();
    const Formula* m_formula = nullptr;
};

using Dims = std::vector<Dim>;

inline Dim ceilDiv(Dim left, Dim right)
{
    return (left + right - 1) / right;
}

/// The numbers of the symbols that are multiplied, ascending.
using Monomial = std::vector<std::uint32_t>;
/// Higher degrees first, an order that multiplying keeps.
struct MonomialOrder {
    bool operator()(const Monomial& left, const Monomial& right) const
    {
        return left.size() != right.size() ? left.size() > right.size() : left < right;
    }
};
using Polynomial = std::map<Monomial, double, MonomialOrder>;

struct Formula {
    Symbols* symbols = nullptr;
    const Polynomial* terms = nullptr;
};

/// Owns the formulas of one inference, each once, so that equal formulas are equal pointers.
class Symbols {
public:
    /// One name is one dimension throughout a model. An empty name makes a new one.
    Dim named(const QString& name);
    Dim dimOf(Polynomial terms);
    QString nameOf(std::uint32_t symbol);

private:
    std::recursive_mutex m_mutex;
    QStringList m_names;
    std::map<QString, Dim> m_byName;
    std::map<Polynomial, Formula> m_formulas;
};

} // namespace tomo::ops
