#include "ui/weights/WeightsView.h"
#include "core/export/WriteFile.h"
#include "core/tensor/Npy.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/support/Weights.h"
#include "ui/charts/ChartView.h"
#include "ui/weights/HeatMap.h"
#include "ui/weights/TensorTabs.h"
#include "ui/weights/ValueGrid.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QSvgRenderer>
#include <QTabBar>
#include <QTableView>
#include <QTimer>
#include <QTreeWidget>

namespace tomo {

class WeightsViewTest : public QObject {
    Q_OBJECT

    template <typename Widget>
    Widget* named(const QString& name) const
    {
        for (Widget* widget : m_view->findChildren<Widget*>()) {
            if (widget->accessibleName() == name || widget->objectName() == name)
                return widget;
        }
        qFatal("No widget is named %s.", qPrintable(name));
    }

    QAction* action(const QString& start) const
    {
        const auto actions = m_view->findChildren<QAction*>();
        return *std::ranges::find_if(actions, [&](QAction* one) { return one->text().startsWith(start); });
    }

    QString label(const QString& name) const { return named<QLabel>(name)->text(); }
    ValueGrid* grid() const { return named<ValueGrid>("Values"); }
    QTableView* table() const { return named<QTableView>("Weights"); }

    static ModelPtr held(Model model)
    {
        model.source = sourceOf("model", Bytes(QByteArray("bytes")));
        return std::make_shared<const Model>(std::move(model));
    }

    void open(const Model& model)
    {
        m_view.reset();
        m_workspace = std::make_unique<Workspace>(held(model));
        m_view = std::make_unique<WeightsView>(*m_workspace);
        new QAbstractItemModelTester(table()->model(), m_view.get());
        m_edits.clear();
        connect(m_workspace.get(), &Workspace::editRequested, this,
                [this](const Edit& edit) { m_edits.push_back(std::get<edits::SetWeight>(edit)); });
        m_view->resize(1200, 700);
        m_view->show();
        QVERIFY(QTest::qWaitForWindowActive(m_view.get()));
        QVERIFY(waitForJobs(*m_view));
    }

    void clickCell(int row, int column)
    {
        QTest::mouseClick(table()->viewport(), Qt::LeftButton, {},
                          table()->visualRect(table()->model()->index(row, column)).center());
        QVERIFY(waitForJobs(*m_view));
    }

    void clickTab(int tab)
    {
        auto* tabs = m_view->findChild<QTabBar*>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
        QVERIFY(waitForJobs(*m_view));
    }

    void enterSlice(const QString& text)
    {
        auto* slice = named<QLineEdit>("Slice");
        slice->selectAll();
        QTest::keyClicks(slice, text);
        QTest::keyClick(slice, Qt::Key_Return);
    }

    /// Triggers an action, types `path` into the file dialog, and accepts any dialog that follows.
    void withFile(const QString& start, const QString& path)
    {
        QTimer user;
        connect(&user, &QTimer::timeout, this, [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (qobject_cast<QFileDialog*>(dialog))
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            if (dialog)
                dialog->accept();
        });
        user.start(10);
        action(start)->trigger();
        QVERIFY(waitForJobs(*m_view));
    }

    static ModelBuilder variedModel()
    {
        ModelBuilder model;
        const auto add = [&](const QString& name, WeightSpec weight, const std::optional<Quantization>& by = {}) {
            weight.name = name;
            addWeight(model, std::move(weight), by);
        };
        add("filter", countingWeight({4, 3, 2, 2}, "KCHW"));
        std::vector<float> spoiled(6000, 1);
        spoiled[4321] = NAN;
        spoiled[77] = 500;
        add("spoiled", weightOf(ElementType::Float32, {60, 100}, bytesOfList(spoiled)));
        add("quantized", weightOf(ElementType::Int8, {4}, bytesOfList<std::int8_t>({2, 127, -5, 0})),
            Quantization{{0.25}});
        add("packed", {.data = Bytes(QByteArray("\xAB\xCD")), .opaqueReason = "It is compressed."});
        add("empty", countingWeight({0, 3}));
        add("scalar", countingWeight({}));
        return model;
    }

    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<WeightsView> m_view;
    std::vector<edits::SetWeight> m_edits;
    QTemporaryDir m_folder;

private slots:
    void init() { open(variedModel()); }
    void cleanup() { m_view.reset(); }

    void theTableFillsInSortsAndFilters()
    {
        const auto text = [&](int row, int column) { return table()->model()->index(row, column).data().toString(); };
        QCOMPARE(text(0, WeightsView::Mean), "24.5");
        QCOMPARE(text(1, WeightsView::Max), "500");
        table()->sortByColumn(WeightsView::Max, Qt::DescendingOrder);
        QCOMPARE((QStringList{text(0, 0), text(1, 0), text(2, 0), text(4, 0)}),
                 (QStringList{"spoiled", "quantized", "filter", "packed"}));
        QCOMPARE(table()->currentIndex().row(), 2);
        QTest::keyClicks(named<QLineEdit>("Filter weights"), "INT8");
        QCOMPARE(table()->model()->rowCount(), 1);
    }

    void aClickGoesToTheNanAndOnToItsBytes()
    {
        QVERIFY(label("summary").contains("With NaN or infinity: 1"));
        clickCell(1, WeightsView::Nans);
        QCOMPARE(label("current"), "[43, 21] = nan");
        QVERIFY(grid()->viewport()->rect().contains(grid()->cellRect({43, 21})));
        const QSignalSpy views(m_workspace.get(), &Workspace::viewRequested);
        action("Show Bytes")->trigger();
        QVERIFY(m_workspace->selection().current() == Item(ByteRange{1, 4321 * 4, 4}));
        QVERIFY(views.value(0).value(0).value<View>() == View::Hex);
    }

    void layoutsSlicesAndAxesChangeTheGrid()
    {
        QTest::keyClicks(named<QComboBox>("Layout"), "HWC");
        QVERIFY(label("title").contains("2×2×3×4"));
        enterSlice("1, ..., ::-1");
        QCOMPARE(label("current"), "[1, 0, 0, 3] = 39");
        QTest::keyClick(named<QComboBox>("Columns"), Qt::Key_Up);
        QTest::mouseClick(grid()->viewport(), Qt::LeftButton, {}, grid()->cellRect({1, 2}).center());
        QCOMPARE(label("current"), "[1, 1, 0, 1] = 16");
        enterSlice("7");
        QVERIFY(label("notes").contains("outside axis 0"));
    }

    void aRealValueIsEditedInTheGrid()
    {
        clickCell(2, 0);
        QVERIFY(label("figures").contains("127:&nbsp;<b>25%"));
        QTest::keyClick(named<QWidget>("Slice")->parentWidget()->findChild<QCheckBox*>(), Qt::Key_Space);
        QTest::keyClick(grid(), Qt::Key_Right);
        QCOMPARE(label("current"), "[1] = 31.75");
        const QSignalSpy failures(m_workspace.get(), &Workspace::failed);
        for (const char* text : {"-1.5", "1000"}) {
            QTest::keyClick(grid(), Qt::Key_Return);
            QTest::keyClicks(named<QLineEdit>("New value"), text);
            QTest::keyClick(named<QLineEdit>("New value"), Qt::Key_Return);
        }
        QCOMPARE(m_edits.size(), 1);
        QCOMPARE(m_edits[0].offset, 1);
        QCOMPARE(m_edits[0].data.read<std::int8_t>(0), -6);
        QCOMPARE(failures.size(), 1);

        ModelBuilder next = variedModel();
        next.change(WeightId{2}, [&](WeightSpec& spec) { spec.data = bytesOfList<std::int8_t>({2, -6, -5, 0}); });
        m_workspace->document().reset(held(next));
        QCOMPARE(label("current"), "[1] = -1.5");
    }

    void aWeightIsExportedAndReplaced()
    {
        clickCell(2, 0);
        withFile("Export Tensor", m_folder.filePath("one"));
        withFile("Export All Weights, Logical", m_folder.filePath("all.npz"));
        QCOMPARE(runNumpy(m_folder.path(),
                          "np.save('new', np.load('all.npz')['quantized'] / -2.5)\nprint(np.load('one.npy').tolist())"),
                 "[2, 127, -5, 0]");
        withFile("Replace from", m_folder.filePath("new.npy"));
        QCOMPARE(m_edits.size(), 1);
        QCOMPARE(m_edits[0].data.copy(), bytesOfList<std::int8_t>({-1, -51, 2, 0}).copy());
    }

    void chartsLeadToValuesAndSaveAsPictures()
    {
        clickCell(1, 0);
        clickTab(TensorTabs::Outliers);
        auto* outliers = named<QTreeWidget>("Outliers");
        outliers->setCurrentItem(outliers->topLevelItem(0));
        QTest::keyClick(outliers, Qt::Key_Return);
        QCOMPARE(label("current"), "[0, 77] = 500");

        clickTab(TensorTabs::Histogram);
        VERIFY_OK(named<ChartView>("Histogram")->save(m_folder.filePath("histogram.svg")));
        QVERIFY(QSvgRenderer(m_folder.filePath("histogram.svg")).isValid());
        QCOMPARE(runNumpy(m_folder.path(), "print('>Count<' in open('histogram.svg').read())"), "True");

        clickTab(TensorTabs::Heat);
        auto* heat = named<HeatMap>("Heat map");
        VERIFY_OK(heat->save(m_folder.filePath("heat.png")));
        QCOMPARE(QImage(m_folder.filePath("heat.png")).size(), 2 * heat->size());
        QTest::keyClick(heat, Qt::Key_Plus);
        QVERIFY(waitForJobs(*m_view));
        QVERIFY((heat->overview().range == CellRange{{15, 25}, 30, 50}));
        QTest::mouseClick(heat, Qt::LeftButton);
        QVERIFY(grid()->isVisible() && label("current").endsWith("= 1"));
    }

    void opaqueEmptyAndScalarWeightsShow()
    {
        clickCell(3, 0);
        QCOMPARE(label("notes"), "It is compressed.");
        QCOMPARE(label("current"), "[0] = AB");
        QVERIFY(!action("Replace from")->isEnabled());
        clickCell(4, 0);
        QCOMPARE(grid()->currentIndex(), noIndex);
        clickCell(5, 0);
        for (int tab = TensorTabs::Outliers; tab >= 0; --tab)
            clickTab(tab);
        QCOMPARE(label("current"), "[] = 1");
        QVERIFY(QSize(700, 450).expandedTo(m_view->minimumSizeHint()) == QSize(700, 450));
    }

    void theGridReachesRowsBeyond32Bits()
    {
        WeightSpec weight = countingWeight({1});
        weight.type.shape = {1 << 17, 1 << 16, 1};
        std::vector<std::int32_t> segments((1 << 17) + 1);
        segments.back() = 1;
        weight.sparsity =
            std::make_shared<Sparsity>(Sparsity{{0, 1, 2}, {}, {{1 << 17}, {0, true, segments, {65535}}, {1}}});
        const TensorValues values = *TensorValues::of(modelOfWeight(weight), onlyWeight);
        ValueGrid tall;
        tall.present(values, Plane(values.slice(), Plane::otherAxes, 2, {0, 0, 0}));
        tall.show();
        tall.verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
        QTest::mouseClick(tall.viewport(), Qt::LeftButton, {}, tall.cellRect({values.count() - 1, 0}).center());
        QCOMPARE(tall.currentIndex(), values.count() - 1);
        QCOMPARE(tall.cellText(tall.currentIndex()), "1");
    }

    void aWeightThatIsAModelOffersToOpen()
    {
        QVERIFY(!action("Open as Model")->isVisible());
        const Bytes inner = fixture("sample.om").source().bytes;
        open(modelOfWeight(weightOf(ElementType::UInt8, {static_cast<std::int64_t>(inner.size())}, inner)));
        Source opened;
        connect(m_workspace.get(), &Workspace::openRequested, this, [&](const Source& source) { opened = source; });
        QVERIFY(action("Open as Model")->isVisible());
        action("Open as Model")->trigger();
        QCOMPARE(opened.bytes.data(), inner.data());
    }

    void aModelWithoutWeightsSaysSo()
    {
        open({});
        QVERIFY(!table()->isVisible());
        QVERIFY(!action("Export Tensor")->isEnabled());
    }
};

TOMO_TEST(WeightsViewTest)

} // namespace tomo

#include "WeightsViewTest.moc"
