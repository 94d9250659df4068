package dev.loadstone.ui.design.forms;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import dev.loadstone.advice.Advice;
import dev.loadstone.model.Definition;
import dev.loadstone.model.DtpDefinition;
import dev.loadstone.model.DtpDefinition.BeforeImages;
import dev.loadstone.model.DtpDefinition.Buffering;
import dev.loadstone.model.DtpDefinition.Engine;
import dev.loadstone.model.DtpDefinition.ErrorHandling;
import dev.loadstone.model.DtpDefinition.Mode;
import dev.loadstone.model.DtpDefinition.Repeat;
import dev.loadstone.model.Field;
import dev.loadstone.model.Model;
import dev.loadstone.model.Name;
import dev.loadstone.model.ObjectId;
import dev.loadstone.model.ObjectKind;
import dev.loadstone.model.Problem;
import dev.loadstone.model.Repeats;
import dev.loadstone.model.TransformationDefinition;
import dev.loadstone.ui.code.RoutineScope;
import dev.loadstone.ui.design.Editing;
import dev.loadstone.ui.monitor.LoadActions;
import dev.loadstone.ui.monitor.MonitorPaths;
import dev.loadstone.ui.parts.Buttons;
import dev.loadstone.ui.parts.Callout;
import dev.loadstone.ui.parts.Panel;
import dev.loadstone.ui.parts.Tone;
import dev.loadstone.ui.tuning.TuningView;
import java.util.List;

/** A DTP: what it runs, in which packages, with which filter, and what it does about errors. */
final class DtpForm extends PagedForm {
    private final Editing<DtpDefinition> editing;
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

    DtpForm(Editing<DtpDefinition> editing, LoadActions loads) {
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
        limitField = inputs.at("errors.limit", inputs.integer("Error limit", errorLimit, typed -> errorLimit = typed));
        limitField.setHelperText("More errors than this turn the request red.");
        limitField.setEnabled(errorHandling == ErrorHandling.STACK);
        pages.addPage(
                "Settings",
                FormPages.page(extraction(), execution(), errors()),
                "transformation",
                "package-size",
                "workers",
                "semantic-key",
                "errors");
        askAboutRepeat();
        pages.addPage("Filter", FormPages.page(filters), "filter");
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
                        inputs.at("transformation", runs),
                        inputs.choice(
                                "Mode",
                                mode,
                                each -> each == Mode.DELTA
                                        ? "Takes each staged file or source request once."
                                        : "Reads everything each time.",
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
                each -> each == BeforeImages.EXACT
                        ? "A load is refused if it cannot take an earlier row back exactly."
                        : "Images with negated numbers pass through any logic, as in BW.",
                chosen -> beforeImages = chosen);
        select.setItemLabelGenerator(each -> each == BeforeImages.EXACT ? "Exact" : "As in BW");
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
                        inputs.at("package-size", size),
                        inputs.at("workers", parallel),
                        inputs.choice(
                                "Buffering",
                                buffering,
                                each -> each == Buffering.AUTO
                                        ? "Reads in routines are buffered and prefetched."
                                        : "Each SELECT and READ runs as written.",
                                chosen -> buffering = chosen),
                        inputs.choice(
                                "Engine",
                                engine,
                                each -> each == Engine.EMBEDDED
                                        ? "The packages run on this server."
                                        : "The packages run on the server's Spark cluster.",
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
                                each -> each == ErrorHandling.STOP
                                        ? "The request turns red and stores nothing."
                                        : "The row waits in the error stack; the others are loaded.",
                                chosen -> errorHandling = chosen),
                        limitField,
                        inputs.at("semantic-key", key)));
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
    public void activated() {
        pages.activated();
    }

    @Override
    public void goTo(Problem problem) {
        super.goTo(problem);
        filters.goTo(problem);
    }
}
