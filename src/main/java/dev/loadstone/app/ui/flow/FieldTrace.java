package dev.loadstone.app.ui.flow;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.UnorderedList;
import dev.loadstone.abap.CheckedUse;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Choices;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.flow.CodeUse;
import dev.loadstone.model.flow.FieldUses;
import dev.loadstone.model.flow.Lineage;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.List;

/** For one field of a source or store: where its values come from, and what uses it. */
final class FieldTrace extends Div {
    private final transient Definition holder;
    private final transient FlowTopology flow;
    private final Div trace = Layouts.stack();

    FieldTrace(Definition holder, FlowTopology flow) {
        this.holder = holder;
        this.flow = flow;
        List<Name> fields =
                Field.names(flow.model().extractedFields(holder.name()).orElse(List.of()));
        ComboBox<Name> field = Choices.ofNames("Trace a field", fields, null, this::show);
        field.setPlaceholder("Lineage and uses");
        addClassName("stack");
        add(field, trace);
    }

    private void show(Name field) {
        trace.removeAll();
        CodeUse code = new CheckedUse(flow.model());
        if (holder.kind() == ObjectKind.STORE) {
            List<Lineage.Origin> origins = Lineage.of(flow.model(), code, holder.name(), field);
            trace.add(
                    new H2("Comes from"),
                    origins.isEmpty() ? Layouts.muted("No rule or routine fills it.") : tree(origins));
        }
        List<FieldUses.Use> uses = FieldUses.of(flow.model(), code, holder.name(), field, flow.selecting(holder.id()));
        trace.add(new H2("Is used in"));
        uses.forEach(use ->
                trace.add(new Caption(link(use.object(), use.where(), Caption.title(use.object())), use.how())));
        if (uses.isEmpty()) {
            trace.add(Layouts.muted("Nothing in the model reads it."));
        }
    }

    private static UnorderedList tree(List<Lineage.Origin> origins) {
        UnorderedList list = new UnorderedList();
        list.addClassName("lineage");
        for (Lineage.Origin origin : origins) {
            Definition object = origin.object();
            boolean isField = origin.where().isWithin(Place.FIELDS);
            Anchor link = isField
                    ? link(
                            object,
                            Place.NONE,
                            object.name() + "." + origin.where().keys().getLast())
                    : link(object, origin.where(), Caption.title(object));
            link.setClassName("quiet", isField);
            ListItem item = new ListItem(new Caption(link, origin.detail()));
            if (!origin.inputs().isEmpty()) {
                item.add(tree(origin.inputs()));
            }
            list.add(item);
        }
        return list;
    }

    private static Anchor link(Definition object, Place where, String text) {
        return new Anchor(DesignPaths.of(object.id(), where, 0), text);
    }
}
