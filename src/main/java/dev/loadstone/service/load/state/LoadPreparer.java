package dev.loadstone.service.load.state;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.loadstone.engine.program.LoadProgram;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.DtpDefinition.Buffering;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ActiveModel;
import dev.loadstone.service.catalog.Catalog;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.stereotype.Component;

/** Compiles a DTP's transformation, once per state of the model. */
@Component
public class LoadPreparer {
    private static final int KEPT_PROGRAMS = 200;

    private record Key(Model model, Name transformation, Buffering buffering) {}

    private final Catalog catalog;
    private final Cache<Key, LoadProgram> programs =
            Caffeine.newBuilder().maximumSize(KEPT_PROGRAMS).build();

    LoadPreparer(Catalog catalog) {
        this.catalog = catalog;
    }

    public PreparedLoad prepare(Name dtpName, Buffering buffering) {
        ActiveModel active = catalog.active();
        Model model = active.model();
        DtpDefinition dtp = model.dtp(dtpName);
        LoadProgram program = programs.get(
                new Key(model, dtp.transformation(), buffering),
                key -> new LoadProgram(model, model.transformation(dtp.transformation()), buffering));
        return prepared(active, dtp, program);
    }

    /** Refuses a DTP or transformation that an earlier release accepted, and that could load the wrong rows. */
    public void refuseInheritedProblems(PreparedLoad load) {
        for (Definition used : List.of(load.dtp(), load.plan().definition())) {
            List<Problem> problems = catalog.checker().inheritedProblems(load.model(), used);
            if (!problems.isEmpty()) {
                throw new Refusal(
                        "The " + used.id() + " must be corrected first. At "
                                + problems.getFirst().where() + ": "
                                + problems.getFirst().message(),
                        problems);
            }
        }
    }

    /** For a simulation: as if these objects were active. They must have passed their checks. */
    public PreparedLoad prepareEdited(Name dtpName, List<Definition> edits) {
        ActiveModel active = catalog.active();
        Model model = active.model().with(edits);
        DtpDefinition dtp = model.dtp(dtpName);
        LoadProgram program = new LoadProgram(model, model.transformation(dtp.transformation()), dtp.buffering());
        return prepared(new ActiveModel(model, active.versions()), dtp, program);
    }

    private PreparedLoad prepared(ActiveModel state, DtpDefinition dtp, LoadProgram program) {
        boolean readsAnyStore = catalog.checker().usage().readsAnyStore(state.model(), dtp);
        return new PreparedLoad(state.model(), dtp, program, versionsOf(state, dtp.id()), readsAnyStore);
    }

    /** Whether nothing that the load uses has changed since it was prepared. */
    public boolean isCurrent(PreparedLoad load) {
        ActiveModel active = catalog.active();
        return load.versions().entrySet().stream().allMatch(used -> active.version(used.getKey()) == used.getValue())
                && load.stores().stream()
                        .allMatch(store -> active.model()
                                .findStore(store)
                                .equals(load.model().findStore(store)));
    }

    private SortedMap<ObjectId, Integer> versionsOf(ActiveModel active, ObjectId dtp) {
        SortedMap<ObjectId, Integer> versions = new TreeMap<>();
        Deque<ObjectId> open = new ArrayDeque<>(List.of(dtp));
        while (!open.isEmpty()) {
            ObjectId id = open.pop();
            if (versions.put(id, active.version(id)) == null) {
                active.model()
                        .find(id)
                        .ifPresent(used -> open.addAll(catalog.checker().usage().uses(active.model(), used)));
            }
        }
        return versions;
    }
}
