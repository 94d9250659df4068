package dev.loadstone.app.ui.creation;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Definitions;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.Workspace;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** Dialogs that begin an object as a draft and open its editor. */
@SpringComponent
public class NewObjects {
    private static final Name NONE = Name.of("");

    private final Drafts drafts;

    NewObjects(Drafts drafts) {
        this.drafts = drafts;
    }

    public void create(ObjectKind kind) {
        switch (kind) {
            case CONNECTION -> ask(kind, (name, text) -> new ConnectionDefinition(name, text, "", "", null));
            case LIBRARY -> ask(kind, (name, text) -> new LibraryDefinition(name, text, ""));
            case AREA -> ask(kind, (name, text) -> new AreaDefinition(name, text, NONE, null));
            case SOURCE ->
                ask(
                        kind,
                        (name, text) -> new SourceDefinition(
                                name, text, SourceDefinition.FileOrigin.DEFAULT, List.of(), List.of(), List.of(), ""));
            case STORE ->
                ask(kind, (name, text) -> Definitions.store(name, text, StoreType.STANDARD, List.of(), List.of()));
            case TRANSFORMATION -> transformationFrom(NONE);
            case DTP -> dtpFor(NONE);
            case CHAIN ->
                ask(kind, (name, text) -> new ChainDefinition(name, text, List.of(), Map.of(), null, null, null));
        }
    }

    /** The source may be a store. */
    public void transformationFrom(Name source) {
        Workspace all = drafts.workspace();
        ComboBox<Definition> from =
                choice("Source", source, all, each -> each.kind().sharesNamespaceWith(ObjectKind.SOURCE));
        ComboBox<Definition> into = choice(
                "Target", NONE, all, each -> each instanceof StoreDefinition store && store.type() != StoreType.UNION);
        ask(
                ObjectKind.TRANSFORMATION,
                (name, text) -> Definitions.transformation(name, text, chosen(from), chosen(into)),
                from,
                into);
    }

    public void dtpFor(Name transformation) {
        Workspace all = drafts.workspace();
        ComboBox<Definition> runs =
                choice("Transformation", transformation, all, TransformationDefinition.class::isInstance);
        RepeatQuestion repeat = new RepeatQuestion();
        Runnable askForChosen = () -> runs.getOptionalValue()
                .ifPresent(chosen -> repeat.askFor(all.model(), (TransformationDefinition) chosen));
        runs.addValueChangeListener(change -> askForChosen.run());
        askForChosen.run();
        ask(ObjectKind.DTP, (name, text) -> repeat.answered(Definitions.dtp(name, text, chosen(runs))), runs, repeat);
    }

    public void copy(Definition original) {
        ask(
                "Copy the " + original.id(),
                original.description(),
                (name, text) -> Definitions.relabel(original, name, text));
    }

    private void ask(ObjectKind kind, BiFunction<Name, String, Definition> make, Component... more) {
        ask("New " + (kind == ObjectKind.DTP ? "DTP" : Words.of(kind)), "", make, more);
    }

    private void ask(
            String title, String proposedDescription, BiFunction<Name, String, Definition> make, Component... more) {
        TextField name = new TextField("Name");
        name.setHelperText("Letters, digits and _, at most " + Name.MAX_LENGTH + ".");
        name.setAutofocus(true);
        TextField description = new TextField("Description", proposedDescription, "");
        new Confirmation(title, "Create", () -> {
                    Definition made = make.apply(
                            Name.of(name.getValue().strip()),
                            description.getValue().strip());
                    DesignPaths.open(drafts.create(made).id());
                })
                .content(name, description)
                .content(more)
                .open();
    }

    private static ComboBox<Definition> choice(String label, Name preset, Workspace all, Predicate<Definition> fits) {
        List<Definition> options = all.model().all().stream().filter(fits).toList();
        ComboBox<Definition> box = new ComboBox<>(label, options);
        box.setItemLabelGenerator(each ->
                (each.description().isBlank() ? each.name().toString() : each.description() + " (" + each.name() + ")")
                        + (all.activeModel().find(each.id()).isEmpty() ? " · draft" : ""));
        box.setPlaceholder(options.isEmpty() ? "Create one first" : "");
        options.stream().filter(each -> each.name().equals(preset)).findFirst().ifPresent(box::setValue);
        return box;
    }

    private static Name chosen(ComboBox<Definition> box) {
        return box.getOptionalValue()
                .orElseThrow(() -> new Refusal("Choose the " + box.getLabel().toLowerCase(Locale.ROOT) + "."))
                .name();
    }
}
