package dev.loadstone.service.load.run;

import dev.loadstone.data.store.read.UnpaddedKeys;
import dev.loadstone.engine.PackageCut;
import dev.loadstone.engine.errors.GroupingNeeded;
import dev.loadstone.engine.program.LoadProgram;
import dev.loadstone.service.load.state.RunningRequest;
import dev.loadstone.service.load.state.SharedTransaction;
import java.sql.SQLException;
import org.springframework.stereotype.Component;

/** Keeps a load from splitting a key of its target. */
@Component
class KeyChecks {
    private final SharedTransaction transaction;

    KeyChecks(SharedTransaction transaction) {
        this.transaction = transaction;
    }

    /** Before the load: a {@code Refusal} if the target holds keys that the load would spell differently. */
    void checkStored(RunningRequest run) throws SQLException {
        UnpaddedKeys unpadded = new UnpaddedKeys(run.load().target());
        if (unpadded.check(run.coordinator())) {
            transaction.run(connection -> {
                unpadded.neverAgain(connection);
                return true;
            });
        }
    }

    /** After the last package: {@link GroupingNeeded} if the cut has kept rows from merging, and that can show. */
    void checkCut(RunningRequest run, PackageCut cut, OpenWrite write) {
        LoadProgram program = run.load().program();
        if (program.splitKeysCanShow()
                && !cut.equals(PackageCut.byKey(run.load().dtp(), program))
                && transaction.run(connection -> PackageKeys.areSplit(connection, write.store()))) {
            throw new GroupingNeeded();
        }
    }
}
