package dev.loadstone.service.load;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.service.catalog.ModelChange;
import dev.loadstone.service.catalog.ModelChangeListener;
import dev.loadstone.service.load.errors.StackMoves;
import dev.loadstone.service.load.replay.KeptPackages;
import dev.loadstone.service.load.state.ActiveLoads;
import java.sql.Connection;
import java.sql.SQLException;
import org.springframework.stereotype.Component;

/** A DTP cannot be deleted while it runs, and empties its error stack. Its requests and stacked rows stay as history. */
@Component
class DeletedDtps implements ModelChangeListener {
    private final ActiveLoads active;

    DeletedDtps(ActiveLoads active) {
        this.active = active;
    }

    @Override
    public void apply(Connection transaction, ModelChange change) throws SQLException {
        for (Definition deleted : change.deleted()) {
            if (deleted instanceof DtpDefinition dtp) {
                if (active.isRunning(dtp.name())) {
                    throw new Conflict(dtp.name() + " is running. Wait for it, or cancel it.");
                }
                StackMoves.removeWithDtp(transaction, dtp.name());
                KeptPackages.deleteAll(transaction, dtp.name());
            }
        }
    }
}
