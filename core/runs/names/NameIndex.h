#pragma once

#include <QHash>
#include <QString>

namespace tomo {

/// Finds things by the names that other tools give them. A name that several have finds none.
template <typename Id>
class NameIndex {
public:
    void add(const QString& name, Id id)
    {
        if (name.isEmpty())
            return;
        insert(m_exact, name, id);
        insert(m_plain, plain(name), id);
    }

    Id find(const QString& name) const { return m_exact.value(name, Id::None); }

    /// Also by a name that was made fit for a file.
    Id findLoosely(const QString& name) const { return m_exact.value(name, m_plain.value(plain(name), Id::None)); }

private:
    static void insert(QHash<QString, Id>& ids, const QString& name, Id id)
    {
        ids.insert(name, ids.value(name, id) == id ? id : Id::None);
    }

    static QString plain(QString name)
    {
        for (QChar& character : name)
            character = character.isLetterOrNumber() ? character : u'_';
        return name.startsWith(u'_') ? name.mid(1) : name;
    }

    QHash<QString, Id> m_exact;
    QHash<QString, Id> m_plain;
};

} // namespace tomo
