package dev.loadstone.engine;

import dev.loadstone.engine.program.ErrorPolicy;
import dev.loadstone.engine.program.LoadProgram;
import dev.loadstone.engine.program.TargetKeyLogic;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.value.Name;
import java.util.List;

/**
 * Which source rows must share a package.
 *
 * @param fields rows with equal values of these source fields do; may be empty
 * @param byTargetKey whether rows that give the same key in the target do too, which takes a {@code DryRun} to find
 * @param bySourceKey whether the images of one key of a change log do too
 */
public record PackageCut(List<Name> fields, boolean byTargetKey, boolean bySourceKey) {
    public PackageCut(List<Name> fields, boolean byTargetKey) {
        this(fields, byTargetKey, false);
    }

    /** The cut that a request starts with. */
    public static PackageCut first(DtpDefinition dtp, LoadProgram program) {
        return program.endRoutineUsesSums()
                ? keepingKeysTogether(dtp.semanticKey(), program)
                : new PackageCut(dtp.semanticKey(), false);
    }

    /** The cut that keeps together all rows which can wait behind each other, or merge. */
    public static PackageCut byKey(DtpDefinition dtp, LoadProgram program) {
        return keepingKeysTogether(ErrorPolicy.holdKey(dtp, program), program);
    }

    /** This cut in place of one that was not enough. */
    public PackageCut replacing(PackageCut first) {
        return new PackageCut(fields, byTargetKey, first.bySourceKey());
    }

    /** Whether it is more than a matter of some fields' values. */
    public boolean isComputed() {
        return byTargetKey || bySourceKey;
    }

    /** What the extraction itself groups by. */
    public List<Name> grouping() {
        return isComputed() ? List.of() : fields;
    }

    private static PackageCut keepingKeysTogether(List<Name> fields, LoadProgram program) {
        TargetKeyLogic key = program.keyLogic();
        // One source row with several keys ties those together, so a coarser cut costs nothing there.
        boolean takesMoved = key.isOnlyMoved() || program.plan().groups().size() > 1;
        List<Name> shared = fields.isEmpty() && takesMoved
                ? key.movedFields()
                : fields.stream().filter(key.movedFields()::contains).toList();
        return shared.isEmpty() ? new PackageCut(fields, true) : new PackageCut(shared, false);
    }
}
