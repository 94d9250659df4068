package dev.loadstone.app.ui.design.forms;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.select.Select;
import dev.loadstone.app.ui.code.RoutineEditor;
import dev.loadstone.app.ui.code.RoutinePlace;
import dev.loadstone.app.ui.code.RoutineScope;
import dev.loadstone.app.ui.design.FormContext;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.SourceDefinition.FileOrigin;
import dev.loadstone.model.definition.SourceDefinition.TableOrigin;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.advice.Advice;
import dev.loadstone.service.catalog.SourceExplorer;
import java.util.List;
import java.util.Map;

/** A source: where its rows come from, its fields, and its exit. */
final class SourceForm extends PagedForm {

    enum OriginKind {
        FILE,
        TABLE
    }

    private final FormContext<SourceDefinition> editing;
    private final FieldsEditor fields;
    private final ColumnsEditor columns;
    private final FileSettings file;
    private final TableSettings table;
    private final RoutineEditor exitEditor;
    private final Button propose;
    private OriginKind kind;
    private String exit;

    SourceForm(
            FormContext<SourceDefinition> editing,
            List<Name> connections,
            SourceExplorer explorer,
            Background background) {
        super(editing.isReadOnly());
        this.editing = editing;
        SourceDefinition source = editing.definition();
        kind = switch (source.origin()) {
            case TableOrigin ignored -> OriginKind.TABLE;
            case FileOrigin ignored -> OriginKind.FILE;
        };
        exit = source.exit();
        fields = new FieldsEditor(inputs);
        fields.setMark("Filled by the exit");
        fields.setFields(source.fields(), source.key(), source.appended());
        file = new FileSettings(inputs, source.origin() instanceof FileOrigin origin ? origin : FileOrigin.DEFAULT);
        table = new TableSettings(
                inputs,
                source.origin() instanceof TableOrigin origin ? origin : TableSettings.BLANK,
                connections,
                fields::names);
        columns = new ColumnsEditor(inputs, source.columns(), fields::names);
        fields.onTypedName(editing::renameField);
        fields.onRename(table::renameField);
        fields.onRename(columns::renameField);
        exitEditor = inputs.routine(RoutinePlace.EXIT, exit, code -> exit = code);
        propose = Buttons.small("Add the table's columns", () -> addColumns(explorer, background));

        Select<OriginKind> origin = inputs.choice("Rows come from", kind, SourceForm::explain, chosen -> kind = chosen);
        origin.addClassName("wide");
        pages.addPage(
                "Settings and fields",
                FormPages.page(
                        new Panel("Origin", "", Inputs.grid(origin), file, table),
                        new Panel(
                                        "Fields",
                                        "Matched to columns by name. A key gives a table's rows their order.",
                                        fields)
                                .actions(propose),
                        new Panel(
                                "Columns",
                                "For a field that is not named like its column, as after a rename.",
                                columns)),
                Place.of("file"),
                Place.of("table"),
                Place.FIELDS,
                Place.KEY,
                Place.COLUMNS,
                Place.of("appended"));
        pages.addPage("Exit", FormPages.whole(exitEditor), Place.EXIT);
        pages.offerOnceActive(editing, new Anchor(MonitorPaths.source(source.name()), "Files and loads"));
        arrange();
    }

    private static String explain(OriginKind kind) {
        return switch (kind) {
            case FILE -> "CSV, text or xlsx files, which are staged and kept.";
            case TABLE -> "A table or view of another database, read by each load.";
        };
    }

    private void addColumns(SourceExplorer explorer, Background background) {
        TableOrigin origin = table.origin();
        if (origin.connection().toString().isEmpty() || origin.table().isEmpty()) {
            throw new Refusal("Choose the connection and name the table first.");
        }
        background.run(
                () -> explorer.previewTable(origin, Map.of()),
                preview -> fields.addFields(preview.fields().stream()
                        .filter(field -> !columns.columns().containsValue(field.name()))
                        .toList()),
                failure -> Notices.failure(failure.message()));
    }

    private void arrange() {
        file.setVisible(kind == OriginKind.FILE);
        table.setVisible(kind == OriginKind.TABLE);
        propose.setVisible(kind == OriginKind.TABLE && !editing.isReadOnly());
        fields.showKey();
        exitEditor.setScope(RoutineScope.of(editing.model(), fields.fields()));
    }

    @Override
    void publish() {
        SourceDefinition old = editing.definition();
        arrange();
        editing.change(new SourceDefinition(
                old.name(),
                old.description(),
                switch (kind) {
                    case FILE -> file.origin();
                    case TABLE -> table.origin();
                },
                fields.key(),
                fields.fields(),
                fields.marked(),
                exit,
                columns.columns()));
    }

    @Override
    public void showProblems(List<Problem> problems) {
        super.showProblems(problems);
        exitEditor.setProblems(FormPages.at(Place.EXIT, problems));
    }

    @Override
    public void showAdvice(List<Advice> advice) {
        exitEditor.setAdvice(advice, Place.EXIT);
    }

    @Override
    public void activeVersionChanged() {
        pages.showNextSteps(editing.isActive());
    }

    @Override
    public void goTo(Place where, int line) {
        fields.goTo(where);
        super.goTo(where, line);
        if (where.equals(Place.EXIT)) {
            exitEditor.goToLine(line);
        }
    }
}
