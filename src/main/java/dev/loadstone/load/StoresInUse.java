package dev.loadstone.load;

import dev.loadstone.catalog.ModelChange;
import dev.loadstone.catalog.ModelChangeListener;
import dev.loadstone.model.Conflict;
import dev.loadstone.model.Definition;
import dev.loadstone.model.DtpDefinition;
import dev.loadstone.model.LookupDefinition;
import dev.loadstone.model.Model;
import dev.loadstone.model.Name;
import dev.loadstone.model.StoreDefinition;
import dev.loadstone.model.TransformationDefinition;
import java.sql.Connection;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Refuses the change of a store that a load uses. The stores' locks alone would miss a load that is still queued. */
@Component
class StoresInUse implements ModelChangeListener {
    private final ActiveLoads active;

    StoresInUse(ActiveLoads active) {
        this.active = active;
    }

    @Override
    public void apply(Connection transaction, ModelChange change) {
        Model model = change.before();
        Set<Name> running = active.runningDtps();
        for (DtpDefinition dtp : model.all(DtpDefinition.class)) {
            if (running.contains(dtp.name())) {
                Set<Name> used = storesOf(model.transformation(dtp.transformation()));
                for (Definition changed : change.activated()) {
                    if (changed instanceof StoreDefinition && used.contains(changed.name())) {
                        throw new Conflict("Store " + changed.name() + " is in use by a load of " + dtp.name()
                                + ". Try again when it has ended");
                    }
                }
            }
        }
    }

    private static Set<Name> storesOf(TransformationDefinition transformation) {
        return Stream.concat(
                        Stream.of(transformation.source(), transformation.target()),
                        transformation.lookups().values().stream().map(LookupDefinition::store))
                .collect(Collectors.toSet());
    }
}
