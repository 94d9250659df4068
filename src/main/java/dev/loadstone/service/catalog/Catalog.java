package dev.loadstone.service.catalog;

import dev.loadstone.data.sql.SqlFailures;
import dev.loadstone.model.check.ModelChecker;
import dev.loadstone.model.check.ObjectCheck;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Service;
import org.springframework.util.function.SingletonSupplier;

/** The active model, for trusted code: it checks no role. Users go through {@link ModelService}. */
@Service
public class Catalog {
    private static final int MOST_READS = 5;
    private static final String DEADLOCK = "40P01";

    private final VersionRepository versions;
    private final SingletonSupplier<ModelChecker> checker;
    private @Nullable ActiveModel active;

    // The checks are looked up late, since the layers that provide them need the catalog.
    Catalog(VersionRepository versions, ObjectProvider<ObjectCheck> checks) {
        this.versions = versions;
        this.checker = SingletonSupplier.of(
                () -> new ModelChecker(checks.orderedStream().toList()));
    }

    /**
     * Never older than the last commit of an activation. So a load that asks after it has taken its store locks gets
     * the definitions that those stores' tables have, for as long as it holds the locks.
     */
    public synchronized ActiveModel active() {
        if (active == null) {
            List<Definition> definitions = new ArrayList<>();
            Map<ObjectId, Integer> numbers = new HashMap<>();
            for (VersionEntity version : versions.findActive()) {
                Definition definition = version.definition().orElseThrow();
                definitions.add(definition);
                numbers.put(definition.id(), version.number());
            }
            active = new ActiveModel(Model.EMPTY.with(definitions), numbers);
        }
        return active;
    }

    public Model model() {
        return active().model();
    }

    /**
     * For a short read of stores that must not hold up their changes, as a load's locks do. It is repeated with the new
     * model if a change has come between: the read may have failed, or have found a rebuilt table empty.
     */
    public <T> T read(Collection<Name> stores, Function<Model, T> read) {
        for (int attempt = 0; attempt < MOST_READS; attempt++) {
            Model model = model();
            try {
                T result = read.apply(model);
                if (isCurrent(model, stores)) {
                    return result;
                }
            } catch (RuntimeException failure) {
                boolean deadlock = SqlFailures.within(failure)
                        .filter(cause -> SqlFailures.hasState(cause, DEADLOCK))
                        .isPresent();
                if (!deadlock && isCurrent(model, stores)) {
                    throw failure;
                }
            }
        }
        throw new Conflict("The store keeps changing while it is read. Try again in a moment");
    }

    private boolean isCurrent(Model model, Collection<Name> stores) {
        Model now = model();
        return stores.stream()
                .flatMap(name -> Stream.concat(
                        Stream.of(name), model.findStore(name).stream().flatMap(store -> store.members().stream())))
                .allMatch(name -> now.findStore(name).equals(model.findStore(name)));
    }

    public ModelChecker checker() {
        return checker.obtain();
    }

    /** The commit frees the store locks, so nobody may read the old model between it and the switch. */
    synchronized void switchTo(ActiveModel next, Runnable commit) {
        // A commit that fails may still have happened; then the database is asked again.
        active = null;
        commit.run();
        active = next;
    }
}
