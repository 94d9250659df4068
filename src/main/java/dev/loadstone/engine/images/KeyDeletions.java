package dev.loadstone.engine.images;

import dev.loadstone.data.row.Row;
import dev.loadstone.engine.errors.PackageErrors;
import dev.loadstone.engine.errors.RecordNumbers;
import dev.loadstone.engine.program.ImageLogic;
import dev.loadstone.engine.program.ImageTerms;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Values;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Deletions that name a key and bring no numbers. A target that adds up cannot tell from them what to take back. */
final class KeyDeletions {
    private final ImageLogic logic;
    private final ImageTerms terms;
    private final StoreDefinition target;
    private final List<Field> sourceFields;
    /** By record, a field with a value that the target does not get, which may be a further part of the source's key. */
    private final Map<Integer, Name> furtherKeys = new HashMap<>();

    private final Map<Integer, String> modes = new TreeMap<>();
    private int @Nullable [] unusedSlots;
    private int @Nullable [] overwritingSlots;

    KeyDeletions(ImageLogic logic, ImageTerms terms) {
        this.logic = logic;
        this.terms = terms;
        target = logic.plan().target();
        sourceFields = logic.plan().sourceFields();
    }

    void beginPackage() {
        modes.clear();
        furtherKeys.clear();
    }

    void note(Row source, String mode) {
        if (mode.equals("D") || mode.equals("R")) {
            modes.put(RecordNumbers.of(source), mode);
            if (target.type() == StoreType.STANDARD && logic.addsUp() && !isWholeRow(source)) {
                IntStream.of(unusedSlots())
                        .filter(slot -> !isInitial(sourceFields.get(slot), source.get(slot)))
                        .findFirst()
                        .ifPresent(slot -> furtherKeys.put(
                                RecordNumbers.of(source), sourceFields.get(slot).name()));
            }
        }
    }

    /** Sums that only count say nothing of finer rows. Beside them, a row with overwritten values stands for its key. */
    private boolean isWholeRow(Row source) {
        if (overwritingSlots == null) {
            Set<Name> fields = new HashSet<>();
            if (logic.facts().sourceFieldsOf(logic.amounts()).isEmpty()) {
                fields.addAll(logic.facts().sourceFieldsOf(Set.copyOf(Field.names(target.fields()))));
                fields.removeAll(logic.facts().sourceFieldsOf(Set.copyOf(target.key())));
            }
            overwritingSlots = slotsOf(fields::contains);
        }
        return IntStream.of(overwritingSlots).anyMatch(slot -> !isInitial(sourceFields.get(slot), source.get(slot)));
    }

    private static boolean isInitial(Field field, Object value) {
        return Values.compare(field.type(), value, field.type().initialValue()) == 0;
    }

    private int[] unusedSlots() {
        if (unusedSlots == null) {
            Set<Name> used = logic.facts().sourceFieldsOf(Set.copyOf(Field.names(target.inboundFields())));
            unusedSlots = slotsOf(field -> !used.contains(field));
        }
        return unusedSlots;
    }

    private int[] slotsOf(Predicate<Name> wanted) {
        return IntStream.range(0, sourceFields.size())
                .filter(slot -> slot != logic.modeSlot()
                        && wanted.test(sourceFields.get(slot).name())
                        && !sourceFields.get(slot).name().equals(Field.INFOPROV))
                .toArray();
    }

    boolean isOfDeletion(Row result) {
        return "D".equals(modes.get(RecordNumbers.of(result)));
    }

    /** False for an expert routine that neither looks at the record mode nor passes it on. */
    private boolean canArrive() {
        return !logic.plan().groups().isEmpty()
                || logic.code().testsRecordMode()
                || logic.facts().sourceFieldsOf(Set.of(Field.RECORDMODE)).contains(Field.RECORDMODE);
    }

    private String lostMode() {
        return "This row is a deletion, and the expert routine does not pass its RECORDMODE on, so " + target.name()
                + " would store it as a row. Copy RECORDMODE to the result.";
    }

    void settle(List<Row> results, PackageErrors errors) {
        if (modes.isEmpty() || terms.acceptsInexact()) {
            return;
        }
        boolean traceable = !logic.plan().groups().isEmpty() || logic.code().testsRecordMode();
        Map<Integer, Row> arrived = new HashMap<>();
        results.forEach(row -> arrived.putIfAbsent(RecordNumbers.of(row), row));
        modes.forEach((record, mode) -> {
            Row result = arrived.get(record);
            String fault =
                    (result != null || !traceable) && errors.isKnown(record) ? fault(record, mode, result) : null;
            if (fault != null) {
                errors.fail(record, Place.TARGET, 1, fault);
            }
        });
    }

    private @Nullable String fault(int record, String mode, @Nullable Row result) {
        return switch (target.type()) {
            case STANDARD -> faultInStandardStore(record, mode, result);
            case WRITE_OPTIMIZED, MASTER -> logic.targetModeSlot() < 0 ? faultWithoutMode(mode) : null;
            case CUBE -> faultWithoutMode(mode);
            case UNION -> throw new IllegalStateException("A union is no target");
        };
    }

    private @Nullable String faultWithoutMode(String mode) {
        boolean isCoded = !Collections.disjoint(logic.setByRecordMode(), logic.amounts())
                || logic.facts().expert().testsRecordMode();
        return mode.equals("D") && logic.addsUp() && !isCoded ? cannotTakeBack() : null;
    }

    private @Nullable String faultInStandardStore(int record, String mode, @Nullable Row result) {
        int modeSlot = logic.targetModeSlot();
        if (!canArrive()) {
            return lostMode();
        }
        String arriving = result == null ? mode : result.text(modeSlot);
        boolean declaresKey = !logic.keys().sourceKey().isEmpty();
        boolean isWholeImage = declaresKey || !terms.negated().isEmpty();
        boolean namesOnlyKey = arriving.equals("D")
                || (arriving.equals("R") && !isWholeImage && result != null && bringsNoSums(result));
        if (!namesOnlyKey || !logic.addsUp()) {
            return null;
        }
        if (declaresKey ? !logic.keys().usesWholeKey() : furtherKeys.containsKey(record)) {
            return sharesItsKey(furtherKeys.get(record));
        }
        if (result != null) {
            result.setText(modeSlot, "D");
        }
        return null;
    }

    private boolean bringsNoSums(Row result) {
        return logic.amounts().stream()
                .mapToInt(name -> Field.indexOf(target.fields(), name))
                .allMatch(slot -> isInitial(target.fields().get(slot), result.get(slot)));
    }

    private String cannotTakeBack() {
        return "RECORDMODE D deletes a key, and " + target.name() + " cannot take back what that key put in. "
                + (target.type() == StoreType.WRITE_OPTIMIZED ? "Give it a field RECORDMODE, or load" : "Load")
                + " a standard store first and " + target.name() + " from that.";
    }

    private String sharesItsKey(@Nullable Name further) {
        String advice = " a standard store with the source's key first, and " + target.name() + " from that.";
        return "This deletion would remove a sum in " + target.name() + " that other source rows "
                + (logic.keys().sourceKey().isEmpty()
                        ? "may share, since it also names " + further
                                + ". If they do not, set the source's key. Otherwise load"
                        : "share, and does not say what its own row put in. Load")
                + advice;
    }
}
