package dev.loadstone.service.chain;

import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.catalog.ModelChange;
import dev.loadstone.service.request.RequestEnded;
import dev.loadstone.service.request.RequestRolledBack;
import dev.loadstone.service.request.RequestSummary;
import java.util.stream.Stream;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/** Announces the chains whose readiness may have changed without a run: by a load, a rollback or a new model. */
@Component
class ReadinessChanges {
    private final Catalog catalog;
    private final ChainEvents events;

    ReadinessChanges(Catalog catalog, ChainEvents events) {
        this.catalog = catalog;
        this.events = events;
    }

    @TransactionalEventListener
    void onEnd(RequestEnded ended) {
        announceChainsOf(ended.request());
    }

    @TransactionalEventListener
    void onRollback(RequestRolledBack rolledBack) {
        announceChainsOf(rolledBack.request());
    }

    @EventListener
    void onChange(ModelChange change) {
        Stream.of(change.before(), change.after())
                .flatMap(model -> model.all(ChainDefinition.class).stream())
                .map(ChainDefinition::name)
                .distinct()
                .forEach(events::announce);
    }

    private void announceChainsOf(RequestSummary request) {
        Name dtp = Name.ofId(request.dtp());
        catalog.model().all(ChainDefinition.class).stream()
                .filter(chain -> chain.loads().contains(dtp))
                .forEach(chain -> events.announce(chain.name()));
    }
}
