package dev.loadstone.app.ui.design.forms;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import dev.loadstone.abap.AreaCandidates;
import dev.loadstone.app.ui.design.FormContext;
import dev.loadstone.app.ui.design.ObjectForm;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A shared-memory area: the classes of its root and of its builder. */
final class AreaForm implements ObjectForm {
    private final FormContext<AreaDefinition> editing;
    private final Inputs inputs;
    private final Div page;
    private Name root;
    private @Nullable Name builder;

    AreaForm(FormContext<AreaDefinition> editing) {
        this.editing = editing;
        root = editing.definition().root();
        builder = editing.definition().builder();
        inputs = new Inputs(editing.isReadOnly(), this::publish);
        AreaCandidates candidates = new AreaCandidates(editing.model());
        List<Name> roots = candidates.roots();
        List<Name> builders = candidates.builders();
        ComboBox<Name> rootClass = inputs.oneOf("Root class", () -> roots, root, chosen -> root = chosen);
        rootClass.setHelperText("A class in a library that is SHARED MEMORY ENABLED.");
        rootClass.setPlaceholder(roots.isEmpty() ? "Put one into a library first" : "");
        rootClass.addClassName("wide");
        ComboBox<Name> builderClass = inputs.oneOf(
                "Builder",
                () -> builders,
                Objects.requireNonNullElse(builder, Name.of("")),
                chosen -> builder = chosen.toString().isEmpty() ? null : chosen);
        builderClass.setHelperText("A class with IF_SHM_BUILD_INSTANCE, which runs when a reader finds no instance."
                + " Without one, routines write the area, and each load that uses it runs on one worker.");
        builderClass.setClearButtonVisible(true);
        builderClass.addClassName("wide");
        page = FormPages.page(new Panel(
                "Classes",
                "Routines attach to the area through the class of its name.",
                Inputs.grid(inputs.at(Place.ROOT, rootClass), inputs.at(Place.BUILDER, builderClass))));
    }

    private void publish() {
        AreaDefinition area = editing.definition();
        editing.change(new AreaDefinition(area.name(), area.description(), root, builder));
    }

    @Override
    public Component component() {
        return page;
    }

    @Override
    public void showProblems(List<Problem> problems) {
        inputs.showProblems(problems);
    }

    @Override
    public void goTo(Place where, int line) {
        inputs.focus(where);
    }
}
