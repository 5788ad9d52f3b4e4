#include "ui/theme/FlatStyle.h"

#include "ui/theme/Look.h"

#include <QGuiApplication>
#include <QPainter>
#include <QStyleOption>

namespace tomo {
namespace {

void drawBottomLine(QPainter& painter, const QRect& rect, const QColor& colour, int thickness = 1)
{
    painter.fillRect(rect.left(), rect.bottom() + 1 - thickness, rect.width(), thickness, colour);
}

// Tabs of models are cards; tabs within one are underlined.
void drawFlatTab(QPainter& painter, const QStyleOption& tab, bool isCard)
{
    const Theme& theme = Theme::current();
    if (!tab.state.testFlag(QStyle::State_Selected)) {
        if (tab.state.testFlag(QStyle::State_MouseOver))
            drawBottomLine(painter, tab.rect, theme.border, 2);
    } else if (isCard) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipRect(tab.rect);
        painter.setPen(theme.border);
        painter.setBrush(theme.surface);
        painter.drawRoundedRect(QRectF(tab.rect).adjusted(0.5, 0.5, -0.5, 8), 5, 5);
        painter.restore();
    } else {
        drawBottomLine(painter, tab.rect.adjusted(4, 0, -4, 0), theme.accent, 2);
    }
}

/// Fusion caches drawings by a palette's serial number, which differs between widgets of the same colours, and Qt 6.4
/// never frees those keys. The option keeps its value.
void shareDrawings(const QStyleOption& option)
{
    QPalette usual = QGuiApplication::palette();
    usual.setCurrentColorGroup(option.palette.currentColorGroup());
    if (option.palette == usual)
        const_cast<QStyleOption&>(option).palette = usual;
}

} // namespace

FlatStyle::FlatStyle()
    : QProxyStyle("fusion")
{
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    shareDrawings(*option);
    if (element == PE_FrameTabBarBase)
        drawBottomLine(*painter, option->rect, Theme::current().border);
    else if (element == PE_IndicatorTabClose)
        icon("close").paint(painter, QRect(option->rect.center() - QPoint(5, 5), QSize(12, 12)));
    else if (element != PE_IndicatorDockWidgetResizeHandle && element != PE_FrameStatusBarItem)
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    // Fusion outlines in a darker shade of the window, which cannot be seen in the dark theme.
    if (element == PE_IndicatorCheckBox && option->state.testFlag(State_Enabled)) {
        painter->save();
        painter->setPen(Theme::current().tint(Theme::current().mutedText, 0.7));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->restore();
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    shareDrawings(*option);
    const Theme& theme = Theme::current();
    if (element == CE_TabBarTabShape) {
        drawFlatTab(*painter, *option, widget && widget->objectName() == "modelTabs");
    } else if (element == CE_ToolBar || element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, theme.window);
        drawBottomLine(*painter, option->rect, theme.border);
        if (element == CE_HeaderSection)
            painter->fillRect(option->rect.right(), option->rect.top() + 4, 1, option->rect.height() - 8, theme.border);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    shareDrawings(*option);
    QProxyStyle::drawComplexControl(control, option, painter, widget);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    if (metric == PM_TabBarTabShiftVertical)
        return 0;
    return QProxyStyle::pixelMetric(metric, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const
{
    if (hint == SH_EtchDisabledText || hint == SH_DockWidget_ButtonsHaveFrame
        || hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ItemView_ActivateItemOnSingleClick)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, result);
}

QIcon FlatStyle::standardIcon(StandardPixmap name, const QStyleOption* option, const QWidget* widget) const
{
    if (name == SP_TitleBarCloseButton || name == SP_DockWidgetCloseButton || name == SP_LineEditClearButton)
        return icon("close");
    return name == SP_TitleBarNormalButton ? icon("fit") : QProxyStyle::standardIcon(name, option, widget);
}

} // namespace tomo
