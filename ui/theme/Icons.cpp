#include "ui/theme/Look.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace tomo {
namespace {

/// Takes its colour when it is drawn, so icons follow a change of theme.
class TintedIcon final : public QIconEngine {
public:
    explicit TintedIcon(QString name)
        : m_name(std::move(name))
    {
    }

    QIconEngine* clone() const override { return new TintedIcon(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const QString colour = colourFor(mode).name();
        const QString key = m_name + colour + QString::number(size.width());
        QPixmap picture;
        if (QPixmapCache::find(key, &picture))
            return picture;
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        if (QFile file(":/icons/" + m_name + ".svg"); file.open(QIODevice::ReadOnly) && !size.isEmpty()) {
            QPainter painter(&picture);
            QSvgRenderer(file.readAll().replace("currentColor", colour.toLatin1())).render(&painter);
        }
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QColor colourFor(QIcon::Mode mode) const
    {
        const Theme& theme = Theme::current();
        if (mode == QIcon::Disabled)
            return theme.border;
        if (mode == QIcon::Selected)
            return QGuiApplication::palette().highlightedText().color();
        if (m_name == "error")
            return theme.error;
        return m_name == "warning" ? theme.warning : theme.mutedText;
    }

    QString m_name;
};

} // namespace

QIcon icon(const QString& name)
{
    return QIcon(new TintedIcon(name));
}

} // namespace tomo
