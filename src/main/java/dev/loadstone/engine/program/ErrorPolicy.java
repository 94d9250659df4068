package dev.loadstone.engine.program;

import dev.loadstone.data.row.Row;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.List;

/**
 * What a row error does.
 *
 * @param stacks whether the row goes to the error stack; if not, it fails the package
 * @param holdKey later rows with the same values of these source fields are held back; may be empty
 * @param holdsTargetKeys whether later rows that give the same key in the target are held back too
 * @param keysShareAPackage whether all rows of such keys lie in one package, which holding back within a request needs
 * @param stacked the source rows that are on the stack from earlier requests
 */
public record ErrorPolicy(
        boolean stacks, List<Name> holdKey, boolean holdsTargetKeys, boolean keysShareAPackage, List<Row> stacked) {
    public static final ErrorPolicy STOP = new ErrorPolicy(false, List.of(), false, false, List.of());

    /** Collects every row error, and holds nothing back. */
    public static final ErrorPolicy PAST_ERRORS = new ErrorPolicy(true, List.of(), false, true, List.of());

    /** Holds rows back if their order matters to the target. */
    public static ErrorPolicy of(
            DtpDefinition dtp, LoadProgram program, boolean stacks, boolean keysShareAPackage, List<Row> stacked) {
        List<Name> holdKey = holdKey(dtp, program);
        boolean ordered = program.plan().target().type().overwrites();
        boolean holdKeySuffices =
                !holdKey.isEmpty() && program.keyLogic().movedFields().containsAll(holdKey);
        return new ErrorPolicy(
                stacks,
                holdKey,
                ordered && !holdKeySuffices,
                keysShareAPackage,
                ordered || program.images().contributions().areKeptBy(dtp) ? stacked : List.of());
    }

    /**
     * The semantic key or, without one, the source fields that are the target's key as they stand. Empty if the order
     * of rows does not matter to the target.
     */
    public static List<Name> holdKey(DtpDefinition dtp, LoadProgram program) {
        TransformationPlan plan = program.plan();
        if (!plan.target().type().overwrites()) {
            return List.of();
        }
        if (!dtp.semanticKey().isEmpty()) {
            return dtp.semanticKey();
        }
        List<Name> key = plan.target().key();
        if (plan.groups().isEmpty()) {
            // An expert routine need not pass RECORD on, and then names are all that ties its rows to the source's.
            return Field.names(plan.sourceFields()).containsAll(key) ? key : List.of();
        }
        return program.keyLogic().isOnlyMoved() ? program.keyLogic().movedFields() : List.of();
    }

    public boolean holds() {
        return holdsTargetKeys || !holdKey.isEmpty();
    }
}
