package dev.loadstone.app.ui.design.forms;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import dev.loadstone.app.ui.code.RoutineScope;
import dev.loadstone.app.ui.creation.RepeatQuestion;
import dev.loadstone.app.ui.design.FormContext;
import dev.loadstone.app.ui.monitor.LoadActions;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.app.ui.tuning.TuningView;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.DtpDefinition.BeforeImages;
import dev.loadstone.model.definition.DtpDefinition.Buffering;
import dev.loadstone.model.definition.DtpDefinition.Engine;
import dev.loadstone.model.definition.DtpDefinition.ErrorHandling;
import dev.loadstone.model.definition.DtpDefinition.Mode;
import dev.loadstone.model.definition.DtpDefinition.Repeat;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.Repeats;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.advice.Advice;
import java.util.List;

/** A DTP: what it runs, in which packages, with which filter, and what it does about errors. */
final class DtpForm extends PagedForm {
    private final FormContext<DtpDefinition> editing;
    private final FiltersEditor filters;
    private final IntegerField limitField;
    private final Callout repeatQuestion = new Callout(
            Tone.CAUTION,
            "Each load reads everything, and the target adds up or appends, so a second load turns red unless its filter passes other rows. Should it replace the earlier rows, or add to them?");
    private Name transformation;
    private Mode mode;
    private int packageSize;
    private int workers;
    private List<Name> semanticKey;
    private ErrorHandling errorHandling;
    private int errorLimit;
    private Buffering buffering;
    private Engine engine;
    private Repeat repeat;
    private BeforeImages beforeImages;

    DtpForm(FormContext<DtpDefinition> editing, LoadActions loads) {
        super(editing.isReadOnly());
        this.editing = editing;
        DtpDefinition dtp = editing.definition();
        transformation = dtp.transformation();
        mode = dtp.mode();
        packageSize = dtp.packageSize();
        workers = dtp.workers();
        semanticKey = dtp.semanticKey();
        errorHandling = dtp.errorHandling();
        errorLimit = dtp.errorLimit();
        buffering = dtp.buffering();
        engine = dtp.engine();
        repeat = dtp.repeat();
        beforeImages = dtp.beforeImages();
        filters = new FiltersEditor(inputs, dtp.filter(), () -> RoutineScope.of(editing.model(), sourceFields()));
        limitField = inputs.at(
                Place.of("errors", "limit"), inputs.integer("Error limit", errorLimit, typed -> errorLimit = typed));
        limitField.setHelperText("More errors than this turn the request red.");
        limitField.setEnabled(errorHandling == ErrorHandling.STACK);
        pages.addPage(
                "Settings",
                FormPages.page(extraction(), execution(), errors()),
                Place.of("transformation"),
                Place.of("package-size"),
                Place.of("workers"),
                Place.of("semantic-key"),
                Place.of("errors"));
        askAboutRepeat();
        pages.addPage("Filter", FormPages.page(filters), Place.FILTER);
        pages.offerOnceActive(
                editing,
                new Anchor(MonitorPaths.requestsOf(dtp.name()), "Requests"),
                new Anchor(TuningView.pathOf(dtp.name()), "Advice and trials"),
                Buttons.small("Run the active version", () -> loads.run(dtp.name())));
    }

    private Panel extraction() {
        ComboBox<Name> runs = inputs.oneOf(
                "Transformation",
                () -> editing.model().all(TransformationDefinition.class).stream()
                        .map(Definition::name)
                        .toList(),
                transformation,
                chosen -> {
                    transformation = chosen;
                    filters.offerFields();
                });
        return new Panel(
                "Extraction",
                "",
                Inputs.grid(
                        inputs.at(Place.of("transformation"), runs),
                        inputs.choice(
                                "Mode",
                                mode,
                                each -> switch (each) {
                                    case DELTA -> "Takes each staged file or source request once.";
                                    case FULL -> "Reads everything each time.";
                                },
                                chosen -> mode = chosen),
                        inputs.choice(
                                "If rows would count twice",
                                repeat,
                                each -> RepeatQuestion.explain(each) + ".",
                                chosen -> repeat = chosen),
                        beforeImages()),
                repeatQuestion);
    }

    private Select<BeforeImages> beforeImages() {
        Select<BeforeImages> select = inputs.choice(
                "Before images",
                beforeImages,
                each -> switch (each) {
                    case EXACT -> "A load is refused if it cannot take an earlier row back exactly.";
                    case BW -> "Images with negated numbers pass through any logic, as in BW.";
                },
                chosen -> beforeImages = chosen);
        select.setItemLabelGenerator(each -> switch (each) {
            case EXACT -> "Exact";
            case BW -> "As in BW";
        });
        return select;
    }

    private void askAboutRepeat() {
        Model model = editing.model();
        repeatQuestion.setVisible(repeat == Repeat.REFUSE
                && model.find(new ObjectId(ObjectKind.TRANSFORMATION, transformation))
                        .filter(found -> Repeats.everyLoad(model, (TransformationDefinition) found, mode))
                        .isPresent());
    }

    private Panel execution() {
        IntegerField size = inputs.integer("Package size", packageSize, typed -> packageSize = typed);
        size.setSuffixComponent(new Span("rows"));
        size.setHelperText("Larger packages need fewer queries and more memory.");
        IntegerField parallel = inputs.integer("Workers", workers, typed -> workers = typed);
        parallel.setHelperText("Packages in work at once, at most " + DtpDefinition.MAX_WORKERS + ", or "
                + DtpDefinition.MAX_SPARK_WORKERS + " on Spark.");
        return new Panel(
                "Execution",
                "These change how fast a load is, not what it stores.",
                Inputs.grid(
                        inputs.at(Place.of("package-size"), size),
                        inputs.at(Place.of("workers"), parallel),
                        inputs.choice(
                                "Buffering",
                                buffering,
                                each -> switch (each) {
                                    case AUTO -> "Reads in routines are buffered and prefetched.";
                                    case OFF -> "Each SELECT and READ runs as written.";
                                },
                                chosen -> buffering = chosen),
                        inputs.choice(
                                "Engine",
                                engine,
                                each -> switch (each) {
                                    case EMBEDDED -> "The packages run on this server.";
                                    case SPARK -> "The packages run on the server's Spark cluster.";
                                },
                                chosen -> engine = chosen)));
    }

    private Panel errors() {
        MultiSelectComboBox<Name> key = inputs.someOf(
                "Semantic key", () -> Field.names(sourceFields()), semanticKey, chosen -> semanticKey = chosen);
        key.setHelperText("Rows with equal values share a package, and are held back together after an error.");
        key.addClassName("wide");
        return new Panel(
                "Errors and order",
                "",
                Inputs.grid(
                        inputs.choice(
                                "On a row error",
                                errorHandling,
                                each -> switch (each) {
                                    case STOP -> "The request turns red and stores nothing.";
                                    case STACK -> "The row waits in the error stack; the others are loaded.";
                                },
                                chosen -> errorHandling = chosen),
                        limitField,
                        inputs.at(Place.of("semantic-key"), key)));
    }

    private List<Field> sourceFields() {
        Model model = editing.model();
        return model.find(new ObjectId(ObjectKind.TRANSFORMATION, transformation))
                .flatMap(found -> model.extractedFields(((TransformationDefinition) found).source()))
                .orElse(List.of());
    }

    @Override
    void publish() {
        DtpDefinition old = editing.definition();
        askAboutRepeat();
        limitField.setEnabled(errorHandling == ErrorHandling.STACK || errorLimit < 0);
        editing.change(new DtpDefinition(
                old.name(),
                old.description(),
                transformation,
                mode,
                packageSize,
                workers,
                filters.filters(),
                semanticKey,
                errorHandling,
                errorLimit,
                buffering,
                engine,
                repeat,
                beforeImages));
    }

    @Override
    public void showProblems(List<Problem> problems) {
        super.showProblems(problems);
        filters.showProblems(problems);
    }

    @Override
    public void showAdvice(List<Advice> advice) {
        filters.showAdvice(advice);
    }

    @Override
    public void modelChanged() {
        filters.offerFields();
        askAboutRepeat();
    }

    @Override
    public void activeVersionChanged() {
        pages.showNextSteps(editing.isActive());
    }

    @Override
    public void goTo(Place where, int line) {
        super.goTo(where, line);
        filters.goTo(where, line);
    }
}
