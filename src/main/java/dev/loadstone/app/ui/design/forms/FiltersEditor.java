package dev.loadstone.app.ui.design.forms;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.code.RoutineEditor;
import dev.loadstone.app.ui.code.RoutinePlace;
import dev.loadstone.app.ui.code.RoutineScope;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Choices;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.SelectionField;
import dev.loadstone.model.definition.DtpDefinition.Filter;
import dev.loadstone.model.definition.DtpDefinition.FixedFilter;
import dev.loadstone.model.definition.DtpDefinition.RoutineFilter;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.service.advice.Advice;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A DTP's filter: per source field, either fixed conditions or a routine that makes them. */
final class FiltersEditor extends Div {
    private final Inputs inputs;
    private final Supplier<RoutineScope> scope;
    private final Map<Name, Filter> filters;
    private final Map<Name, RoutineEditor> routines = new HashMap<>();
    private final Map<Name, SelectionField> selections = new HashMap<>();
    private final Div panels = Layouts.stack();
    private final Div adding = Layouts.row();

    FiltersEditor(Inputs inputs, Map<Name, Filter> given, Supplier<RoutineScope> scope) {
        this.inputs = inputs;
        this.scope = scope;
        filters = new LinkedHashMap<>(given);
        filters.keySet().forEach(this::addPanel);
        addClassName("stack");
        add(
                Layouts.muted(
                        "Only rows that pass every field's filter are read. It is applied where the data lies, so it is the cheapest way to drop rows."),
                panels,
                inputs.editorsOnly(adding));
        offerFields();
    }

    Map<Name, Filter> filters() {
        return filters;
    }

    /** For when the source's fields have changed. */
    void offerFields() {
        List<Name> free = Field.names(scope.get().sourceFields()).stream()
                .filter(name -> !filters.containsKey(name))
                .toList();
        adding.removeAll();
        adding.add(Choices.adding("Filter on a field", free, field -> {
            filters.put(field, new FixedFilter(Selection.of(Selection.UNFINISHED)));
            addPanel(field);
            offerFields();
            inputs.changed();
        }));
    }

    private void addPanel(Name field) {
        Filter filter = Objects.requireNonNull(filters.get(field));
        // Both stay while the form is open, so that trying the other kind loses nothing.
        SelectionField conditions = inputs.selection(
                filter instanceof FixedFilter fixed ? fixed.selection() : Selection.of(Selection.UNFINISHED),
                edited -> filters.put(field, new FixedFilter(edited)));
        RoutineEditor routine = inputs.routine(
                RoutinePlace.FILTER,
                filter instanceof RoutineFilter coded ? coded.code() : "",
                code -> filters.put(field, new RoutineFilter(code)));
        routine.setScope(scope.get());
        routine.setHeight("16rem");
        routines.put(field, routine);
        selections.put(field, conditions);
        Consumer<Boolean> arrange = coded -> {
            conditions.setVisible(!coded);
            routine.setVisible(coded);
        };
        arrange.accept(filter instanceof RoutineFilter);
        Checkbox byRoutine = inputs.checkbox("By routine", filter instanceof RoutineFilter, coded -> {
            arrange.accept(coded);
            filters.put(field, coded ? new RoutineFilter(routine.getValue()) : new FixedFilter(conditions.getValue()));
        });
        byRoutine.setLabel("By routine");
        String type = Field.find(scope.get().sourceFields(), field)
                .map(found -> found.type().toString())
                .orElse("");
        Panel panel = new Panel(field.toString(), type, conditions, routine);
        panel.actions(
                byRoutine,
                inputs.editorsOnly(Buttons.icon(VaadinIcon.CLOSE_SMALL, "Remove the filter on " + field, () -> {
                    filters.remove(field);
                    routines.remove(field);
                    selections.remove(field);
                    panels.remove(panel);
                    offerFields();
                    inputs.changed();
                })));
        panels.add(panel);
    }

    void showAdvice(List<Advice> advice) {
        routines.forEach((field, routine) -> routine.setAdvice(advice, Place.filter(field)));
    }

    void showProblems(List<Problem> problems) {
        routines.forEach((field, routine) -> routine.setProblems(FormPages.at(Place.filter(field), problems)));
        selections.forEach((field, conditions) -> {
            List<Problem> own = FormPages.at(Place.filter(field), problems);
            conditions.setErrorMessage(own.isEmpty() ? "" : own.getFirst().message());
            conditions.setInvalid(!own.isEmpty());
        });
    }

    void goTo(Place where, int line) {
        routines.forEach((field, routine) -> {
            if (routine.isVisible() && where.equalsIgnoreCase(Place.filter(field))) {
                routine.goToLine(line);
            }
        });
    }
}
