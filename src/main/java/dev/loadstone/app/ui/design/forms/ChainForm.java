package dev.loadstone.app.ui.design.forms;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.html.Div;
import dev.loadstone.app.ui.chain.ChainGraph;
import dev.loadstone.app.ui.design.FormContext;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.chain.ChainOrder;
import dev.loadstone.service.chain.Chains;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A chain: its loads with the order that follows from them, further dependencies, and its times. */
final class ChainForm extends PagedForm {
    private static final Name UNCHOSEN = Name.of("");

    private final FormContext<ChainDefinition> editing;
    private final Chains chains;
    private final ChainGraph graph = new ChainGraph(this::explain);
    private final Div reasons = new Div();
    private final RowList<Dependency> dependencies;
    private final ChainTimes times;
    private List<Name> loads;

    private record Dependency(Name load, List<Name> earlier) {}

    ChainForm(FormContext<ChainDefinition> editing, Chains chains) {
        super(editing.isReadOnly());
        this.editing = editing;
        this.chains = chains;
        ChainDefinition chain = editing.definition();
        loads = chain.loads();
        times = new ChainTimes(inputs, chain);
        dependencies = new RowList<>(inputs, "dependency", this::cells);
        dependencies.setHeadings(
                List.of(new RowList.Heading("Load", "16rem"), new RowList.Heading("Also waits for", "minmax(0, 1fr)")));
        dependencies.setValues(chain.after().entrySet().stream()
                .filter(entry -> !entry.getValue().isEmpty())
                .flatMap(entry -> lines(entry.getKey(), entry.getValue()))
                .toList());
        MultiSelectComboBox<Name> chosen = inputs.someOf(
                "DTPs",
                () -> editing.model().all(DtpDefinition.class).stream()
                        .map(Definition::name)
                        .toList(),
                loads,
                names -> loads = names);
        chosen.setWidthFull();
        Button add = Buttons.small(
                "Add dependency", () -> dependencies.append(List.of(new Dependency(UNCHOSEN, List.of()))));
        pages.addPage(
                "Loads",
                FormPages.page(
                        inputs.at(Place.of("loads"), chosen),
                        new Panel(
                                "Order",
                                "It follows from what each load reads and writes, routines included. Loads with no arrow between them run side by side.",
                                graph,
                                reasons),
                        new Panel("Further dependencies", "For an order that the data does not show.", dependencies)
                                .actions(inputs.editorsOnly(add))),
                Place.of("loads"),
                Place.of("after"));
        pages.addPage(
                "Schedule", FormPages.page(times), Place.of("schedule"), Place.of("deadline"), Place.of("time-zone"));
        draw();
    }

    /** A draft's half-filled line comes back as one. */
    private static Stream<Dependency> lines(Name load, List<Name> earlier) {
        return earlier.stream().collect(Collectors.partitioningBy(UNCHOSEN::equals)).values().stream()
                .filter(names -> !names.isEmpty())
                .map(names -> new Dependency(load, names.contains(UNCHOSEN) ? List.of() : names));
    }

    private List<Component> cells(RowList.Entry<Dependency> entry) {
        ComboBox<Name> load = inputs.oneOf(
                "",
                () -> loads,
                entry.get().load(),
                name -> entry.set(new Dependency(name, entry.get().earlier())));
        MultiSelectComboBox<Name> earlier = inputs.someOf(
                "",
                () -> loads,
                entry.get().earlier(),
                names -> entry.set(new Dependency(entry.get().load(), names)));
        load.setAriaLabel("Load");
        earlier.setAriaLabel("Also waits for");
        return List.of(inputs.at(() -> Place.of("after").child(entry.get().load()), load), earlier);
    }

    @Override
    void publish() {
        Map<Name, List<Name>> after = new LinkedHashMap<>();
        for (Dependency each : dependencies.values()) {
            // The empty name keeps a half-filled line in the chain, where the check finds it.
            after.merge(
                    each.load(),
                    each.earlier().isEmpty() ? List.of(UNCHOSEN) : each.earlier(),
                    (first, more) -> Stream.concat(first.stream(), more.stream())
                            .distinct()
                            .toList());
        }
        ChainDefinition old = editing.definition();
        editing.change(new ChainDefinition(
                old.name(), old.description(), loads, after, times.schedule(), times.deadline(), times.zone()));
        draw();
    }

    @Override
    public void modelChanged() {
        draw();
    }

    /** Loads run as they are active, so only an object that has no active version counts as its draft. */
    private ChainOrder order() {
        return chains.order(editing.model().with(editing.activeModel().all()), editing.definition());
    }

    private void draw() {
        ChainOrder order = order();
        Model model = editing.model();
        graph.show(order.sequence().stream()
                .map(load -> new ChainGraph.Load(
                        load,
                        order.linksOf(load).stream()
                                .map(ChainOrder.Link::earlier)
                                .toList(),
                        target(model, load),
                        Optional.empty()))
                .toList());
        reasons.removeAll();
        reasons.add(Layouts.muted(loads.isEmpty() ? "Choose the DTPs above." : "Click a load to see why it waits."));
        times.preview(editing.definition());
    }

    private static String target(Model model, Name load) {
        return model.find(new ObjectId(ObjectKind.DTP, load))
                .flatMap(dtp ->
                        model.find(new ObjectId(ObjectKind.TRANSFORMATION, ((DtpDefinition) dtp).transformation())))
                .map(transformation -> "Into " + ((TransformationDefinition) transformation).target())
                .orElse("");
    }

    private void explain(Name load) {
        List<ChainOrder.Link> links = order().linksOf(load);
        reasons.removeAll();
        links.forEach(link -> reasons.add(new Div(link.reason() + ".")));
        if (links.isEmpty()) {
            reasons.add(load + " waits for no other load.");
        }
    }
}
