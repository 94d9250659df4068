package dev.loadstone.service.load.state;

import dev.loadstone.abap.runtime.host.LoadFacts;
import dev.loadstone.engine.program.LoadProgram;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.Repeats;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;

/**
 * A DTP in one state of the model, ready to run.
 *
 * @param versions of the DTP and everything that it uses, directly or not
 * @param readsAnyStore whether a routine works out the name of a table when it runs
 */
public record PreparedLoad(
        Model model,
        DtpDefinition dtp,
        LoadProgram program,
        SortedMap<ObjectId, Integer> versions,
        boolean readsAnyStore) {

    public TransformationPlan plan() {
        return program.plan();
    }

    public StoreDefinition target() {
        return plan().target();
    }

    public Name origin() {
        return plan().definition().source();
    }

    /** Whether a row that is loaded twice counts twice. */
    public boolean addsUp() {
        return Repeats.addsUp(model, plan().definition());
    }

    /** Whether one worker of the server must take all its packages, in order and in one go. */
    public boolean needsOneWorker() {
        return program.routines().facts().combinesPackages();
    }

    /** Before the filter's routines have run, with its fixed selections only. */
    public LoadFacts facts() {
        Map<Name, Selection> fixed = new HashMap<>();
        dtp.filter().forEach((name, filter) -> {
            if (filter instanceof DtpDefinition.FixedFilter given) {
                fixed.put(name, given.selection());
            }
        });
        return facts(fixed);
    }

    public LoadFacts facts(Map<Name, Selection> filter) {
        Map<Field, Selection> byField = new LinkedHashMap<>();
        for (Field field : plan().sourceFields()) {
            Optional.ofNullable(filter.get(field.name())).ifPresent(selection -> byField.put(field, selection));
        }
        return new LoadFacts(
                dtp.name().id(),
                origin().id(),
                target().name().id(),
                dtp.mode() == DtpDefinition.Mode.DELTA ? "D" : "F",
                byField);
    }

    /** The stores that it may read or write. */
    public List<Name> stores() {
        if (readsAnyStore) {
            return model.all(StoreDefinition.class).stream()
                    .map(StoreDefinition::name)
                    .toList();
        }
        return versions.keySet().stream()
                .filter(id -> id.kind() == ObjectKind.STORE)
                .map(ObjectId::name)
                .toList();
    }

    public Map<String, Integer> versionsByLabel() {
        Map<String, Integer> labelled = new LinkedHashMap<>();
        versions.forEach((id, version) -> labelled.put(id.label(), version));
        return labelled;
    }
}
