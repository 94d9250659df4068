package dev.loadstone.abap.ir;

import dev.loadstone.abap.ast.Inclusions;
import dev.loadstone.abap.runtime.area.AreaSession;
import dev.loadstone.abap.runtime.area.AreaSites;
import dev.loadstone.abap.runtime.select.SelectSites;
import dev.loadstone.abap.runtime.select.Selects;
import dev.loadstone.abap.runtime.value.AbapMemory;
import dev.loadstone.abap.runtime.value.SystemFields;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.problem.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Everything that is compiled together: the routines of one transformation or a snippet, and what they call. */
public final class Program {
    private final List<Variable> globals = new ArrayList<>();
    private final List<Subprogram> subprograms = new ArrayList<>();
    private final Variable sy = declare("SY", SystemFields.TYPE, Variable.Lifetime.WORKER, Variable.Form.POINTER);

    private final SelectSites selectSites = new SelectSites();
    private @Nullable Value selects;
    private final AreaSites areaSites = new AreaSites();
    private final List<Subprogram> builders = new ArrayList<>();
    private @Nullable Value areas;
    private final Inclusions inclusions = new Inclusions();
    private @Nullable Value memory;
    private boolean casts;
    private final Set<Place> namingRecordMode = new HashSet<>();
    private final List<Line> dynamicSelects = new ArrayList<>();

    public record Line(Place where, int number) {}

    public Program() {
        sy.startWith(new Step.Bind(new Value.Var(sy), Calls.method(Calls.RUN, "sy", SystemFields.TYPE)));
    }

    public Variable declare(String name, Type type, Variable.Lifetime lifetime, Variable.Form form) {
        Variable variable = new Variable(name, type, lifetime, form);
        globals.add(variable);
        return variable;
    }

    public Subprogram add(Subprogram subprogram) {
        subprograms.add(subprogram);
        return subprogram;
    }

    public Variable sy() {
        return sy;
    }

    public SelectSites selectSites() {
        return selectSites;
    }

    /** The worker's {@link Selects}. A program that never asks for them needs no database. */
    public Value selects() {
        if (selects == null) {
            Variable variable = declare("", new Internal(Selects.class), Variable.Lifetime.WORKER, Variable.Form.VALUE);
            selects = new Value.Var(variable);
            variable.startWith(
                    new Step.Assign(selects, Calls.method(Calls.object(selectSites), "open", variable.type())));
        }
        return selects;
    }

    /** A worker's own state of a SELECT that is put together when it runs. The site's {@code open} makes it. */
    public Value dynamicSelect(Line line, Value site, Class<?> state) {
        Variable variable = declare("", new Internal(state), Variable.Lifetime.WORKER, Variable.Form.VALUE);
        variable.startWith(new Step.Assign(new Value.Var(variable), Calls.method(site, "open", variable.type())));
        dynamicSelects.add(line);
        return new Value.Var(variable);
    }

    public List<Line> dynamicSelects() {
        return Collections.unmodifiableList(dynamicSelects);
    }

    public boolean hasDynamicSelects() {
        return !dynamicSelects.isEmpty();
    }

    public boolean hasSelects() {
        return selects != null || hasDynamicSelects();
    }

    public AreaSites areaSites() {
        return areaSites;
    }

    public boolean usesAreas() {
        return areas != null;
    }

    /** The worker's {@link AreaSession}. */
    public Value areas() {
        if (areas == null) {
            Variable variable =
                    declare("", new Internal(AreaSession.class), Variable.Lifetime.WORKER, Variable.Form.VALUE);
            areas = new Value.Var(variable);
            variable.startWith(new Step.Assign(areas, Calls.method(Calls.object(areaSites), "open", variable.type())));
        }
        return areas;
    }

    /** Returns its number. No routine calls the builder of an area: it runs with variables of its own. */
    public int addBuilder(Subprogram builder) {
        builders.add(builder);
        return builders.size() - 1;
    }

    public List<Subprogram> builders() {
        return Collections.unmodifiableList(builders);
    }

    /** The worker's {@link AbapMemory}. It has a name, like all data that can link a package to the next. */
    public Value memory() {
        if (memory == null) {
            Type type = new Internal(AbapMemory.class);
            Variable variable = declare("ABAP memory", type, Variable.Lifetime.WORKER, Variable.Form.VALUE);
            memory = new Value.Var(variable);
            variable.startWith(new Step.Assign(memory, Calls.function(AbapMemory.class, "empty", type)));
        }
        return memory;
    }

    public Inclusions inclusions() {
        return inclusions;
    }

    public void noteRecordModeIn(Place text) {
        namingRecordMode.add(text);
    }

    /** The routines, global parts and libraries that name RECORDMODE. */
    public Set<Place> namingRecordMode() {
        return Collections.unmodifiableSet(namingRecordMode);
    }

    public void noteCast() {
        casts = true;
    }

    /** Whether it uses ASSIGN ... CASTING. */
    public boolean casts() {
        return casts;
    }

    public List<Variable> globals() {
        return Collections.unmodifiableList(globals);
    }

    public List<Subprogram> subprograms() {
        return Collections.unmodifiableList(subprograms);
    }
}
