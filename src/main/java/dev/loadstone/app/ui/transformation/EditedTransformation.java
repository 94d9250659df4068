package dev.loadstone.app.ui.transformation;

import dev.loadstone.abap.CheckedUse;
import dev.loadstone.app.ui.code.RoutineScope;
import dev.loadstone.app.ui.design.FormContext;
import dev.loadstone.model.definition.KeptTest;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.flow.CodeUse;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The transformation as the editor's parts change it, and the model that it is seen against. */
final class EditedTransformation {
    private final FormContext<TransformationDefinition> editing;
    private Model model;
    private TransformationDefinition definition;
    private CodeUse codeUse;

    EditedTransformation(FormContext<TransformationDefinition> editing) {
        this.editing = editing;
        model = editing.model();
        definition = editing.definition();
        codeUse = new CheckedUse(model);
    }

    boolean isEditable() {
        return !editing.isReadOnly();
    }

    Model model() {
        return model;
    }

    Model activeModel() {
        return editing.activeModel();
    }

    void followModel() {
        model = editing.model();
        codeUse = new CheckedUse(model);
    }

    TransformationDefinition definition() {
        return definition;
    }

    /** What the code reads and sets as it stands now. It is compiled on the first question after an edit. */
    CodeUse codeUse() {
        return codeUse;
    }

    private void announce() {
        codeUse = new CheckedUse(model);
        editing.change(definition);
    }

    RoutineScope scope() {
        return RoutineScope.of(model, definition);
    }

    void setEnds(Name source, Name target) {
        definition = new TransformationDefinition(
                definition.name(),
                definition.description(),
                source,
                target,
                definition.lookups(),
                definition.rules(),
                definition.groups(),
                definition.routines(),
                definition.tests());
        announce();
    }

    /** Sets a rule of the group, or a common one. Null removes it. */
    void setRule(@Nullable Name group, Name target, @Nullable Rule rule) {
        if (group == null) {
            set(
                    definition.lookups(),
                    with(definition.rules(), target, rule),
                    definition.groups(),
                    definition.routines());
        } else {
            setGroup(group, with(definition.groups().getOrDefault(group, Map.of()), target, rule));
        }
    }

    void setGroup(Name name, @Nullable Map<Name, Rule> rules) {
        set(definition.lookups(), definition.rules(), with(definition.groups(), name, rules), definition.routines());
    }

    void setLookup(Name name, @Nullable LookupDefinition lookup) {
        set(with(definition.lookups(), name, lookup), definition.rules(), definition.groups(), definition.routines());
    }

    void setRoutine(RoutineKind kind, String code) {
        set(definition.lookups(), definition.rules(), definition.groups(), with(definition.routines(), kind, code));
    }

    void setTest(Name name, @Nullable KeptTest test) {
        definition = definition.withTests(with(definition.tests(), name, test));
        announce();
    }

    /** Removes everything that an expert routine takes the place of. */
    void keepOnlyExpertRoutine() {
        set(
                Map.of(),
                Map.of(),
                Map.of(),
                with(with(definition.routines(), RoutineKind.START, null), RoutineKind.END, null));
    }

    private void set(
            Map<Name, LookupDefinition> lookups,
            Map<Name, Rule> rules,
            Map<Name, Map<Name, Rule>> groups,
            Map<RoutineKind, String> routines) {
        definition = new TransformationDefinition(
                definition.name(),
                definition.description(),
                definition.source(),
                definition.target(),
                lookups,
                rules,
                groups,
                routines,
                definition.tests());
        announce();
    }

    /** A copy with the entry set or, for null, removed. */
    static <K, V> Map<K, V> with(Map<K, V> map, K key, @Nullable V value) {
        Map<K, V> changed = new LinkedHashMap<>(map);
        if (value == null) {
            changed.remove(key);
        } else {
            changed.put(key, value);
        }
        return changed;
    }

    /** The name for a new lookup or group. */
    static Name newName(String typed, Set<Name> taken) {
        Name name = Name.of(typed.strip());
        if (!name.isLegal()) {
            throw new Refusal("A name has " + Name.RULE + ".");
        }
        if (taken.contains(name)) {
            throw new Refusal("The name " + name + " is taken.");
        }
        return name;
    }
}
