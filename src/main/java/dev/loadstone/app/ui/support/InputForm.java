package dev.loadstone.app.ui.support;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.data.renderer.TextRenderer;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Choices;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.data.source.staging.StagedFile;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.request.RequestFilter;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestSummary;
import dev.loadstone.service.simulation.PackageChoice;
import dev.loadstone.service.simulation.PackageInput;
import dev.loadstone.service.simulation.SimulationSetup;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the rows to simulate, and the version to run them through. */
final class InputForm extends Div {
    private static final int MOST_REQUESTS_OFFERED = 200;

    private enum Origin {
        NEXT_LOAD,
        REQUEST,
        STAGED_FILE,
        ERROR_STACK,
        TYPED_ROWS
    }

    private final List<Field> fields;
    private final Select<Origin> origin;
    private final ComboBox<RequestSummary> request = new ComboBox<>("Request");
    private final ComboBox<StagedFile> file = new ComboBox<>("File");
    private final IntegerField number = new IntegerField("Package");
    private final Button type = Buttons.plain("Edit the rows", this::editRows);
    private final KeyField filter;
    private final Checkbox drafts = new Checkbox("Use drafts");
    private final Checkbox pastErrors = new Checkbox("Go past row errors");
    private List<Map<String, String>> typed = List.of();
    private transient @Nullable PackageInput lastInput;
    private transient Runnable onSubmit = () -> {};

    InputForm(WorkbenchServices tools, Model model, DtpDefinition dtp, PackageChoice first, boolean useDrafts) {
        Name source = model.transformation(dtp.transformation()).source();
        fields = model.extractedFields(source).orElseThrow();
        boolean hasFiles = model.findSource(source)
                .filter(found -> found.origin() instanceof SourceDefinition.FileOrigin)
                .isPresent();
        List<StagedFile> staged = hasFiles ? tools.files().list(source) : List.of();
        filter = new KeyField("Only rows with", fields, Map.of(), () -> onSubmit.run());
        origin = Choices.of("Rows of", originOf(first), chosen -> changeOrigin());
        origin.setItemLabelGenerator(each -> Formats.word(each).replace('-', ' '));
        origin.setItemEnabledProvider(each -> hasFiles || each != Origin.STAGED_FILE);
        origin.setWidth("8.5rem");
        offerRequests(tools.monitor(), dtp, first);
        file.setItems(staged);
        file.setItemLabelGenerator(each -> each.name() + " · " + Formats.time(each.stagedAt()));
        file.getStyle().set("--vaadin-combo-box-overlay-width", "24rem");
        staged.stream()
                .filter(each -> !(first instanceof PackageChoice.OfFile chosen) || chosen.file() == each.id())
                .reduce((earlier, later) -> later)
                .ifPresent(file::setValue);
        number.setWidth("5rem");
        number.setPlaceholder("Any");
        number.setValue(first.number() == PackageChoice.ANY ? null : first.number());
        drafts.setVisible(tools.simulations().hasDrafts(dtp.name()));
        drafts.setValue(useDrafts && drafts.isVisible());
        pastErrors.setVisible(dtp.errorHandling() == DtpDefinition.ErrorHandling.STOP);
        addClassNames("row", "fields");
        add(origin, request, file, type, number, filter, drafts, pastErrors);
        arrange();
    }

    private static Origin originOf(PackageChoice choice) {
        return switch (choice) {
            case PackageChoice.OfRequest ignored -> Origin.REQUEST;
            case PackageChoice.OfFile ignored -> Origin.STAGED_FILE;
            case PackageChoice.OfErrorStack ignored -> Origin.ERROR_STACK;
            case PackageChoice.NextLoad ignored -> Origin.NEXT_LOAD;
            // The form begins without typed rows.
            case PackageChoice.Typed ignored -> Origin.NEXT_LOAD;
        };
    }

    private void offerRequests(RequestMonitor monitor, DtpDefinition dtp, PackageChoice first) {
        List<RequestSummary> offered =
                new ArrayList<>(monitor.requests(RequestFilter.ofDtp(dtp.name()), 0, MOST_REQUESTS_OFFERED));
        if (first instanceof PackageChoice.OfRequest chosen) {
            offered.removeIf(each -> each.id() == chosen.request());
            offered.add(0, monitor.request(chosen.request()));
        }
        request.setItems(offered);
        request.setItemLabelGenerator(each -> "#" + each.id() + " " + Words.of(each.status()));
        request.setRenderer(new TextRenderer<>(
                each -> "#" + each.id() + " " + Words.of(each.status()) + " · " + Formats.time(each.createdAt())));
        request.setWidth("9rem");
        request.getStyle().set("--vaadin-combo-box-overlay-width", "20rem");
        offered.stream().findFirst().ifPresent(request::setValue);
    }

    private void changeOrigin() {
        number.clear();
        arrange();
        if (origin.getValue() == Origin.TYPED_ROWS) {
            editRows();
        }
    }

    private void arrange() {
        request.setVisible(origin.getValue() == Origin.REQUEST);
        file.setVisible(origin.getValue() == Origin.STAGED_FILE);
        type.setVisible(origin.getValue() == Origin.TYPED_ROWS);
        number.setVisible(!type.isVisible());
    }

    /** The first time, it begins with the rows that are shown. */
    private void editRows() {
        PackageInput shown = lastInput;
        List<Map<String, String>> rows = typed.isEmpty() && shown != null
                ? IntStream.rangeClosed(1, Math.min(shown.size(), TypedRows.ROWS_TAKEN_OVER))
                        .mapToObj(shown::texts)
                        .toList()
                : typed;
        new TypedRows(fields, rows, edited -> {
                    typed = edited;
                    onSubmit.run();
                })
                .open();
    }

    /** It is also called when the version changes, so that what is shown is always what was run. */
    void onSubmit(Runnable listener) {
        onSubmit = listener;
        Stream.of(drafts, pastErrors)
                .forEach(box -> box.addValueChangeListener(change -> {
                    if (change.isFromClient()) {
                        listener.run();
                    }
                }));
    }

    void showing(PackageInput input) {
        lastInput = input;
    }

    boolean usesDrafts() {
        return drafts.getValue();
    }

    void switchToDrafts() {
        drafts.setVisible(true);
        drafts.setValue(true);
    }

    /** Equal for as long as the same rows are asked for. */
    record Wanted(PackageChoice choice, Map<Name, Selection> filter) {}

    Wanted wanted() {
        int packageNumber = number.getOptionalValue().orElse(PackageChoice.ANY);
        PackageChoice choice = switch (origin.getValue()) {
            case NEXT_LOAD -> new PackageChoice.NextLoad(packageNumber);
            case REQUEST ->
                new PackageChoice.OfRequest(
                        request()
                                .orElseThrow(() -> new Refusal("Choose a request."))
                                .id(),
                        packageNumber);
            case STAGED_FILE ->
                new PackageChoice.OfFile(
                        file.getOptionalValue()
                                .orElseThrow(() -> new Refusal("Choose a file."))
                                .id(),
                        packageNumber);
            case ERROR_STACK -> new PackageChoice.OfErrorStack(packageNumber);
            case TYPED_ROWS -> new PackageChoice.Typed(typed);
        };
        return new Wanted(choice, filter.selections());
    }

    /** Typed rows and those of the error stack do not pass the DTP's filter. */
    boolean runsFilter() {
        return origin.getValue() != Origin.TYPED_ROWS
                && origin.getValue() != Origin.ERROR_STACK
                && request().filter(chosen -> chosen.settings().reloadsErrors()).isEmpty();
    }

    Optional<RequestSummary> request() {
        return request.isVisible() ? request.getOptionalValue() : Optional.empty();
    }

    SimulationSetup setup(Name dtp, List<Definition> edits) {
        return new SimulationSetup(dtp, drafts.getValue(), edits, pastErrors.getValue());
    }
}
