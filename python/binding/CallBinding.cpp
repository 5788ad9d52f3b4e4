#include "python/binding/Binding.h"

#include "core/commands/Editing.h"
#include "core/commands/RunFlags.h"

#include <unordered_map>

namespace tomo::python {
namespace {

constexpr std::size_t maxRowsInNotebook = 50;

const Command& commandNamed(const QString& name)
{
    static const std::vector<Command> commands = allCommands();
    const auto found = std::ranges::find(commands, name, &Command::name);
    if (found == commands.end())
        throw nb::key_error();
    return *found;
}

/// The rows of a report, by the index of the item that each stands for.
class Table {
public:
    explicit Table(Report report)
        : m_report(std::move(report))
    {
        const auto indexOfItem = []<typename T>(const T& item) -> std::uint32_t {
            if constexpr (std::is_enum_v<T>)
                return indexOf(item);
            return 0;
        };
        for (std::size_t row = 0; row < m_report.rows.count; ++row)
            m_rows[m_indices.emplace_back(std::visit(indexOfItem, m_report.item(row)))] = row;
    }

    const std::vector<std::uint32_t>& indices() const { return m_indices; }
    /// Null where the item or the column does not apply.
    Value cell(std::uint32_t index, const QString& key) const
    {
        const nb::gil_scoped_release release;
        const auto row = m_rows.find(index);
        const auto column = std::ranges::find(m_report.columns, key, &Column::key);
        if (row == m_rows.end() || column == m_report.columns.end()
            || (column->applies && !column->applies(row->second)))
            return {};
        return column->value(row->second);
    }

private:
    Report m_report;
    std::vector<std::uint32_t> m_indices;
    std::unordered_map<std::uint32_t, std::size_t> m_rows;
};

/// One invocation of a command, with Python as its caller.
class Call {
public:
    Call(const QStringList& paths, const std::vector<std::pair<QString, QStringList>>& options,
         const std::map<QString, OpenModel>& models, const std::map<QString, nb::bytes>& files)
        : m_invocation(paths, givenOf(options), callerOf(models, files))
    {
    }

    const QStringList& notes() const { return m_notes; }

    /// `step(invocation)` returns a Result.
    template <typename Step>
    auto perform(const Step& step)
    {
        return unlocked(m_invocation.progress(), [&] { return step(m_invocation); });
    }

    /// What `take` makes of the command's listing.
    template <typename Take>
    auto run(const QString& name, const Take& take)
    {
        const Command& command = commandNamed(name);
        return perform([&](Invocation& invocation) {
            return command.run(invocation).map([&](Outcome) { return take(m_listing); });
        });
    }

private:
    static std::vector<Invocation::Given> givenOf(const std::vector<std::pair<QString, QStringList>>& options)
    {
        std::vector<Invocation::Given> given;
        given.reserve(options.size());
        for (const auto& [name, values] : options)
            given.push_back({name, values});
        return given;
    }

    Caller callerOf(const std::map<QString, OpenModel>& models, const std::map<QString, nb::bytes>& files)
    {
        Caller caller{[this](const Listing& listing) { m_listing = listing; },
                      [this](const QString& note) { m_notes.append(note); }};
        for (const auto& [name, open] : models)
            caller.models[name] = open.model;
        for (const auto& [name, content] : files)
            caller.files[name] = Bytes(QByteArray(content.c_str(), static_cast<qsizetype>(content.size())));
        return caller;
    }

    QStringList m_notes;
    Listing m_listing;
    Invocation m_invocation;
};

/// The step works on a copy, so a failure or another thread never sees half of it.
template <typename Step>
auto editingStep(Step step)
{
    return [step](Call& call, Editing editing) {
        call.perform([&](Invocation& invocation) { return std::invoke(step, editing, invocation); });
        return editing;
    };
}

} // namespace

void bindCall(nb::module_& module)
{
    nb::class_<Table>(module, "Table")
        .def("indices", &Table::indices)
        .def("cell", [](const Table& table, std::uint32_t index, const QString& key) {
            return objectOf(table.cell(index, key));
        });

    nb::class_<Editing>(module, "Editing")
        .def("__init__", [](Editing* self, const OpenModel& open) { new (self) Editing(open.model, {}, true); })
        .def_prop_ro("model", [](const Editing& editing) { return OpenModel{editing.model()}; });

    nb::class_<Call>(module, "Call")
        .def(nb::init<const QStringList&, const std::vector<std::pair<QString, QStringList>>&,
                      const std::map<QString, OpenModel>&, const std::map<QString, nb::bytes>&>())
        .def_prop_ro("notes", &Call::notes)
        .def("open", [](Call& call) { return OpenModel{call.perform([](Invocation& each) { return each.open(); })}; })
        .def("json",
             [](Call& call, const QString& command) {
                 const QByteArray json =
                     call.run(command, [](const Listing& listing) { return written(listing, Medium::Json); });
                 return nb::bytes(json.constData(), json.size());
             })
        .def("html",
             [](Call& call, const QString& command) {
                 return call.run(command, [](const Listing& listing) { return htmlOf(listing, maxRowsInNotebook); });
             })
        .def("table",
             [](Call& call, const QString& command) {
                 return call.run(command, [](const Listing& listing) {
                     return Table(listing.parts().empty() ? Report() : listing.parts().front().reports.front());
                 });
             })
        .def("run",
             [](Call& call) {
                 const RunArrays results = call.perform(runArraysOf);
                 nb::dict arrays;
                 for (const WeightId array : results.arrays) {
                     QString name = results.holder->nameOf(array);
                     while (arrays.contains(nb::cast(name)))
                         name += '#' + QString::number(indexOf(array));
                     arrays[nb::cast(name)] = arrayObjectOf(results.holder, array, false, false);
                 }
                 return arrays;
             })
        .def("edit", editingStep(&Editing::apply))
        .def("save", editingStep(&Editing::save))
        .def("save_recipe", editingStep(&Editing::saveRecipe));

    module.def("flags_of", [](const QString& command) {
        QStringList flags{"--key-file", "--graph", "--assume"};
        for (const Option& option : commandNamed(command).options)
            flags.append(option.name);
        return flags;
    });
}

} // namespace tomo::python
