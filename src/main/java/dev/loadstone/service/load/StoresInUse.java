package dev.loadstone.service.load;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ModelChange;
import dev.loadstone.service.catalog.ModelChangeGate;
import dev.loadstone.service.load.state.ActiveLoads;
import java.sql.Connection;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Refuses the change of a store that a load uses. The stores' locks alone would miss a load that is still queued. */
@Component
class StoresInUse implements ModelChangeGate {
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
