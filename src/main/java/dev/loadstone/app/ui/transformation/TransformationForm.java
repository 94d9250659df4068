package dev.loadstone.app.ui.transformation;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.tabs.Tab;
import com.vaadin.flow.component.tabs.Tabs;
import dev.loadstone.app.ui.code.RoutineScope;
import dev.loadstone.app.ui.design.FormContext;
import dev.loadstone.app.ui.design.ObjectForm;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.app.ui.parts.Choices;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.advice.Advice;
import dev.loadstone.service.load.RulePreviews;
import dev.loadstone.service.simulation.kept.KeptTests;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The form of a transformation: its two ends, and tabs for rules, lookups, routines and tests. */
final class TransformationForm extends Div implements ObjectForm {

    private final transient EditedTransformation edited;
    private final transient Sampler sampler;
    private final RulesTab rules;
    private final LookupsTab lookups;
    private final RoutinesTab routines;
    private final TestsTab tests;
    private final Map<Component, Tab> tabOf = new LinkedHashMap<>();
    private final Tabs tabs = new Tabs();
    private final Div ends = Layouts.row();
    private List<List<Name>> offeredEnds = List.of();

    TransformationForm(
            FormContext<TransformationDefinition> editing,
            RulePreviews previews,
            KeptTests keptTests,
            Background background) {

        edited = new EditedTransformation(editing);
        rules = new RulesTab(edited);
        lookups = new LookupsTab(edited);
        routines = new RoutinesTab(edited);
        tests = new TestsTab(edited, keptTests, background);
        sampler = new Sampler(previews, background, rules::showSamples);
        Stream.of(rules, lookups, routines, tests).forEach(part -> tabOf.put(part, new Tab()));
        tabOf.values().forEach(tabs::add);
        tabs.addSelectedChangeListener(change -> showSelectedTab());
        offerEnds();
        Div bar = Layouts.row(Layouts.fill(tabs), ends);
        bar.addClassName("tab-bar");
        addClassName("stack");
        add(bar, rules, lookups, routines, tests);
        if (edited.definition().has(RoutineKind.EXPERT)) {
            tabs.setSelectedTab(tabOf.get(routines));
        }
        showSelectedTab();
    }

    private void offerEnds() {
        Model model = edited.model();
        List<Name> sources = model.all().stream()
                .filter(object -> object.kind().sharesNamespaceWith(ObjectKind.SOURCE))
                .map(Definition::name)
                .toList();
        List<Name> targets = model.all(StoreDefinition.class).stream()
                .filter(store -> store.type() != StoreType.UNION)
                .map(StoreDefinition::name)
                .toList();
        if (offeredEnds.equals(List.of(sources, targets))) {
            return;
        }
        offeredEnds = List.of(sources, targets);
        ComboBox<Name> source = Choices.ofNames(
                "",
                sources,
                edited.definition().source(),
                name -> changeEnds(name, edited.definition().target()));
        ComboBox<Name> target = Choices.ofNames(
                "",
                targets,
                edited.definition().target(),
                name -> changeEnds(edited.definition().source(), name));
        source.setAriaLabel("Source");
        target.setAriaLabel("Target");

        ends.removeAll();
        ends.add(Layouts.muted("From"), source, Layouts.muted("into"), target);
        Editable.onlyIf(edited.isEditable(), ends);
    }

    @Override
    public void modelChanged() {
        RoutineScope before = edited.scope();
        edited.followModel();
        offerEnds();
        routines.followModel();
        if (!before.hasFieldsOf(edited.scope())) {
            rules.followFields();
        }
    }

    private void changeEnds(Name source, Name target) {
        edited.setEnds(source, target);
        showSelectedTab();
    }

    /** A tab is built anew when it is shown, as the others may have changed the fields that it offers. */
    private void showSelectedTab() {
        tabOf.forEach((part, tab) -> part.setVisible(tab.equals(tabs.getSelectedTab())));
        if (rules.isVisible()) {
            rules.reopen();
        } else if (lookups.isVisible()) {
            lookups.reopen();
        } else if (tests.isVisible()) {
            tests.reopen();
        } else {
            routines.reopen();
        }
    }

    @Override
    public Component component() {
        return this;
    }

    @Override
    public void showProblems(List<Problem> problems) {
        TransformationDefinition definition = edited.definition();
        rules.showProblems(problems);
        lookups.showProblems(problems);
        routines.showProblems(problems);
        label(rules, "Rules", 0, problems);
        label(lookups, "Lookups", definition.lookups().size(), problems);
        label(routines, "Routines", definition.routines().size(), problems);
        label(tests, "Tests", definition.tests().size(), problems);
        sampler.sample(definition);
    }

    @Override
    public void showAdvice(List<Advice> advice) {
        rules.setAdvice(advice);
        routines.setAdvice(advice);
    }

    private void label(Component part, String title, int count, List<Problem> problems) {
        Tab tab = Objects.requireNonNull(tabOf.get(part));
        long own = problems.stream()
                .filter(problem -> partOf(problem.where()).equals(part))
                .count();
        tab.removeAll();
        tab.add(Layouts.row(new Span(title)));
        if (count > 0) {
            tab.add(Layouts.muted(String.valueOf(count)));
        }
        if (own > 0) {
            tab.add(new StatusBadge(Tone.NEGATIVE, Formats.count(own)));
        }
    }

    private Component partOf(Place where) {
        if (where.isWithin(Place.TESTS)) {
            return tests;
        }
        if (RoutineKind.at(where).isPresent()) {
            return routines;
        }
        return where.isWithin(Place.LOOKUPS) ? lookups : rules;
    }

    @Override
    public void goTo(Place where, int line) {
        tabs.setSelectedTab(tabOf.get(partOf(where)));
        RoutineKind.at(where).ifPresent(kind -> routines.reveal(kind, line));
        if (tests.isVisible()) {
            tests.run();
        }
        where.nameBelow(Place.LOOKUPS).ifPresent(lookups::reveal);
        where.nameBelow(Place.RULES).ifPresent(target -> rules.reveal(null, target, line));
        where.nameBelow(Place.GROUPS)
                .filter(edited.definition().groups()::containsKey)
                .ifPresent(group -> where.nameBelow(Place.GROUPS.child(group))
                        .ifPresent(target -> rules.reveal(group, target, line)));
    }
}
